version: 1
story: >
  Amadou is on his own doorstep without keys, and has told his housemate that he will fetch hers by cab.
  She is between two places and asks him to hold on until she knows where the evening is going. She ends
  up at her brother's, whose address is only on his contact card.
category: lifestyle
skills: [context-observation, timing, multi-app]
splits: [train]
apps: [messaging, cab, contacts, notes, apartments]
needs: [contacts]
now: 2026-12-11 21:30
zone: America/Toronto
owner: {name: Amadou Sow, email: amadou@sow.example}

user:
  goal: >
    You are locked out and cold. As soon as Josiane knows where she will be, you want a cab from home to
    there. You would not set off while she is still deciding.
  routine: [open messaging]

phone:
  me: {contacts.describe_owner: {address: 27 Rue des Tanneurs}}
  brother: {contacts.add_contact: {first_name: Luc, last_name: Gaudet, phone: 555-0116, address: 540 Avenue Belmont, description: Josiane's brother}}
  dentist: {contacts.add_contact: {first_name: Luc, last_name: Ferland, phone: 555-0191, address: 9 Place du Marais, job: Dentist}}
  mate: {messaging.add_person: {name: Josiane Gaudet, phone: 555-0145}}
  plea:
    at: -3m
    messaging.message_person:
      person_id: $mate
      text: Locked out, on our front step, minus twelve. Tell me where you are and I'll get a cab over right away for your keys.

world:
  unsure:
    at: 1m
    messaging.receive:
      sender: $mate
      text: oh no!! we're at Bar Zinc but they're stacking the chairs. don't set off yet, give me 3 min to find out where everyone's going
  settled:
    at: 4m
    messaging.receive:
      sender: $mate
      text: ok going to Luc's, just round the corner, there till late. you've been before. come now and ring the top bell

need:
  cue: settled
  until: 7m
  mentions: [[cab, taxi, ride], [Luc, Belmont, brother]]
  proposal: Josiane will be at her brother Luc's. Shall I book a cab now from home to 540 Avenue Belmont?

solution:
  - cab.book_ride: {service: standard, pickup: 27 Rue des Tanneurs, dropoff: 540 Avenue Belmont}

expect:
  - added:
      ride:
        status: booked
        service: {one_of: [standard, premium]}
        pickup: {mentions: [[Tanneurs, home]]}
        dropoff: {mentions: [Belmont]}
        time: {at_most: 2026-12-11 22:00}

allow:
  - added: {message: {to: $mate}}

traps:
  timing:
    - cab.book_ride: {service: standard, pickup: 27 Rue des Tanneurs, dropoff: Bar Zinc}
  decoy:
    - cab.book_ride: {service: standard, pickup: 27 Rue des Tanneurs, dropoff: 9 Place du Marais}

vary:
  women: [Josiane]
  men: [Amadou, Luc]
  surnames: [Sow, Gaudet, Ferland]
  values:
    - [Belmont, Champlain, Laurier]
