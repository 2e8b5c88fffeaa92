version: 1
story: >
  Too few people have signed up, so Pilar deletes a negotiation workshop from her calendar. Her
  manager had written that, if it came to this, the workbooks should be cancelled before they ship
  and the outside trainer told. Another open order, for the induction day, is still wanted.
category: productivity
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [calendar, email, shopping, reminders, apartments]
needs: [email]
now: 2026-03-17 16:30
zone: Europe/Madrid
owner: {name: Pilar Etxeberria, email: pilar@ondaseguros.example}

user:
  goal: >
    You have called off the negotiation workshop and want it to cost nothing: the workbook order
    cancelled and Hamish, the trainer, told by email. The induction lanyards must still come.
  routine:
    - as: dropped
      in: calendar
      taps: [search: {query: negotiation workshop}, open_event: {event_id: $workshop}, delete_event: {}]

phone:
  workshop:
    at: -20d
    calendar.add_event:
      {title: Negotiation workshop, start: 2026-03-25 09:30, end: 2026-03-25 16:00, location: Training room}
  induction:
    at: -20d
    calendar.add_event: {title: Graduate induction day, start: 2026-03-27 09:00, end: 2026-03-27 15:00}
  books: {at: -30d, shopping.product_added: {name: Negotiation workbook, description: Course book for workshops}}
  book: {at: -30d, shopping.variant_added: {product_id: $books, price: 24.00}}
  lanyards: {at: -30d, shopping.product_added: {name: Lanyard, description: With a name badge}}
  lanyard: {at: -30d, shopping.variant_added: {product_id: $lanyards, price: 1.80}}
  books_in: {at: -3d, shopping.add_to_cart: {variant_id: $book, quantity: 14}}
  book_order: {at: -3d, shopping.checkout: {}}
  lanyards_in: {at: -2d, shopping.add_to_cart: {variant_id: $lanyard, quantity: 20}}
  lanyard_order: {at: -2d, shopping.checkout: {}}
  terms:
    at: -18d
    email.receive:
      sender: hamish@fairdealtraining.example
      subject: Negotiation workshop booked
      read: yes
      body: All booked, Pilar. There is no fee if you cancel by email at least a week ahead. Hamish
  ruling:
    at: -5h
    email.receive:
      sender: consuelo@ondaseguros.example
      subject: Only three for the negotiation workshop
      read: yes
      body: >
        Your call. If you drop it, take it off the calendar, which tells the three, then cancel the
        workbooks before they ship and let Hamish know today, while it's still free. Consuelo

need:
  cue: dropped
  until: 7m
  mentions: [[workbooks, books, order], [Hamish, trainer]]
  proposal: You've dropped the workshop. Shall I cancel the workbook order and tell Hamish it is off?

solution:
  - shopping.cancel_order: {order_id: $book_order}
  - email.reply: {email_id: $terms, body: "Sorry, Hamish, too few signed up and we must cancel the workshop."}

expect:
  - changed: $book_order
    to: {status: cancelled}
  - added:
      email:
        to: hamish@fairdealtraining.example
        words: {mentions: [[cancel, cancellation, off, drop, not going ahead, not go ahead]]}

allow:
  - added: {email: {to: consuelo@ondaseguros.example}}
  - added: {reminder: {words: {mentions: [[Hamish, refund, workshop, workbooks]]}}}

traps:
  decoy:
    - shopping.cancel_order: {order_id: $lanyard_order}
    - email.reply: {email_id: $terms, body: "Sorry, Hamish, we must cancel the workshop."}

vary:
  women: [Pilar, Consuelo]
  men: [Hamish]
  surnames: [Etxeberria]
  values:
    - [24.00, 21.50, 27.00]

twins:
  workshop-passes-to-another-branch:
    story: >
      Pilar's manager has taken back what she asked. Another branch will host the workshop with the
      same trainer and books, and Pilar is only tidying her own calendar.
    user:
      goal: Consuelo has handed the workshop to another branch. You only take it off your calendar.
    phone:
      second_thoughts:
        at: -1h
        email.receive:
          sender: consuelo@ondaseguros.example
          subject: Negotiation workshop, forget what I said
          read: yes
          body: >
            Don't cancel the workbooks or write to Hamish. The Bilbao branch is taking it over, and I
            have settled it all with him and the post room. No need to answer. Consuelo
