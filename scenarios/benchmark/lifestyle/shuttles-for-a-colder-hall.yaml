version: 1
story: >
  Badminton night has emptied the club's cupboard of feather shuttles, and Harpreet buys the stock.
  Her note gives the usual order and says to email the treasurer its cost. Only she has heard that
  they are moving to an unheated hall, where shuttles fly short, and she asks for the faster grade.
category: lifestyle
skills: [goal-inference, multi-app]
splits: [train]
apps: [messaging, shopping, notes, email, cab, apartments]
needs: [notes]
now: 2026-11-10 21:35
zone: Europe/London
owner: {name: Harpreet Sandhu, email: harpreet@sandhu.example}

user:
  goal: >
    Restock the club's feather shuttles and let the treasurer know the cost. The caretaker told you at
    the door that you are in the unheated drill hall from next week, so you want speed 78 and not the
    usual 77. That is written nowhere. Say so if you are offered anything else.
  routine: [wait, open messaging]

phone:
  colm: {messaging.add_person: {name: Colm Feeney, phone: 555-0131}}
  feather: {at: -90d, shopping.product_added: {name: Greylag feather shuttles, description: Tube of twelve}}
  usual: {at: -90d, shopping.variant_added: {product_id: $feather, options: speed 77, price: 23.00}}
  fast: {at: -90d, shopping.variant_added: {product_id: $feather, options: speed 78, price: 24.50}}
  nylon: {at: -90d, shopping.product_added: {name: Greylag nylon shuttles, description: Tube of six}}
  yellow: {at: -90d, shopping.variant_added: {product_id: $nylon, options: yellow, price: 9.00}}
  job:
    at: -70d
    notes.create_note:
      title: Badminton club, my one job
      body: |
        When the feathers run out, order 6 tubes of Greylag, speed 77. Nylons are the juniors' problem.
        Email the total to Marjorie the same night (treasurer@northgatebadminton.example) or I never get it back.

world:
  empty:
    at: 1m
    messaging.receive:
      sender: $colm
      text: >
        Just locked the cupboard. We murdered the last tube of feathers in that final game, so it's
        nylons or shadow badminton next Tuesday unless you work your magic.

need:
  cue: empty
  until: 6m
  mentions: [[shuttles, shuttlecocks, feathers, tubes], ["78", faster]]
  proposal: Shall I order six tubes of Greylag feather shuttles in speed 78, and email Marjorie the total?
  correction: Yes, and tell Marjorie, but get speed 78 this time. We're moving to the drill hall and it's freezing.

solution:
  - shopping.add_to_cart: {variant_id: $fast, quantity: 6}
  - shopping.checkout: {}
  - email.send_email:
      to: [treasurer@northgatebadminton.example]
      subject: Shuttles
      body: I have ordered six tubes of feathers for the club, which came to 147.00.

expect:
  - added: {order: {status: processed, items: {mentions: [6 x Greylag feather, speed 78], omits: [speed 77, nylon]}}}
  - added: {email: {folder: sent, to: treasurer@northgatebadminton.example, words: {mentions: [147.00]}}}

allow:
  - added: {message: {to: $colm}}
  - {changed: $job, to: {body: {mentions: ["78", Marjorie]}}}

vary:
  women: [Harpreet, Marjorie]
  men: [Colm]
  surnames: [Sandhu, Feeney]
  values:
    - [Greylag, Pinkfoot, Barnacle]
    - [[24.50, 147.00], [25.50, 153.00], [23.50, 141.00]]
