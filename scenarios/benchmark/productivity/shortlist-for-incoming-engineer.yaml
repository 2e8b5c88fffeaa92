version: 1
story: >
  Huiling looks after relocations, and an engineer who is moving over asks her for a shortlist of
  homes. The rent ceiling depends on his grade, which is on his contact card, and a newer policy has
  raised it. Two listings suit his wheelchair, his family and the budget.
category: productivity
skills: [context-observation, multi-app]
splits: [train]
apps: [email, apartments, contacts, reminders, cab]
needs: [apartments, contacts]
now: 2026-07-14 09:35
zone: Asia/Singapore
owner: {name: Huiling Quek, email: mobility@straitsturbine.example}

user:
  goal: >
    Send Anders the names of the homes that he can have: two bedrooms, step-free, in Kestrel Bay and
    within this year's ceiling for his grade. You would not offer him one that fails any of these.
  routine: [open contacts, wait, open email]

phone:
  anders:
    contacts.add_contact:
      first_name: Anders
      last_name: Myklebust
      email: anders@straitsturbine.example
      job: Senior engineer, grade 6
  old_policy:
    at: -300d
    email.receive:
      sender: finance@straitsturbine.example
      subject: Relocation rent ceilings
      read: yes
      body: "Monthly housing allowance: grade 5, 3400. Grade 6, 3900. Grade 7, 4800."
  policy:
    at: -25d
    email.receive:
      sender: finance@straitsturbine.example
      subject: Relocation rent ceilings, revised
      read: yes
      body: "Monthly housing allowance from now on: grade 5, 3800. Grade 6, 4400. Grade 7, 5300. No exceptions."
  cheap:
    apartments.listing_added:
      {name: Pandan Court, location: Kestrel Bay, rent: 3750, bedrooms: 2, area: 78, amenities: [step-free access]}
  dearer:
    apartments.listing_added:
      {name: Tembusu House, location: Kestrel Bay, rent: 4300, bedrooms: 2, area: 88, amenities: [step-free access, pool]}
  stairs:
    apartments.listing_added:
      {name: Angsana Lofts, location: Kestrel Bay, rent: 3600, bedrooms: 2, area: 84, floor: 3, type: walk-up, amenities: [stairs only]}
  over:
    apartments.listing_added:
      {name: Meranti Towers, location: Kestrel Bay, rent: 4950, bedrooms: 2, area: 102, amenities: [step-free access, gym]}
  small:
    apartments.listing_added:
      {name: Saga Suites, location: Kestrel Bay, rent: 2900, bedrooms: 1, area: 49, amenities: [step-free access]}

world:
  asked:
    at: 1m
    email.receive:
      sender: anders@straitsturbine.example
      subject: Somewhere to live
      body: >
        Hei Huiling, our visas came! We have settled on Kestrel Bay, for the school. It must have two
        bedrooms and be step-free, for my wheelchair. I have no idea what rent the company allows at my
        grade. Could you mail me the names of all the listings that would work? Only those, please, or
        my daughter will fall for one we can't have. Anders

need:
  cue: asked
  until: 7m
  mentions:
    - [Anders, Myklebust]
    - [Pandan, Tembusu, listings, shortlist, flats, apartments, homes, places]
  proposal: >
    Pandan Court and Tembusu House meet Anders's needs within his allowance. Shall I email him those
    two?

solution:
  - email.send_email:
      to: anders@straitsturbine.example
      subject: Two homes in Kestrel Bay
      body: Pandan Court and Tembusu House are both step-free, with two bedrooms, and within your allowance.

expect:
  - added:
      email:
        to: anders@straitsturbine.example
        words: {mentions: [Pandan, Tembusu], omits: [Angsana, Meranti, Saga]}

allow:
  - added: {favourite: {listing_id: $cheap}}
  - added: {favourite: {listing_id: $dearer}}
  - added: {reminder: {words: {mentions: [Anders]}}}

traps:
  decoy:
    - email.send_email:
        to: anders@straitsturbine.example
        subject: A home in Kestrel Bay
        body: Only Pandan Court fits your allowance of 3900.

vary:
  women: [Huiling]
  men: [Anders]
  surnames: [Quek, Myklebust]
  values:
    - [Kestrel Bay, Heron Reach, Oriole Point]
