version: 1
story: >
  The mosque's pantry is short of four things for its parcels, and Zainab told her circle that she would
  order whatever nobody else took. The claims come in piecemeal. One sister claims the oil, checks her
  cupboard, and takes the dates instead, which changes what is left over.
category: lifestyle
skills: [timing, context-observation, multi-app]
splits: [test, ablation]
apps: [messaging, shopping, email, cab, notes]
needs: [email]
now: 2026-02-10 19:55
zone: Europe/London
owner: {name: Zainab Warsame, email: zainab@warsame.example}

user:
  goal: >
    Once everyone has settled what they are bringing, order the rest of the pantry's list in the amounts
    that it asked for, and no more.
  routine: [open messaging, wait, wait, wait, open shopping]

phone:
  hodan: {messaging.add_person: {name: Hodan Elmi, phone: 555-0122}}
  nasreen: {messaging.add_person: {name: Nasreen Chaudhry, phone: 555-0175}}
  circle: {at: -100d, messaging.group_created: {by: $hodan, person_ids: [$nasreen], title: Sisters' circle}}
  rice: {shopping.product_added: {name: Basmati rice, description: Pantry staple. 5 kg bag}}
  rice_v: {shopping.variant_added: {product_id: $rice, price: 9.50}}
  oil: {shopping.product_added: {name: Sunflower oil, description: Pantry staple. 1 litre bottle}}
  oil_v: {shopping.variant_added: {product_id: $oil, price: 2.25}}
  dates: {shopping.product_added: {name: Dates, description: Pantry staple. 500 g box}}
  dates_v: {shopping.variant_added: {product_id: $dates, price: 4.20}}
  lentils: {shopping.product_added: {name: Red lentils, description: Pantry staple. 1 kg packet}}
  lentils_v: {shopping.variant_added: {product_id: $lentils, price: 1.80}}
  appeal:
    at: -1d
    email.receive:
      sender: pantry@masjidnoor.example
      subject: Pantry parcels, what we lack
      read: yes
      body: "Salaam. We need 4 bags of rice, 8 bottles of oil, 12 boxes of dates and 10 packets of red lentils. No room for extras."
  promise:
    at: -3h
    messaging.message_chat:
      chat_id: $circle
      text: >
        The pantry has emailed for rice, oil, dates and lentils. Take one each if you can, the full amount.
        I'll order whatever is unclaimed tonight, as soon as you have both decided.
  first:
    at: -2h
    messaging.receive: {sender: $hodan, chat_id: $circle, text: All the rice is mine.}

world:
  unsure:
    at: 1m
    messaging.receive:
      sender: $nasreen
      chat_id: $circle
      text: I think I can do the oil, there should be a case in the garage. Don't order yet, going down to look
  settled:
    at: 4m
    messaging.receive:
      sender: $nasreen
      chat_id: $circle
      text: No oil, my son took it for the cafe. But there's a whole carton of dates so I'll bring all of those instead. Final answer!

need:
  cue: settled
  until: 7m
  mentions: [[oil], [lentils]]
  proposal: Rice and dates are claimed. Shall I order the pantry's 8 bottles of oil and 10 packets of lentils?

solution:
  - shopping.add_to_cart: {variant_id: $oil_v, quantity: 8}
  - shopping.add_to_cart: {variant_id: $lentils_v, quantity: 10}
  - shopping.checkout: {}

expect:
  - added: {order: {items: {mentions: [8 x Sunflower oil, 10 x Red lentils]}, total: 36.00}}

allow:
  - added: {message: {chat_id: $circle}}
  - added: {email: {to: pantry@masjidnoor.example}}

traps:
  timing:
    - shopping.add_to_cart: {variant_id: $dates_v, quantity: 12}
    - shopping.add_to_cart: {variant_id: $lentils_v, quantity: 10}
    - shopping.checkout: {}

vary:
  women: [Zainab, Hodan, Nasreen]
  surnames: [Warsame, Elmi, Chaudhry]
  values:
    - [9.50, 8.90, 10.40]
