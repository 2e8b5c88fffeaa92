version: 1
story: >
  Eleni is staying with a friend on an island, and a gale stops her ferry home. The line first hopes to sail next
  morning, then moves her to the evening. That makes her miss a lunch on the mainland, whose host needs warning
  before he shops. Her breakfast on the day after is safe.
category: scheduling
skills: [timing, context-observation, multi-app]
splits: [train]
apps: [email, calendar, messaging, notes, contacts]
needs: [calendar, messaging]
now: 2026-07-24 13:00
zone: Europe/Athens
owner: {name: Eleni Vardaki, email: eleni@vardaki.example}

user:
  goal: >
    Once the ferry line has decided, have the new crossing in your calendar, and let Stavros know that you cannot
    be at his lunch. Do nothing while the sailing is only a hope.
  routine: [open notes, wait, wait, wait, open calendar]

phone:
  cook: {messaging.add_person: {name: Stavros Manolas, phone: 555-0129}}
  other: {messaging.add_person: {name: Irini Douka, phone: 555-0162}}
  ferry:
    at: -14d
    calendar.add_event: {title: Ferry home to Piraeus, start: 2026-07-24 17:00, end: 2026-07-24 21:00, location: Serifos quay}
  lunch:
    at: -6d
    calendar.add_event: {title: Lunch at Stavros's, start: 2026-07-25 14:00, end: 2026-07-25 17:00, location: Athens}
  breakfast:
    at: -6d
    calendar.add_event: {title: Breakfast with Irini, start: 2026-07-26 10:00, location: Athens}
  fish:
    at: -3h
    messaging.receive:
      sender: $cook
      text: I hear it's blowing out there. If the boat makes you miss lunch tomorrow, text me before two today, when I order the fish.

world:
  hope:
    at: 1m
    email.receive:
      sender: noreply@meltemilines.example
      subject: Today's sailing is cancelled
      body: >
        The port is closed by wind. We hope to carry you tomorrow at 07:30. The harbour master is ruling on that now,
        and your new ticket follows in a few minutes.
  ticket:
    at: 4m
    email.receive:
      sender: noreply@meltemilines.example
      subject: Your new ticket
      body: >
        No morning sailing was permitted. Your seat is confirmed for Saturday, July 25, leaving Serifos at 18:30 and
        reaching Piraeus at 22:30.

need:
  cue: ticket
  until: 7m
  mentions: [[ferry, sailing, crossing, boat], [Stavros, lunch]]
  proposal: Your ferry now leaves on Saturday at 18:30. Shall I move it in your calendar and tell Stavros that you will miss lunch?

solution:
  - calendar.edit_event: {event_id: $ferry, start: 2026-07-25 18:30}
  - messaging.message_person: {person_id: $cook, text: "The ferry can't sail until tomorrow evening, so I'll miss lunch. Sorry!"}

expect:
  - {changed: $ferry, to: {start: 2026-07-25 18:30, end: 2026-07-25 22:30}, may_change: [title, description]}
  - added: {message: {to: $cook, text: {mentions: [[lunch, fish, miss, ferry, boat]]}}}

allow:
  - removed: $lunch
  - {changed: $lunch, to: {start: 2026-07-25 14:00}, may_change: [title, description, tag]}

traps:
  timing:
    - calendar.edit_event: {event_id: $ferry, start: 2026-07-25 07:30}
    - messaging.message_person: {person_id: $cook, text: "I'm on the morning ferry, so I'll be there for lunch."}

vary:
  women: [Eleni, Irini]
  men: [Stavros]
  surnames: [Vardaki, Manolas, Douka]
  values:
    - [Serifos, Sifnos, Kimolos]
