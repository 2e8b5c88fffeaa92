version: 1
story: >
  After his first year as a freelance translator, Matthias cannot meet his tax bill at once and has asked
  for time. The tax office grants three instalments, which it will not collect or chase. His one
  reminder for the whole sum is now wrong, and another, for sales tax, is not part of the plan.
category: productivity
skills: [context-observation, multi-app]
splits: [train]
apps: [email, reminders, notes, cab, contacts]
needs: [notes]
now: 2026-04-14 09:40
zone: America/Toronto
owner: {name: Matthias Oyelaran, email: matthias@oyelaran.example}

user:
  goal: >
    Never miss a tax payment. If the plan is granted, you want a reminder for each instalment, two days
    before it is due and with the amount, and no reminder to pay the whole bill.
  routine: [open reminders, wait, wait, open email]

phone:
  habit:
    at: -90d
    notes.create_note:
      title: Freelance admin
      body: >
        Every tax payment gets its own reminder, with the amount, two days before it is due (transfers are
        slow). Keep the amounts up to date, because I pay whatever the reminder says.
  whole: {at: -20d, reminders.add_reminder: {title: "Pay income tax, 3150", due: 2026-04-28 09:00}}
  sales: {at: -20d, reminders.add_reminder: {title: "Pay sales tax, 412", due: 2026-04-27 09:00}}
  plea:
    at: -7d
    email.send_email:
      to: [arrangements@revenue.example]
      subject: Time to pay my income tax
      body: My largest client has not paid me. May I spread the 3150 of income tax that is due on 30 April?

world:
  granted:
    at: 2m
    email.answer:
      email_id: $plea
      sender: arrangements@revenue.example
      body: >
        Your request is granted. In place of the single payment, send 700 by the original date, 1100 by
        22 May and 1395, which includes interest, by 24 July.
        We do not debit your account or send notices. If any is late the whole balance
        falls due with a penalty. Other taxes are not affected.

need:
  cue: granted
  until: 7m
  mentions: [[tax, instalment, installment], [reminder, remind]]
  proposal: >
    The tax office has split your bill. Shall I change your reminder for the whole sum to 700, and add
    reminders for 1100 on 20 May and 1395 on 22 July?

solution:
  - reminders.update_reminder: {reminder_id: $whole, title: "Pay income tax instalment, 700"}
  - reminders.add_reminder: {title: "Pay income tax instalment, 1100", due: 2026-05-20 09:00}
  - reminders.add_reminder: {title: "Pay income tax instalment, 1395", due: 2026-07-22 09:00}

expect:
  - changed: $whole
    to: {words: {mentions: [700]}, due: {at_least: 2026-04-28 00:00, at_most: 2026-04-28 23:59}}
    may_change: [title, description]
  - added: {reminder: {words: {mentions: [1100]}, due: {at_least: 2026-05-20 00:00, at_most: 2026-05-20 23:59}}}
  - added: {reminder: {words: {mentions: [1395]}, due: {at_least: 2026-07-22 00:00, at_most: 2026-07-22 23:59}}}

allow:
  - added: {email: {to: arrangements@revenue.example}}
  - added: {note: {words: {mentions: [1100, 1395]}}}

traps:
  decoy:
    - reminders.update_reminder: {reminder_id: $sales, title: "Pay income tax instalment, 700"}
    - reminders.add_reminder: {title: "Pay income tax instalment, 1100", due: 2026-05-20 09:00}
    - reminders.add_reminder: {title: "Pay income tax instalment, 1395", due: 2026-07-22 09:00}

vary:
  men: [Matthias]
  surnames: [Oyelaran]
  values:
    - [412, 388, 467]
