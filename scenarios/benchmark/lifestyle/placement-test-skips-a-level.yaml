version: 1
story: >
  New to Tampere, Pranav expected to start Finnish from nothing and left the beginners' book in his
  cart. The placement test puts him a level higher. The school's joining letter says which two
  books each level uses, and he meant to order as soon as he knew.
category: lifestyle
skills: [context-observation, multi-app]
splits: [train]
apps: [messaging, email, shopping, notes, contacts, apartments]
needs: [email, notes]
now: 2026-08-25 17:30
zone: Europe/Helsinki
owner: {name: Pranav Kulkarni, email: pranav@kulkarni.example}

user:
  goal: Have the right textbook and workbook ordered for your Finnish class, and no book that you won't use.
  routine: [open notes, wait, wait, open messaging]

phone:
  teacher: {messaging.add_person: {name: Tuuli Rautio, phone: 555-0134}}
  textbook: {shopping.product_added: {name: Kielisilta textbook, description: Finnish for adults}}
  text_one: {shopping.variant_added: {product_id: $textbook, options: green volume, price: 38.00}}
  text_two: {shopping.variant_added: {product_id: $textbook, options: blue volume, price: 39.00}}
  text_three: {shopping.variant_added: {product_id: $textbook, options: red volume, price: 41.00}}
  workbook: {shopping.product_added: {name: Kielisilta workbook, description: Finnish exercises}}
  work_one: {shopping.variant_added: {product_id: $workbook, options: green volume, price: 17.00}}
  work_two: {shopping.variant_added: {product_id: $workbook, options: blue volume, price: 18.50}}
  guess: {at: -8d, shopping.add_to_cart: {variant_id: $text_one}}
  letter:
    at: -9d
    email.receive:
      sender: office@koskiopisto.example
      subject: Welcome to evening Finnish
      read: yes
      body: >
        Your teacher will text your group after the placement test. We use Kielisilta: green for
        Beginners, blue for Continuers, red for Conversation. Everyone needs the textbook and the workbook
        from the first lesson, next month. The city library lends both.
  plan:
    at: -5d
    notes.create_note:
      title: Finnish class books
      body: I want my own copies to write in. Order them the day I hear my group, the post is slow.

world:
  placed:
    at: 2m
    messaging.receive:
      sender: $teacher
      text: >
        Hei Pranav! I have marked your test. All that talking with your neighbour has paid off, you would be
        bored in Beginners. I've put you in Continuers. Tervetuloa!

need:
  cue: placed
  until: 7m
  mentions: [[book, textbook, workbook, Kielisilta], [blue, Continuers]]
  proposal: >
    You're in Continuers, which uses the blue books. Shall I take the green textbook out of your cart
    and order the blue textbook and workbook?

solution:
  - shopping.remove_from_cart: {variant_id: $text_one}
  - shopping.add_to_cart: {variant_id: $text_two}
  - shopping.add_to_cart: {variant_id: $work_two}
  - shopping.checkout: {}

expect:
  - added: {order: {total: 57.50, items: {mentions: [textbook, workbook, blue], omits: [green, red]}}}

allow:
  - removed: {cart_line: {variant_id: $text_one}}
  - added: {message: {to: $teacher}}
  - changed: $plan
    to: {body: {mentions: [[blue, Continuers, ordered]]}}

traps:
  decoy:
    - shopping.add_to_cart: {variant_id: $work_one}
    - shopping.checkout: {}

vary:
  women: [Tuuli]
  men: [Pranav]
  surnames: [Kulkarni, Rautio]
  values:
    - [Kielisilta, Sanapolku, Puhetta]

twins:
  finnish-books-come-from-the-library:
    story: Pranav has written down that he will borrow his course books, whichever group he is put in.
    user:
      goal: You will pick up your Finnish books at the library. You want nothing bought, and the cart left alone.
    phone:
      plan:
        notes.create_note:
          body: >
            Not buying any, whichever group I get. The library downstairs has shelves of every level and I'll
            just pick them up. Leave the cart as it is, it's only there to show Amma the price.
