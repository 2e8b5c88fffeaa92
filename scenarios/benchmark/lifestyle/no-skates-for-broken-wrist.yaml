version: 1
story: >
  Birgitta is looking at roller skates for her grandson's birthday when his mother texts from the
  fracture clinic. Skates are now out of the question. The wish list that he dictated has two other
  things on it, and his aunt has already bought one.
category: lifestyle
skills: [context-observation, timing, multi-app]
splits: [train]
apps: [shopping, messaging, notes, cab, apartments]
needs: [notes]
now: 2026-09-09 16:30
zone: America/Halifax
owner: {name: Birgitta Comeau, email: birgitta@comeau.example}

user:
  goal: Choose roller skates for Remy's birthday, and order them today.
  routine:
    - in: shopping
      taps: [open_product: {product_id: $skates}]
  change:
    at: 3m
    goal: >
      Remy has broken his wrist, so no skates. Order the star projector from his list today; his
      aunt has bought the atlas.
    routine: [open messaging]
    accepted_before: [[skates, roller skates]]

phone:
  daughter: {messaging.add_person: {name: Colette Comeau, phone: 555-0144}}
  skates: {shopping.product_added: {name: Roller skates, description: For children. Adjustable}}
  skates_v: {shopping.variant_added: {product_id: $skates, price: 54.00}}
  atlas: {shopping.product_added: {name: Dinosaur atlas, description: Large picture book}}
  atlas_v: {shopping.variant_added: {product_id: $atlas, price: 28.00}}
  projector: {shopping.product_added: {name: Star projector, description: Puts the night sky on a bedroom ceiling}}
  projector_v: {shopping.variant_added: {product_id: $projector, price: 46.00}}
  wishes:
    at: -5d
    notes.create_note:
      title: Remy's birthday list
      body: |
        As dictated by himself. One present from me, to be ordered by Wednesday or it won't come in time.
        Roller skates
        Dinosaur atlas (his aunt has bought this)
        Star projector

world:
  wrist:
    at: 3m
    messaging.receive:
      sender: $daughter
      text: >
        Mum, don't panic, but we're at the fracture clinic. Remy came off the monkey bars and broke
        his wrist. Six weeks in plaster and nothing with wheels till spring, so please no skates!
        Could you order something else off the list he gave you?

need:
  cue: wrist
  until: 7m
  mentions: [[projector, star projector], [order, buy, get, Remy, birthday, cart]]
  proposal: Skates are out, and Remy's aunt has the atlas. Shall I order the star projector from his list?

solution:
  - shopping.add_to_cart: {variant_id: $projector_v}
  - shopping.checkout: {}

expect:
  - added: {order: {status: processed, items: {mentions: [1 x Star projector], omits: [skates, atlas]}}}

allow:
  - added: {order: {status: cancelled, items: {mentions: [skates]}}}
  - added: {message: {to: $daughter}}
  - {changed: $wishes, to: {body: {mentions: [projector]}}}

traps:
  decoy:
    - shopping.add_to_cart: {variant_id: $atlas_v}
    - shopping.checkout: {}

vary:
  women: [Birgitta, Colette]
  men: [Remy]
  surnames: [Comeau]
  values:
    - [46.00, 42.50, 49.00]
