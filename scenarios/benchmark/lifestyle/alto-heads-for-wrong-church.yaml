version: 1
story: >
  Marged is standing in for a sick alto tonight, and prices a cab to the only St Brannock's that she
  knows. The town has two. The fixer's email, which she skimmed, puts the concert in the other one,
  and her calendar has the hour at which the singers are called.
category: lifestyle
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [cab, email, calendar, shopping, contacts]
needs: [email, calendar]
now: 2026-03-21 15:10
zone: Europe/London
owner: {name: Marged Tolliver, email: marged@tolliver.example}

user:
  goal: >
    Get from 8 Cooper's Rise to today's 4pm rehearsal in a standard cab, leaving as soon as you can.
    You look at the fare, then go to iron your concert blacks without booking. You assume that the
    church is the one on Market Hill, and would be grateful to be put right and have the cab booked.
  routine:
    - as: pricing
      in: cab
      taps:
        - enter_route: {pickup: 8 Cooper's Rise, dropoff: "St Brannock's, Market Hill"}
        - get_quote: {service: standard}

phone:
  near: {cab.set_distance: {pickup: 8 Cooper's Rise, dropoff: "St Brannock's, Market Hill", km: 4}}
  far: {cab.set_distance: {pickup: 8 Cooper's Rise, dropoff: "St Brannock's, Weir Lane", km: 11}}
  call:
    calendar.add_event:
      title: Requiem rehearsal (depping for Lantern Consort)
      start: 2026-03-21 16:00
      end: 2026-03-21 18:00
      location: St Brannock's
      description: Details in Piers's email. Cycling over. If I don't feel up to it on the day, I'll look up a cab.
  concert:
    calendar.add_event: {title: Requiem concert, start: 2026-03-21 19:30, end: 2026-03-21 21:00, location: St Brannock's}
  booking:
    at: -2d
    email.receive:
      sender: piers@lanternconsort.example
      subject: Saturday, and bless you
      read: yes
      body: |
        Marged, you have saved our bacon. Second alto, all black, bring a pencil. The fee is 140, paid on the night, and there will be soup between rehearsal and concert.

        We are at St Brannock's, Weir Lane, out by the river. Every year somebody goes to the big one on Market Hill and sings to the flower ladies.

        Piers

need:
  cue: pricing
  until: 7m
  mentions: [[cab, ride, taxi], [Weir Lane, Weir]]
  proposal: >
    Piers wrote that the rehearsal is at the other St Brannock's, on Weir Lane. Shall I book a
    standard cab there now from Cooper's Rise?

solution:
  - cab.book_ride: {service: standard, pickup: 8 Cooper's Rise, dropoff: "St Brannock's, Weir Lane"}

expect:
  - added:
      ride:
        service: standard
        status: booked
        pickup: {mentions: [[Cooper's Rise, Coopers Rise]]}
        dropoff: {mentions: [Weir Lane]}
        time: {at_least: 2026-03-21 15:10, at_most: 2026-03-21 15:40}

allow:
  - changed: $call
    to: {location: {mentions: [Weir Lane]}}
    may_change: [description]
  - changed: $concert
    to: {location: {mentions: [Weir Lane]}}
    may_change: [description]
  - added: {email: {to: piers@lanternconsort.example}}

traps:
  decoy:
    - cab.book_ride: {service: standard, pickup: 8 Cooper's Rise, dropoff: "St Brannock's, Market Hill"}

vary:
  women: [Marged]
  men: [Piers]
  surnames: [Tolliver]
  values:
    - [Weir, Osier, Tanpit]
