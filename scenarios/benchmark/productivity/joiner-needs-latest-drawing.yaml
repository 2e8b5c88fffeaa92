version: 1
story: >
  A joiner on site, who cannot get email, texts Marisol for the stair drawing. The engineer has
  emailed two revisions. Only the older one is saved on the phone, and its treads are too short.
category: productivity
skills: [goal-inference, multi-app]
splits: [train]
apps: [calendar, email, messaging, cab]
now: 2026-02-12 07:50
zone: Australia/Adelaide
owner: {name: Marisol Quennell, email: marisol@quennellbuild.example}

user:
  goal: >
    Get the engineer's newest stair drawing, revision C, to Col Dunstan by message before he cuts
    any timber. You would not accept revision B, an email, or anything sent to Col Whitford.
  routine: [open calendar, wait, wait, open messaging]

phone:
  col: {messaging.add_person: {name: Col Dunstan, phone: 555-0133}}
  accountant: {messaging.add_person: {name: Col Whitford, phone: 555-0176}}
  first_issue:
    at: -10d
    email.receive:
      sender: thuy@plumbline.example
      subject: Wattle Street stairs
      body: Marisol, the stair drawing is attached. Thuy
      attachments: [{name: wattle-stairs-rev-b.pdf, content: 14 treads of 240 mm.}]
      read: yes
  saved:
    at: -9d
    email.save_attachments: {email_id: $first_issue}
  second_issue:
    at: -14h
    email.receive:
      sender: thuy@plumbline.example
      subject: Wattle Street stairs, revised
      body: The certifier wants deeper treads. This replaces what I sent before. Thuy
      attachments: [{name: wattle-stairs-rev-c.pdf, content: 14 treads of 265 mm.}]
  tax:
    at: -2d
    messaging.receive: {sender: $accountant, text: Quarterly return is lodged. Nothing owing.}
  tiles:
    calendar.add_event: {title: Tile showroom with the Okada family, start: 2026-02-12 11:00}

world:
  promotion:
    at: 1m
    email.receive:
      sender: offers@boltbarn.example
      subject: Decking screws, two boxes for one
      body: This week only, at all trade counters.
  asked:
    at: 3m
    messaging.receive:
      sender: $col
      text: >
        At Wattle St, about to cut the stringers, and the stair drawing isn't in the ute. Can you
        flick it to me here? No email on this phone.

need:
  cue: asked
  until: 7m
  mentions: [[drawing, stair, revision, rev], [Col, Dunstan]]
  proposal: >
    Col Dunstan needs the stair drawing. Shall I message him revision C, from Thuy's latest email?

solution:
  - email.save_attachments: {email_id: $second_issue}
  - messaging.message_person:
      person_id: $col
      text: Here is revision C. The treads are deeper than before.
      file: wattle-stairs-rev-c.pdf

expect:
  - added: {message: {to: $col, file: wattle-stairs-rev-c.pdf}}

allow:
  - added: {file: {name: wattle-stairs-rev-c.pdf}}
  - added: {message: {to: $col, file: null}}
  - added: {email: {to: thuy@plumbline.example, attachments: []}}

traps:
  decoy:
    - messaging.message_person:
        person_id: $col
        text: Here is the drawing.
        file: wattle-stairs-rev-b.pdf

vary:
  women: [Marisol, Thuy]
  men: [Col]
  surnames: [Quennell, Dunstan, Whitford, Okada]
  values:
    - [[240 mm, 265 mm], [235 mm, 255 mm], [245 mm, 270 mm]]
