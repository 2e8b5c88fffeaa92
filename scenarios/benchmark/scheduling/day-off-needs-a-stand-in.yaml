version: 1
story: >
  Haruto blocks a Friday in his calendar as a day off. His own checklist for leave says to decline
  that day's invitations and to ask his deputy to run whatever he chairs. The contacts say who the
  deputy is, now that the last one has moved to another team.
category: scheduling
skills: [context-observation, goal-inference, multi-app]
splits: [train, smoke]
apps: [calendar, notes, messaging, contacts, reminders, apartments]
needs: [notes, contacts]
now: 2026-11-30 17:40
zone: America/Vancouver
owner: {name: Haruto Lindqvist, email: haruto@cedarcredit.example}

user:
  goal: >
    Take Friday off without leaving anyone waiting: the vendor demo declined, and your deputy Amara
    asked by text to run the loans huddle, which stays in the calendar.
  routine:
    - as: leave
      calendar.add_event: {title: Day off, start: 2026-12-04 08:00, end: 2026-12-04 18:00}

phone:
  checklist:
    at: -80d
    notes.create_note:
      title: When I book a day off
      pinned: yes
      body: >
        Decline any invitations for that day, even accepted ones. Anything I chair goes ahead and stays
        in the calendar as it is: text my deputy (see contacts) to run it, and say which day.
  amara_card:
    contacts.add_contact:
      {first_name: Amara, last_name: Sesay, phone: 555-0144, job: Senior underwriter, description: My deputy since the autumn.}
  felix_card:
    contacts.add_contact:
      {first_name: Felix, last_name: Duquette, phone: 555-0166, job: Fraud team, description: Used to be my deputy.}
  amara: {messaging.add_person: {name: Amara Sesay, phone: 555-0144}}
  felix: {messaging.add_person: {name: Felix Duquette, phone: 555-0166}}
  last_time:
    at: -150d
    messaging.receive: {sender: $felix, text: Ran the huddle while you were off. Nothing to report.}
  files:
    at: -4d
    messaging.receive: {sender: $amara, text: The marina loan is signed and filed.}
  huddle:
    calendar.add_event:
      {title: Loans huddle, start: 2026-12-04 09:30, end: 2026-12-04 10:00, description: I chair this.}
  demo:
    at: -3d
    calendar.invited: {by: Ravi Thackeray, title: Vendor demo, start: 2026-12-04 14:00}
  planning:
    at: -3d
    calendar.invited: {by: Ravi Thackeray, title: Rates briefing, start: 2026-12-03 14:00}
  watching: {at: -2d, calendar.answer_invitation: {event_id: $demo, answer: accepted}}
  going: {at: -2d, calendar.answer_invitation: {event_id: $planning, answer: accepted}}

need:
  cue: leave
  until: 7m
  mentions: [[huddle, Amara, Sesay, deputy], [demo, invitation, invite]]
  proposal: As you're off on Friday, shall I decline the vendor demo and ask Amara to run the loans huddle?

solution:
  - calendar.answer_invitation: {event_id: $demo, answer: declined}
  - messaging.message_person: {person_id: $amara, text: I'm off on Friday. Could you run the loans huddle?}

expect:
  - {changed: $demo, to: {invitation: declined}, may_change: [attendees]}
  - added: {message: {to: $amara, text: {mentions: [huddle, 2026-12-04]}}}

allow:
  - changed: $huddle
    to: {description: {mentions: [Amara]}}
    may_change: [attendees]
  - added: {reminder: {words: {mentions: [[Amara, huddle, off]]}}}

traps:
  decoy:
    - calendar.answer_invitation: {event_id: $demo, answer: declined}
    - messaging.message_person: {person_id: $felix, text: I'm off on Friday. Could you run the loans huddle?}

vary:
  women: [Amara]
  men: [Haruto, Felix, Ravi]
  surnames: [Lindqvist, Sesay, Duquette, Thackeray]
