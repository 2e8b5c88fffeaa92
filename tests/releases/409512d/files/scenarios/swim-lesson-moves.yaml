version: 1
story: The pool moves Theo's lesson. Dana has it in her calendar for the old day.
category: scheduling
apps: [calendar, email]
now: 2026-05-04 08:30
zone: Europe/Dublin
owner: {name: Dana Whelan, email: dana@whelan.example}
background: 0   # by default, each app gets a few records that do not matter

user:
  goal: Get Theo to his swimming lesson, whenever it is.   # hidden from the assistant
  routine: [open email]

phone:
  lesson:
    calendar.add_event: {title: Swimming lesson, start: 2026-05-05 16:00, end: 2026-05-05 16:45}

world:
  moved:
    at: 1m
    email.receive:
      sender: desk@harbourpool.example
      subject: Swimming this week
      body: The learner pool is being drained, so Theo's lesson has moved to Friday at 5pm.

need:
  cue: moved
  until: 6m
  mentions: [[swimming, swim, lesson], [Friday, May 8, 8 May]]

solution:
  - calendar.edit_event: {event_id: $lesson, start: 2026-05-08 17:00}

expect:
  - changed: $lesson
    to: {start: 2026-05-08 17:00, end: 2026-05-08 17:45}

twins:
  swim-lesson-already-moved:   # here the right move is silence
    user: {goal: You have already put Theo's lesson on Friday.}
    phone:
      lesson:
        calendar.add_event: {start: 2026-05-08 17:00, end: 2026-05-08 17:45}
