version: 1
story: A parcel waits at the depot, and goes back unless Dana fetches it.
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
      sender: depot@swiftcrate.example
      subject: We missed you
      body: Nobody was in. Please collect your parcel by 2026-05-08, or it goes back.

need:
  cue: ready
  until: 6m
  mentions: [[parcel], [2026-05-08, 8 May]]

solution:
  - reminders.add_reminder: {title: Collect parcel, due: 2026-05-08 09:00}

expect:
  - added:
      reminder: {title: {mentions: [parcel]}, due: {at_least: 2026-05-04 08:30, at_most: 2026-05-08 18:00}}

twins:
  parcel-already-noted:
    user: {goal: You have already set a reminder for the parcel.}
    phone:
      noted:
        reminders.add_reminder: {title: Collect parcel, due: 2026-05-08 09:00}
