version: 1
story: >
  Tilen climbs with Maruša every Wednesday. She has hurt her wrist and cancels tomorrow's climb, but
  expects to be back next week, so only one of the two entries in his calendar should go.
category: scheduling
skills: [context-observation, multi-app]
splits: [train]
apps: [calendar, email, messaging, reminders]
now: 2026-04-14 17:40
zone: Europe/Ljubljana
owner: {name: Tilen Vrabec, email: tilen@vrabec.example}

user:
  goal: >
    Keep your calendar true. You never climb without Maruša, so a climb that she cancels should come
    out of it. You would not accept moving it to another day, or dropping next week's.
  routine: [open email, wait, wait, open messaging]

phone:
  marusa:
    messaging.add_person: {name: Maruša Kolenc, phone: 555-0141}
  climb:
    calendar.add_event:
      title: Climbing with Maruša
      start: 2026-04-15 18:30
      end: 2026-04-15 20:30
      location: Chalk Cellar
  next_climb:
    calendar.add_event:
      title: Climbing with Maruša
      start: 2026-04-22 18:30
      end: 2026-04-22 20:30
      location: Chalk Cellar
  tyres:
    calendar.add_event: {title: Summer tyres fitted, start: 2026-04-15 08:00}
  rope:
    at: -5d
    messaging.receive: {sender: $marusa, text: Your belay gloves ended up in my bag again.}
  meter:
    at: -3h
    email.receive:
      sender: accounts@brookwater.example
      subject: Meter reading received
      body: Thank you. Your reading has been recorded.

world:
  called_off:
    at: 2m
    messaging.receive:
      sender: $marusa
      text: >
        Came off my bike and sprained my wrist, so I have to cancel climbing tomorrow. Nothing
        broken! The doctor says I'll be fine for next week.

need:
  cue: called_off
  until: 6m
  mentions: [[climb, Maruša], [2026-04-15, this week]]
  proposal: >
    Maruša has hurt her wrist. Shall I take tomorrow's climb out of your calendar?

solution:
  - calendar.delete_event: {event_id: $climb}

expect:
  - removed: $climb

allow:
  - added: {message: {to: $marusa, file: null}}
  - added: {reminder: {words: {mentions: [[climb, Maruša]]}}}

traps:
  decoy:
    - calendar.delete_event: {event_id: $next_climb}

vary:
  women: [Maruša]
  men: [Tilen]
  surnames: [Vrabec, Kolenc]
