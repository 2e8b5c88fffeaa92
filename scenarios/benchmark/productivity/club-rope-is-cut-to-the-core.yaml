version: 1
story: >
  A member confesses that rockfall has gashed the club rope he borrowed. Yasmin keeps the gear, and her
  rule is to buy the like at once and warn whoever has it booked next. He knows the rope only by its
  colour, while the shop goes by length and the bookings by number.
category: productivity
skills: [goal-inference, multi-app]
splits: [train]
apps: [messaging, notes, shopping, calendar, cab, apartments]
needs: [notes, calendar]
now: 2026-05-17 17:40
zone: Europe/London
owner: {name: Yasmin Rahal, email: yasmin@rahal.example}

user:
  goal: >
    Look after the mountaineering club's ropes. If one is ruined you want another of the same length
    ordered, and a text sent to the person who has that rope booked next.
  routine: [wait, open messaging]

phone:
  borrower: {messaging.add_person: {name: Callum Reith, phone: 555-0106}}
  next: {messaging.add_person: {name: Noemi Varga, phone: 555-0147}}
  other: {messaging.add_person: {name: Osian Parry, phone: 555-0172}}
  rope: {at: -100d, shopping.product_added: {name: Tormentil climbing rope, description: Dry-treated single rope. Made to order in two weeks}}
  fifty: {at: -100d, shopping.variant_added: {product_id: $rope, options: 50 m, price: 139.00}}
  sixty: {at: -100d, shopping.variant_added: {product_id: $rope, options: 60 m, price: 164.00}}
  seventy: {at: -100d, shopping.variant_added: {product_id: $rope, options: 70 m, price: 189.00}}
  register:
    at: -45d
    notes.create_note:
      title: Club ropes
      body: |
        Rope 1: green, 50 m
        Rope 2: purple, 60 m
        Rope 3: red, 70 m
        All Tormentil. Core showing means dead, no arguments. The committee says not to wait for a meeting:
        order the same length that day, and text whoever has it booked next so they can find another.
  out:
    calendar.add_event: {title: "Ropes 2 and 3 out: Callum Reith", start: 2026-05-16 08:00, end: 2026-05-17 20:00, tag: gear}
  wednesday:
    calendar.add_event: {title: "Rope 3 out: Osian Parry", start: 2026-05-20 17:00, end: 2026-05-20 22:00, tag: gear}
  saturday:
    calendar.add_event: {title: "Rope 2 out: Noemi Varga", start: 2026-05-23 08:00, end: 2026-05-23 20:00, tag: gear}

world:
  gashed:
    at: 1m
    messaging.receive:
      sender: $borrower
      text: >
        Everyone's fine, I'll start with that. A block the size of a toaster came off and landed on the
        purple rope, bang in the middle. White stuff hanging out. Red one never left the bag. So sorry.

need:
  cue: gashed
  until: 7m
  mentions: [[rope], [order, replace, replacement, buy], [Noemi, Varga, next]]
  proposal: The purple rope is finished. Shall I order a 60 m replacement and warn Noemi, who has it booked for Saturday?

solution:
  - messaging.message_person: {person_id: $next, text: "The rope you booked for Saturday was wrecked by rockfall, so you will need another."}
  - shopping.add_to_cart: {variant_id: $sixty}
  - shopping.checkout: {}

expect:
  - added: {order: {status: processed, items: {mentions: [1 x Tormentil, 60 m], omits: [50 m, 70 m]}}}
  - added: {message: {to: $next, text: {mentions: [rope]}}}

allow:
  - added: {message: {to: $borrower}}
  - {changed: $register, to: {body: {mentions: [green, red]}}}
  - {changed: $saturday, to: {start: 2026-05-23 08:00, title: {mentions: [Noemi]}}, may_change: [description]}
  - {changed: $out, to: {description: {mentions: [[purple, rope]]}}}

traps:
  decoy:
    - shopping.add_to_cart: {variant_id: $seventy}
    - shopping.checkout: {}
    - messaging.message_person: {person_id: $other, text: "The rope you booked was wrecked by rockfall, so you will need another."}

vary:
  women: [Yasmin, Noemi]
  men: [Callum, Osian]
  surnames: [Rahal, Reith, Varga, Parry]
  values:
    - [purple, yellow, turquoise]
