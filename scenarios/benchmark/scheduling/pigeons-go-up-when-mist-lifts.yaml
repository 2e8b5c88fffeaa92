version: 1
story: >
  Stanislaw is minding his market stall while his racing pigeons wait in the mist at a distant release
  point. The convoyer guesses when they will go up, then reports that they have gone sooner. A note
  gives the fastest flight from each place, and how early he likes his cab to leave for the loft.
category: scheduling
skills: [timing, goal-inference, multi-app]
splits: [train]
apps: [messaging, notes, cab, reminders, contacts]
needs: [notes]
now: 2026-07-18 09:12
zone: Europe/London
owner: {name: Stanislaw Gorny, email: stanislaw@gorny.example}

user:
  goal: >
    Sell cheese for as long as you can and still be at the loft before the first bird. Once the birds
    are really away, you want a standard cab booked by your usual sum. Book nothing on a forecast.
  routine: [open messaging]

phone:
  convoyer: {messaging.add_person: {name: Maureen Tate, phone: 555-0163}}
  rival: {messaging.add_person: {name: Alf Hedley, phone: 555-0188}}
  club: {at: -400d, messaging.create_group: {person_ids: [$convoyer, $rival], title: Colliery Homing Society}}
  road: {cab.set_distance: {pickup: Butter Market, dropoff: Pit Lane allotments, km: 9}}
  sums:
    at: -90d
    notes.create_note:
      title: Race Saturdays
      body: |
        Fastest my pigeons have ever come home:
        from Wexcombe, 2 hours
        from Saltmarsh Point, 4 hours
        from Dunmere, 6 hours
        Soon as they're up, book an ordinary cab from the stall (Butter Market) to the loft (Pit Lane
        allotments), leaving 45 minutes before the first bird could land. No sooner, lunchtime is my best trade.
  held:
    at: -2h
    messaging.receive: {sender: $convoyer, chat_id: $club, text: "Morning all from Saltmarsh Point. Birds watered. Can't see the end of the lorry, so holding."}

world:
  guess:
    at: 1m
    messaging.receive:
      sender: $convoyer
      chat_id: $club
      text: Forecast says it won't clear till 10:30, though it's brightening as I type. Race controller is on the phone now, stand by.
  away:
    at: 3m
    messaging.receive:
      sender: $convoyer
      chat_id: $club
      text: Sun's burst through and he said go. LIBERATED 9:15, light tail wind, cleared in one batch. Good luck everybody.

need:
  cue: away
  until: 7m
  mentions: [[cab, ride, taxi], [loft, Pit Lane, pigeons, birds]]
  proposal: The birds went up at 9:15 and could be home by 13:15. Shall I book a standard cab from the market to the loft for 12:30?

solution:
  - cab.book_ride: {service: standard, pickup: Butter Market, dropoff: Pit Lane allotments, time: 2026-07-18 12:30}

expect:
  - added:
      ride:
        service: standard
        status: booked
        pickup: {mentions: [Butter Market]}
        dropoff: {mentions: [Pit Lane]}
        time: {at_least: 2026-07-18 12:15, at_most: 2026-07-18 12:40}

allow:
  - added: {reminder: {words: {mentions: [[cab, loft, pigeons, birds, stall]]}}}

traps:
  timing:
    - cab.book_ride: {service: standard, pickup: Butter Market, dropoff: Pit Lane allotments, time: 2026-07-18 13:45}
  decoy:
    - cab.book_ride: {service: standard, pickup: Butter Market, dropoff: Pit Lane allotments, time: 2026-07-18 10:30}

vary:
  women: [Maureen]
  men: [Stanislaw, Alf]
  surnames: [Gorny, Tate, Hedley]
  values:
    - [Saltmarsh Point, Gannet Head, Shingle End]

twins:
  pigeon-race-is-called-off:
    story: The mist closes in again and the race is abandoned. The pigeons come home by lorry, so Stanislaw can stay at his stall.
    user:
      goal: There is no race, and the birds come back by road tomorrow. You will work all day and want no cab.
    world:
      away:
        messaging.receive:
          text: Closed in again and he's called it. NO RACE. I'll drive them home and drop each basket at its own loft tomorrow, nothing for you to do.
