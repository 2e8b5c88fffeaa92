version: 1
story: >
  Mariam enters an appointment at which a consulate will take her passport for ten days. In those days
  she is due to open a bank account, for which only the original will do. The banker has told her
  of two other openings, and one of them falls before she parts with it.
category: scheduling
skills: [context-observation, goal-inference, multi-app]
splits: [test, ablation]
apps: [calendar, email, notes, shopping]
needs: [email]
now: 2026-10-05 12:20
zone: Europe/Dublin
owner: {name: Mariam Chaudhry, email: mariam@chaudhry.example}

user:
  goal: >
    Get your conference visa and open a bank account. You have not noticed that both need your passport.
    You would have Declan asked for the opening before the consulate, and the calendar changed to match.
  routine:
    - as: booking
      calendar.add_event: {title: Hand in passport at consulate, start: 2026-10-08 09:00}

phone:
  rules:
    at: -4d
    email.receive:
      sender: noreply@visadesk.example
      subject: Before your consulate appointment
      read: yes
      body: >
        The consulate keeps your passport for ten days from your appointment, and cannot lend it back.
        Appointments cannot be changed once they are booked.
  banker:
    at: -2d
    email.receive:
      sender: declan@liffeymutual.example
      subject: Opening your account
      read: yes
      body: >
        Hello Mariam, you are booked for 12 October at 2pm. Bring your passport itself, as I can't accept
        a copy or any other ID. I am also holding 7 October at 3:30pm and 15 October at 11am. If you'd rather have one of those, just
        reply and consider it yours. After that I've nothing for a month. Declan
  bank:
    calendar.add_event: {title: Open bank account, start: 2026-10-12 14:00, end: 2026-10-12 14:45, location: Liffey Mutual}
  seminar:
    calendar.add_event: {title: Doctoral seminar, start: 2026-10-07 10:00, end: 2026-10-07 12:00}

need:
  cue: booking
  until: 7m
  mentions: [[bank, Declan, Liffey], 2026-10-07]
  proposal: >
    The consulate will still have your passport when the bank needs it. Shall I tell Declan that you'll take
    7 October at 3:30pm instead, and move it in your calendar?

solution:
  - email.reply: {email_id: $banker, body: "Hello Declan, I will take 7 October at 3:30pm instead, please. Mariam"}
  - calendar.edit_event: {event_id: $bank, start: 2026-10-07 15:30}

expect:
  - added: {email: {folder: sent, to: declan@liffeymutual.example, words: {mentions: [2026-10-07]}}}
  - changed: $bank
    to: {start: 2026-10-07 15:30, end: {at_least: 2026-10-07 16:00, at_most: 2026-10-07 16:30}}
    may_change: [title, description]

allow:
  - added: {note: {words: {mentions: [passport]}}}
  - added: {calendar_event: {title: {mentions: [passport, [back, collect, return, ready]]}}}

traps:
  decoy:
    - email.reply: {email_id: $banker, body: "Hello Declan, I will take 15 October at 11am instead, please. Mariam"}
    - calendar.edit_event: {event_id: $bank, start: 2026-10-15 11:00}

vary:
  women: [Mariam]
  men: [Declan]
  surnames: [Chaudhry]
