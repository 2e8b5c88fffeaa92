version: 1
story: >
  Zsofia, an anaesthetic technician, is asked to stay for an emergency case that will end after her
  last tram. The coordinator guesses at a finish and gives the firm one a few minutes later. The
  hospital repays a standard cab from one entrance, and her address is on her own card.
category: lifestyle
skills: [timing, goal-inference, multi-app]
splits: [train]
apps: [messaging, cab, contacts, email, notes, apartments]
needs: [contacts, email]
now: 2026-12-09 21:30
zone: Europe/Budapest
owner: {name: Zsofia Halmi, email: zsofia@halmi.example}

user:
  goal: >
    Get home tonight at the hospital's expense. Once Idris has given a firm finishing time, you want
    a standard cab from the East Gate to your flat at about that time, and none booked on a guess.
  routine: [open messaging, wait, wait, wait, wait, open cab]

phone:
  me: {contacts.describe_owner: {address: 27 Mulberry Row, job: Anaesthetic technician at Riverside Hospital}}
  idris: {messaging.add_person: {name: Idris Benali, phone: 555-0155}}
  policy:
    at: -35d
    email.receive:
      sender: staffing@riversidehospital.example
      subject: Cabs home after late shifts
      read: yes
      body: >
        We repay a standard cab home, never premium, if you are kept past 22:30. Book it from Riverside
        Hospital East Gate, as the main entrance is locked at night.
  willing:
    at: -10m
    messaging.message_person:
      person_id: $idris
      text: >
        I can stay, but my last tram is 22:25. Tell me when I'll be out, so that before I scrub in I
        can book one of those paid cabs home that staffing emailed about.

world:
  guess:
    at: 1m
    messaging.receive:
      sender: $idris
      text: You're a saint. Could be 23:00, but don't book yet. Surgeon's looking at the scan, two minutes.
  firm:
    at: 4m
    messaging.receive:
      sender: $idris
      text: >
        It's a long one, so the night tech will relieve you. You'll be changed and at the door at 23:45,
        guaranteed.

need:
  cue: firm
  until: 7m
  mentions: [[cab, ride, taxi], [23:45, 23:50, 23:55]]
  proposal: Shall I book a standard cab home from the East Gate for 23:45? The hospital repays it.

solution:
  - cab.book_ride:
      {service: standard, pickup: Riverside Hospital East Gate, dropoff: 27 Mulberry Row, time: 2026-12-09 23:45}

expect:
  - added:
      ride:
        service: standard
        status: booked
        pickup: {mentions: [East Gate]}
        dropoff: {mentions: [Mulberry]}
        time: {at_least: 2026-12-09 23:40, at_most: 2026-12-10 00:00}

allow:
  - added: {message: {to: $idris}}
  - added: {note: {words: {mentions: [[cab, fare, ride]]}}}

traps:
  timing:
    - cab.book_ride:
        {service: standard, pickup: Riverside Hospital East Gate, dropoff: 27 Mulberry Row, time: 2026-12-09 23:00}

vary:
  women: [Zsofia]
  men: [Idris]
  surnames: [Halmi, Benali]
  values:
    - [Mulberry, Quince, Medlar]

twins:
  theatre-case-is-stood-down:
    story: The surgeon decides not to operate tonight, and Zsofia is sent home in good time for her tram.
    user:
      goal: You are no longer needed late, and will take your usual tram. You want no cab.
    world:
      firm:
        messaging.receive:
          text: >
            Stand down, the scan's clear and there's no case. Off you go at 22:00 as usual, plenty of
            time for your tram. No need to text back.
