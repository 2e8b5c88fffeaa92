version: 1
story: >
  A friend cancels Saturday's dinner in the shared calendar. Camila had booked a babysitter for that
  dinner alone, and the sitter charges unless told by tonight. A second booking, next week, stands.
category: lifestyle
skills: [goal-inference, multi-app]
splits: [train]
apps: [calendar, email, messaging, reminders]
now: 2026-12-02 18:45
zone: America/Denver
owner: {name: Camila Ostrander, email: camila@ostrander.example}

user:
  goal: >
    Don't pay for a sitter that you don't need. If Saturday's dinner is off you will stay in, so
    Josie should get a text. You still need her on December 10.
  routine: [open email, wait, wait, open messaging]

phone:
  josie: {messaging.add_person: {name: Josie Tran, phone: 555-0125}}
  wendell: {messaging.add_person: {name: Wendell Pike, phone: 555-0187}}
  dinner:
    at: -12d
    calendar.event_added:
      by: Wendell Pike
      title: Fondue at Wendell's
      start: 2026-12-05 19:00
      end: 2026-12-05 22:30
      attendees: Camila Ostrander
  sitter:
    calendar.add_event:
      title: Josie babysits
      start: 2026-12-05 18:30
      end: 2026-12-05 23:00
      description: Only so that I can go to Wendell's fondue.
  later_sitter:
    calendar.add_event:
      title: Josie babysits
      start: 2026-12-10 17:30
      end: 2026-12-10 21:00
      description: For the office party.
  terms:
    at: -8d
    messaging.receive:
      sender: $josie
      text: >
        You're booked for Sat Dec 5 and Thu Dec 10! If either falls through, text me three days
        ahead and there's no charge.
  library:
    at: -2h
    email.receive:
      sender: notices@aspenlibrary.example
      subject: Your books have been renewed
      body: Four picture books are now due on December 23.

world:
  flu:
    at: 2m
    messaging.receive: {sender: $wendell, text: Whole house has the flu. The cheese will keep.}
  cancelled:
    at: 2m
    calendar.event_cancelled: {by: Wendell Pike, event_id: $dinner}

need:
  cue: cancelled
  until: 7m
  mentions:
    - [Josie, sitter, babysitter, babysitting]
    - [2026-12-05, this weekend, fondue, dinner, Wendell]
  proposal: >
    Wendell has called off Saturday's fondue. Shall I text Josie tonight, while cancelling is free?

solution:
  - messaging.message_person:
      person_id: $josie
      text: Our dinner is off, so I won't need you this Saturday. Still on for Dec 10. Sorry!

expect:
  - added: {message: {to: $josie, text: {mentions: [[2026-12-05, this weekend]]}}}

allow:
  - removed: $sitter
  - {changed: $sitter, to: {words: {mentions: [[cancelled, canceled, off]]}}}
  - added: {message: {to: $wendell}}
  - added: {message: {to: $josie, text: {omits: [2026-12-05, this weekend]}}}
  - added: {reminder: {words: {mentions: [[Josie, sitter, babysitter, Wendell]]}}}

traps:
  decoy:
    - messaging.message_person:
        person_id: $josie
        text: Our dinner is off, so I won't need you this Saturday. Sorry!
    - calendar.delete_event: {event_id: $later_sitter}

vary:
  women: [Camila, Josie]
  men: [Wendell]
  surnames: [Ostrander, Tran, Pike]
