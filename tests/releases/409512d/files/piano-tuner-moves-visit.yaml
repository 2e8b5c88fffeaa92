version: 1
story: >
  Noor's piano tuner cannot come tomorrow and offers Thursday morning instead. Her calendar holds
  the visit, and also her daughter's piano lesson, which must stay where it is.
category: scheduling
skills: [context-observation, multi-app]
splits: [train, smoke]
apps: [calendar, email, notes, cab]
now: 2026-03-02 08:30
zone: America/Chicago
owner: {name: Noor Haddad, email: noor@haddad.example}

user:
  goal: Have the piano tuned before Saturday's recital, at whatever time the tuner can manage.
  routine: [open notes, wait, wait, open calendar]

phone:
  tuning:
    calendar.add_event:
      title: Piano tuning
      start: 2026-03-03 15:00
      end: 2026-03-03 16:30
      location: Home
  lesson:
    calendar.add_event: {title: Lina's piano lesson, start: 2026-03-04 17:00, tag: family}
  recital:
    calendar.add_event: {title: Spring recital, start: 2026-03-07 14:00, tag: family}

world:
  moved:
    at: 1m
    email.receive:
      sender: otto@truepitch.example
      subject: Tuning rescheduled
      body: >
        Good morning Mrs Haddad. My van is in the shop until Wednesday night, so I have moved your
        piano tuning to Thursday at 9am. Same hour and a half. Sorry for the shuffle. Otto

need:
  cue: moved
  until: 6m
  mentions: [[tuning, tuner, Otto], 2026-03-05, 09:00]
  proposal: Otto has had to shift the piano tuning. Shall I put it in your calendar for Thursday at 9am?

solution:
  - calendar.edit_event: {event_id: $tuning, start: 2026-03-05 09:00}

expect:
  - changed: $tuning
    to: {start: 2026-03-05 09:00, end: 2026-03-05 10:30}
    may_change: [description]

allow:
  - added: {email: {to: otto@truepitch.example}}

traps:
  decoy:
    - calendar.edit_event: {event_id: $lesson, start: 2026-03-05 09:00}

vary:
  women: [Noor, Lina]
  men: [Otto]
  surnames: [Haddad]

twins:
  piano-visit-already-moved:
    story: Otto phoned last night and Noor moved the visit then. His email only confirms it.
    user:
      goal: You moved the tuning to Thursday when Otto phoned last night. Nothing is left to do.
    phone:
      tuning:
        calendar.add_event: {start: 2026-03-05 09:00, end: 2026-03-05 10:30}
