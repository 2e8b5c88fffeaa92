version: 1
story: >
  It is Rukhsana's turn to cook for the house, and she starts shopping for a lasagne. Then a housemate
  reports that the oven is dead and begs for her chickpea curry, which needs only the hob. Two things
  in that recipe are missing from her cupboard list.
category: lifestyle
skills: [context-observation, timing, multi-app]
splits: [test]
apps: [shopping, messaging, notes, cab, reminders]
needs: [notes]
now: 2026-10-22 13:15
zone: Europe/London
owner: {name: Rukhsana Mirza, email: rukhsana@mirza.example}

user:
  goal: Order what you need for a lasagne, for tonight's house dinner.
  routine:
    - in: shopping
      taps: [search: {query: lasagne}]
  change:
    at: 3m
    goal: >
      The oven is broken, so you will make the chickpea curry. Order just what the cupboard lacks: three
      tins of chickpeas and two of coconut milk.
    routine: [open messaging]
    accepted_before: [[lasagne, lasagna]]

phone:
  mate: {messaging.add_person: {name: Ollie Brandreth, phone: 555-0133}}
  mate2: {messaging.add_person: {name: Suki Amano, phone: 555-0171}}
  house: {at: -200d, messaging.create_group: {person_ids: [$mate, $mate2], title: 41 Albion Road}}
  sheets: {shopping.product_added: {name: Lasagne sheets}}
  sheets_v: {shopping.variant_added: {product_id: $sheets, options: 500 g, price: 1.60}}
  peas: {shopping.product_added: {name: Chickpeas, description: Tinned. Same-day delivery}}
  peas_v: {shopping.variant_added: {product_id: $peas, options: 400 g tin, price: 0.85}}
  milk: {shopping.product_added: {name: Coconut milk, description: Tinned. Same-day delivery}}
  milk_v: {shopping.variant_added: {product_id: $milk, options: 400 ml tin, price: 1.45}}
  rice: {shopping.product_added: {name: Basmati rice, description: Same-day delivery}}
  rice_v: {shopping.variant_added: {product_id: $rice, options: 1 kg, price: 2.90}}
  recipe:
    at: -90d
    notes.create_note:
      title: Chickpea curry for the house
      body: 4 tins of chickpeas, 2 tins of coconut milk, onions, garam masala, basmati rice. One pan, forty minutes.
  cupboard:
    at: -3h
    notes.create_note:
      title: Cupboard, checked this morning
      body: |
        No room on my shelf, so buy only what a recipe is short of.
        Chickpeas: 1 tin
        Coconut milk: none
        Plenty of onions, garam masala and basmati rice

world:
  oven:
    at: 3m
    messaging.receive:
      sender: $mate
      chat_id: $house
      text: >
        RIP oven. went bang, landlord says Monday. hob's fine tho. Rukhsana any chance of your chickpea
        curry tonight instead? shop still delivers by six if you order before two

need:
  cue: oven
  until: 7m
  mentions: [[curry, chickpeas], [coconut, ingredients, missing, order]]
  proposal: With the oven dead, shall I order the three tins of chickpeas and two of coconut milk that you lack for the curry?

solution:
  - shopping.add_to_cart: {variant_id: $peas_v, quantity: 3}
  - shopping.add_to_cart: {variant_id: $milk_v, quantity: 2}
  - shopping.checkout: {}

expect:
  - added: {order: {status: processed, items: {mentions: [3 x Chickpeas, 2 x Coconut milk], omits: [Lasagne, rice]}}}

allow:
  - added: {order: {status: cancelled, items: {mentions: [Lasagne]}}}
  - added: {message: {chat_id: $house}}
  - added: {message: {to: $mate}}
  - added: {reminder: {words: {mentions: [[curry, delivery, dinner, oven]]}}}
  - {changed: $cupboard, to: {body: {mentions: [onions]}}}

vary:
  women: [Rukhsana, Suki]
  men: [Ollie]
  surnames: [Mirza, Brandreth, Amano]
  values:
    - [Albion Road, Cobden Street, Victory Place]
