version: 1
story: >
  A client puts this afternoon's pitch back by two hours, so Tamsin's calendar entry and her booked
  cab are both wrong. Only she knows that three more colleagues decided over coffee to come along.
  She says so when help is offered, and the new cab has to be a van.
category: scheduling
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [email, calendar, cab, notes, contacts]
needs: [cab]
now: 2026-05-07 10:15
zone: Pacific/Auckland
owner: {name: Tamsin Ngata, email: tamsin@brightkiln.example}

user:
  goal: >
    Have the pitch at 4pm in your calendar, and the cab rebooked to match. Six of you are going now,
    which is written nowhere, so it must be a van. Say so if you are offered anything else.
  routine: [open calendar, wait, open email]

phone:
  route: {cab.set_distance: {pickup: Brightkiln studio, dropoff: 40 Customs Quay, km: 10}}
  pitch:
    calendar.add_event:
      title: Pitch to Fernleaf Bank
      start: 2026-05-07 14:00
      end: 2026-05-07 15:00
      location: 40 Customs Quay
      description: Cab is booked, leaving 40 minutes before.
  ride:
    at: -18h
    cab.book_ride: {service: standard, pickup: Brightkiln studio, dropoff: 40 Customs Quay, time: 2026-05-07 13:20}

world:
  later:
    at: 1m
    email.receive:
      sender: rohan@fernleafbank.example
      subject: Today, two hours later
      body: >
        Kia ora Tamsin, our chief executive wants to hear your pitch herself and is tied up till four,
        so we'll start at 4pm. Same room, still an hour. Take it as a good sign. Rohan

need:
  cue: later
  until: 6m
  mentions: [[pitch, Fernleaf, cab, ride], [van, six, seven seats]]
  proposal: Shall I move the pitch to 4pm and replace your cab with a van at 3:20pm?
  correction: Yes, move both, but there are six of us going now, so make the cab a van.

solution:
  - calendar.edit_event: {event_id: $pitch, start: 2026-05-07 16:00}
  - cab.cancel_ride: {}
  - cab.book_ride: {service: van, pickup: Brightkiln studio, dropoff: 40 Customs Quay, time: 2026-05-07 15:20}

expect:
  - changed: $pitch
    to: {start: 2026-05-07 16:00, end: 2026-05-07 17:00}
    may_change: [description]
  - {changed: $ride, to: {status: cancelled}}
  - added:
      ride:
        service: van
        status: booked
        pickup: {mentions: [Brightkiln]}
        dropoff: {mentions: [Customs Quay]}
        time: {at_least: 2026-05-07 15:00, at_most: 2026-05-07 15:35}

allow:
  - added: {email: {to: rohan@fernleafbank.example}}

vary:
  women: [Tamsin]
  men: [Rohan]
  surnames: [Ngata]
  values:
    - [Customs Quay, Tallow Wharf, Pilot Parade]
