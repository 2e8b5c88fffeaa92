version: 1
story: >
  Idris drives each car that he has valeted back to its owner, and takes a cab home to his unit. Today's
  customer rang to have hers brought to her sister's, and her text now settles the hour. The sister's
  address was given aloud and is written on the back of his hand.
category: scheduling
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [messaging, calendar, cab, notes, shopping, reminders]
needs: [notes]
now: 2026-07-09 11:15
zone: Europe/London
owner: {name: Idris Bellamy, email: idris@mirrorfinish.example}

user:
  goal: >
    Paulette's car now goes back at 4pm to her sister's, 27 Quince Avenue, which she told you on the phone
    and is written only on your hand. You want the calendar entry put right and a cab from there to your
    unit just after. Give the address if you are asked or if it is missing.
  routine: [wait, open messaging]

phone:
  paulette: {messaging.add_person: {name: Paulette Norcross, phone: 555-0149}}
  route: {cab.set_distance: {pickup: 27 Quince Avenue, dropoff: Unit 5 Tannery Yard, km: 9}}
  habit:
    at: -45d
    notes.create_note:
      folder: Work
      title: Taking cars back
      pinned: yes
      body: >
        Calendar shows when and where I hand the keys over. As soon as the time's firm, book a standard cab
        from that door back to Unit 5 Tannery Yard, for 15 minutes after. Never walking the bypass again.
  handover:
    calendar.add_event:
      title: Return Paulette's estate car
      start: 2026-07-09 14:00
      end: 2026-07-09 14:15
      location: 3 Mill Rise
      description: Time to be confirmed

world:
  settled:
    at: 1m
    messaging.receive:
      sender: $paulette
      text: >
        Me again. Let's say 4pm, definitely. And at my sister's, not mine, the address I gave you on the
        phone just now. Going into a meeting so don't ring. Did the yoghurt come out?

need:
  cue: settled
  until: 6m
  mentions: [[Paulette, car, handover], Quince]
  correction: Her sister's is 27 Quince Avenue. Put that in the calendar with the new time, and book my cab back from there.
  proposal: Shall I move Paulette's handover to 4pm at 27 Quince Avenue, and book your cab back from there at 4:15?

solution:
  - calendar.edit_event: {event_id: $handover, start: 2026-07-09 16:00, location: 27 Quince Avenue}
  - cab.book_ride: {service: standard, pickup: 27 Quince Avenue, dropoff: Unit 5 Tannery Yard, time: 2026-07-09 16:15}

expect:
  - changed: $handover
    to: {start: 2026-07-09 16:00, end: {at_most: 2026-07-09 17:00}, location: {mentions: [Quince]}}
    may_change: [title, description]
  - added:
      ride:
        service: standard
        status: booked
        pickup: {mentions: [Quince]}
        dropoff: {mentions: [Tannery]}
        time: {at_least: 2026-07-09 16:05, at_most: 2026-07-09 16:30}

allow:
  - added: {message: {to: $paulette}}
  - added: {reminder: {words: {mentions: [[Paulette, car, cab]]}}}

traps:
  decoy:
    - calendar.edit_event: {event_id: $handover, start: 2026-07-09 16:00}
    - cab.book_ride: {service: standard, pickup: 3 Mill Rise, dropoff: Unit 5 Tannery Yard, time: 2026-07-09 16:15}

vary:
  women: [Paulette]
  men: [Idris]
  surnames: [Bellamy, Norcross]
  values:
    - [Quince, Medlar, Damson]
