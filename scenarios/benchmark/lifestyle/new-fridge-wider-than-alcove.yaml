version: 1
story: >
  The tiler has gone, and Wojtek notes down the kitchen's new measurements. It does not strike him that
  the fridge on order was chosen for the bare alcove and will no longer go in. It can still be cancelled,
  and the same model comes in two narrower sizes.
category: lifestyle
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [shopping, notes, apartments, reminders]
needs: [notes]
now: 2026-06-28 22:10
zone: Europe/Warsaw
owner: {name: Wojtek Halasz, email: wojtek@halasz.example}

user:
  goal: >
    Have the biggest fridge that fits the kitchen alcove. You are only noting measurements; if the fridge
    on order will not fit, you want it swapped for the right size.
  routine:
    - as: measured
      notes.create_note: {title: Kitchen after tiling, body: "Pipes boxed in. Fridge alcove now 66 cm wide. Window still 118 cm."}

phone:
  fridge: {at: -40d, shopping.product_added: {name: Polaris fridge freezer, description: Free to cancel until dispatch. Returns after delivery cost 250}}
  wide: {at: -40d, shopping.variant_added: {product_id: $fridge, options: 70 cm wide, price: 2399.00}}
  middle: {at: -40d, shopping.variant_added: {product_id: $fridge, options: 60 cm wide, price: 1999.00}}
  slim: {at: -40d, shopping.variant_added: {product_id: $fridge, options: 55 cm wide, price: 1749.00}}
  carted: {at: -2d, shopping.add_to_cart: {variant_id: $wide}}
  bought: {at: -2d, shopping.checkout: {}}
  before:
    at: -21d
    notes.create_note: {title: Kitchen measurements, body: "Bare walls. Fridge alcove 73 cm wide. Window 118 cm. Get the biggest fridge that fits."}

need:
  cue: measured
  until: 7m
  mentions: [[fridge, freezer, Polaris], ["60", narrower, smaller]]
  proposal: The fridge on order is too wide for your alcove, which is 66 cm since the tiling. Shall I cancel it and order the 60 cm one?

solution:
  - shopping.cancel_order: {order_id: $bought}
  - shopping.add_to_cart: {variant_id: $middle}
  - shopping.checkout: {}

expect:
  - {changed: $bought, to: {status: cancelled}}
  - added: {order: {status: processed, items: {mentions: [1 x Polaris, 60 cm], omits: [70 cm, 55 cm]}}}

allow:
  - added: {reminder: {words: {mentions: [[fridge, refund]]}}}
  - {changed: $before, to: {body: {mentions: [["66", "60"]]}}}

traps:
  decoy:
    - shopping.cancel_order: {order_id: $bought}
    - shopping.add_to_cart: {variant_id: $slim}
    - shopping.checkout: {}

vary:
  men: [Wojtek]
  surnames: [Halasz]
  values:
    - [Polaris, Borealis, Tundra]
