version: 1
story: >
  Tired of waiting in the library's queue, Anselmo ordered a costly anatomy atlas that he cannot well
  afford. Now the library's copy comes in, on loan for the whole term, and his order has not shipped.
  A lab coat that he ordered the same day is still wanted.
category: lifestyle
skills: [context-observation, goal-inference, multi-app]
splits: [train, smoke]
apps: [email, shopping, notes, reminders, apartments, contacts]
needs: [notes]
now: 2026-08-11 12:45
zone: America/Bogota
owner: {name: Anselmo Urrutia, email: anselmo@andina.example}

user:
  goal: >
    Spend as little as you can on books. If the library comes through, cancel the atlas that you
    ordered, and have a reminder to collect the hold before it lapses.
  routine: [open contacts]

phone:
  atlas: {shopping.product_added: {name: Pellerin's Atlas of Anatomy, description: Hardback. Ninth edition}}
  atlas_v: {shopping.variant_added: {product_id: $atlas, price: 118.00}}
  coat: {shopping.product_added: {name: Anatomy lab coat, description: White cotton}}
  coat_v: {shopping.variant_added: {product_id: $coat, price: 24.00}}
  coat_line: {at: -1d, shopping.add_to_cart: {variant_id: $coat_v}}
  coat_order: {at: -1d, shopping.checkout: {}}
  atlas_line: {at: -20h, shopping.add_to_cart: {variant_id: $atlas_v}}
  atlas_order: {at: -20h, shopping.checkout: {}}
  money:
    at: -19h
    notes.create_note:
      title: Books this term
      pinned: yes
      body: >
        Gave up on the library queue and ordered Pellerin's atlas. That is three weeks of lunches. I
        never keep an order for a book I can borrow. And every library hold gets a reminder, since I
        let the last two lapse on the shelf.

world:
  ready:
    at: 1m
    email.receive:
      sender: holds@andina.example
      subject: Your hold is ready
      body: >
        Pellerin's Atlas of Anatomy, ninth edition, is waiting at the Health Sciences desk. You may keep
        it for the whole term. Holds go to the next reader if not collected by 6pm on Thursday,
        August 13. To let it go, simply leave it.

need:
  cue: ready
  until: 7m
  mentions: [[atlas, Pellerin, book], [cancel]]
  proposal: The library has the atlas for you. Shall I cancel your order for it, and remind you to collect the hold by Thursday?

solution:
  - shopping.cancel_order: {order_id: $atlas_order}
  - reminders.add_reminder: {title: Collect the atlas from the library, due: 2026-08-13 09:00}

expect:
  - {changed: $atlas_order, to: {status: cancelled}}
  - added:
      reminder:
        words: {mentions: [[atlas, Pellerin, library, hold]]}
        due: {at_least: 2026-08-11 12:45, at_most: 2026-08-13 18:00}

allow:
  - {changed: $money, to: {body: {mentions: [[atlas, Pellerin]]}}}

traps:
  decoy:
    - shopping.cancel_order: {order_id: $coat_order}
    - reminders.add_reminder: {title: Collect the atlas from the library, due: 2026-08-13 09:00}

vary:
  men: [Anselmo]
  surnames: [Urrutia, Pellerin]
  values:
    - [118.00, 124.00, 109.50]

twins:
  atlas-is-one-to-own:
    story: >
      Anselmo wrote down that this is the one book he wants to own and scribble in, and that his old
      library hold can lapse.
    user:
      goal: You want your own atlas, and will let the library's copy go to the next reader.
    phone:
      money:
        notes.create_note:
          body: >
            Ordered Pellerin's atlas. It is the one book I want to own and scribble in for six years, so
            the order stands whatever the library does. If my old hold comes in I'll just let it lapse.
