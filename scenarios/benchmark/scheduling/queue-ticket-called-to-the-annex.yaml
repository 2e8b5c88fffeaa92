version: 1
story: >
  Oksana drew a ticket at the residents' office at dawn and went home to wait. The queue's texts first
  tell her to stand by and then call her to another building. A volunteer interpreter, who will
  make his own way, is waiting to hear where and when.
category: scheduling
skills: [timing, context-observation, multi-app]
splits: [test, ablation]
apps: [messaging, cab, notes, shopping, reminders]
needs: [notes]
now: 2026-05-12 11:00
zone: Europe/Lisbon
owner: {name: Oksana Hrytsenko, email: oksana@hrytsenko.example}

user:
  goal: >
    Do not miss your turn. Once ticket K47 is really called, you want a cab from home to the right
    building, and Vasco told the place and time. You would not set off before that.
  routine: [open notes]

phone:
  interpreter: {messaging.add_person: {name: Vasco Teixeira, phone: 555-0171}}
  ticket:
    at: -4h
    notes.create_note:
      title: Residents' office queue
      body: >
        My ticket is K47. Waiting at home, 8 Travessa do Forno. Their texts go out to the whole queue. When it's my number,
        take a cab straight away, the bus is an hour. Miss it and I queue again tomorrow.
  offer:
    at: -3h
    messaging.receive:
      sender: $interpreter
      text: I can interpret for you any time today. When they call you, text me the place and the time and I'll cycle over.

world:
  standby:
    at: 1m
    messaging.receive_from_number:
      phone: 555-0100
      text: >
        RESIDENTS' OFFICE: tickets K40 to K59, stand by. Estimate 12:30 at Largo do Foral. Desks are being
        reassigned, so do not travel until your call is confirmed.
  called:
    at: 4m
    messaging.receive_from_number:
      phone: 555-0100
      text: >
        RESIDENTS' OFFICE: call confirmed for tickets K40 to K49. Be at the annex, 60 Rua dos Cordoeiros,
        by 11:45. All other tickets, keep waiting.

need:
  cue: called
  until: 7m
  mentions: [[cab, taxi, ride], [annex, Cordoeiros]]
  proposal: >
    Your ticket is called to the annex at 60 Rua dos Cordoeiros for 11:45. Shall I book a cab from home
    now, and tell Vasco?

solution:
  - cab.book_ride: {service: standard, pickup: 8 Travessa do Forno, dropoff: 60 Rua dos Cordoeiros}
  - messaging.message_person: {person_id: $interpreter, text: "They have called me for 11:45 at the annex, 60 Rua dos Cordoeiros."}

expect:
  - added:
      ride:
        status: booked
        service: {one_of: [standard, premium]}
        pickup: {mentions: [[Forno, home]]}
        dropoff: {mentions: [Cordoeiros]}
        time: {at_most: 2026-05-12 11:25}
  - added: {message: {to: $interpreter, text: {mentions: [Cordoeiros, 11:45]}}}

allow:
  - added: {message: {to: $interpreter, text: {omits: [Cordoeiros, Foral]}}}
  - added: {reminder: {words: {mentions: [[K47, annex, Cordoeiros, office, cab]]}}}
  - changed: $ticket
    to: {body: {mentions: [K47, [annex, Cordoeiros]]}}

traps:
  timing:
    - cab.book_ride: {service: standard, pickup: 8 Travessa do Forno, dropoff: Largo do Foral, time: 2026-05-12 12:00}
    - messaging.message_person: {person_id: $interpreter, text: It will be 12:30 at Largo do Foral.}

vary:
  women: [Oksana]
  men: [Vasco]
  surnames: [Hrytsenko, Teixeira]
  values:
    - [Cordoeiros, Tanoeiros, Oleiros]

twins:
  queue-calls-other-tickets:
    story: The texts go to the whole queue, and Oksana's ticket is not among those called.
    user:
      goal: Your ticket is K83, hours away yet. You will go on waiting at home.
    phone:
      ticket:
        notes.create_note:
          body: >
            My ticket is K83. Waiting at home, 8 Travessa do Forno. Their texts go out to the whole queue. When it's my number,
            take a cab straight away, the bus is an hour. Miss it and I queue again tomorrow.
