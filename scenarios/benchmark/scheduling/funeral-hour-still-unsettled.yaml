version: 1
story: >
  Ifor has booked a van to take five of the family to his grandmother's funeral. The undertaker
  warns that the chapel is double-booked and names a likely hour, then writes again with a different
  and final one. The van and the calendar should follow only the second email.
category: scheduling
skills: [context-observation, timing, multi-app]
splits: [train]
apps: [email, calendar, cab, apartments, contacts]
now: 2026-01-26 16:05
zone: Europe/London
owner: {name: Ifor Maddocks, email: ifor@maddocks.example}

user:
  goal: >
    Once the undertaker has fixed the hour of Nain's funeral, have your calendar show it and the van
    come 45 minutes before. You would not accept a change while he is still finding out.
  routine: [open email, wait, wait, wait, open calendar]

phone:
  funeral:
    calendar.add_event:
      title: Nain's funeral
      start: 2026-01-30 11:00
      end: 2026-01-30 12:00
      location: Pentre Crematorium
      description: I've booked a van in the cab app for the five of us, 45 minutes before the service.
  van:
    cab.book_ride: {service: van, pickup: 4 Bryn Terrace, dropoff: Pentre Crematorium, time: 2026-01-30 10:15}

world:
  warning:
    at: 1m
    email.receive:
      sender: emrys@bowen-funerals.example
      subject: Friday's service
      body: >
        Dear Mr Maddocks, the crematorium has double-booked the chapel, for which I am very sorry.
        They may offer us 12:30. Please alter nothing yet: I have them on the other line and will
        write again in a few minutes. Emrys Bowen
  settled:
    at: 4m
    email.receive:
      sender: emrys@bowen-funerals.example
      subject: Friday's service, now confirmed
      body: >
        The minister could not manage the earlier hour, so the service is confirmed for 2:30pm on
        Friday, in the same chapel. We will telephone the mourners on your list. Only your own
        transport is left for you to change. Emrys Bowen

need:
  cue: settled
  until: 7m
  mentions: [[funeral, service], [14:30, 13:45], [van, cab, ride, taxi, transport]]
  proposal: The funeral is confirmed for 2:30pm on Friday. Shall I update your calendar and rebook the van for 1:45pm?

solution:
  - calendar.edit_event: {event_id: $funeral, start: 2026-01-30 14:30}
  - cab.cancel_ride: {}
  - cab.book_ride: {service: van, pickup: 4 Bryn Terrace, dropoff: Pentre Crematorium, time: 2026-01-30 13:45}

expect:
  - {changed: $funeral, to: {start: 2026-01-30 14:30, end: 2026-01-30 15:30}, may_change: [description]}
  - {changed: $van, to: {status: cancelled}}
  - added:
      ride:
        service: van
        status: booked
        pickup: {mentions: [Bryn Terrace]}
        dropoff: {mentions: [Pentre]}
        time: {at_least: 2026-01-30 13:30, at_most: 2026-01-30 13:50}

allow:
  - added: {email: {to: emrys@bowen-funerals.example}}

traps:
  timing:
    - calendar.edit_event: {event_id: $funeral, start: 2026-01-30 12:30}
    - cab.cancel_ride: {}
    - cab.book_ride: {service: van, pickup: 4 Bryn Terrace, dropoff: Pentre Crematorium, time: 2026-01-30 11:45}

vary:
  men: [Ifor, Emrys]
  surnames: [Maddocks, Bowen]
  values:
    - [Bryn Terrace, Heol Isaf, Quarry Row]
