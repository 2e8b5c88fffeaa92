version: 1
story: >
  Tesfaye logs Sunday's long run without adding it up. It takes his road shoes past the distance at
  which he replaces them, a rule that he made after shin splints. He has bought the model in two
  sizes, and his shoe tally says which of them blackened his toenails.
category: lifestyle
skills: [context-observation, goal-inference, multi-app]
splits: [test]
apps: [notes, shopping, reminders, cab]
needs: [notes]
now: 2026-08-23 10:40
zone: Europe/Stockholm
owner: {name: Tesfaye Bekele, email: tesfaye@bekele.example}

user:
  goal: >
    Log this morning's run and lie down. If your road shoes have reached their limit, you want one
    more pair of the same, in the size that you wear now, ordered today.
  routine:
    - as: logged
      notes.create_note: {title: Sunday long run, body: "32 km round the lakes in the Swiftlets. Legs felt oddly flat, left shin muttering at the end."}

phone:
  road: {at: -400d, shopping.product_added: {name: Swiftlet road shoe, description: Cushioned daily trainer}}
  small: {at: -400d, shopping.variant_added: {product_id: $road, options: size 43, price: 1290.00}}
  large: {at: -400d, shopping.variant_added: {product_id: $road, options: size 44, price: 1290.00}}
  trail: {at: -400d, shopping.product_added: {name: Ibex trail shoe, description: Deep lugs for mud and rock}}
  lugs: {at: -400d, shopping.variant_added: {product_id: $trail, options: size 44, price: 1450.00}}
  first_cart: {at: -260d, shopping.add_to_cart: {variant_id: $small}}
  first: {at: -260d, shopping.checkout: {}}
  first_came: {at: -256d, shopping.order_advanced: {order_id: $first, status: delivered}}
  second_cart: {at: -110d, shopping.add_to_cart: {variant_id: $large}}
  second: {at: -110d, shopping.checkout: {}}
  second_came: {at: -106d, shopping.order_advanced: {order_id: $second, status: delivered}}
  tally:
    at: -2d
    notes.create_note:
      title: Shoe mileage
      pinned: yes
      body: |
        Totals up to Friday.
        Swiftlets (road): 684 km
        Ibex (trail): 215 km
        The day a pair passes 700 km, order the same again. Waiting is how I got shin splints.
        The 43s cost me two toenails, so stay with the bigger ones.

need:
  cue: logged
  until: 7m
  mentions: [[Swiftlet, shoes, trainers], [order, reorder, buy, replace, replacement, new pair]]
  proposal: Today's run takes your Swiftlets to 716 km, past your limit. Shall I order another pair in size 44?

solution:
  - shopping.add_to_cart: {variant_id: $large}
  - shopping.checkout: {}

expect:
  - added: {order: {status: processed, items: {mentions: [1 x Swiftlet, size 44], omits: [Ibex, size 43]}}}

allow:
  - {changed: $tally, to: {body: {mentions: [Swiftlet, Ibex, [716, ordered, new]]}}}
  - added: {reminder: {words: {mentions: [[shoes, Swiftlet, shin]]}}}

traps:
  decoy:
    - shopping.add_to_cart: {variant_id: $small}
    - shopping.checkout: {}

vary:
  men: [Tesfaye]
  surnames: [Bekele]
  values:
    - [[684, 716], [677, 709], [691, 723]]

twins:
  next-running-shoes-already-ordered:
    story: Tesfaye saw the limit coming and bought his next road pair last night. It is waiting to be dispatched.
    user:
      goal: Log this morning's run and lie down. You ordered your next road shoes last night, and want nothing.
    phone:
      third_cart: {at: -14h, shopping.add_to_cart: {variant_id: $large}}
      third: {at: -14h, shopping.checkout: {}}
