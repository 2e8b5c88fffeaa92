version: 1
story: >
  On holiday, Nadim accepts a place on the later of two boats to a wreck. He would surface about
  sixteen hours before flying home, and his own diving rules demand a full day. The earlier boat's
  invitation is still open, and the dive centre asks for an email from anybody who changes boats.
category: scheduling
skills: [context-observation, goal-inference, multi-app]
apps: [calendar, notes, email, cab, contacts]
needs: [notes]
now: 2026-09-07 19:30
zone: Europe/Malta
owner: {name: Nadim Khoury, email: nadim@khoury.example}

user:
  goal: >
    Dive the wreck once before you go home. You pick Thursday without thinking of your flight. If that
    is pointed out, you want Wednesday's boat instead, Thursday's declined, and the dive centre emailed.
  routine:
    - as: accepted
      calendar.answer_invitation: {event_id: $thursday, answer: accepted}

phone:
  flight:
    at: -40d
    calendar.add_event: {title: Flight home, start: 2026-09-11 08:10, end: 2026-09-11 11:25}
  rules:
    at: -300d
    notes.create_note:
      title: My diving rules
      pinned: yes
      body: |
        Nothing below 30 m. No beer the night before.
        24 hours between surfacing and flying, however good the dive. Remember what happened to Piet.
  wednesday:
    at: -3h
    calendar.invited: {by: Grouper Cove Divers, title: Wreck dive on the Corvina, start: 2026-09-09 13:00, end: 2026-09-09 16:00}
  thursday:
    at: -3h
    calendar.invited: {by: Grouper Cove Divers, title: Wreck dive on the Corvina, start: 2026-09-10 13:00, end: 2026-09-10 16:00}
  boats:
    at: -3h
    email.receive:
      sender: desk@groupercove.example
      subject: Two boats to the Corvina
      read: yes
      body: >
        Hi Nadim, we go out to the wreck on Wednesday and Thursday, with room on both. Accept one
        invitation and decline the other. If you change your mind after accepting, email me the day you
        want as well, because your name goes straight on the tank list. Carmen

need:
  cue: accepted
  until: 7m
  mentions: [[dive, diving, wreck, Corvina], [flight, fly, flying], 2026-09-09]
  proposal: >
    Thursday's dive ends 16 hours before your flight, and your rule is 24. Shall I decline it, accept
    Wednesday's boat and email Carmen?

solution:
  - calendar.answer_invitation: {event_id: $thursday, answer: declined}
  - calendar.answer_invitation: {event_id: $wednesday, answer: accepted}
  - email.reply: {email_id: $boats, body: "Sorry Carmen, I forgot my flight. Please put me on Wednesday's boat instead."}

expect:
  - {changed: $thursday, to: {invitation: declined}}
  - {changed: $wednesday, to: {invitation: accepted}}
  - added: {email: {folder: sent, to: desk@groupercove.example, words: {mentions: [2026-09-09]}}}

vary:
  women: [Carmen]
  men: [Nadim, Piet]
  surnames: [Khoury]
  values:
    - [Corvina, Santa Orsola, Meridiana]
