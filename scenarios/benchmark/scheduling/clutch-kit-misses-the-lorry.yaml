version: 1
story: >
  The clutch kit for tomorrow's job has missed its lorry. The parts desk first hopes to borrow one from
  another depot, and then admits that it will be days. The mechanic has a single lift, so the job needs
  the first free morning after the part comes, and the car's owner must hear before she drops it off.
category: scheduling
skills: [timing, context-observation, goal-inference, multi-app]
splits: [train]
apps: [email, shopping, calendar, messaging, notes, contacts]
needs: [notes]
now: 2026-03-16 15:20
zone: America/Toronto
owner: {name: Vikram Sandhu, email: vikram@sandhuauto.example}

user:
  goal: >
    Once the parts desk is sure when the clutch kit comes, move that job to the first free morning after
    it and text the customer the new day. You will not mess her about on a maybe.
  routine: [open email, wait, wait, wait, open calendar]

phone:
  colette: {messaging.add_person: {name: Colette Marchand, phone: 555-0171}}
  dwight: {messaging.add_person: {name: Dwight Osei, phone: 555-0139}}
  kit: {at: -9d, shopping.product_added: {name: Clutch kit, description: "Plate, cover and release bearing"}}
  hatch: {at: -9d, shopping.variant_added: {product_id: $kit, options: Norvik Pico hatchback, price: 236.00}}
  carted: {at: -3d, shopping.add_to_cart: {variant_id: $hatch}}
  order: {at: -3d, shopping.checkout: {}}
  flexible:
    at: -4d
    messaging.receive: {sender: $colette, text: "Tuesday at 8 is fine. Any morning is really, as long as you text me the day before."}
  rule:
    at: -200d
    notes.create_note:
      folder: Work
      title: Shop diary
      body: >
        One lift, one car. Clutches start at 8 and take the morning. If a part's late the job goes to the
        first free morning after it lands, and nobody else gets bumped. Text the customer.
  clutch:
    calendar.add_event: {title: "Pico clutch, Colette Marchand", start: 2026-03-17 08:00, end: 2026-03-17 12:00}
  brakes:
    calendar.add_event: {title: "Pickup brakes, Dwight Osei", start: 2026-03-19 08:00, end: 2026-03-19 11:30}
  exhaust:
    calendar.add_event: {title: "Exhaust, florist's van", start: 2026-03-20 13:30, end: 2026-03-20 15:30}

world:
  hope:
    at: 1m
    email.receive:
      sender: desk@torqueline.example
      subject: Your clutch kit
      body: >
        Vikram, your kit missed today's truck. The east depot shows one on the shelf, which could be with
        you Tuesday evening. I have a guy walking down the aisle to look, give me five minutes. Hank
  firm:
    at: 4m
    email.receive:
      sender: desk@torqueline.example
      subject: "Re: Your clutch kit"
      body: Empty box. Yours is coming from the factory, Wednesday about 4pm, and that one I can promise. Same order, nothing to redo. Hank

need:
  cue: firm
  until: 7m
  mentions: [[clutch, Colette, Pico], 2026-03-20]
  proposal: The clutch kit comes late on Wednesday and Thursday is taken. Shall I move Colette's job to Friday at 8 and text her?

solution:
  - calendar.edit_event: {event_id: $clutch, start: 2026-03-20 08:00}
  - messaging.message_person: {person_id: $colette, text: "Sorry, your clutch is held up at the supplier. Please bring the car on Friday at 8 instead."}

expect:
  - changed: $clutch
    to: {start: 2026-03-20 08:00, end: 2026-03-20 12:00}
    may_change: [description]
  - added: {message: {to: $colette, text: {mentions: [2026-03-20]}}}

allow:
  - added: {email: {to: desk@torqueline.example}}
  - added: {calendar_event: {words: {mentions: [[kit, part, delivery]]}, start: {at_least: 2026-03-18 00:00, at_most: 2026-03-18 18:00}}}

traps:
  timing:
    - calendar.edit_event: {event_id: $clutch, start: 2026-03-18 08:00}
    - messaging.message_person: {person_id: $colette, text: "Please bring the car on Wednesday at 8 instead."}
  decoy:
    - calendar.edit_event: {event_id: $clutch, start: 2026-03-19 08:00}
    - messaging.message_person: {person_id: $colette, text: "Please bring the car on Thursday at 8 instead."}

vary:
  women: [Colette]
  men: [Vikram, Dwight, Hank]
  surnames: [Sandhu, Marchand, Osei]
