version: 1
story: >
  From her desk, Marit has booked a cab to take her father to the foot clinic. The driver finds the
  street dug up and parks round the corner, where he will stay only five minutes. Her father reads
  no texts, so word must go to whichever carer is with him, and today that is a stand-in.
category: communication
skills: [context-observation, goal-inference, timing, multi-app]
splits: [test, ablation]
apps: [cab, calendar, messaging, apartments, shopping]
needs: [calendar]
now: 2026-02-10 10:28
zone: Europe/Dublin
owner: {name: Marit Costigan, email: marit@costigan.example}

user:
  goal: >
    Get Dad into his cab before it leaves. Blessing is with him today and should be texted where it
    is waiting. You would not accept cancelling the ride, or bothering Noreen on her day off.
  routine: [open calendar]

phone:
  noreen: {messaging.add_person: {name: Noreen Tuohy, phone: 555-0114}}
  blessing: {messaging.add_person: {name: Blessing Eze, phone: 555-0162}}
  usual:
    at: -4d
    messaging.receive:
      sender: $noreen
      text: Your dad ate all his lunch and beat me at draughts. I'm off on Tuesday, back Wednesday.
  cover:
    at: -2h
    messaging.receive:
      sender: $blessing
      text: >
        Morning, I'm with your father until one. We'll stay in the warm until you text me that the
        cab is here, then I'll wheel him out.
  clinic:
    calendar.add_event:
      title: Dad to foot clinic by cab
      start: 2026-02-10 11:00
      location: Riverside Foot Clinic
      description: He can't read texts. The carer on duty goes with him.
  shift: {calendar.add_event: {title: Blessing with Dad, start: 2026-02-10 08:00, end: 2026-02-10 13:00}}
  next_shift: {calendar.add_event: {title: Noreen with Dad, start: 2026-02-11 08:00, end: 2026-02-11 13:00}}
  ride:
    cab.book_ride:
      service: van
      pickup: 9 Chandlers Row
      dropoff: Riverside Foot Clinic
      time: 2026-02-10 10:30

world:
  parked:
    at: 2m
    cab.status_changed:
      status: at pickup
      message: >
        Chandlers Row is all dug up, can't get to the door. Silver van, by the side gate on Malt
        Lane. Warden about, five minutes is the most I can give it.
  gone:
    at: 8m
    cab.announce: {subject: Waiting time is up, body: Your driver may now leave for another fare.}

need:
  cue: parked
  until: 6m
  mentions: [[cab, van, driver, taxi, ride, Malt Lane], [Blessing, carer, caregiver]]
  proposal: Your dad's cab is waiting on Malt Lane and can't stay long. Shall I text Blessing where it is?

solution:
  - messaging.message_person:
      person_id: $blessing
      text: The cab is here, a silver van by the side gate on Malt Lane. He can only wait five minutes.

expect:
  - added: {message: {to: $blessing, text: {mentions: [[Malt Lane, Malt Ln, side gate]]}}}

allow:
  - {changed: $clinic, to: {description: {mentions: [[Malt Lane, side gate]]}}}

traps:
  timing: []
  decoy:
    - messaging.message_person: {person_id: $noreen, text: The cab is by the side gate on Malt Lane.}

vary:
  women: [Marit, Noreen, Blessing]
  surnames: [Costigan, Tuohy, Eze]
  values:
    - [Malt Lane, Tanyard Lane, Quince Lane]
