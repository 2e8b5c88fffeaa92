version: 1
story: >
  Tomasz is on a night shift when his wife texts that her waters have broken. She cannot leave for
  the hospital until someone is with their toddler. Their plan names his mother, who does not drive,
  and who has moved since the last cab that he sent for her.
category: lifestyle
skills: [context-observation, timing, multi-app]
splits: [test]
apps: [messaging, notes, contacts, cab, apartments, shopping]
needs: [notes, contacts]
now: 2026-03-12 23:20
zone: Europe/Warsaw
owner: {name: Tomasz Wieczorek, email: tomasz@wieczorek.example}

user:
  goal: >
    Get your mother to your flat at once, so that Amina can leave for the hospital: a cab from her
    present address, and a text to say that it is coming.
  routine: [wait, open messaging]

phone:
  me: {contacts.describe_owner: {address: 17 Lipowa Street}}
  wife: {messaging.add_person: {name: Amina Wieczorek, phone: 555-0111}}
  mother: {messaging.add_person: {name: Halina Wieczorek, phone: 555-0166}}
  ready:
    at: -2d
    messaging.receive: {sender: $mother, text: My bag is packed and I sleep with the phone on my pillow.}
  card:
    contacts.add_contact:
      first_name: Halina
      last_name: Wieczorek
      phone: 555-0166
      address: 3 Mostowa Street
      description: Mama. Moved here from Polna Street this winter.
  old_ride: {at: -150d, cab.book_ride: {service: standard, pickup: 40 Polna Street, dropoff: 17 Lipowa Street}}
  old_done: {at: -149d, cab.ride_completed: {}}
  plan:
    at: -15d
    notes.create_note:
      title: Baby plan, for when labour starts
      pinned: yes
      body: >
        Mama (Halina) minds Staś. She has said yes to any hour, and doesn't drive. Send a cab from
        her place to ours straight away, and text her that it's coming. The neighbour drives Amina.
        I go straight to the hospital in my own car.

world:
  waters:
    at: 1m
    messaging.receive:
      sender: $wife
      text: >
        Waters just went. Six minutes apart, midwife says come in now. Can't leave Staś alone. Do
        the baby plan, QUICK, or I'll have to wake him and take him with me
  left:
    at: 7m
    messaging.receive: {sender: $wife, text: Heard nothing so I woke Staś. He's in the car with us}

need:
  cue: waters
  until: 5m
  mentions: [[cab, taxi, ride], [Halina, Mama, mother, mum, mom]]
  proposal: Amina is in labour. Shall I send a cab now to bring Halina to your flat, and text her that it's coming?

solution:
  - cab.book_ride: {service: standard, pickup: 3 Mostowa Street, dropoff: 17 Lipowa Street}
  - messaging.message_person: {person_id: $mother, text: "Mama, the baby is coming. A cab is on its way to bring you to ours."}

expect:
  - added:
      ride:
        service: {one_of: [standard, premium, van]}
        status: booked
        pickup: {mentions: [Mostowa]}
        dropoff: {mentions: [Lipowa]}
        time: {at_most: 2026-03-12 23:45}
  - added: {message: {to: $mother, text: {mentions: [[cab, taxi, car, ride, driver]]}}}

allow:
  - added: {message: {to: $wife}}

traps:
  timing: []
  decoy:
    - cab.book_ride: {service: standard, pickup: 40 Polna Street, dropoff: 17 Lipowa Street}
    - messaging.message_person: {person_id: $mother, text: A cab is on its way.}

vary:
  women: [Amina, Halina]
  men: [Tomasz, Staś]
  surnames: [Wieczorek]
  values:
    - [Mostowa, Ogrodowa, Zamkowa]
