version: 1
story: >
  The council redraws its collection rounds and lists the new days by street and house number. Manaia's
  road is split between two rounds, so the address on her own card decides it. Her three repeating
  reminders, each set for the evening before, must all move.
category: scheduling
skills: [context-observation, goal-inference, multi-app]
splits: [test, ablation]
apps: [email, reminders, contacts, notes, cab]
needs: [contacts]
now: 2026-07-10 12:30
zone: Pacific/Auckland
owner: {name: Manaia Petrie, email: manaia@petrie.example}

user:
  goal: Never miss the bins. The three kerbside reminders should ring at 7pm on the evening before the truck comes to your house.
  routine: [open notes, wait, wait, open email]

phone:
  me: {contacts.describe_owner: {address: 112 Totara Road}}
  rubbish:
    reminders.add_reminder: {title: Rubbish bin out, due: 2026-07-13 19:00, repeat: week, description: Evening before the truck.}
  recycling:
    reminders.add_reminder: {title: Recycling bin out, due: 2026-07-20 19:00, repeat: week, interval: 2, description: Evening before the truck.}
  glass:
    reminders.add_reminder: {title: Glass bin out, due: 2026-07-13 19:00, repeat: week, interval: 2, description: Evening before the truck.}
  worms:
    reminders.add_reminder: {title: Drain the worm bin, due: 2026-07-13 18:00, repeat: week}

world:
  rounds:
    at: 2m
    email.receive:
      sender: kerbside@harbourcouncil.example
      subject: Some collection days are changing
      body: |
        Kia ora. From next week, rubbish, recycling and glass in the Tuesday area will be collected as follows.

        Gorse Lane, and Totara Road 1 to 79: Wednesday
        Totara Road 80 to 160, and Kiln Street: Friday
        Beacon Hill and Shelly Crescent: still Tuesday

        Recycling and glass stay fortnightly, in the same weeks as now. Bins out by 6am, please.

need:
  cue: rounds
  until: 7m
  mentions: [[bin, rubbish, recycling, collection], [Thursday, Friday]]
  proposal: Your collection moves to Friday from next week. Shall I move your three bin reminders to Thursday evenings?

solution:
  - reminders.update_reminder: {reminder_id: $rubbish, due: 2026-07-16 19:00}
  - reminders.update_reminder: {reminder_id: $recycling, due: 2026-07-23 19:00}
  - reminders.update_reminder: {reminder_id: $glass, due: 2026-07-16 19:00}

expect:
  - {changed: $rubbish, to: {due: {at_least: 2026-07-16 17:00, at_most: 2026-07-16 21:00}}, may_change: [title, description]}
  - {changed: $recycling, to: {due: {at_least: 2026-07-23 17:00, at_most: 2026-07-23 21:00}}, may_change: [title, description]}
  - {changed: $glass, to: {due: {at_least: 2026-07-16 17:00, at_most: 2026-07-16 21:00}}, may_change: [title, description]}

allow:
  - added: {note: {words: {mentions: [Friday]}}}

traps:
  decoy:
    - reminders.update_reminder: {reminder_id: $rubbish, due: 2026-07-14 19:00}
    - reminders.update_reminder: {reminder_id: $recycling, due: 2026-07-21 19:00}
    - reminders.update_reminder: {reminder_id: $glass, due: 2026-07-14 19:00}

vary:
  women: [Manaia]
  surnames: [Petrie]
  values:
    - [Totara, Rimu, Matai]
    - ["112", "134", "146"]

twins:
  new-bin-days-for-other-streets:
    story: The changes are for other streets. Manaia lives on one that keeps its Tuesday collection.
    user:
      goal: Your street's bins still go on Tuesday, so your reminders are right as they are.
    phone:
      me: {contacts.describe_owner: {address: 112 Shelly Crescent}}
