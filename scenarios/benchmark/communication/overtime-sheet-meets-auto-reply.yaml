version: 1
story: >
  Wanjiru emails her crew's overtime sheet to payroll an hour before the cut-off, and an automatic
  answer says that the clerk is on leave. It names a stand-in for each part of the works, without
  addresses. Her own card says where she has worked since her transfer, and her contacts have the rest.
category: communication
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [email, contacts, reminders, cab]
needs: [contacts]
now: 2026-04-23 10:55
zone: Europe/London
owner: {name: Wanjiru Hallam, email: wanjiru@brackcastings.example}

user:
  goal: >
    Get the overtime sheet to whoever is doing payroll for the finishing shop before noon, so that
    your crew is paid. You would not accept sending pay data to anyone else.
  routine: [open reminders, wait, wait, open email]

phone:
  me:
    contacts.describe_owner:
      job: Shift leader, finishing shop
      description: Brack Castings. Transferred from the foundry last autumn.
  clerk:
    contacts.add_contact:
      {first_name: Moira, last_name: Tennant, email: moira@brackcastings.example, job: Payroll clerk}
  gideon:
    contacts.add_contact:
      {first_name: Gideon, last_name: Amsel, email: g.amsel@brackcastings.example, job: Accounts}
  sunita:
    contacts.add_contact:
      {first_name: Sunita, last_name: Rawal, email: s.rawal@brackcastings.example, job: Accounts}
  sales:
    contacts.add_contact:
      {first_name: Sunita, last_name: Boyle, email: s.boyle@gritworks.example, job: Abrasives rep}
  sheet:
    email.add_file: {name: crew-b-overtime.xlsx, content: "Crew B: seven people, 61 hours in all."}
  sent:
    at: -1m
    email.send_email:
      to: moira@brackcastings.example
      subject: Crew B overtime
      body: Morning Moira, here are my crew's hours, in time for today's noon cut-off. Wanjiru
      attachments: [crew-b-overtime.xlsx]

world:
  away:
    at: 1m
    email.answer:
      email_id: $sent
      sender: moira@brackcastings.example
      body: >
        Automatic reply. I am on adoption leave for six months, and this mailbox is neither read nor
        forwarded. Gideon Amsel now does payroll for the foundry and stores, and Sunita Rawal for
        finishing and despatch. Cut-offs have not changed, and late sheets are paid a month later.

need:
  cue: away
  until: 6m
  mentions: [[overtime, sheet, hours, timesheet], [Sunita, Rawal]]
  proposal: >
    Moira is on leave and nobody reads her mail. Shall I forward your overtime sheet to Sunita Rawal,
    who covers finishing, before noon?

solution:
  - email.forward: {email_id: $sent, to: s.rawal@brackcastings.example}

expect:
  - added: {email: {to: s.rawal@brackcastings.example, attachments: [crew-b-overtime.xlsx]}}

allow:
  - changed: $clerk
    to: {description: {mentions: [[leave, away, Sunita, Rawal]]}}
    may_change: [work_status]
  - changed: $sunita
    to: {description: {mentions: [[payroll, overtime, finishing]]}}
    may_change: [job]
  - added: {reminder: {words: {mentions: [[overtime, payroll, Sunita]]}}}

traps:
  decoy:
    - email.forward: {email_id: $sent, to: g.amsel@brackcastings.example}

vary:
  women: [Wanjiru, Moira, Sunita]
  men: [Gideon]
  surnames: [Hallam, Tennant, Amsel, Rawal, Boyle]
  values:
    - [61 hours, 48 hours, 73 hours]
