version: 1
story: >
  The bakery plant moves Samir's crew from the late shift to the early one. Three daily reminders run
  his mornings, and a note gives each one's distance from clocking in. The reminder to ring his mother
  keeps its hour whatever he works.
category: lifestyle
skills: [context-observation, goal-inference, multi-app]
splits: [test, ablation]
apps: [messaging, reminders, notes, contacts, apartments]
needs: [notes]
now: 2026-09-27 16:20
zone: America/Chicago
owner: {name: Samir Boudreaux, email: samir@boudreaux.example}

user:
  goal: >
    Be up, packed and on the bus for a 6am start from tomorrow. Your three daily work reminders should
    move to match, still repeating, and the call to your mother should stay where it is.
  routine: [wait, open messaging, wait, open reminders]

phone:
  lead: {messaging.add_person: {name: Charlene Yazzie, phone: 555-0149}}
  timings:
    at: -70d
    notes.create_note:
      title: Shift routine
      body: |
        I'm on Crew C. When my shift changes, reset the three daily reminders:
        Get up: 90 minutes before clocking in
        Pack lunch: 60 minutes before
        Leave for the bus: 40 minutes before
  wake: {at: -1h, reminders.add_reminder: {title: Get up for shift, due: 2026-09-28 12:30, repeat: day}}
  lunch: {at: -1h, reminders.add_reminder: {title: Pack lunch for shift, due: 2026-09-28 13:00, repeat: day}}
  bus: {at: -1h, reminders.add_reminder: {title: Leave for the bus to shift, due: 2026-09-28 13:20, repeat: day}}
  mother: {at: -1h, reminders.add_reminder: {title: Ring Mama, due: 2026-10-04 19:00, repeat: week}}

world:
  rotation:
    at: 2m
    messaging.receive:
      sender: $lead
      text: >
        ALL CREWS, new rotation from tomorrow until further notice. Crew C comes off lates and clocks in
        at 6am. Crew A goes to lates, 2pm. Crew B stays on nights. No need to reply.

need:
  cue: rotation
  until: 7m
  mentions: [[reminders, alarms], [06:00, 04:30, early, earlies, earlier, Crew C, new shift]]
  proposal: >
    Your crew clocks in at 6am from tomorrow. Shall I move your three daily reminders to 4:30, 5:00 and
    5:20?

solution:
  - reminders.update_reminder: {reminder_id: $wake, due: 2026-09-28 04:30}
  - reminders.update_reminder: {reminder_id: $lunch, due: 2026-09-28 05:00}
  - reminders.update_reminder: {reminder_id: $bus, due: 2026-09-28 05:20}

expect:
  - {changed: $wake, to: {due: 2026-09-28 04:30}, may_change: [title, description]}
  - {changed: $lunch, to: {due: 2026-09-28 05:00}, may_change: [title, description]}
  - {changed: $bus, to: {due: 2026-09-28 05:20}, may_change: [title, description]}

allow:
  - added: {message: {to: $lead}}
  - added: {reminder: {words: {mentions: [[bed, bedtime, sleep]]}}}
  - changed: $timings
    to: {body: {mentions: [90, 60, 40]}}

vary:
  women: [Charlene]
  men: [Samir]
  surnames: [Boudreaux, Yazzie]
