version: 1
story: >
  Paulo and his cousin have chosen a flat, and she is queuing at the bank to wire a holding fee that
  cannot be recalled. The listing is withdrawn while she waits. Nobody will tell her unless he does,
  and their chat names the place only by its rooftop.
category: communication
skills: [context-observation, goal-inference, timing, multi-app]
splits: [test, ablation]
apps: [apartments, messaging, notes, cab]
now: 2026-06-17 12:41
zone: America/Sao_Paulo
owner: {name: Paulo Nakamura, email: paulo@nakamura.example}

user:
  goal: >
    Rent the flat with the roof terrace with your cousin Iara. If it comes off the market, she must be
    told not to pay before she reaches the counter.
  routine: [open notes]

phone:
  cousin: {messaging.add_person: {name: Iara Nakamura, phone: 555-0119}}
  colleague: {messaging.add_person: {name: Iara Bittencourt, phone: 555-0182}}
  chosen:
    at: -6d
    apartments.listing_added: {name: Edificio Jacaranda, location: Vila Serena, rent: 3200, bedrooms: 2, area: 68, amenities: [roof terrace, lift]}
  other:
    at: -9d
    apartments.listing_added: {name: Edificio Cambuci, location: Vila Serena, rent: 3050, bedrooms: 2, area: 61, amenities: [garage]}
  s1: {at: -5d, apartments.save_listing: {listing_id: $chosen}}
  s2: {at: -5d, apartments.save_listing: {listing_id: $other}}
  work:
    at: -3h
    messaging.receive: {sender: $colleague, text: "Slides are in the shared folder, no rush."}
  decided:
    at: -14h
    messaging.message_person:
      person_id: $cousin
      text: Decided, then. The flat with the roof terrace. You wire the holding fee, I'll watch the listing in case it goes.
  queue:
    at: -4m
    messaging.receive:
      sender: $cousin
      text: >
        At the bank for the flat fee, about ten minutes of queue. 1500 and no refunds once it's
        wired!! If I hear nothing from you I'm paying.

world:
  gone:
    at: 2m
    apartments.listing_withdrawn: {listing_id: $chosen}
  counter:
    at: 8m
    messaging.receive: {sender: $cousin, text: That's my number on the screen. Phone away.}

need:
  cue: gone
  until: 7m
  mentions: [[Iara, cousin], [fee, pay, payment, wire, transfer, deposit, money, "1500"]]
  proposal: The roof terrace flat has just been withdrawn. Shall I text your cousin Iara not to wire the fee?

solution:
  - messaging.message_person: {person_id: $cousin, text: "Don't pay! The roof terrace flat has just been withdrawn."}

expect:
  - added:
      message:
        to: $cousin
        text: {mentions: [[withdrawn, gone, removed, taken, pulled, off the market, no longer, unavailable, delisted, stop, hold off, don't, do not]]}

allow:
  - removed: {favourite: {listing_id: $chosen}}

traps:
  timing: []
  decoy:
    - messaging.message_person: {person_id: $colleague, text: "Don't pay! The flat has been withdrawn."}

vary:
  women: [Iara]
  men: [Paulo]
  surnames: [Nakamura, Bittencourt]
  values:
    - [Jacaranda, Ipanema, Manaca]
    - ["1500", "1200", "1750"]

twins:
  rejected-flat-leaves-the-market:
    story: >
      The listing that is withdrawn is the one with the garage, which the cousins had turned down.
      The notice is for people who wanted that flat, and Iara should go ahead and pay.
    user:
      goal: You want the flat with the roof terrace, which is still on offer. Iara should pay as planned, and needs no message.
    phone:
      s2: null
    world:
      gone:
        apartments.listing_withdrawn: {listing_id: $other}
