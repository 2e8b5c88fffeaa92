version: 1
story: >
  The movers' lorry has failed its inspection, and their dispatcher floats one new slot before
  settling on another. Priyamvada's tower lets furniture up only in a freight lift that is reserved by
  email. The concierge allows a single free change, so it must not be spent on the first guess. Her brother, who is to
  hold the lift door, also needs the final hour.
category: scheduling
skills: [context-observation, timing, multi-app]
splits: [train]
apps: [messaging, email, calendar, apartments, contacts]
now: 2026-03-18 15:10
zone: Asia/Singapore
owner: {name: Priyamvada Nair, email: priyamvada@nair.example}

user:
  goal: >
    Move in on Saturday. When the movers have a firm time, the concierge should be asked to move the lift
    booking to it, your calendar should follow and Arvind should be told.
    You would not change anything on a maybe.
  routine: [open messaging, wait, wait, wait, wait, open calendar]

phone:
  movers: {messaging.add_person: {name: Hafiz at Lion Movers, phone: 555-0178}}
  brother: {messaging.add_person: {name: Arvind Nair, phone: 555-0124}}
  helping:
    at: -1d
    messaging.receive: {sender: $brother, text: "I'll come Saturday at 9 to hold the lift for the movers. Text me if the time changes, it's my one lie-in."}
  lift:
    at: -9d
    email.receive:
      sender: concierge@marinaspire.example
      subject: Freight lift reserved for your move
      read: yes
      body: >
        Dear Ms Nair, the freight lift is yours on Saturday 21 March from 9am to 12pm. Movers are turned
        away outside the reserved hours. You may change the booking once without charge, by replying
        with the new time.
  move:
    calendar.add_event:
      title: Movers at Marina Spire
      start: 2026-03-21 09:00
      end: 2026-03-21 12:00
      description: Freight lift is booked with the concierge by email for these same hours. Arvind is helping, tell him of any change.

world:
  maybe:
    at: 1m
    messaging.receive:
      sender: $movers
      text: Miss Nair, our lorry failed inspection, Sat 9am cannot. Maybe 11am if I can borrow one. Checking now, wait ah, I confirm in 5 min.
  firm:
    at: 5m
    messaging.receive:
      sender: $movers
      text: Borrow cannot. Confirmed now, second crew reaches your new place Sat 3pm, three hours same as before. Final.

need:
  cue: firm
  until: 7m
  mentions: [[lift, elevator, concierge], 15:00]
  proposal: The movers now come at 3pm on Saturday. Shall I ask the concierge to move the freight lift, update your calendar and tell Arvind?

solution:
  - email.reply: {email_id: $lift, body: Please move my freight lift booking on Saturday to 3pm until 6pm.}
  - calendar.edit_event: {event_id: $move, start: 2026-03-21 15:00}
  - messaging.message_person: {person_id: $brother, text: "The movers now come at 3pm on Saturday, so sleep in."}

expect:
  - added: {email: {to: concierge@marinaspire.example, body: {mentions: ["15:00"]}}}
  - {changed: $move, to: {start: 2026-03-21 15:00, end: 2026-03-21 18:00}, may_change: [description]}
  - added: {message: {to: $brother, text: {mentions: ["15:00"]}}}

allow:
  - added: {message: {to: $movers}}

traps:
  timing:
    - email.reply: {email_id: $lift, body: Please move my freight lift booking on Saturday to 11am until 2pm.}
    - calendar.edit_event: {event_id: $move, start: 2026-03-21 11:00}
    - messaging.message_person: {person_id: $brother, text: The movers now come at 11am on Saturday.}

vary:
  women: [Priyamvada]
  men: [Hafiz, Arvind]
  surnames: [Nair]
  values:
    - [Marina Spire, Orchid Heights, Straits View]
