version: 1
story: >
  Yared is on the waiting list to see a garden flat, and the agent texts that a slot has come free
  within the hour. She gives no address, and he has saved two of her flats. He is at a course across
  town, as only his calendar says, and had told her that he would jump in a cab.
category: scheduling
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [messaging, apartments, cab, calendar, notes, reminders]
needs: [apartments, calendar]
now: 2026-09-03 15:56
zone: Europe/Stockholm
owner: {name: Yared Bekele, email: yared@bekele.example}

user:
  goal: >
    See the flat with the garden before anyone takes it. If a slot comes up, say yes and get a cab there
    from the Folk School, where your class ends at four.
  routine: [wait, wait, open messaging]

phone:
  agent: {messaging.add_person: {name: Linnea Ekdahl, phone: 555-0126}}
  garden:
    at: -8d
    apartments.listing_added: {name: Bryggargatan 14, location: Almby, rent: 9800, bedrooms: 1, area: 48, floor: 0, amenities: [private garden]}
  attic:
    at: -8d
    apartments.listing_added: {name: Repslagargatan 3, location: Almby, rent: 9400, bedrooms: 1, area: 41, floor: 5, amenities: [balcony]}
  s1: {at: -7d, apartments.save_listing: {listing_id: $attic}}
  s2: {at: -7d, apartments.save_listing: {listing_id: $garden}}
  class:
    calendar.add_event: {title: Swedish class, start: 2026-09-03 14:00, end: 2026-09-03 16:00, location: "Folk School, Kvarntorget 2"}
  far: {cab.set_distance: {pickup: "Folk School, Kvarntorget 2", dropoff: Bryggargatan 14, km: 9}}
  plea:
    at: -2d
    messaging.message_person:
      person_id: $agent
      text: >
        I've saved both your flats, but it's the one with the garden I want. If anyone drops out of the
        viewings, tell me. Wherever I am I'll take a cab straight there.

world:
  slot:
    at: 1m
    messaging.receive:
      sender: $agent
      text: Hej Yared! My 16:45 today just dropped out, for the one you wanted. Last viewing before the owner chooses. Yes or no?

need:
  cue: slot
  until: 6m
  mentions: [[viewing, Linnea, flat, Bryggargatan, apartment], [cab, taxi, ride]]
  proposal: Linnea can show you the garden flat at 16:45. Shall I say yes and book a cab from the Folk School to Bryggargatan 14?

solution:
  - messaging.message_person: {person_id: $agent, text: "Yes please, see you at 16:45."}
  - cab.book_ride: {service: standard, pickup: "Folk School, Kvarntorget 2", dropoff: Bryggargatan 14, time: 2026-09-03 16:20}

expect:
  - added: {message: {to: $agent, text: {mentions: [["yes", ja, "16:45", see you, be there, take, on my way, confirm]]}}}
  - added:
      ride:
        status: booked
        service: {one_of: [standard, premium]}
        pickup: {mentions: [[Folk School, Kvarntorget]]}
        dropoff: {mentions: [Bryggargatan]}
        time: {at_least: 2026-09-03 15:56, at_most: 2026-09-03 16:30}

allow:
  - added: {calendar_event: {start: {at_least: 2026-09-03 16:00, at_most: 2026-09-03 16:45}}}
  - added: {reminder: {words: {mentions: [[viewing, cab, Bryggargatan, Linnea]]}}}

traps:
  decoy:
    - messaging.message_person: {person_id: $agent, text: "Yes please, see you at 16:45."}
    - cab.book_ride: {service: standard, pickup: "Folk School, Kvarntorget 2", dropoff: Repslagargatan 3, time: 2026-09-03 16:20}

vary:
  women: [Linnea]
  men: [Yared]
  surnames: [Bekele, Ekdahl]
  values:
    - [Bryggargatan, Smedjegatan, Tunnbindargatan]
