version: 1
story: >
  Orla is invited to speak in Berlin. Nobody mentions a flight, but she lives in Dublin, has none
  booked, and has noted that she always arrives the evening before a talk.
category: lifestyle
skills: [goal-inference, multi-app]
apps: [calendar, notes, travel]
now: 2026-06-01 10:00
zone: Europe/Dublin
owner: {name: Orla Keane, email: orla@keane.example}

user:
  goal: Be in Berlin the evening before your talk. You would not fly on the day itself.
  routine: [open calendar]

phone:
  habits:
    notes.create_note:
      title: Travel habits
      body: I fly from Dublin. For a talk, always the evening before. I book returns later.
  eve:
    travel.flight_added: {origin: Dublin, destination: Berlin, departs: 2026-06-17 18:10, price: 129}
  same-day:
    travel.flight_added: {origin: Dublin, destination: Berlin, departs: 2026-06-18 06:30, price: 89}
  paris:
    travel.flight_added: {origin: Dublin, destination: Paris, departs: 2026-06-17 17:40, price: 99}

world:
  talk:
    at: 1m
    calendar.event_added:
      by: Typeface Days
      title: Your talk on street signs
      start: 2026-06-18 13:00
      location: Halle Nord, Berlin

need:
  cue: talk
  until: 6m
  mentions: [[flight, fly], Berlin, [17, Wednesday, evening before]]

solution:
  - travel.sign_in: {}
  - travel.book_flight: {flight_id: $eve}

expect:
  - added: {booking: {flight_id: $eve}}

allow:
  - changed: $account
    to: {signed_in: yes}
