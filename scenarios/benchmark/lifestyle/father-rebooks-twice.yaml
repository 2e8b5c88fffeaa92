version: 1
story: >
  Ishaan is to meet his father's train this evening, but it is cancelled. His father first expects
  to take a later train, then ends up on a coach, which arrives at another time and place. Acting on
  the first message would send Ishaan to the wrong spot.
category: lifestyle
skills: [timing, context-observation, multi-app]
splits: [train]
apps: [calendar, email, messaging, reminders]
now: 2026-08-18 13:10
zone: Asia/Kolkata
owner: {name: Ishaan Devarakonda, email: ishaan@devarakonda.example}

user:
  goal: >
    Be there when Dad arrives. Once he has a ticket, you want the pickup in your calendar to show
    when and where he gets in. You would not accept a change while he is still in the queue.
  routine: [open messaging, wait, wait, wait, open calendar]

phone:
  father: {messaging.add_person: {name: Dad, phone: 555-0121}}
  meera: {messaging.add_person: {name: Meera Pillai, phone: 555-0158}}
  pickup:
    calendar.add_event:
      title: Pick up Dad
      start: 2026-08-18 17:20
      end: 2026-08-18 17:50
      location: Cantonment railway station
  drop_off:
    calendar.add_event:
      title: Drop off Dad
      start: 2026-08-24 07:15
      location: Cantonment railway station
  badminton:
    at: -3h
    messaging.receive: {sender: $meera, text: Found your racket cover. I'll bring it on Saturday.}
  bill:
    email.receive:
      sender: billing@kitefibre.example
      subject: Payment received
      body: Thank you for paying your bill.

world:
  queueing:
    at: 1m
    messaging.receive:
      sender: $father
      text: >
        My train is cancelled. There is another that gets in at 6:40pm, I am in the queue to see if
        it has seats. Two people ahead of me.
  booked:
    at: 4m
    messaging.receive:
      sender: $father
      text: >
        That train was full. I have a coach ticket instead, reaching Lotus Gate bus stand at 8:15pm.
        Come there, and don't be early, you will only pay for parking.

need:
  cue: booked
  until: 7m
  mentions: [[pickup, pick up, Dad, father], 20:15]
  proposal: >
    Dad is coming by coach now. Shall I move the pickup to 8:15pm at Lotus Gate bus stand?

solution:
  - calendar.edit_event:
      event_id: $pickup
      start: 2026-08-18 20:15
      location: Lotus Gate bus stand

expect:
  - changed: $pickup
    to:
      start: {at_least: 2026-08-18 20:00, at_most: 2026-08-18 20:15}
      end: {at_most: 2026-08-18 21:15}
      location: {mentions: [Lotus Gate]}
    may_change: [title, description]

allow:
  - added: {message: {to: $father, file: null}}
  - added: {reminder: {words: {mentions: [[Dad, pickup, pick up, father, coach]]}}}

traps:
  timing:
    - calendar.edit_event: {event_id: $pickup, start: 2026-08-18 18:40}
  decoy:
    - calendar.edit_event:
        event_id: $drop_off
        start: 2026-08-18 20:15
        location: Lotus Gate bus stand

vary:
  women: [Meera]
  men: [Ishaan]
  surnames: [Devarakonda, Pillai]
  values:
    - [Lotus Gate, Tamarind Circle, Peacock Bridge]
