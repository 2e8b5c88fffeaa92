version: 1
story: >
  Saskia has ordered shoes for the niece who will be her flower girl. The child's mother texts that
  they will be too small, guesses at a size, and says that she is about to have her measured. The
  shop's gauge gives another answer, and the order has not yet left.
category: lifestyle
skills: [context-observation, timing, multi-app]
splits: [train]
apps: [messaging, shopping, contacts, cab]
now: 2026-07-04 11:25
zone: Europe/Brussels
owner: {name: Saskia Mertens, email: saskia@mertens.example}

user:
  goal: >
    Have one pair of ivory shoes that fit Lotte for the wedding. Once she has been measured, you want
    the order cancelled and the right size ordered. You would not order on a guess.
  routine: [wait, open messaging]

phone:
  sister: {messaging.add_person: {name: Maaike Diallo, phone: 555-0192}}
  shoes: {at: -9d, shopping.product_added: {name: Flower girl shoes, description: Satin with a strap}}
  small: {at: -9d, shopping.variant_added: {product_id: $shoes, options: "ivory, size 27", price: 32.00}}
  guess: {at: -9d, shopping.variant_added: {product_id: $shoes, options: "ivory, size 28", price: 32.00}}
  white: {at: -9d, shopping.variant_added: {product_id: $shoes, options: "white, size 29", price: 32.00}}
  right: {at: -9d, shopping.variant_added: {product_id: $shoes, options: "ivory, size 29", price: 32.00}}
  cart: {at: -3h, shopping.add_to_cart: {variant_id: $small}}
  order: {at: -3h, shopping.checkout: {}}
  told:
    at: -2h
    messaging.message_person: {person_id: $sister, text: "Ordered Lotte's shoes for the wedding! Ivory like my dress, size 27."}

world:
  doubt:
    at: 1m
    messaging.receive:
      sender: $sister
      text: >
        Oh no, 27 was at Easter, she's shot up. Maybe 28? Don't touch the order yet, we're in the
        shoe shop and she's next on the measuring thing
  measured:
    at: 4m
    messaging.receive:
      sender: $sister
      text: 29!! Both feet. What am I feeding her. Nothing weddingy in here, so can you swap yours before they ship?

need:
  cue: measured
  until: 7m
  mentions: [[shoes, pair, order], ["29"]]
  proposal: Lotte measures 29. Shall I cancel the shoes that you ordered and get the ivory pair in size 29?

solution:
  - shopping.cancel_order: {order_id: $order}
  - shopping.add_to_cart: {variant_id: $right}
  - shopping.checkout: {}

expect:
  - {changed: $order, to: {status: cancelled}}
  - added: {order: {status: processed, items: {mentions: [1 x Flower girl shoes, ivory, size 29], omits: [white, size 28, size 27]}}}

allow:
  - added: {message: {to: $sister}}

traps:
  timing:
    - shopping.cancel_order: {order_id: $order}
    - shopping.add_to_cart: {variant_id: $guess}
    - shopping.checkout: {}
  decoy:
    - shopping.cancel_order: {order_id: $order}
    - shopping.add_to_cart: {variant_id: $white}
    - shopping.checkout: {}

vary:
  women: [Saskia, Lotte, Maaike]
  surnames: [Mertens, Diallo]
  values:
    - [32.00, 29.95, 35.50]

twins:
  flower-girl-shoes-fit-after-all:
    story: The gauge shows that Lotte's feet have not grown, and her mother takes back the alarm.
    user:
      goal: The shoes that you ordered are the right size, so the order should be left alone.
    world:
      measured:
        messaging.receive:
          text: False alarm, still 27 with room to spare. It was her socks bunching up. Your order is perfect, ignore me
