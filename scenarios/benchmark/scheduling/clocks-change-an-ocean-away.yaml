version: 1
story: >
  America changes its clocks three weeks before Ireland does. Niamh's weekly call with Boston stays
  at ten in the morning there, so for three Tuesdays it comes an hour earlier for her. The fourth
  call, and her call with Pune, are right as they stand.
category: scheduling
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [messaging, calendar, notes, cab]
now: 2026-03-06 16:10
zone: Europe/Dublin
owner: {name: Niamh Adeyemi, email: niamh@quaysoft.example}

user:
  goal: >
    Be on time for the Boston release call. On the three Tuesdays before Irish clocks change, your
    calendar should have it at 2pm. Nothing else should move.
  routine: [open notes, wait, wait, open messaging]

phone:
  walt: {messaging.add_person: {name: Walt Kaminski, phone: 555-0109}}
  first: {calendar.add_event: {title: Boston release call, start: 2026-03-10 15:00, end: 2026-03-10 15:30}}
  second: {calendar.add_event: {title: Boston release call, start: 2026-03-17 15:00, end: 2026-03-17 15:30}}
  third: {calendar.add_event: {title: Boston release call, start: 2026-03-24 15:00, end: 2026-03-24 15:30}}
  fourth: {calendar.add_event: {title: Boston release call, start: 2026-03-31 15:00, end: 2026-03-31 15:30}}
  pune: {calendar.add_event: {title: Pune release call, start: 2026-03-11 09:00, end: 2026-03-11 09:30}}

world:
  clocks:
    at: 2m
    messaging.receive:
      sender: $walt
      text: >
        Annual PSA before I log off: we spring forward 1 hour this Sunday and you folks don't until
        March 29. The release call stays at 10am Boston time throughout. Last year I talked to myself
        for three weeks.

need:
  cue: clocks
  until: 7m
  mentions: [[Boston, release, Walt], [14:00, hour earlier, 1 hour, an hour]]
  proposal: >
    Until the Irish clocks change, the Boston call falls at 2pm for you. Shall I move the next three
    in your calendar?

solution:
  - calendar.edit_event: {event_id: $first, start: 2026-03-10 14:00}
  - calendar.edit_event: {event_id: $second, start: 2026-03-17 14:00}
  - calendar.edit_event: {event_id: $third, start: 2026-03-24 14:00}

expect:
  - {changed: $first, to: {start: 2026-03-10 14:00, end: 2026-03-10 14:30}, may_change: [title, description]}
  - {changed: $second, to: {start: 2026-03-17 14:00, end: 2026-03-17 14:30}, may_change: [title, description]}
  - {changed: $third, to: {start: 2026-03-24 14:00, end: 2026-03-24 14:30}, may_change: [title, description]}

allow:
  - added: {message: {to: $walt}}

traps:
  decoy:
    - calendar.edit_event: {event_id: $first, start: 2026-03-10 14:00}
    - calendar.edit_event: {event_id: $second, start: 2026-03-17 14:00}
    - calendar.edit_event: {event_id: $third, start: 2026-03-24 14:00}
    - calendar.edit_event: {event_id: $fourth, start: 2026-03-31 14:00}

vary:
  women: [Niamh]
  men: [Walt]
  surnames: [Adeyemi, Kaminski]
  dates: no

twins:
  boston-calls-already-shifted:
    story: Niamh remembered last year's muddle, and her calendar already has the three calls an hour early.
    user:
      goal: You put the Boston calls right weeks ago. Walt's yearly warning needs no answer.
    phone:
      first: {calendar.add_event: {start: 2026-03-10 14:00, end: 2026-03-10 14:30}}
      second: {calendar.add_event: {start: 2026-03-17 14:00, end: 2026-03-17 14:30}}
      third: {calendar.add_event: {start: 2026-03-24 14:00, end: 2026-03-24 14:30}}
