version: 1
story: >
  Delmar drags his backyard supper from Sunday to Saturday in the calendar. Three reminders for the
  brisket were counted back from the old hour, and would now have him light the smoker the morning after
  his guests have gone. His recipe gives each step's lead time.
category: scheduling
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [calendar, reminders, notes, cab, apartments]
needs: [notes]
now: 2026-05-19 20:45
zone: America/Chicago
owner: {name: Delmar Quiroga, email: delmar@quiroga.example}

user:
  goal: >
    Rain is forecast for Sunday, so you have phoned round and the supper is now on Saturday at 7pm. You
    move the event yourself, and would like the brisket reminders to follow.
  routine:
    - as: moved
      calendar.edit_event: {event_id: $supper, start: 2026-05-23 19:00}

phone:
  supper:
    calendar.add_event:
      title: Brisket supper in the yard
      start: 2026-05-24 18:00
      end: 2026-05-24 21:00
      description: We eat at the start. My reminders are counted back from it, as in the recipe note.
  recipe:
    at: -200d
    notes.create_note:
      title: Brisket, Abuelo's way
      body: |
        Count back from when we eat.
        Out of the freezer: 72 hours
        Salt and pepper rub: 24 hours
        Light the smoker: 12 hours
  thaw: {reminders.add_reminder: {title: Brisket out of the freezer, due: 2026-05-21 18:00}}
  rub: {reminders.add_reminder: {title: Rub the brisket, due: 2026-05-23 18:00}}
  smoke: {reminders.add_reminder: {title: Light the smoker for the brisket, due: 2026-05-24 06:00}}
  filter: {reminders.add_reminder: {title: Change the AC filter, due: 2026-05-24 10:00}}

need:
  cue: moved
  until: 7m
  mentions: [[brisket, supper, smoker], [reminders, prep, timers, steps]]
  proposal: Your supper is now on Saturday at 7pm. Shall I bring the three brisket reminders forward to match?

solution:
  - reminders.update_reminder: {reminder_id: $thaw, due: 2026-05-20 19:00}
  - reminders.update_reminder: {reminder_id: $rub, due: 2026-05-22 19:00}
  - reminders.update_reminder: {reminder_id: $smoke, due: 2026-05-23 07:00}

expect:
  - {changed: $thaw, to: {due: {at_least: 2026-05-20 18:30, at_most: 2026-05-20 19:00}}, may_change: [description]}
  - {changed: $rub, to: {due: {at_least: 2026-05-22 18:30, at_most: 2026-05-22 19:00}}, may_change: [description]}
  - {changed: $smoke, to: {due: {at_least: 2026-05-23 06:30, at_most: 2026-05-23 07:00}}, may_change: [description]}

allow:
  - {changed: $supper, to: {description: {mentions: [[reminders, smoker, brisket]]}}}

vary:
  men: [Delmar]
  surnames: [Quiroga]

twins:
  brisket-supper-only-runs-later:
    story: Delmar only lets Sunday's supper run an hour longer. They eat at the same time, so the reminders still fit.
    user:
      goal: The neighbours are bringing guitars, so you make the supper end at ten. Nothing else is needed.
      routine:
        - calendar.edit_event: {event_id: $supper, end: 2026-05-24 22:00}
