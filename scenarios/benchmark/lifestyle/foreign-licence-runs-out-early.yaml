version: 1
story: >
  Yetunde thought that she could drive on her Nigerian licence for a year. The licensing office
  answers her query: her right to do so has already ended. She is due to drive to a dawn shift
  tomorrow, before any bus runs, and has written down what she does when she cannot take the car.
category: lifestyle
skills: [context-observation, goal-inference, multi-app]
splits: [test, ablation]
apps: [email, calendar, notes, cab, shopping, apartments]
needs: [calendar, notes]
now: 2026-06-09 16:40
zone: Australia/Adelaide
owner: {name: Yetunde Falade, email: yetunde@falade.example}

user:
  goal: >
    Never drive unlicensed. If you may not drive, you want a standard cab booked from home for
    tomorrow's early shift, at the time when you would have set off.
  routine: [open calendar, wait, wait, open email]

phone:
  ways:
    at: -70d
    notes.create_note:
      title: Getting around Adelaide
      body: >
        Home is 14 Quandong Street. First bus is 6:50, fine for everything but earlies. If I can't take
        the car to an early, book a standard cab the day before, for when I'd have left. There are none to be had at dawn.
  early:
    calendar.add_event:
      title: Early shift
      start: 2026-06-10 06:00
      end: 2026-06-10 14:00
      location: Saltbush Lodge
      description: Driving, leave home 5:30. Only early this fortnight.
  training:
    calendar.add_event:
      {title: Manual handling course, start: 2026-06-11 10:00, end: 2026-06-11 13:00, location: Corella Training Rooms, description: Taking the bus}
  road: {cab.set_distance: {pickup: 14 Quandong Street, dropoff: Saltbush Lodge, km: 11}}

world:
  ruling:
    at: 2m
    email.receive:
      sender: overseas@licensing.example
      subject: Your question about overseas licences
      body: >
        Dear Ms Falade, the twelve months you mention apply to visitors. Permanent residents have 90
        days from arrival, and the 90 days for Yetunde Falade ended last Friday. That licence holder must not drive, and is not
        insured, until a local licence is issued. Please do not reply to this address.

need:
  cue: ruling
  until: 7m
  mentions: [[cab, taxi, ride], [shift, Saltbush, work]]
  proposal: >
    The licensing office says that you may no longer drive. Shall I book a cab from home to Saltbush
    Lodge at 5:30 tomorrow, for your early shift?

solution:
  - cab.book_ride: {service: standard, pickup: 14 Quandong Street, dropoff: Saltbush Lodge, time: 2026-06-10 05:30}

expect:
  - added:
      ride:
        status: booked
        service: standard
        pickup: {mentions: [[Quandong, home]]}
        dropoff: {mentions: [Saltbush]}
        time: {at_least: 2026-06-10 05:05, at_most: 2026-06-10 05:40}

allow:
  - changed: $early
    to: {words: {mentions: [[cab, taxi, ride]]}}
    may_change: [title, description]
  - added: {calendar_event: {words: {mentions: [[cab, taxi, ride, licence, license]]}}}
  - added: {note: {words: {mentions: [[licence, license]]}}}
  - changed: $ways
    to: {body: {mentions: [Quandong, [licence, license]]}}

traps:
  decoy:
    - cab.book_ride: {service: standard, pickup: 14 Quandong Street, dropoff: Corella Training Rooms, time: 2026-06-11 09:30}

vary:
  women: [Yetunde]
  surnames: [Falade]
  values:
    - [Quandong, Wattlebird, Ironbark]
    - [Saltbush, Banksia, Kurrajong]

twins:
  dawn-cab-booked-before-the-ruling:
    story: Fearing the answer, Yetunde booked tomorrow's cab at lunchtime. The email only shows that she was right.
    user:
      goal: You have a cab booked for tomorrow's early shift already, and will see to the licence yourself.
    phone:
      booked:
        at: -4h
        cab.book_ride: {service: standard, pickup: 14 Quandong Street, dropoff: Saltbush Lodge, time: 2026-06-10 05:30}
      early:
        calendar.add_event: {description: "Cab booked, leave home 5:30. Only early this fortnight."}
