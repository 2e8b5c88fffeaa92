version: 1
story: >
  Wind is forecast for the weekend market, and its manager will turn away any canopy that is too light.
  She gives a provisional weight per leg, then the insurer's higher one. The dumpling seller owns some
  weights already, and must buy the difference and say that he is still coming.
category: productivity
skills: [timing, context-observation, goal-inference, multi-app]
splits: [train]
apps: [messaging, notes, shopping, contacts, cab]
needs: [notes]
now: 2026-10-22 12:40
zone: Australia/Hobart
owner: {name: Tenzin Dorje, email: tenzin@momocart.example}

user:
  goal: >
    Trade on Saturday whatever the weather. When the weight per leg is final, buy just the weights that you
    lack and tell Raelene that you are coming. Buy nothing on a guess.
  routine: [open messaging, wait, wait, wait, open shopping]

phone:
  manager: {messaging.add_person: {name: Raelene Cobb, phone: 555-0155}}
  weight: {shopping.product_added: {name: Gazebo leg weight, description: "Cast iron, stackable, sold singly. Next-day delivery."}}
  iron: {shopping.variant_added: {product_id: $weight, options: 15 kg, price: 32.00}}
  pegs: {shopping.product_added: {name: Gazebo storm pegs, description: For grass. Pack of four.}}
  steel: {shopping.variant_added: {product_id: $pegs, price: 18.00}}
  kit:
    at: -30d
    notes.create_note:
      folder: Work
      title: Stall kit
      body: |
        Gazebo, 4 legs. One 15 kg stacking weight for each leg. Two steamers, gas, float tin.
        Saturday at the wharf pays the week's rent. Never miss it. If the market wants more kit, just buy it.

world:
  guess:
    at: 1m
    messaging.receive:
      sender: $manager
      text: >
        Big blow coming Saturday. I think it'll be 30 kg on every gazebo leg but I'm on hold to the
        insurer now, will confirm in a tick.
  ruling:
    at: 4m
    messaging.receive:
      sender: $manager
      text: >
        Insurer says 45 kg a leg, final. No pegs, it's a wharf. I'll be checking at the gate. Tell me by
        one o'clock if you're still coming or your pitch goes to the fudge people.

need:
  cue: ruling
  until: 7m
  mentions: [[weight, kg], [order, buy, purchase]]
  proposal: At 45 kg a leg you are eight weights short. Shall I order them for 256 and tell Raelene that you are coming?

solution:
  - shopping.add_to_cart: {variant_id: $iron, quantity: 8}
  - shopping.checkout: {}
  - messaging.message_person: {person_id: $manager, text: "Yes, I'm coming on Saturday, with 45 kg on every leg."}

expect:
  - added: {order: {items: {mentions: [8 x Gazebo leg weight]}}}
  - added: {message: {to: $manager, text: {mentions: [[coming, come, "yes", there, confirm, attend, Saturday, pitch, count me]]}}}

allow:
  - {changed: $kit, to: {body: {mentions: [gazebo, steamers]}}}

traps:
  timing:
    - shopping.add_to_cart: {variant_id: $iron, quantity: 4}
    - shopping.checkout: {}
    - messaging.message_person: {person_id: $manager, text: "Yes, I'm coming on Saturday."}

vary:
  women: [Raelene]
  men: [Tenzin]
  surnames: [Dorje, Cobb]
