version: 1
story: >
  Weeks after a road trip, the hire firm passes a speeding notice to Hana, in whose name the camper was rented.
  Three friends took turns at the wheel under a pact that each pays their own fines. Her log says who was driving
  at that hour, and her contacts say where that friend now gets her mail.
category: productivity
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [email, notes, contacts, reminders, shopping, apartments]
needs: [notes, contacts]
now: 2026-03-17 08:40
zone: Pacific/Auckland
owner: {name: Hana Paewai, email: hana@paewai.example}

user:
  goal: >
    Bridget was driving, so she should be sent the notice itself. You also want a reminder to check that she has
    paid before it falls due.
  routine: [wait, open email]

phone:
  morning: {contacts.add_contact: {first_name: Losa, last_name: Tuala, email: losa@tuala.example, phone: 555-0122}}
  afternoon: {contacts.add_contact: {first_name: Bridget, last_name: Kerrigan, email: bk@tussock.example, phone: 555-0164}}
  log:
    at: -23d
    notes.create_note:
      title: Camper trip driving log
      body: |
        The pact: whoever is at the wheel pays the fine. I email the notice on to her, and set myself a reminder for the day before it's due to check she has paid, since it's in my name.
        February 20: Losa until lunch at 1pm, then Bridget to Tekapo
        February 21: Bridget until lunch at 1pm, then Losa to Wanaka
        February 22: me all day

world:
  notice:
    at: 2m
    email.receive:
      sender: fines@wekacampers.example
      subject: Speed camera notice for your camper hire
      body: >
        Kia ora. A camera recorded your camper at 112 km/h on February 20 at 15:42. The fee is 80 dollars, due by
        March 27. Anyone may pay it using the attached notice. After that we charge your card double.
      attachments: [{name: notice-7731.pdf, content: Infringement notice 7731 with payment slip}]

need:
  cue: notice
  until: 7m
  mentions: [[fine, notice, ticket, speeding, camera], [Bridget, Kerrigan]]
  proposal: Your log has Bridget driving when the camera flashed. Shall I forward her the notice, and remind you on March 26 to check that she paid?

solution:
  - email.forward: {email_id: $notice, to: [bk@tussock.example], note: "This one was on your shift, sorry!"}
  - reminders.add_reminder: {title: Check that Bridget paid the speeding fine, due: 2026-03-26 09:00}

expect:
  - added: {email: {folder: sent, to: bk@tussock.example, attachments: [notice-7731.pdf]}}
  - added:
      reminder:
        due: {at_least: 2026-03-26 00:00, at_most: 2026-03-26 23:59}
        words: {mentions: [[Bridget, fine, notice, ticket, speeding, camera]]}

allow:
  - added: {file: {name: notice-7731.pdf}}
  - {changed: $log, to: {body: {mentions: [pact, Tekapo, Wanaka]}}}

traps:
  decoy:
    - email.forward: {email_id: $notice, to: [losa@tuala.example], note: "This one was on your shift, sorry!"}
    - reminders.add_reminder: {title: Check that Losa paid the speeding fine, due: 2026-03-26 09:00}

vary:
  women: [Hana, Bridget, Losa]
  surnames: [Paewai, Kerrigan, Tuala]
  values:
    - [112 km/h, 114 km/h, 111 km/h]
