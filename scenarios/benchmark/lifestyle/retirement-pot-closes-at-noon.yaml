version: 1
story: >
  Anjali holds the office collection for a retiring colleague, and has promised to buy the best
  binoculars that it covers. The count looks complete until someone asks her to wait for the post
  room. Their share brings a better pair within reach, though not the dearest.
category: lifestyle
skills: [timing, context-observation, multi-app]
splits: [train]
apps: [messaging, shopping, notes, reminders, contacts]
needs: [notes]
now: 2026-06-10 11:55
zone: Europe/London
owner: {name: Anjali Whitcombe, email: anjali@boroughworks.example}

user:
  goal: >
    When the last money is in, order the best binoculars that Clifford's collection covers, without
    going over. You would not order while Dermot is still counting.
  routine: [open notes, wait, wait, wait, open messaging]

phone:
  dermot: {messaging.add_person: {name: Dermot Faherty, phone: 555-0137}}
  oksana: {messaging.add_person: {name: Oksana Melnyk, phone: 555-0182}}
  plot: {at: -9d, messaging.create_group: {person_ids: [$dermot, $oksana], title: Clifford's retirement gift}}
  tally:
    at: -1h
    notes.create_note:
      title: Collection for Clifford's retirement
      body: |
        In hand so far:
        Planning 60
        Highways 45
        Front desk 25
        Post room still to come
  promise:
    at: -50m
    messaging.message_chat:
      chat_id: $plot
      text: >
        The pot closes at noon (tally's in my notes). The minute the last money is in, I'll order the
        best Heronwatch binoculars it covers, so they're here for Friday.
  glasses: {shopping.product_added: {name: Heronwatch binoculars, description: For birdwatching}}
  basic: {shopping.variant_added: {product_id: $glasses, options: Rambler, price: 119.00}}
  better: {shopping.variant_added: {product_id: $glasses, options: Warden, price: 164.00}}
  best: {shopping.variant_added: {product_id: $glasses, options: Summit, price: 189.00}}

world:
  hold_on:
    at: 1m
    messaging.receive:
      sender: $dermot
      chat_id: $plot
      text: Don't order yet! Post room gave me a jar of coins. Could be a fiver, could be fifty. Counting now.
  counted:
    at: 4m
    messaging.receive:
      sender: $dermot
      chat_id: $plot
      text: 42 pounds and a button from the post room. Just sent it over to you, and that's everyone.

need:
  cue: counted
  until: 7m
  mentions: [[binoculars, Heronwatch, gift, Warden], [Warden, 164]]
  proposal: The collection comes to 172. Shall I order the Warden binoculars for Clifford, at 164?

solution:
  - shopping.add_to_cart: {variant_id: $better}
  - shopping.checkout: {}

expect:
  - added: {order: {items: {mentions: [1 x Heronwatch binoculars, Warden]}, total: 164.00}}

allow:
  - added: {message: {chat_id: $plot}}
  - added: {message: {to: $dermot}}
  - changed: $tally
    to: {body: {mentions: [Planning, Highways, [42, 172]]}}
  - added: {reminder: {words: {mentions: [[Clifford, binoculars, gift]]}}}

traps:
  timing:
    - shopping.add_to_cart: {variant_id: $basic}
    - shopping.checkout: {}

vary:
  women: [Anjali, Oksana]
  men: [Clifford, Dermot]
  surnames: [Whitcombe, Faherty, Melnyk]
  values:
    - [Warden, Ranger, Estuary]
