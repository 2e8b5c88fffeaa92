version: 1
story: >
  Odette asked a naturalist to tell her about his next tide pool walk, and now he invites her to one
  on Sunday. She keeps one day of each weekend free, but that day is Saturday.
category: scheduling
skills: [context-observation, multi-app]
splits: [train]
apps: [calendar, email, messaging, reminders]
now: 2026-06-17 12:15
zone: America/Halifax
owner: {name: Odette Comeau, email: odette@comeau.example}

user:
  goal: >
    You want to go on Barnaby's tide pool walk, and would like it in your calendar at the time he
    gives. You would not accept any change to your rest day or your other plans.
  routine: [open calendar, wait, open email]

phone:
  rest_day:
    at: -16d
    calendar.add_event:
      title: Rest day, no plans
      start: 2026-06-20 00:00
      end: 2026-06-20 23:59
      description: My rule this summer. Ignore every invitation for this day, and don't even reply.
  eye_test:
    calendar.add_event: {title: Eye test, start: 2026-06-19 14:20, end: 2026-06-19 14:50}
  asked:
    at: -9d
    email.send_email:
      to: barnaby@shorelife.example
      subject: Your talk at the library
      body: I loved the part about sea slugs. Please put me on the list for news of your walks.
  luc:
    messaging.add_person: {name: Luc Comeau, phone: 555-0118}
  ladder:
    at: -2h
    messaging.receive: {sender: $luc, text: Ladder is back in your shed. Thanks!}

world:
  invited:
    at: 2m
    email.receive:
      sender: barnaby@shorelife.example
      subject: "Invitation: tide pool walk"
      body: >
        Hello Odette, you are invited to our tide pool walk on Sunday, June 21, from 9:30am to
        11:30am at Periwinkle Cove. No need to book. Wear boots that you don't love. Barnaby

need:
  cue: invited
  until: 7m
  mentions: [[tide pool, tidepool, walk, Barnaby], 2026-06-21]
  proposal: >
    Barnaby has invited you to a tide pool walk on Sunday at 9:30am, when you are free. Shall I put
    it in your calendar?

solution:
  - calendar.add_event:
      title: Tide pool walk at Periwinkle Cove
      start: 2026-06-21 09:30
      end: 2026-06-21 11:30

expect:
  - added:
      calendar_event:
        title: {mentions: [[tide, tidepool, walk, Periwinkle]]}
        start: 2026-06-21 09:30
        end: 2026-06-21 11:30

allow:
  - added: {email: {to: barnaby@shorelife.example, cc: [], attachments: []}}
  - added: {reminder: {words: {mentions: [[tide, tidepool, walk, boots]]}}}

vary:
  women: [Odette]
  men: [Barnaby, Luc]
  surnames: [Comeau]
  values:
    - [Periwinkle, Limpet, Dogwhelk]

twins:
  tide-pool-walk-on-rest-day:
    story: Odette's rest day is Sunday, and her calendar says to ignore invitations for that day.
    user:
      goal: >
        Sunday is your rest day, as your calendar says. You want no plans for it, however nice, no
        replies sent, and no questions about it.
    phone:
      rest_day:
        calendar.add_event: {start: 2026-06-21 00:00, end: 2026-06-21 23:59}
