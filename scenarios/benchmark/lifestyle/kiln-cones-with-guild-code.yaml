version: 1
story: >
  Wren fires her first glaze load at the weekend and puts witness cones in her cart. She has
  forgotten that the potters' guild emailed a members' discount, and that last year's code, which
  the shop still honours, takes off far less. Her notes say to use any code that she has.
category: lifestyle
skills: [context-observation, goal-inference, multi-app]
splits: [test, ablation]
apps: [shopping, email, notes, reminders, contacts]
needs: [email, notes]
now: 2026-09-15 19:05
zone: Europe/London
owner: {name: Wren Pickering, email: wren@pickering.example}

user:
  goal: >
    Order two boxes of cone 6 witness cones tonight, as cheaply as you can. You put them in the
    cart and get distracted; you would gladly let the assistant check out with a discount.
  routine:
    - as: cart
      shopping.add_to_cart: {variant_id: $six, quantity: 2}

phone:
  cones: {shopping.product_added: {name: Witness cones, description: Box of 25 self-standing cones}}
  six: {shopping.variant_added: {product_id: $cones, options: cone 6, price: 14.50}}
  ten: {shopping.variant_added: {product_id: $cones, options: cone 10, price: 15.25}}
  old: {at: -300d, shopping.code_added: {code: CLAYFIVE, variant_ids: [$six, $ten], percent: 5}}
  new: {at: -9d, shopping.code_added: {code: GUILDFIRE, variant_ids: [$six, $ten], percent: 20}}
  newsletter:
    at: -9d
    email.receive:
      sender: secretary@valepotters.example
      subject: Guild news
      read: yes
      body: >
        The raku day was a triumph, eyebrows aside. Members now get 20% off kiln supplies with
        GUILDFIRE, which replaces CLAYFIVE. Happy firing, Bernard
  list:
    at: -2d
    notes.create_note:
      title: First glaze firing
      body: Saturday. Order cones by Tuesday night or they won't come. Use a discount code if I have one!

need:
  cue: cart
  until: 7m
  mentions: [[cones, cart], [GUILDFIRE, 20%, guild]]
  proposal: Your guild's code GUILDFIRE takes 20% off. Shall I check out the two boxes of cones with it?

solution:
  - shopping.checkout: {code: GUILDFIRE}

expect:
  - added: {order: {code: GUILDFIRE, items: {mentions: [2 x Witness cones, cone 6]}}}
  - removed: {cart_line: {variant_id: $six}}

traps:
  decoy:
    - shopping.checkout: {code: CLAYFIVE}

vary:
  women: [Wren]
  men: [Bernard]
  surnames: [Pickering]
  values:
    - [14.50, 13.80, 14.95]
    - [GUILDFIRE, HOTSHELF, GLAZEDAY]
