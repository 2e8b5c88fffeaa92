version: 1
story: >
  Rosalind is looking at studios for six months at her firm's port office, which rents whichever
  listing she saves. While she browses, her husband learns that he can work remotely and will come
  too, with the dog. She now needs a bedroom and a landlord who takes pets, on the same allowance.
category: lifestyle
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [apartments, messaging, email, notes, cab]
needs: [email]
now: 2026-04-12 15:00
zone: America/New_York
owner: {name: Rosalind Achterberg, email: rosalind@keelmarine.example}

user:
  goal: Find a furnished studio in Pilots Landing for your secondment, and save it.
  routine:
    - in: apartments
      taps: [go_to_search: {}, filter: {location: Pilots Landing, bedrooms: 0}]
  change:
    at: 3m
    goal: >
      Tariq and the dog are coming, so a studio will not do. You want the furnished one-bedroom in
      Pilots Landing that takes dogs and is within the allowance saved for the firm to rent.
    routine: [open messaging]
    accepted_before: [[studio, Capstan]]

phone:
  tariq: {messaging.add_person: {name: Tariq Achterberg, phone: 555-0123}}
  terms:
    at: -3d
    email.receive:
      sender: mobility@keelmarine.example
      subject: Housing for your secondment
      read: yes
      body: >
        Your allowance is 2100 a month, for a furnished apartment in Pilots Landing, and cannot be topped
        up. Save your choice in the apartments app by Sunday night. We rent the one you saved last.
  studio:
    apartments.listing_added:
      {name: Capstan Studios, location: Pilots Landing, rent: 1500, bedrooms: 0, area: 31, furnishing: furnished, pet_policy: no pets}
  right:
    apartments.listing_added:
      {name: Chandlers Yard, location: Pilots Landing, rent: 2040, bedrooms: 1, area: 56, furnishing: furnished, pet_policy: dogs and cats allowed}
  cats:
    apartments.listing_added:
      {name: Bosun Court, location: Pilots Landing, rent: 1850, bedrooms: 1, area: 54, furnishing: furnished, pet_policy: cats only}
  bare:
    apartments.listing_added:
      {name: Ropewalk House, location: Pilots Landing, rent: 1790, bedrooms: 1, area: 60, furnishing: unfurnished, pet_policy: dogs allowed}
  dear:
    apartments.listing_added:
      {name: Lightship Tower, location: Pilots Landing, rent: 2450, bedrooms: 1, area: 68, furnishing: furnished, pet_policy: dogs allowed}

world:
  coming:
    at: 3m
    messaging.receive:
      sender: $tariq
      text: >
        STOP looking at studios. Boss says I can go remote for your whole secondment!! So it's you, me
        and the dog, and we need one real bedroom with a door. You pick, before tonight's deadline.

need:
  cue: coming
  until: 7m
  mentions: [[Chandlers, one-bedroom, 1 bed, 1BR], [Chandlers, dog, pet]]
  proposal: >
    With Tariq and the dog coming, Chandlers Yard is the furnished one-bedroom within your allowance.
    Shall I save it?

solution:
  - apartments.save_listing: {listing_id: $right}

expect:
  - added: {favourite: {listing_id: $right}}

allow:
  - added: {favourite: {listing_id: $studio}}
  - added: {message: {to: $tariq}}
  - added: {email: {to: mobility@keelmarine.example}}

traps:
  decoy:
    - apartments.save_listing: {listing_id: $bare}

vary:
  women: [Rosalind]
  men: [Tariq]
  surnames: [Achterberg]
  values:
    - [2040, 1990, 2075]
    - [Pilots Landing, Gull Harbor, Drydock Point]
