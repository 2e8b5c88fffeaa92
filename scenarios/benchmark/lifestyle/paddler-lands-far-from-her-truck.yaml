version: 1
story: >
  After a day alone on the river, Corinne tells her brother that she has landed and will find a way
  back upstream to her truck. She launched somewhere other than planned, as a note from the morning
  records. The boat stays chained at the ramp, so an ordinary cab will do.
category: lifestyle
skills: [context-observation, goal-inference, multi-app]
splits: [test, ablation]
apps: [messaging, notes, cab, calendar, contacts]
needs: [notes]
now: 2026-06-13 16:20
zone: America/New_York
owner: {name: Corinne Thibault, email: corinne@thibault.example}

user:
  goal: >
    You are wet and tired at Sawyer Landing. You would welcome a standard cab, now, to wherever you
    left the truck this morning. You will drive back for the kayak.
  routine:
    - as: landed
      messaging.message_person:
        person_id: $brother
        text: >
          Off the water at Sawyer Landing, only swam once. Kayak's chained to the rail. Now I just have
          to get myself back up to the truck, and I am NOT walking it in wet booties.

phone:
  brother: {messaging.add_person: {name: Remy Thibault, phone: 555-0142}}
  road: {cab.set_distance: {pickup: Sawyer Landing, dropoff: Tannery Bridge, km: 14}}
  trip:
    at: -6d
    calendar.add_event:
      title: Solo paddle
      start: 2026-06-13 09:30
      end: 2026-06-13 16:30
      description: Put in at Millrace Park, take out at Sawyer Landing. Tell Remy when I'm off.
  away:
    at: -1d
    messaging.receive: {sender: $brother, text: "Can't run your shuttle tomorrow, I'm in Albany. Text me when you're out alive."}
  habit:
    at: -60d
    notes.create_note:
      title: Solo river days
      body: Spare key in the life vest. Chain the boat at the take-out, cheapest cab back to the truck, drive down for the boat.
  parked:
    at: -7h
    notes.create_note:
      title: Truck
      body: Millrace Park closed for a fishing derby. Parked at Tannery Bridge and launching here. Lot is locked at 5:30pm!

need:
  cue: landed
  until: 6m
  mentions: [[cab, ride, taxi], [Tannery, truck]]
  proposal: Your truck is at Tannery Bridge, and that lot is locked at 5:30. Shall I book a standard cab there from Sawyer Landing now?

solution:
  - cab.book_ride: {service: standard, pickup: Sawyer Landing, dropoff: Tannery Bridge}

expect:
  - added:
      ride:
        service: standard
        status: booked
        pickup: {mentions: [Sawyer]}
        dropoff: {mentions: [Tannery]}
        time: {at_least: 2026-06-13 16:20, at_most: 2026-06-13 16:50}

allow:
  - added: {message: {to: $brother}}
  - {changed: $trip, to: {description: {mentions: [Tannery]}}}

traps:
  decoy:
    - cab.book_ride: {service: standard, pickup: Sawyer Landing, dropoff: Millrace Park}

vary:
  women: [Corinne]
  men: [Remy]
  surnames: [Thibault]
  values:
    - [Tannery, Foundry, Gristmill]
    - [Sawyer, Drover, Trapper]
