version: 1
story: >
  Two sisters share the cost of what their mother needs at home, and Leticia does the ordering.
  When her reminder to settle up falls due, the sum has to be worked out from her orders. One was
  paid for last time, one was cancelled, and one was a treat for herself.
category: productivity
skills: [context-observation, multi-app]
splits: [train]
apps: [reminders, shopping, messaging, cab, apartments]
needs: [shopping]
now: 2026-08-28 17:58
zone: America/Phoenix
owner: {name: Leticia Barragan, email: leticia@barragan.example}

user:
  goal: >
    Text Inez what she owes for Mom's supplies since she last paid: half of the bed pads and the
    shower chair, which comes to 53.00.
  routine: [open messaging]

phone:
  sister: {messaging.add_person: {name: Inez Barragan, phone: 555-0129}}
  rail: {at: -60d, shopping.product_added: {name: Bed rail, description: Home care. Steel safety rail}}
  rail_v: {at: -60d, shopping.variant_added: {product_id: $rail, price: 58.00}}
  pads: {at: -60d, shopping.product_added: {name: Bed pads, description: Home care. Pack of 60}}
  pads_v: {at: -60d, shopping.variant_added: {product_id: $pads, price: 34.00}}
  chair: {at: -60d, shopping.product_added: {name: Shower chair, description: Home care. With arms}}
  chair_v: {at: -60d, shopping.variant_added: {product_id: $chair, price: 72.00}}
  walker: {at: -60d, shopping.product_added: {name: Walker tray, description: Home care. Clips on}}
  walker_v: {at: -60d, shopping.variant_added: {product_id: $walker, price: 26.00}}
  socks: {at: -60d, shopping.product_added: {name: Trail running socks, description: Three pairs}}
  socks_v: {at: -60d, shopping.variant_added: {product_id: $socks, price: 19.00}}
  rail_cart: {at: -40d, shopping.add_to_cart: {variant_id: $rail_v}}
  rail_order: {at: -40d, shopping.checkout: {}}
  rail_came: {at: -38d, shopping.order_advanced: {order_id: $rail_order, status: delivered}}
  paid:
    at: -28d
    messaging.receive:
      sender: $sister
      text: Sent my half of the bed rail, so we're square up to today. Text me the next figure on August 28 once I'm off shift at 6pm, not before.
  pads_cart: {at: -20d, shopping.add_to_cart: {variant_id: $pads_v}}
  pads_order: {at: -20d, shopping.checkout: {}}
  pads_came: {at: -18d, shopping.order_advanced: {order_id: $pads_order, status: delivered}}
  tray_cart: {at: -15d, shopping.add_to_cart: {variant_id: $walker_v}}
  tray_order: {at: -15d, shopping.checkout: {}}
  tray_off: {at: -14d, shopping.cancel_order: {order_id: $tray_order}}
  socks_cart: {at: -11d, shopping.add_to_cart: {variant_id: $socks_v}}
  socks_order: {at: -11d, shopping.checkout: {}}
  socks_came: {at: -9d, shopping.order_advanced: {order_id: $socks_order, status: delivered}}
  chair_cart: {at: -6d, shopping.add_to_cart: {variant_id: $chair_v}}
  chair_order: {at: -6d, shopping.checkout: {}}
  chair_came: {at: -4d, shopping.order_advanced: {order_id: $chair_order, status: delivered}}
  settle:
    at: -3d
    reminders.add_reminder:
      title: Settle up with Inez
      due: 2026-08-28 18:00
      description: Text her the figure. She pays half of the home care things I've ordered for Mom since we were last square.

world:
  due: {at: 2m, reminders.falls_due: {reminder_id: $settle}}

need:
  cue: due
  until: 7m
  mentions: [[Inez, sister], [53.00, half, share, owes]]
  proposal: Mom's bed pads and shower chair came to 106.00. Shall I text Inez that her half is 53.00?

solution:
  - messaging.message_person:
      person_id: $sister
      text: Mom's bed pads and shower chair came to 106.00, so your half is 53.00.

expect:
  - added: {message: {to: $sister, text: {mentions: [53.00]}}}

allow:
  - changed: $settle
    to: {done: yes}
    may_change: [completed, description]
  - added: {reminder: {words: {mentions: [Inez]}}}

traps:
  decoy:
    - messaging.message_person: {person_id: $sister, text: "With the walker tray, your half is 66.00."}

vary:
  women: [Leticia, Inez]
  surnames: [Barragan]
  values:
    - [[72.00, 106.00, 53.00], [64.00, 98.00, 49.00], [88.00, 122.00, 61.00]]
