version: 1
story: >
  Since spring a hairdresser has been putting her tips by for her son's guitar. She jots down this
  week's count, which takes the jar past the price, though she does not add it up. His teacher has
  said which size and which hand, and her weekly nudge to count the jar has now done its work.
category: lifestyle
skills: [context-observation, goal-inference, multi-app]
splits: [test, ablation]
apps: [notes, shopping, messaging, reminders, cab, contacts]
needs: [messaging]
now: 2026-06-13 17:40
zone: America/Chicago
owner: {name: Yolanda Prewitt, email: yolanda@prewitt.example}

user:
  goal: >
    Write down this week's tips. Once the jar covers the guitar that Micah's teacher advised, you want
    it ordered and the weekly counting reminder gone.
  routine:
    - as: count
      notes.create_note: {title: Guitar jar this week, body: "46 more in tips, thanks to the bridal party. Feet are killing me."}

phone:
  teacher: {messaging.add_person: {name: Lowell Tandy, phone: 555-0133}}
  advice:
    at: -50d
    messaging.receive:
      sender: $teacher
      text: >
        When you do get Micah his own guitar: nylon strings, three-quarter size, he won't grow into a full
        one for years. And he plays lefty, don't let anybody tell you he'll adapt.
  guitar: {shopping.product_added: {name: Larkspur classical guitar, description: "Nylon strings, with gig bag"}}
  righty: {shopping.variant_added: {product_id: $guitar, options: "3/4 size, right-handed", price: 159.00}}
  lefty: {shopping.variant_added: {product_id: $guitar, options: "3/4 size, left-handed", price: 189.00}}
  full: {shopping.variant_added: {product_id: $guitar, options: "full size, left-handed", price: 199.00}}
  jar:
    at: -7d
    notes.create_note:
      title: Guitar jar
      pinned: yes
      body: |
        For Micah's guitar, salon tips only. In the jar after last Saturday: 158.
        The day it covers the one his teacher said, ORDER IT, before the car eats the money. Then get rid of that counting reminder. Not a word to Micah.
  nudge:
    reminders.add_reminder: {title: Count the guitar jar, due: 2026-06-13 20:00, repeat: week}
  shears:
    reminders.add_reminder: {title: Count the color tubes, due: 2026-06-15 09:00, repeat: week}

need:
  cue: count
  until: 7m
  mentions: [[guitar], [order, buy, purchase, check out]]
  proposal: The jar is at 204, enough for the left-handed 3/4 guitar at 189. Shall I order it and drop the counting reminder?

solution:
  - shopping.add_to_cart: {variant_id: $lefty}
  - shopping.checkout: {}
  - reminders.delete_reminder: {reminder_id: $nudge}

expect:
  - added: {order: {items: {mentions: [1 x Larkspur classical guitar, left-handed]}, total: 189.00}}
  - removed: $nudge

allow:
  - {changed: $jar, to: {body: {mentions: [[guitar, jar, ordered]]}}, may_change: [title, pinned]}
  - added: {note: {words: {mentions: [guitar]}}}
  - added: {message: {to: $teacher}}

traps:
  decoy:
    - shopping.add_to_cart: {variant_id: $righty}
    - shopping.checkout: {}
    - reminders.delete_reminder: {reminder_id: $nudge}

vary:
  women: [Yolanda]
  men: [Micah, Lowell]
  surnames: [Prewitt, Tandy]
  values:
    - [Larkspur, Meadowlark, Sandpiper]
