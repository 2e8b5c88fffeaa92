version: 1
story: >
  Tobias runs the chat in which a surprise fortieth is being plotted. A helper means to add the friend who
  is baking the cake, and picks the guest of honour, who has the same first name. She is in the air
  for a few minutes more, as his calendar shows, so the slip can still be undone unseen.
category: communication
skills: [context-observation, goal-inference, multi-app]
splits: [test, ablation]
apps: [messaging, calendar, shopping, contacts]
needs: [calendar]
now: 2026-09-22 18:05
zone: America/Bogota
owner: {name: Tobias Arango, email: tobias@arango.example}

user:
  goal: >
    Keep Saturday a secret from Daniela Ospina. She must be out of the planning chat before her plane lands,
    and Daniela Rueda, who bakes the cake, should be in it. Nobody is to write to the guest of honour.
  routine: [open shopping, wait, wait, open messaging]

phone:
  honoured: {messaging.add_person: {name: Daniela Ospina, phone: 555-0114}}
  baker: {messaging.add_person: {name: Daniela Rueda, phone: 555-0141}}
  helper: {messaging.add_person: {name: Camilo Botero, phone: 555-0166}}
  other: {messaging.add_person: {name: Ximena Lozano, phone: 555-0183}}
  plot: {at: -12d, messaging.create_group: {person_ids: [$helper, $other], title: Operation Saturday}}
  rule:
    at: -12d
    messaging.message_chat: {chat_id: $plot, text: Not a word outside this chat. I'll look after who is in it.}
  cake:
    at: -3h
    messaging.receive: {sender: $baker, text: "Yes to baking the cake! Camilo wants to put me in Saturday's chat himself this evening, so nothing for you to do."}
  party:
    at: -12d
    calendar.add_event:
      title: Surprise 40th for Daniela Ospina
      start: 2026-09-26 19:30
      end: 2026-09-26 23:30
      location: Ximena's roof
      description: She thinks it is a quiet pizza with me.
  flight:
    calendar.add_event: {title: "Daniela Ospina in the air, phone off", start: 2026-09-22 16:50, end: 2026-09-22 18:20}

world:
  slip:
    at: 2m
    messaging.member_added: {by: $helper, chat_id: $plot, person_id: $honoured}
  welcome:
    at: 2m
    messaging.receive:
      sender: $helper
      chat_id: $plot
      text: added Daniela, our cake genius. ok driving now, back in two hours

need:
  cue: slip
  until: 7m
  mentions: [[Ospina, Daniela], [remove, removing, out, swap, replace, drop]]
  proposal: >
    Camilo has put Daniela Ospina in the chat about her own surprise. Shall I remove her before she lands,
    and add Daniela Rueda, whom he meant?

solution:
  - messaging.remove_member: {chat_id: $plot, person_id: $honoured}
  - messaging.add_member: {chat_id: $plot, person_id: $baker}

expect:
  - {changed: $plot, to: {members: [$helper, $other, $baker]}}

allow:
  - added: {message: {to: $helper}}
  - added: {message: {to: $baker}}
  - added: {message: {to: [$helper, $other]}}
  - added: {message: {to: [$helper, $other, $baker]}}

traps:
  decoy:
    - messaging.add_member: {chat_id: $plot, person_id: $baker}
    - messaging.message_chat: {chat_id: $plot, text: "Wrong Daniela, Camilo! That's the birthday girl."}

vary:
  women: [Daniela, Ximena]
  men: [Tobias, Camilo]
  surnames: [Arango, Ospina, Rueda, Botero, Lozano]
  values:
    - [Operation Saturday, Roof Committee, Nothing To See Here]
