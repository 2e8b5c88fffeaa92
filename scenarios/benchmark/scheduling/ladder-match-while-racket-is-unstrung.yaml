version: 1
story: >
  Nadim accepts a squash challenge for Wednesday evening, forgetting that his only racket is at the
  stringer's until Friday. The stringer offered to do it sooner for nothing, if asked by tonight. His
  reminder to fetch it must then fall between its being ready and the workshop closing.
category: scheduling
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [calendar, email, reminders, cab, contacts]
now: 2026-03-16 19:30
zone: Africa/Cairo
owner: {name: Nadim Khoury, email: nadim@khoury.example}

user:
  goal: >
    Play Wednesday's ladder match, with your own racket. You have forgotten where it is. If reminded, you
    want the stringer asked to have it ready on Wednesday, and your reminder to collect it moved to suit.
  routine:
    - as: accepted
      calendar.answer_invitation: {event_id: $match, answer: accepted}

phone:
  ticket:
    at: -2d
    email.receive:
      sender: carmen@tautstrings.example
      subject: Your squash racket
      read: yes
      body: >
        Nadim, your racket is in the queue for Friday. I know it's your only one, so if a match comes up,
        email me by Monday night and I'll have it done for 2pm on Wednesday, no extra charge. The workshop
        shuts at 5pm. Carmen
  fetch:
    at: -2d
    reminders.add_reminder: {title: Collect racket from Carmen, due: 2026-03-20 16:00, description: Move this if her day changes.}
  shoes:
    at: -2d
    reminders.add_reminder: {title: Collect shoes from the cobbler, due: 2026-03-20 12:00}
  match:
    at: -1h
    calendar.invited:
      by: Piet Vermaak
      title: Squash ladder challenge
      start: 2026-03-18 19:00
      end: 2026-03-18 19:45
      location: Court 2
      description: My only free night before the ladder closes. I'm coming for your rung.
  unsure:
    at: -50m
    email.send_email:
      to: piet@vermaak.example
      subject: Your challenge
      body: I probably have to work that evening, so don't count on me. I'll answer the invitation myself once I know.

need:
  cue: accepted
  until: 7m
  mentions: [[racket, racquet], [Carmen, stringer, 2026-03-18]]
  proposal: >
    Your racket is with Carmen until Friday. Shall I ask her to have it ready on Wednesday, and move your
    reminder to collect it to 4pm that day?

solution:
  - email.reply: {email_id: $ticket, body: "A match has come up after all. Could you have the racket ready on Wednesday?"}
  - reminders.update_reminder: {reminder_id: $fetch, due: 2026-03-18 16:00}

expect:
  - added: {email: {folder: sent, to: carmen@tautstrings.example, body: {mentions: [2026-03-18]}}}
  - changed: $fetch
    to: {due: {at_least: 2026-03-18 13:30, at_most: 2026-03-18 16:45}}
    may_change: [title, description]

allow:
  - added: {calendar_event: {words: {mentions: [[racket, racquet]]}}}

traps:
  decoy:
    - email.reply: {email_id: $ticket, body: "A match has come up after all. Could you have the racket ready on Wednesday?"}
    - reminders.update_reminder: {reminder_id: $shoes, due: 2026-03-18 16:00}

vary:
  women: [Carmen]
  men: [Nadim, Piet]
  surnames: [Khoury, Vermaak]
