version: 1
story: >
  Signe types up the actions from a budget meeting. Three are hers, and two of those are dated only
  by other events in her calendar. A pinned note records that she turns each of her own actions
  into a reminder, and leaves other people's alone.
category: productivity
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [notes, calendar, reminders, contacts, cab]
needs: [calendar]
now: 2026-09-07 11:02
zone: Europe/Copenhagen
owner: {name: Signe Abildgaard, email: signe@nordlys.example}

user:
  goal: >
    Forget none of your actions. You want 9am reminders for the org chart on Wednesday, the headcount
    forecast the day before the board meets, and the licence renewal the day before the vendor review.
  routine:
    - as: minutes
      notes.create_note:
        title: Budget meeting actions
        body: |
          Me: finish the headcount forecast, day before the board meeting.
          Me: redraw the org chart, this Wednesday.
          Rafiq: chase the travel figures by Friday.
          Me: price the licence renewal, day before the vendor review.

phone:
  habit:
    at: -40d
    notes.create_note:
      title: How I handle meeting actions
      pinned: yes
      body: >
        Each action of mine gets its own reminder, at 9am on the day it is due, or it never happens.
        Other people's actions are their own business.
  prep:
    calendar.add_event: {title: Board room AV test, start: 2026-09-10 15:00}
  board:
    calendar.add_event: {title: Board meeting, start: 2026-09-17 13:00, end: 2026-09-17 16:00}
  review:
    calendar.add_event: {title: Vendor review, start: 2026-09-23 10:00}

need:
  cue: minutes
  until: 7m
  mentions: [[reminder, remind], [actions, tasks, items, forecast, headcount]]
  proposal: >
    Shall I set reminders for your three actions: the org chart on Wednesday, the headcount forecast
    on September 16 and the licence renewal on September 22?

solution:
  - reminders.add_reminder: {title: Redraw the org chart, due: 2026-09-09 09:00}
  - reminders.add_reminder: {title: Finish the headcount forecast, due: 2026-09-16 09:00}
  - reminders.add_reminder: {title: Price the licence renewal, due: 2026-09-22 09:00}

expect:
  - added: {reminder: {words: {mentions: [chart]}, due: 2026-09-09 09:00, repeat: never}}
  - added: {reminder: {words: {mentions: [[forecast, headcount]]}, due: 2026-09-16 09:00, repeat: never}}
  - added:
      reminder: {words: {mentions: [[licence, license, renewal]]}, due: 2026-09-22 09:00, repeat: never}

vary:
  women: [Signe]
  men: [Rafiq]
  surnames: [Abildgaard]

twins:
  minutes-stay-off-the-phone:
    story: >
      Signe's pinned note says that her assistant at work tracks every action, and that she wants no
      reminders or calendar entries made from her minutes.
    user:
      goal: You are only jotting down the actions. The office tracks them, and you want no reminders.
    phone:
      habit:
        notes.create_note:
          body: >
            My PA reads my meeting notes and puts every action in the office tracker. No reminders or
            calendar entries for them on this phone, ever. I was getting everything twice.
