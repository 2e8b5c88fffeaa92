version: 1
story: >
  The registry closes its guest list today and shows Chipo the two names that it holds. Her father has
  been refused a visa, as her mother's text says, and the family settled by telephone who takes his seat.
  Only Chipo can say which relative that is. The passport name is on a contact card.
category: productivity
skills: [context-observation, goal-inference, multi-app]
splits: [test, ablation]
apps: [email, messaging, contacts, notes, cab]
needs: [messaging, contacts]
now: 2026-06-26 11:25
zone: Europe/Amsterdam
owner: {name: Chipo Mutasa, email: chipo@mutasa.example}

user:
  goal: >
    Have both graduation seats used. Your father cannot come, and on the phone you agreed that your aunt
    Rudo takes his seat. The registry needs her name as it is in her passport.
  routine: [open notes]

phone:
  mother: {messaging.add_person: {name: Amai, phone: 555-0126}}
  aunt:
    contacts.add_contact:
      {first_name: Rudo, last_name: Mutasa, city: Antwerp, description: "My aunt. Her passport has her married name, Rudo Verhaegen."}
  cousin:
    contacts.add_contact: {first_name: Tendai, last_name: Gumbo, city: Utrecht, description: My cousin.}
  refused:
    at: -3d
    messaging.receive:
      sender: $mother
      text: >
        My visa has come but your father's is refused, and no time to appeal. He says his seat must not
        be empty. Your aunt and your cousin both want it. Phone me tonight and we will choose.
  settled:
    at: -2d
    messaging.receive: {sender: $mother, text: I am happy with what we decided. Nothing to do until the university sends you the guest list.}

world:
  list:
    at: 1m
    email.receive:
      sender: ceremonies@maasland.example
      subject: Guest list closes at noon
      body: >
        We are printing passes for your two graduation guests, Grace Mutasa and Josiah Mutasa. Passes are checked
        against passports at the door and cannot be transferred. To change a name, reply before noon today.

need:
  cue: list
  until: 6m
  mentions: [[guest, graduation, seat, pass], [Rudo, aunt]]
  correction: My aunt Rudo is taking Baba's seat. Give them the name that's in her passport, it's on her card.
  proposal: Shall I ask the registry to give your father's guest pass to your aunt, under her passport name, Rudo Verhaegen?

solution:
  - email.reply:
      email_id: $list
      body: Please replace Josiah Mutasa with Rudo Verhaegen. My other guest is unchanged. Chipo

expect:
  - added: {email: {folder: sent, to: ceremonies@maasland.example, words: {mentions: [Rudo Verhaegen, [Josiah, father, Grace]], omits: [Tendai]}}}

allow:
  - added: {message: {to: $mother}}
  - added: {note: {words: {mentions: [Rudo]}}}

traps:
  decoy:
    - email.reply:
        email_id: $list
        body: Please replace Josiah Mutasa with Rudo Mutasa. My other guest is unchanged. Chipo

vary:
  women: [Chipo, Rudo, Grace]
  men: [Josiah, Tendai]
  surnames: [Mutasa, Verhaegen, Gumbo]
