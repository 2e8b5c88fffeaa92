version: 1
story: >
  Weighing her yarn, Oriane notes that she will run out of blue before the sky of her tapestry is
  done, and goes back to the loom. Blue from another dye bath would leave a stripe. Only an old order
  shows which lot she has been weaving with, and the shop now sells a newer one for less.
category: lifestyle
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [notes, shopping, calendar, apartments]
needs: [notes]
now: 2026-10-11 10:40
zone: Europe/Paris
owner: {name: Oriane Vasseur, email: oriane@vasseur.example}

user:
  goal: >
    Finish the estuary tapestry without a stripe in the sky. You jot down the shortfall and go back to
    weaving. You would like three skeins of woad blue ordered, from the same dye lot as before.
  routine:
    - as: weighing
      notes.create_note:
        title: Sunday weigh-in
        body: >
          Ochre fine, grey fine. Woad blue: 100 g left and the rest of the sky will eat 400 g.

phone:
  wool: {at: -90d, shopping.product_added: {name: Tapestry worsted, description: Plant-dyed wool in 100 g skeins}}
  fresh: {at: -10d, shopping.variant_added: {product_id: $wool, options: "woad blue, lot K52", price: 11.00}}
  same: {at: -90d, shopping.variant_added: {product_id: $wool, options: "woad blue, lot H17", price: 12.40}}
  ochre: {at: -90d, shopping.variant_added: {product_id: $wool, options: "ochre, lot C08", price: 10.60}}
  first_blue: {at: -70d, shopping.add_to_cart: {variant_id: $same, quantity: 6}}
  first_ochre: {at: -70d, shopping.add_to_cart: {variant_id: $ochre, quantity: 4}}
  first_order: {at: -70d, shopping.checkout: {}}
  arrived: {at: -66d, shopping.order_advanced: {order_id: $first_order, status: delivered}}
  project:
    at: -65d
    notes.create_note:
      title: Estuary tapestry
      pinned: yes
      body: >
        For over our own stairs, at last. NEVER mix dye lots, remember the striped heron. If a colour
        looks like running short, order just the shortfall that same day, same lot as I first bought.
        The ball bands are long gone.

need:
  cue: weighing
  until: 7m
  mentions: [[woad, blue], [H17, same lot, same dye lot, matching, original]]
  proposal: You are 300 g short of woad blue. Shall I order three skeins of lot H17, the one you began with?

solution:
  - shopping.add_to_cart: {variant_id: $same, quantity: 3}
  - shopping.checkout: {}

expect:
  - added: {order: {items: {mentions: [3 x Tapestry worsted, H17], omits: [K52, ochre]}}}

allow:
  - changed: $project
    to: {body: {mentions: [H17, heron]}}
  - added: {note: {words: {mentions: [H17]}}}

traps:
  decoy:
    - shopping.add_to_cart: {variant_id: $fresh, quantity: 3}
    - shopping.checkout: {}

vary:
  women: [Oriane]
  surnames: [Vasseur]
  values:
    - [H17, G44, J29]

twins:
  tapestry-blue-is-on-its-way:
    story: Oriane ordered three more skeins of the right lot last night. The weighing only bears out her guess.
    user:
      goal: You ordered three skeins of the same blue last night, which is enough. You are just keeping your log.
    phone:
      more_blue: {at: -12h, shopping.add_to_cart: {variant_id: $same, quantity: 3}}
      second_order: {at: -12h, shopping.checkout: {}}
