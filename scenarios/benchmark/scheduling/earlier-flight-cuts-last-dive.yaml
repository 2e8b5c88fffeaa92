version: 1
story: >
  The island airline brings Makoa's flight home forward from evening to morning. That puts his last
  coral survey inside the day that a diver must leave before flying. The morning dive is still safe.
  His notes from the safety briefing say what to do about a dive that falls foul of the rule.
category: scheduling
skills: [context-observation, goal-inference, multi-app]
splits: [test, ablation]
apps: [email, calendar, notes, messaging, shopping, reminders]
needs: [notes]
now: 2026-05-12 18:20
zone: Pacific/Fiji
owner: {name: Makoa Lindqvist, email: makoa@reefwatch.example}

user:
  goal: >
    Get home on Friday without the bends. You want the flight put right in your calendar, any dive that
    is now too close to it taken out, and Sereana told that you are off that dive.
  routine: [open notes, wait, wait, wait, open email]

phone:
  officer: {messaging.add_person: {name: Sereana Vakalolo, phone: 555-0134}}
  cook: {messaging.add_person: {name: Anton Brisk, phone: 555-0176}}
  early_dive:
    calendar.add_event: {title: "Dive: lagoon quadrats", start: 2026-05-14 07:30, end: 2026-05-14 09:00, tag: diving}
  late_dive:
    calendar.add_event: {title: "Dive: outer wall transect", start: 2026-05-14 14:00, end: 2026-05-14 15:30, tag: diving}
  flight:
    calendar.add_event: {title: Flight home TN42, start: 2026-05-15 17:30, end: 2026-05-15 18:40, location: Island airstrip}
  briefing:
    at: -12d
    notes.create_note:
      folder: Work
      title: Station dive briefing
      body: |
        A full 24 hours between surfacing and any flight. No exceptions, not even for data.
        If a dive breaks that, strike it from my calendar and text Sereana which one. She finds another diver, I don't rebook it myself.
        Rinse regs in the blue tub. Anton does dinner at seven.
  kit:
    at: -5h
    messaging.receive: {sender: $officer, text: Tanks are filled for both your Thursday dives.}

world:
  retimed:
    at: 1m
    email.receive:
      sender: bookings@terncoastair.example
      subject: Schedule change to TN42
      body: >
        Owing to runway works, Friday's flight TN42 will now depart at 10:15 and arrive at 11:25. It is
        the only service this week. Your seat is confirmed and you need not contact us.

need:
  cue: retimed
  until: 7m
  mentions: [[flight, TN42], [outer wall, transect, afternoon dive, 14:00, second dive, last dive]]
  proposal: >
    Friday's flight now leaves at 10:15, under 24 hours after Thursday's outer wall dive. Shall I move
    the flight in your calendar, strike that dive and tell Sereana?

solution:
  - calendar.edit_event: {event_id: $flight, start: 2026-05-15 10:15}
  - calendar.delete_event: {event_id: $late_dive}
  - messaging.message_person:
      person_id: $officer
      text: My flight now goes on Friday morning, so I'm off Thursday's outer wall transect.

expect:
  - changed: $flight
    to: {start: 2026-05-15 10:15, end: 2026-05-15 11:25}
    may_change: [title, description]
  - removed: $late_dive
  - added:
      message:
        to: $officer
        text: {mentions: [[outer wall, transect, afternoon, 14:00, second dive]]}

allow:
  - added: {reminder: {words: {mentions: [[flight, TN42, dive, surface]]}}}
  - changed: $early_dive
    to: {start: 2026-05-14 07:30}
    may_change: [description]

traps:
  decoy:
    - calendar.edit_event: {event_id: $flight, start: 2026-05-15 10:15}
    - calendar.delete_event: {event_id: $late_dive}
    - calendar.delete_event: {event_id: $early_dive}
    - messaging.message_person:
        person_id: $officer
        text: I'm off both the lagoon quadrats and the outer wall transect on Thursday.

vary:
  women: [Sereana]
  men: [Makoa, Anton]
  surnames: [Lindqvist, Vakalolo, Brisk]
  values:
    - [TN42, TN18, TN67]
