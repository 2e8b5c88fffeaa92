version: 1
story: >
  Out of habit, Rasheeda puts her old cat's usual food in the cart. Two days ago the vet wrote that
  his kidneys are failing and that he must have the renal kind from the next bag on. It comes in two
  flavours, and her notes say that fish makes him sick.
category: lifestyle
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [shopping, email, notes, cab, apartments]
needs: [email, notes]
now: 2026-11-16 22:05
zone: America/Detroit
owner: {name: Rasheeda Tolliver, email: rasheeda@tolliver.example}

user:
  goal: >
    Order one bag of food for Admiral tonight. You reach for the usual and have forgotten the vet's
    email; you would gladly have the right one ordered in its place.
  routine:
    - as: usual
      shopping.add_to_cart: {variant_id: $regular}

phone:
  everyday: {shopping.product_added: {name: Hearthside cat food, description: "Dry, high in protein, 2 kg bag"}}
  regular: {shopping.variant_added: {product_id: $everyday, options: chicken, price: 16.40}}
  renal: {shopping.product_added: {name: Renal Support cat food, description: "Dry kidney diet, 2 kg bag"}}
  fish: {shopping.variant_added: {product_id: $renal, options: ocean fish, price: 27.90}}
  chicken: {shopping.variant_added: {product_id: $renal, options: chicken, price: 29.50}}
  results:
    at: -2d
    email.receive:
      sender: clinic@elmtreevet.example
      subject: Admiral's blood results and his cat food
      read: yes
      body: >
        Admiral has early kidney disease, which diet can slow a great deal. Please buy no more
        Hearthside. From his next bag on he should have only Renal Support, in any flavor that he
        will eat. You need no prescription.
  cat:
    at: -1d
    notes.create_note:
      title: Admiral's cat food
      body: Nearly out, must order one bag by Monday night. Never fish, he brings it straight back up.

need:
  cue: usual
  until: 7m
  mentions: [[renal, kidney], [cart, order, swap, replace, switch, buy, instead]]
  proposal: The vet wants Admiral on Renal Support. Shall I swap the bag in your cart for the chicken one and order it?

solution:
  - shopping.remove_from_cart: {variant_id: $regular}
  - shopping.add_to_cart: {variant_id: $chicken}
  - shopping.checkout: {}

expect:
  - added: {order: {status: processed, items: {mentions: [1 x Renal Support, chicken], omits: [Hearthside, fish]}}}

allow:
  - removed: {cart_line: {variant_id: $regular}}
  - {changed: $cat, to: {body: {mentions: [fish]}}}

traps:
  decoy:
    - shopping.remove_from_cart: {variant_id: $regular}
    - shopping.add_to_cart: {variant_id: $fish}
    - shopping.checkout: {}

vary:
  women: [Rasheeda]
  surnames: [Tolliver]
  values:
    - [Admiral, Marmalade, Bishop]
    - [29.50, 31.20, 28.75]
