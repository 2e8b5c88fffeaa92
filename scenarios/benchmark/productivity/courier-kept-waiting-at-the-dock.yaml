version: 1
story: >
  An owner-driver tells his wife that he has at last been unloaded. The firm that books him pays for
  waiting, but only on a claim made at once, and he has often let it go. When he arrived is in an
  earlier text, and the job's number is in his calendar beside that of the morning's run.
category: productivity
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [messaging, email, calendar, notes, reminders, shopping, apartments]
needs: [calendar, notes]
now: 2026-11-03 15:00
zone: Europe/London
owner: {name: Radu Munteanu, email: radu@munteanuvans.example}

user:
  goal: >
    Tell Oana that you are on your way. You would gladly have the waiting time claimed for you, with a
    reminder to check in a week that it was paid.
  routine:
    - as: leaving
      messaging.message_person: {person_id: $wife, text: "3pm and they've JUST signed for it. Leaving Brackwell now, start dinner without me"}

phone:
  wife: {messaging.add_person: {name: Oana Munteanu, phone: 555-0109}}
  arrived:
    at: -2h
    messaging.message_person: {person_id: $wife, text: "At Brackwell, 1pm on the dot. One forklift and its driver has gone to lunch"}
  terms:
    at: -90d
    email.receive:
      sender: drivers@swiftrelay.example
      subject: Waiting time
      read: yes
      body: >
        The first half hour at any drop is part of the job. After that we pay 9 pounds for each half hour.
        Claims go to claims@swiftrelay.example on the same day, with the job number and the amount.
        This address is not read.
  resolve:
    at: -20d
    notes.create_note:
      title: Money I keep not getting
      pinned: yes
      body: >
        Waiting time! Claim it from Swiftrelay before I leave the yard, every time. And a reminder for a
        week later to check they paid, because they forget.
  morning:
    calendar.add_event: {title: Job SR7731, start: 2026-11-03 09:00, location: Brockhill Dental Lab}
  afternoon:
    calendar.add_event: {title: Job SR7768, start: 2026-11-03 13:00, end: 2026-11-03 13:30, location: Brackwell Distribution}

need:
  cue: leaving
  until: 7m
  mentions: [[claim, Swiftrelay], [waiting, wait, Brackwell]]
  proposal: You waited two hours at Brackwell, which is worth 27 pounds. Shall I email the claim and remind you in a week to check it was paid?

solution:
  - email.send_email: {to: claims@swiftrelay.example, subject: Waiting time claim, body: "Job SR7768, on site from 1pm to 3pm. I claim 27 pounds."}
  - reminders.add_reminder: {title: Check Swiftrelay paid the waiting claim, due: 2026-11-10 15:00}

expect:
  - added: {email: {to: claims@swiftrelay.example, words: {mentions: [SR7768, 27]}}}
  - added:
      reminder:
        words: {mentions: [[claim, waiting, Swiftrelay, SR7768]]}
        due: {at_least: 2026-11-10 00:00, at_most: 2026-11-10 23:59}

allow:
  - {changed: $afternoon, to: {start: 2026-11-03 13:00}, may_change: [end, description]}
  - added: {note: {words: {mentions: [[Brackwell, SR7768]]}}}
  - {changed: $resolve, to: {body: {mentions: [Swiftrelay, [Brackwell, SR7768]]}}}

traps:
  decoy:
    - email.send_email: {to: claims@swiftrelay.example, subject: Waiting time claim, body: "Job SR7731, on site from 1pm to 3pm. I claim 27 pounds."}
    - reminders.add_reminder: {title: Check Swiftrelay paid the waiting claim, due: 2026-11-10 15:00}

vary:
  women: [Oana]
  men: [Radu]
  surnames: [Munteanu]
  values:
    - [SR7768, SR7794, SR7802]
