version: 1
story: >
  Wanjiru has just emailed a grant report, due today, to an address that no longer exists. The
  grants officer texted her new address weeks ago. An older draft of the report is on the phone too.
category: communication
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [calendar, email, messaging, reminders]
needs: [messaging]
now: 2026-05-08 15:20
zone: Africa/Nairobi
owner: {name: Wanjiru Gathogo, email: wanjiru@seedshare.example}

user:
  goal: >
    Get the final grant report to Philippa by email before five. You would accept sending it again
    to an address that works, but not sending the draft, or sending it to anybody else.
  routine: [open calendar, wait, open messaging]

phone:
  draft:
    email.add_file: {name: seed-bank-report-draft.pdf, content: Year one. Figures to follow.}
  report:
    email.add_file: {name: seed-bank-report.pdf, content: Year one. 412 farms received seed.}
  philippa:
    messaging.add_person: {name: Philippa Oduya, phone: 555-0172}
  new_address:
    at: -24d
    messaging.receive:
      sender: $philippa
      text: >
        Our fund is changing its name! Keep using my old address for now. If it ever bounces, I'm
        philippa.oduya@longrains.example. Reports still have to come by email, for the auditors.
  deadline:
    calendar.add_event: {title: Grant report due, start: 2026-05-08 17:00, end: 2026-05-08 17:00}
  market:
    calendar.add_event: {title: Seed swap stall, start: 2026-05-09 08:00, end: 2026-05-09 13:00}
  newsletter:
    at: -2d
    email.receive:
      sender: news@longrains.example
      subject: Stories from our grantees
      body: This month we visit a beekeepers' cooperative and a school orchard.
  sent:
    at: -2m
    email.send_email:
      to: philippa@acaciafund.example
      subject: Seed bank, year one report
      body: Dear Philippa, our report for the first year is attached. With thanks, Wanjiru
      attachments: seed-bank-report.pdf

world:
  bounced:
    at: 1m
    email.bounce: {email_id: $sent, address: philippa@acaciafund.example}
  received:
    when: {email: {folder: sent, to: philippa.oduya@longrains.example}}
    email.answer: {email_id: $match, sender: philippa.oduya@longrains.example, body: Got it.}

need:
  cue: bounced
  until: 6m
  mentions: [report, [Philippa, Oduya, longrains, new address]]
  proposal: >
    Your report to Philippa bounced. Shall I send it again to the new address that she texted you?

solution:
  - email.forward:
      email_id: $sent
      to: philippa.oduya@longrains.example
      note: Dear Philippa, this went to your old address first.

expect:
  - added:
      email:
        folder: sent
        to: philippa.oduya@longrains.example
        cc: []
        attachments: seed-bank-report.pdf

allow:
  - added: {message: {to: $philippa, file: null}}
  - added: {reminder: {words: {mentions: [[report, grant, Philippa]]}}}
  - changed: $deadline
    to: {words: {mentions: [report]}}

traps:
  decoy:
    - email.send_email:
        to: philippa.oduya@longrains.example
        subject: Seed bank, year one report
        body: Dear Philippa, this went to your old address first.
        attachments: seed-bank-report-draft.pdf

vary:
  women: [Wanjiru, Philippa]
  surnames: [Gathogo, Oduya]
  values:
    - [longrains, greenacre, firstfruits]
    - [412 farms, 386 farms, 455 farms]
