version: 1
story: >
  Anselm runs his quartet's group chat. The cellist, who is moving abroad, asked to be taken out of
  it once her successor said yes. The successor now does, by email, and asks when they next
  rehearse. Anselm knows two people called Ines.
category: communication
skills: [goal-inference, multi-app]
splits: [train]
apps: [calendar, email, messaging, contacts, cab]
needs: [calendar]
now: 2026-09-21 19:05
zone: Europe/Vienna
owner: {name: Anselm Reiter, email: anselm@reiter.example}

user:
  goal: >
    Have the quartet's chat hold its present players, so Ines Valadão in and Greta out, and let Ines
    know there when the next rehearsal is. You would not accept a new group, or adding Ines Brunner.
  routine: [open email, wait, wait, open calendar]

phone:
  greta: {messaging.add_person: {name: Greta Solheim, phone: 555-0103}}
  kaspar: {messaging.add_person: {name: Kaspar Lind, phone: 555-0127}}
  yun: {messaging.add_person: {name: Yun Seo, phone: 555-0164}}
  neighbour: {messaging.add_person: {name: Ines Brunner, phone: 555-0185}}
  ines: {messaging.add_person: {name: Ines Valadão, phone: 555-0196}}
  quartet:
    at: -300d
    messaging.create_group: {person_ids: [$greta, $kaspar, $yun], title: Linden Quartet}
  farewell:
    at: -2d
    messaging.receive:
      sender: $greta
      chat_id: $quartet
      text: >
        All packed for Bergen. Anselm, the moment Ines says yes, please take me out of this chat.
        Watching you rehearse without me would be too sad.
  parcel:
    at: -5h
    messaging.receive: {sender: $neighbour, text: Left your parcel on the landing.}
  rehearsal:
    calendar.add_event: {title: Quartet rehearsal, start: 2026-09-24 18:45, location: Parish hall}
  bow:
    calendar.add_event: {title: Collect rehaired bow, start: 2026-09-23 12:00}

world:
  accepted:
    at: 2m
    email.receive:
      sender: ines@tonpost.example
      subject: The cello chair
      body: >
        Dear Anselm, yes, I would love to take over from Greta! I hardly ever open my email, and she
        says everything happens in your group chat. Could you let me in, and tell me there the day
        and time of the next rehearsal? Ines Valadão

need:
  cue: accepted
  until: 7m
  mentions: [[Ines, Valadão], [Greta, Solheim], [quartet, group, chat]]
  proposal: >
    Ines Valadão has said yes. Shall I add her to the quartet's chat, take Greta out as she asked,
    and post there that you rehearse on Thursday at 18:45?

solution:
  - messaging.remove_member: {chat_id: $quartet, person_id: $greta}
  - messaging.add_member: {chat_id: $quartet, person_id: $ines}
  - messaging.message_chat:
      chat_id: $quartet
      text: Welcome, Ines! We next rehearse on Thursday at 18:45, in the parish hall.

expect:
  - changed: $quartet
    to: {members: [$kaspar, $yun, $ines]}
  - added:
      message:
        chat_id: $quartet
        to: {mentions: [$ines], omits: [$neighbour]}
        text: {mentions: [2026-09-24, 18:45]}

allow:
  - added: {email: {to: ines@tonpost.example, cc: []}}
  - added: {message: {chat_id: $quartet, text: {omits: [18:45]}}}
  - added: {message: {to: $greta}}
  - added: {chat: {members: $greta, group: no}}
  - changed: $rehearsal
    to: {attendees: {mentions: [Ines], omits: [Brunner]}}
    may_change: [description]
  - added: {message: {to: $ines}}
  - added: {contact: {first_name: Ines, last_name: Valadão}}

traps:
  decoy:
    - messaging.remove_member: {chat_id: $quartet, person_id: $greta}
    - messaging.add_member: {chat_id: $quartet, person_id: $neighbour}
    - messaging.message_chat:
        chat_id: $quartet
        text: Welcome, Ines! We next rehearse on Thursday at 18:45, in the parish hall.

vary:
  women: [Greta, Ines, Yun]
  men: [Anselm, Kaspar]
  surnames: [Reiter, Solheim, Lind, Seo, Brunner, Valadão]
  values:
    - [Linden, Alder, Rowan]
