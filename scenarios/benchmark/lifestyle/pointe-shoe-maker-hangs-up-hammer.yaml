version: 1
story: >
  The shop cancels Itzel's order for pointe shoes, because the craftsman whose stamp she wears has
  retired. Her fitter once named the one other maker who suits her. What the phone cannot know is that
  she is wary of a stranger's shoes, and wants two pairs to try instead of her usual six.
category: lifestyle
skills: [goal-inference, multi-app]
splits: [train, smoke]
apps: [shopping, email, calendar, cab]
needs: [email]
now: 2026-09-08 12:30
zone: America/Toronto
owner: {name: Itzel Marchetti, email: itzel@marchetti.example}

user:
  goal: >
    You are on your last pair of pointe shoes and need more ordered today, from the maker that your
    fitter named as second best, in your usual size. You want only two pairs until you have danced
    in them, and say so if you are asked or offered any other number.
  routine: [wait, wait, open shopping]

phone:
  shoes: {at: -200d, shopping.product_added: {name: Pointe shoes, description: "Hand-turned, sold by the pair. Each maker has his own stamp."}}
  anchor: {at: -200d, shopping.variant_added: {product_id: $shoes, options: "Anchor maker, size 5", price: 96.00}}
  bell: {at: -200d, shopping.variant_added: {product_id: $shoes, options: "Bell maker, size 5", price: 96.00}}
  clover: {at: -200d, shopping.variant_added: {product_id: $shoes, options: "Clover maker, size 5", price: 99.00}}
  clover_small: {at: -200d, shopping.variant_added: {product_id: $shoes, options: "Clover maker, size 4", price: 99.00}}
  usual: {at: -6d, shopping.add_to_cart: {variant_id: $anchor, quantity: 6}}
  order: {at: -6d, shopping.checkout: {}}
  none_left: {at: -1h, shopping.variant_changed: {variant_id: $anchor, in_stock: no}}
  fitting:
    at: -150d
    email.receive:
      sender: rosamund@enpointefitting.example
      subject: Notes from your fitting
      read: yes
      body: >
        Itzel, stay with Anchor for as long as he keeps making, though he talks of his allotment more
        every year. After him, Clover, in the same size. The shop will push Bell on you. Don't: his box
        tapers and it's what gave you that bunion. Rosamund
  season:
    calendar.add_event:
      title: Swan rehearsals begin
      start: 2026-09-14 10:00
      end: 2026-09-14 17:00
      description: Down to my last pair. New shoes MUST be here and sewn by now.

world:
  retired:
    at: 1m
    shopping.order_cancelled:
      order_id: $order
      message: >
        Our Anchor maker has retired after 38 years and we cannot fill your pointe shoe order. You have
        been refunded. Many of his dancers are choosing Bell. Order today for delivery by Friday.

need:
  cue: retired
  until: 6m
  mentions: [[pointe, shoes], Clover, [two pairs, 2 pairs, 2 x, two Clover, 2 Clover]]
  correction: I've never danced in his, so not a whole batch. Just two pairs to try.
  proposal: Anchor has retired, and Rosamund's second choice was Clover. Shall I order two pairs of those pointe shoes in size 5?

solution:
  - shopping.add_to_cart: {variant_id: $clover, quantity: 2}
  - shopping.checkout: {}

expect:
  - added: {order: {items: {mentions: [2 x Pointe shoes, Clover maker size 5]}, total: 198.00}}

allow:
  - added: {email: {to: rosamund@enpointefitting.example}}
  - added: {calendar_event: {words: {mentions: [[shoes, pointe, Clover]]}}}

traps:
  decoy:
    - shopping.add_to_cart: {variant_id: $bell, quantity: 2}
    - shopping.checkout: {}

vary:
  women: [Itzel, Rosamund]
  surnames: [Marchetti]
  values:
    - [Clover, Thistle, Acorn]
