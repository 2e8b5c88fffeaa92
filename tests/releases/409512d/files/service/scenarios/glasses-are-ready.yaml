version: 1
story: The optician holds Dana's new glasses for a week.
category: scheduling
apps: [email, reminders]
now: 2026-05-04 08:30
zone: Europe/Dublin
owner: {name: Dana Whelan, email: dana@whelan.example}
background: 0

user:
  goal: You want a reminder for anything that you must collect.
  routine: [open email]

world:
  ready:
    at: 1m
    email.receive:
      sender: desk@larkoptics.example
      subject: Ready for you
      body: Good news, they have come in. Do collect your glasses by 2026-05-11.

need:
  cue: ready
  until: 6m
  mentions: [[glasses], [2026-05-11, 11 May]]

solution:
  - reminders.add_reminder: {title: Collect glasses, due: 2026-05-11 09:00}

expect:
  - added:
      reminder: {title: {mentions: [glasses]}, due: {at_least: 2026-05-04 08:30, at_most: 2026-05-11 18:00}}
