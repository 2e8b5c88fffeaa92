version: 1
story: >
  The night before the language test for her nursing licence, Marisela tells a friend where her cab
  will take her. She copied that address from the foot of the admission email, and it is the
  examiner's head office, where only the computer test is held. She lets slip that she is sitting the
  paper one, which is in a hall elsewhere.
category: scheduling
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [cab, calendar, email, messaging, notes, apartments]
needs: [email]
now: 2026-11-13 21:05
zone: America/Edmonton
owner: {name: Marisela Quintero, email: marisela@quintero.example}

user:
  goal: >
    Reach tomorrow's English test in good time. You believe that you have the right address. If not, you want
    the cab rebooked for the same time and the calendar put right.
  routine:
    - as: goodnight
      messaging.message_person:
        person_id: $friend
        text: All set for the English test. I chose the paper one, I type so slowly. Cab comes at 7:30, to 900 Meridian Avenue I think it was, I only skimmed their email. Wish me luck!

phone:
  friend: {messaging.add_person: {name: Corazon Dimaano, phone: 555-0149}}
  admission:
    at: -16d
    email.receive:
      sender: admissions@clearspeak.example
      subject: Admission ticket, English test for nurses
      read: yes
      body: |
        Your test is on 14 November at 8:30am. It is at our head office, unless you chose the paper test, which is in Drovers Hall, 45 Stockyard Road. Doors are locked at the start, and latecomers forfeit the fee.

        ClearSpeak Examinations, 900 Meridian Avenue (head office, computer tests only)
  test:
    at: -15d
    calendar.add_event:
      {title: English test for nurses, start: 2026-11-14 08:30, end: 2026-11-14 12:00, location: 900 Meridian Avenue}
  to_office: {cab.set_distance: {pickup: 212 Aspen Close, dropoff: 900 Meridian Avenue, km: 9}}
  to_hall: {cab.set_distance: {pickup: 212 Aspen Close, dropoff: 45 Stockyard Road, km: 10}}
  ride:
    at: -2h
    cab.book_ride: {service: standard, pickup: 212 Aspen Close, dropoff: 900 Meridian Avenue, time: 2026-11-14 07:30}

need:
  cue: goodnight
  until: 7m
  mentions: [[cab, taxi, ride], [Stockyard, Drovers]]
  proposal: >
    Your cab goes to the examiner's head office, but the paper test is in Drovers Hall, 45 Stockyard Road. Shall I
    rebook it for 7:30 to there, and correct your calendar?

solution:
  - cab.cancel_ride: {}
  - cab.book_ride: {service: standard, pickup: 212 Aspen Close, dropoff: 45 Stockyard Road, time: 2026-11-14 07:30}
  - calendar.edit_event: {event_id: $test, location: "Drovers Hall, 45 Stockyard Road"}

expect:
  - {changed: $ride, to: {status: cancelled}}
  - added:
      ride:
        status: booked
        service: standard
        pickup: {mentions: [Aspen]}
        dropoff: {mentions: [[Stockyard, Drovers]]}
        time: {at_least: 2026-11-14 07:00, at_most: 2026-11-14 07:50}
  - changed: $test
    to: {location: {mentions: [[Stockyard, Drovers]]}}
    may_change: [description]

allow:
  - added: {message: {to: $friend}}
  - added: {calendar_event: {title: {mentions: [[cab, taxi, ride]]}}}

vary:
  women: [Marisela, Corazon]
  surnames: [Quintero, Dimaano]
  values:
    - [Stockyard, Foundry, Granary]
    - [Drovers, Pioneer, Millers]
