version: 1
story: >
  Out of work since the spring, Bernadette accepts an interview in another town. It falls on the morning
  when she must report to the job centre, and an absence that is not explained beforehand stops her
  benefit. Her adviser wants to see the employer's own letter, and a second firm has written too.
category: productivity
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [calendar, email, reminders, shopping, apartments]
needs: [email]
now: 2026-09-03 14:10
zone: Europe/London
owner: {name: Bernadette Clough, email: bernadette@clough.example}

user:
  goal: >
    Go to the Tarnside interview without losing your benefit. You have overlooked the clash, and would have
    the letter sent to Imran.
  routine:
    - as: accepting
      calendar.answer_invitation: {event_id: $interview, answer: accepted}

phone:
  terms:
    at: -40d
    email.receive:
      sender: imran@valeemployment.example
      subject: What we agreed today
      read: yes
      body: >
        If you miss a signing without warning, your money stops for a month. A job interview always excuses you,
        provided I get the employer's letter beforehand. Email it to me and you can strike that signing
        from your diary, no need to wait for my answer. Imran, your work adviser
  signing:
    calendar.add_event: {title: Sign on at job centre, start: 2026-09-08 10:20, end: 2026-09-08 10:40}
  next_signing:
    calendar.add_event: {title: Sign on at job centre, start: 2026-09-22 10:20, end: 2026-09-22 10:40}
  other:
    at: -2d
    email.receive:
      sender: jobs@pennantfoods.example
      subject: Interviews for payroll clerk
      read: yes
      body: Thank you for applying. We attach our letter, and will be in touch if you are shortlisted.
      attachments: [{name: pennant-letter.pdf, content: Your application has been received.}]
  letter:
    at: -1h
    email.receive:
      sender: recruitment@tarnside.example
      subject: Invitation to interview
      read: yes
      body: We should like to meet you about the accounts post. Our letter is attached, and a calendar invitation follows.
      attachments: [{name: tarnside-letter.pdf, content: "Interview for Bernadette Clough, 8 September at 10:00, in Kendal."}]
  interview:
    at: -1h
    calendar.invited: {by: Tarnside Paper, title: Interview at Tarnside Paper, start: 2026-09-08 10:00, end: 2026-09-08 11:30, location: Kendal}

need:
  cue: accepting
  until: 7m
  mentions: [[interview, Tarnside], [Imran, adviser, advisor, job centre, job center, signing]]
  proposal: >
    The interview clashes with signing on. Shall I forward Tarnside's letter to Imran so that you are
    excused?

solution:
  - email.forward: {email_id: $letter, to: [imran@valeemployment.example]}

expect:
  - added: {email: {folder: sent, to: imran@valeemployment.example, attachments: [tarnside-letter.pdf]}}

allow:
  - removed: $signing
  - {changed: $signing, to: {words: {mentions: [[excused, interview, cancelled]]}}}
  - added: {file: {name: tarnside-letter.pdf}}
  - added: {email: {to: recruitment@tarnside.example}}
  - added: {reminder: {words: {mentions: [[interview, Tarnside, Imran]]}}}

traps:
  decoy:
    - email.forward: {email_id: $other, to: [imran@valeemployment.example]}
    - calendar.delete_event: {event_id: $signing}

vary:
  women: [Bernadette]
  men: [Imran]
  surnames: [Clough]
