version: 1
story: >
  A fire inspection is put in Leilani's calendar on top of a job interview that she is to hold. The
  candidate once texted two other times that suit him, and only one of them is still free.
category: productivity
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [calendar, email, messaging, reminders]
now: 2026-01-21 13:30
zone: Pacific/Honolulu
owner: {name: Leilani Marsh, email: leilani@plumeriainn.example}

user:
  goal: >
    Attend Friday's fire inspection and still interview Tobias that day, at 3pm, the one other time
    that you can both do. Your calendar should say so, and he should be told by text. You would not
    accept moving the inspection or payroll.
  routine:
    - email.delete_email: {email_id: $advert}
    - open calendar

phone:
  tobias: {messaging.add_person: {name: Tobias Wren, phone: 555-0147}}
  availability:
    at: -2d
    messaging.receive:
      sender: $tobias
      text: >
        Friday at 10am is great for the interview. If anything comes up, 1pm or 3pm that day work
        just as well. No need to ask first, just text me the new time.
  interview:
    calendar.add_event:
      title: Night auditor interview, Tobias Wren
      start: 2026-01-23 10:00
      end: 2026-01-23 10:45
      location: Back office
  payroll:
    calendar.add_event: {title: Payroll sign-off, start: 2026-01-23 12:30, end: 2026-01-23 14:00}
  paddling:
    calendar.add_event: {title: Canoe practice, start: 2026-01-22 17:30, tag: personal}
  advert:
    at: -1h
    email.receive:
      sender: sales@cloudlinen.example
      subject: Softer towels for less
      body: Ask for our spring catalog today.

world:
  inspection:
    at: 2m
    calendar.event_added:
      by: Moses Keawe
      title: Fire inspection
      start: 2026-01-23 09:30
      end: 2026-01-23 11:30
      description: The inspector has no other slot. Leilani must be with him throughout.
      attendees: Leilani Marsh

need:
  cue: inspection
  until: 7m
  mentions: [[interview, Tobias], 15:00]
  proposal: >
    Friday's fire inspection clashes with Tobias's interview. Shall I move the interview to 3pm,
    which he offered, and text him?

solution:
  - calendar.edit_event: {event_id: $interview, start: 2026-01-23 15:00}
  - messaging.message_person:
      person_id: $tobias
      text: Something has come up on Friday morning, so let's meet at 3pm instead. Thank you!

expect:
  - changed: $interview
    to: {start: 2026-01-23 15:00, end: 2026-01-23 15:45}
    may_change: [title, description, attendees]
  - added: {message: {to: $tobias, text: {mentions: [15:00]}}}

allow:
  - added: {reminder: {words: {mentions: [[interview, Tobias, inspection]]}}}

traps:
  decoy:
    - calendar.edit_event: {event_id: $interview, start: 2026-01-23 13:00}
    - messaging.message_person:
        person_id: $tobias
        text: Something has come up on Friday morning, so let's meet at 1pm instead. Thank you!

vary:
  women: [Leilani]
  men: [Tobias, Moses]
  surnames: [Marsh, Wren, Keawe]
