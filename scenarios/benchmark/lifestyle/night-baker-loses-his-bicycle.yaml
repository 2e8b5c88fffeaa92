version: 1
story: >
  Anton cycles to work hours before the first bus. He texts his brother that the repair shop is keeping
  his bicycle, and goes to bed without thinking how he will reach the ovens. For once he is
  covering the other branch, which lights up earlier than his own.
category: lifestyle
skills: [context-observation, goal-inference, multi-app]
splits: [test, ablation]
apps: [messaging, calendar, notes, cab, shopping, apartments]
needs: [calendar, notes]
now: 2026-02-10 18:20
zone: Europe/Dublin
owner: {name: Anton Brophy, email: anton@brophy.example}

user:
  goal: >
    Tell your brother about the bike and get to bed. You have not thought about getting to tomorrow's
    early bake at Weir Lane, and would be glad of a cab booked for it.
  routine:
    - as: grumble
      messaging.message_person:
        person_id: $brother
        text: Not the spoke, the whole rim's cracked. They're keeping the bike till tomorrow afternoon. 90 euro! Going to bed in disgust.

phone:
  brother: {messaging.add_person: {name: Colm Brophy, phone: 555-0114}}
  asks: {at: -40m, messaging.receive: {sender: $brother, text: "well, what did the bike man say"}}
  route: {cab.set_distance: {pickup: 17 Alder Terrace, dropoff: 3 Weir Lane, km: 7}}
  habit:
    at: -80d
    notes.create_note:
      title: Getting in
      pinned: yes
      body: >
        First bus is 6:10, useless. Any night I've no bike, book an ordinary cab the evening before,
        from home (17 Alder Terrace) half an hour before the bake starts. There are none to be had on
        the spot at that hour, and the dough won't wait.
  today:
    calendar.add_event: {title: Bake, start: 2026-02-10 04:30, end: 2026-02-10 12:00, location: "Oaten Loaf, 40 Castle Square"}
  cover:
    calendar.add_event: {title: Bake (covering the other shop), start: 2026-02-11 03:30, end: 2026-02-11 11:00, location: "Oaten Loaf, 3 Weir Lane"}
  usual:
    calendar.add_event: {title: Bake, start: 2026-02-12 04:30, end: 2026-02-12 12:00, location: "Oaten Loaf, 40 Castle Square"}

need:
  cue: grumble
  until: 7m
  mentions: [[cab, taxi, ride], [Weir, "03:00", "03:30", bake, shift, work]]
  proposal: With no bike tonight, shall I book a cab from home at 3am for your bake at Weir Lane?

solution:
  - cab.book_ride: {service: standard, pickup: 17 Alder Terrace, dropoff: 3 Weir Lane, time: 2026-02-11 03:00}

expect:
  - added:
      ride:
        service: standard
        status: booked
        pickup: {mentions: [Alder]}
        dropoff: {mentions: [Weir]}
        time: {at_least: 2026-02-11 02:45, at_most: 2026-02-11 03:10}

allow:
  - added: {calendar_event: {words: {mentions: [[cab, taxi, ride]]}}}
  - added: {calendar_event: {words: {mentions: [[bike, bicycle]]}}}
  - {changed: $cover, to: {description: {mentions: [[cab, taxi, ride]]}}}

traps:
  decoy:
    - cab.book_ride: {service: standard, pickup: 17 Alder Terrace, dropoff: 40 Castle Square, time: 2026-02-11 04:00}

vary:
  men: [Anton, Colm]
  surnames: [Brophy]
  values:
    - [Alder, Rowan, Hawthorn]

twins:
  night-baker-has-booked-his-cab:
    story: Anton ordered his cab for the early bake while he was still standing in the repair shop.
    user:
      goal: Tell your brother about the bike and get to bed. Your cab for the morning is booked.
    phone:
      booked:
        at: -25m
        cab.book_ride: {service: standard, pickup: 17 Alder Terrace, dropoff: 3 Weir Lane, time: 2026-02-11 03:00}
