version: 1
story: >
  Henrike accepts the hospital's calendar invitation to a gastroscopy. The leaflet, emailed a week
  ago, gives the hours at which to stop eating and drinking only as spans before the procedure. She
  was sent home once for having had breakfast, and has since resolved to set reminders.
category: scheduling
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [calendar, email, reminders, cab, apartments]
needs: [email]
now: 2026-10-05 09:40
zone: Europe/Amsterdam
owner: {name: Henrike Bosman, email: henrike@bosman.example}

user:
  goal: >
    Accept Thursday's gastroscopy, and not be sent home this time. You would like one reminder to
    stop eating at 8:30 that morning and another to stop drinking at 12:30.
  routine:
    - as: accepting
      calendar.answer_invitation: {event_id: $scope, answer: accepted}

phone:
  leaflet:
    at: -7d
    email.receive:
      sender: endoscopy@zuiderkliniek.example
      subject: Preparing for your gastroscopy
      read: yes
      body: >
        Your appointment will come as a calendar invitation. Stop eating 6 hours before it starts.
        You may have water until 2 hours before, and then nothing at all. You have chosen the throat
        spray, so you can travel home alone.
  resolve:
    at: -6d
    email.receive:
      sender: henrike@bosman.example
      subject: Gastroscopy, note to self
      read: yes
      body: >
        NOT being sent home again over a slice of toast. I'll answer the invitation myself, when
        work says that I can have the day. Once I've accepted the slot, and not before, set two
        reminders from the leaflet: one for when food stops, one for when water stops.
  scope:
    at: -1h
    calendar.invited:
      by: Endoscopy unit
      title: Gastroscopy
      start: 2026-10-08 14:30
      end: 2026-10-08 15:00
      location: Zuiderkliniek, second floor
      description: You must come fasting. See the leaflet that we emailed.
  dentist: {calendar.add_event: {title: Dental check-up, start: 2026-10-13 10:00}}

need:
  cue: accepting
  until: 7m
  mentions: [[reminders, remind], [fasting, fast, eating, food, gastroscopy]]
  proposal: For Thursday's gastroscopy, shall I set reminders to stop eating at 8:30 and drinking at 12:30?

solution:
  - reminders.add_reminder: {title: Stop eating, due: 2026-10-08 08:30}
  - reminders.add_reminder: {title: Stop drinking water, due: 2026-10-08 12:30}

expect:
  - added:
      reminder:
        due: {at_least: 2026-10-08 07:45, at_most: 2026-10-08 08:30}
        words: {mentions: [[eat, food, fast, meal]]}
  - added:
      reminder:
        due: {at_least: 2026-10-08 11:45, at_most: 2026-10-08 12:30}
        words: {mentions: [[water, drink, fluids, liquids, by mouth]]}

allow:
  - {changed: $scope, to: {description: {mentions: [[eat, food, fast]]}}}

vary:
  women: [Henrike]
  surnames: [Bosman]

twins:
  fasting-reminders-already-set:
    story: The unit gave Henrike the time by phone, and she set both reminders before the invitation came.
    user:
      goal: Accept the gastroscopy. Your reminders for it are set, and you need nothing else.
    phone:
      food: {at: -2h, reminders.add_reminder: {title: Gastroscopy - stop eating, due: 2026-10-08 08:30}}
      water: {at: -2h, reminders.add_reminder: {title: Gastroscopy - stop drinking water, due: 2026-10-08 12:30}}
