version: 1
story: >
  The shop dispatches Concetta's sofa and names a delivery day. That is the day after her floors are
  varnished, and the floor layer has forbidden furniture for three days. Of the carrier's other days,
  one is still too soon and on another she is away.
category: scheduling
skills: [context-observation, goal-inference, multi-app]
splits: [test, ablation]
apps: [shopping, calendar, email, reminders, contacts]
needs: [calendar]
now: 2026-10-12 09:05
zone: Europe/Malta
owner: {name: Concetta Zammit, email: concetta@zammit.example}

user:
  goal: Keep everything off the new varnish until it has cured. The sofa should come on the first day after that when you are at home.
  routine: [open reminders]

phone:
  sofa: {at: -30d, shopping.product_added: {name: Linen sofa, description: Three seats. Carried in by two porters}}
  moss: {at: -30d, shopping.variant_added: {product_id: $sofa, options: moss green, price: 890.00}}
  picked: {at: -28d, shopping.add_to_cart: {variant_id: $moss}}
  order: {at: -28d, shopping.checkout: {}}
  varnish:
    calendar.add_event:
      title: Floors varnished, hall and living room
      start: 2026-10-14 08:00
      end: 2026-10-14 17:00
      description: Salvu says no shoes and no furniture on them for 3 full days afterwards, or he starts again at my expense.
  away:
    calendar.add_event: {title: In Gozo for the audit, start: 2026-10-19 07:00, end: 2026-10-19 21:00, description: House empty all day.}

world:
  shipped:
    at: 3m
    shopping.order_advanced:
      order_id: $order
      status: shipped
      message: >
        Our porters will carry it in on Thursday 15 October. We could instead come on Friday 16 October,
        Monday 19 October or Wednesday 21 October. To change, email your day to dispatch@portico.example by noon today.

need:
  cue: shipped
  until: 7m
  mentions: [[sofa, delivery], 2026-10-21]
  proposal: The sofa would arrive on wet varnish. Shall I ask for delivery on Wednesday 21 October, when the floor has cured and you are home?

solution:
  - email.send_email:
      to: dispatch@portico.example
      subject: New day for my sofa
      body: Please deliver my linen sofa on Wednesday 21 October. Concetta Zammit

expect:
  - added: {email: {to: dispatch@portico.example, words: {mentions: [2026-10-21]}}}

allow:
  - added: {calendar_event: {start: {at_least: 2026-10-21 00:00, at_most: 2026-10-21 20:00}}}
  - added: {reminder: {words: {mentions: [[sofa, delivery]]}}}

traps:
  decoy:
    - email.send_email: {to: dispatch@portico.example, subject: New day for my sofa, body: Please deliver my sofa on Monday 19 October.}

vary:
  women: [Concetta]
  men: [Salvu]
  surnames: [Zammit]
  values:
    - [moss green, oatmeal, slate blue]
