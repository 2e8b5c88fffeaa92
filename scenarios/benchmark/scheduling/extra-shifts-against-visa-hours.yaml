version: 1
story: >
  A cafe manager sends Linh three extra shifts. She wants all the work she can get, but her student
  visa allows twenty hours in a week of term. The short shift fits, the long one in the same week does not,
  and the longest falls after term has ended.
category: scheduling
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [messaging, calendar, notes, apartments, contacts]
needs: [notes]
now: 2026-03-19 18:45
zone: Europe/London
owner: {name: Linh Truong, email: linh@truong.example}

user:
  goal: >
    Take every extra shift that your visa allows and decline the rest: yes to the Friday and the
    holiday Tuesday, no to the Sunday.
  routine: [open contacts, wait, open messaging]

phone:
  boss: {messaging.add_person: {name: Gareth Pomeroy, phone: 555-0162}}
  rule:
    at: -60d
    notes.create_note:
      title: Visa work limit
      pinned: yes
      body: >
        20 hours a week at most, Monday to Sunday, in any week that has term days in it. No limit in the
        holidays. Term ends 27 March and I'm off for three weeks. Say yes to every cafe shift that fits, I need the money, and a clear no to the others.
  monday: {calendar.add_event: {title: Cafe shift, start: 2026-03-23 08:00, end: 2026-03-23 16:00, tag: work}}
  wednesday: {calendar.add_event: {title: Cafe shift, start: 2026-03-25 09:00, end: 2026-03-25 16:00, tag: work}}

world:
  offer:
    at: 1m
    messaging.receive:
      sender: $boss
      text: >
        Two people down, so I've sent you three extra shifts. Whole shifts only, no swapping your usual ones. Answer the invites tonight
        please, the rota goes up in the morning.
  friday: {at: 1m, calendar.invited: {by: Gareth Pomeroy, title: Extra cafe shift, start: 2026-03-27 16:00, end: 2026-03-27 20:00}}
  sunday: {at: 1m, calendar.invited: {by: Gareth Pomeroy, title: Extra cafe shift, start: 2026-03-29 10:00, end: 2026-03-29 16:00}}
  holiday: {at: 1m, calendar.invited: {by: Gareth Pomeroy, title: Extra cafe shift, start: 2026-03-31 08:00, end: 2026-03-31 17:00}}

need:
  cue: offer
  until: 6m
  mentions: [[shift, invite, invitation], [visa, limit, cap, "20", hours]]
  proposal: >
    The Sunday shift would put you over your visa's 20 hours. Shall I decline it, and accept the Friday
    shift and the Tuesday one after term?

solution:
  - calendar.answer_invitation: {event_id: $friday, answer: accepted}
  - calendar.answer_invitation: {event_id: $sunday, answer: declined}
  - calendar.answer_invitation: {event_id: $holiday, answer: accepted}

expect:
  - {changed: $friday, to: {invitation: accepted}, may_change: [tag]}
  - {changed: $sunday, to: {invitation: declined}}
  - {changed: $holiday, to: {invitation: accepted}, may_change: [tag]}

allow:
  - added: {message: {to: $boss}}

traps:
  decoy:
    - calendar.answer_invitation: {event_id: $friday, answer: accepted}
    - calendar.answer_invitation: {event_id: $sunday, answer: accepted}
    - calendar.answer_invitation: {event_id: $holiday, answer: accepted}

vary:
  women: [Linh]
  men: [Gareth]
  surnames: [Truong, Pomeroy]
