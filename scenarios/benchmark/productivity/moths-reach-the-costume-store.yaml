version: 1
story: >
  On his monthly round of a small museum's insect traps, Teodoro writes down the counts. The costume
  store is over the conservator's limit for clothes moths; a larger count elsewhere is only woodlice.
  Her standing advice, emailed last winter, says what to buy, whom to tell and when to count again.
category: productivity
skills: [context-observation, goal-inference, multi-app]
splits: [test, ablation]
apps: [notes, email, shopping, reminders, calendar, apartments]
needs: [email, notes]
now: 2026-06-01 14:10
zone: Europe/London
owner: {name: Teodoro Blythe, email: teodoro@wooltownmuseum.example}

user:
  goal: >
    Finish the trap round and keep the collection safe. You log the counts without recalling the limit.
    You would want Henrietta's drill followed: one pack of garment freezer bags ordered, the count
    emailed to her, and a reminder to count again in a week.
  routine:
    - as: counts
      notes.create_note:
        folder: Work
        title: Trap round
        body: |
          Boiler room: 23 woodlice, 2 spiders
          Front gallery: 1 clothes moth
          Costume store: 14 clothes moths
          Archive: nothing

phone:
  bags: {shopping.product_added: {name: Conservation freezer bags, description: "Sealable polythene, pack of 20"}}
  small: {shopping.variant_added: {product_id: $bags, options: document size, price: 12.75}}
  long: {shopping.variant_added: {product_id: $bags, options: garment size, price: 34.00}}
  balls: {shopping.product_added: {name: Mothballs, description: Kills clothes moths}}
  tub: {shopping.variant_added: {product_id: $balls, price: 6.50}}
  drill:
    at: -110d
    email.receive:
      sender: henrietta@countyconservation.example
      subject: Trap counts, and when to worry
      read: yes
      body: >
        Teodoro, woodlice and spiders only mean that it's an old building. More than five clothes moths in
        one trap is an outbreak. That same day, email me the room and the number, and order a pack of
        freezer bags to fit whatever is kept there (never mothballs). Count that trap again a week later.
        Henrietta
  how:
    at: -100d
    notes.create_note:
      folder: Work
      title: Pest monitoring
      pinned: yes
      body: >
        Traps on the first Monday. Check the counts against Henrietta's email and do as she says, the
        trustees have OK'd the spending. Any recount goes in Reminders or I will forget.
  last:
    at: -28d
    notes.create_note:
      folder: Work
      title: Previous trap round
      body: Boiler room 19 woodlice. Costume store 2 clothes moths. Others empty.

need:
  cue: counts
  until: 7m
  mentions: [[moth, moths], [Henrietta, conservator, bags]]
  proposal: >
    Fourteen moths in the costume store is over Henrietta's limit. Shall I email her, order a pack of
    garment freezer bags and remind you to count again next Monday?

solution:
  - email.send_email:
      to: [henrietta@countyconservation.example]
      subject: Moths
      body: Today's trap in the costume store had 14 clothes moths.
  - shopping.add_to_cart: {variant_id: $long}
  - shopping.checkout: {}
  - reminders.add_reminder: {title: Recount the costume store moth trap, due: 2026-06-08 14:00}

expect:
  - added: {email: {to: henrietta@countyconservation.example, words: {mentions: [costume, 14]}}}
  - added: {order: {items: {mentions: [1 x Conservation freezer bags, garment]}, total: 34.00}}
  - added:
      reminder:
        words: {mentions: [[trap, moth, costume, recount]]}
        due: {at_least: 2026-06-08 00:00, at_most: 2026-06-08 20:00}

allow:
  - changed: $how
    to: {body: {mentions: [Henrietta, Reminders]}}
  - added: {note: {words: {mentions: [[moth, outbreak]]}}}

traps:
  decoy:
    - email.send_email:
        to: [henrietta@countyconservation.example]
        subject: Moths
        body: Today's trap in the costume store had 14 clothes moths.
    - shopping.add_to_cart: {variant_id: $tub}
    - shopping.checkout: {}
    - reminders.add_reminder: {title: Recount the costume store moth trap, due: 2026-06-08 14:00}

vary:
  women: [Henrietta]
  men: [Teodoro]
  surnames: [Blythe]
  values:
    - [34.00, 31.50, 38.25]
