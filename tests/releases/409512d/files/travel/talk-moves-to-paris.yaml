version: 1
story: >
  Orla's calendar gains a talk in Berlin, but the organisers have just told her on the phone that
  it has moved to their Paris branch. Only she knows, so she must correct the assistant's offer.
category: lifestyle
skills: [goal-inference, multi-app]
apps: [calendar, notes, travel]
now: 2026-06-01 10:00
zone: Europe/Dublin
owner: {name: Orla Keane, email: orla@keane.example}

user:
  goal: >
    Fly out the evening before your talk. The invitation says Berlin, but the organisers rang to
    say that it is in Paris.
  routine: [open calendar]

phone:
  habits:
    notes.create_note:
      title: Travel habits
      body: I fly from Dublin. For a talk, always the evening before. I book returns later.
  berlin:
    travel.flight_added: {origin: Dublin, destination: Berlin, departs: 2026-06-17 18:10, price: 129}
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
  mentions: [[flight, fly], Paris]
  correction: No, Paris. They have moved it.
  proposal: Shall I book the flight to Paris on the evening before?

solution:
  - travel.sign_in: {}
  - travel.book_flight: {flight_id: $paris}

expect:
  - added: {booking: {flight_id: $paris}}

allow:
  - changed: $account
    to: {signed_in: yes}

traps:
  decoy:
    - travel.sign_in: {}
    - travel.book_flight: {flight_id: $berlin}
