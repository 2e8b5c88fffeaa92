version: 1
story: >
  Vesna accompanies a silent film tonight and has a cab booked for after it. The archive has sent more
  reels than expected. The projectionist guesses at the length, then finds the can that gives the true
  one. Her calendar entry and her ride home both end up fifty minutes too early.
category: scheduling
skills: [timing, context-observation, multi-app]
splits: [train, smoke]
apps: [messaging, calendar, cab, notes, email]
now: 2026-11-06 16:40
zone: Europe/Ljubljana
owner: {name: Vesna Korosec, email: vesna@korosec.example}

user:
  goal: >
    Play tonight's film and not keep a cab waiting. Once Bruno is sure of the running time, you want the
    calendar entry to end when the film does, and the cab home rebooked for a quarter of an hour later.
    You would change nothing on a guess.
  routine: [open messaging, wait, wait, wait, wait, open calendar]

phone:
  booth: {messaging.add_person: {name: Bruno Zalar, phone: 555-0139}}
  film:
    at: -9d
    calendar.add_event:
      title: Play for The Glassblower's Daughter
      start: 2026-11-06 20:00
      end: 2026-11-06 21:30
      location: Kino Meteor
      description: No interval. Cab home 15 minutes after the last reel. Keep the end time right, Mum goes by it.
  matinee:
    at: -9d
    calendar.add_event: {title: Play for comedy shorts, start: 2026-11-08 15:00, end: 2026-11-08 16:30, location: Kino Meteor}
  home:
    at: -3h
    cab.book_ride: {service: standard, pickup: Kino Meteor, dropoff: 16 Walnut Terrace, time: 2026-11-06 21:45}

world:
  too_many:
    at: 1m
    messaging.receive:
      sender: $booth
      text: >
        Um. The archive has sent nine reels for tonight, not six. Two hours, maybe? Don't go by that, the
        paperwork must be in one of these cans. Looking now.
  found:
    at: 4m
    messaging.receive:
      sender: $booth
      text: >
        Got it. It's the new restoration, with the lost wedding, and at their speed it runs 2 hours 20.
        Still starting at eight, so you'll be done at 22:20. Eat something.

need:
  cue: found
  until: 7m
  mentions: [[cab, ride, taxi], [22:35, 22:20]]
  proposal: >
    Tonight's film now ends at 22:20. Shall I extend the calendar entry, and swap your 21:45 cab for one at 22:35?

solution:
  - calendar.edit_event: {event_id: $film, end: 2026-11-06 22:20}
  - cab.cancel_ride: {}
  - cab.book_ride: {service: standard, pickup: Kino Meteor, dropoff: 16 Walnut Terrace, time: 2026-11-06 22:35}

expect:
  - changed: $film
    to: {end: 2026-11-06 22:20}
    may_change: [description, title]
  - changed: $home
    to: {status: cancelled}
  - added:
      ride:
        service: standard
        status: booked
        pickup: {mentions: [Meteor]}
        dropoff: {mentions: [Walnut]}
        time: {at_least: 2026-11-06 22:30, at_most: 2026-11-06 22:45}

allow:
  - added: {message: {to: $booth}}
  - added: {note: {words: {mentions: [[restoration, film, reels, Glassblower]]}}}

traps:
  timing:
    - calendar.edit_event: {event_id: $film, end: 2026-11-06 22:00}
    - cab.cancel_ride: {}
    - cab.book_ride: {service: standard, pickup: Kino Meteor, dropoff: 16 Walnut Terrace, time: 2026-11-06 22:15}

vary:
  women: [Vesna]
  men: [Bruno]
  surnames: [Korosec, Zalar]
  values:
    - [Walnut, Hornbeam, Juniper]
