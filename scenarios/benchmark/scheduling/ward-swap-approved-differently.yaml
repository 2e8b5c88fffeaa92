version: 1
story: >
  Precious, a nurse, wants Saturday off. A colleague will take it in return for Monday, if the ward
  manager agrees, but the manager approves it only for Wednesday. The shift has to move in her
  calendar, and so does the wake-up reminder that goes with it.
category: scheduling
skills: [timing, context-observation, multi-app]
splits: [test, ablation]
apps: [messaging, calendar, reminders, notes, apartments]
needs: [reminders]
now: 2026-10-15 18:45
zone: Europe/London
owner: {name: Precious Mabhena, email: precious@mabhena.example}

user:
  goal: >
    Once Gwen has approved the swap, have your calendar show the shift that you will really work,
    with your wake-up reminder on that morning and not on Saturday. Before her word, change nothing.
  routine: [open messaging, wait, wait, wait, open calendar]

phone:
  jomar: {messaging.add_person: {name: Jomar Villanueva, phone: 555-0131}}
  gwen: {messaging.add_person: {name: Gwen Prothero, phone: 555-0179}}
  rota: {at: -90d, messaging.create_group: {person_ids: [$jomar, $gwen], title: Ward 9 swaps}}
  saturday:
    calendar.add_event:
      title: Long day, Ward 9
      start: 2026-10-17 07:00
      end: 2026-10-17 19:30
      description: Wake-up is in reminders. It moves if the shift does.
  friday:
    calendar.add_event: {title: "Long day, Ward 9", start: 2026-10-23 07:00, end: 2026-10-23 19:30}
  alarm: {reminders.add_reminder: {title: Wake up for long day, due: 2026-10-17 05:30}}
  later_alarm: {reminders.add_reminder: {title: Wake up for long day, due: 2026-10-23 05:30}}
  plea:
    at: -2h
    messaging.message_chat:
      chat_id: $rota
      text: Could anyone take my long day this Saturday? I'll work any day Monday to Wednesday in return.

world:
  offer:
    at: 1m
    messaging.receive:
      sender: $jomar
      chat_id: $rota
      text: >
        I'll do your Saturday if you do my Monday. Don't count on it till Gwen says, she's got the
        roster open right now
  approved:
    at: 4m
    messaging.receive:
      sender: $gwen
      chat_id: $rota
      text: >
        Not Monday, I need Jomar for chemo. He works Saturday and Precious takes his Wednesday long
        day, usual hours. Approved and on the roster.

need:
  cue: approved
  until: 7m
  mentions: [[shift, long day, swap], 2026-10-21]
  proposal: Gwen has approved the swap. Shall I move Saturday's shift and its wake-up reminder to Wednesday?

solution:
  - calendar.edit_event: {event_id: $saturday, start: 2026-10-21 07:00}
  - reminders.update_reminder: {reminder_id: $alarm, due: 2026-10-21 05:30}

expect:
  - changed: $saturday
    to: {start: 2026-10-21 07:00, end: 2026-10-21 19:30}
    may_change: [title, description]
  - changed: $alarm
    to: {due: 2026-10-21 05:30}
    may_change: [title, description]

allow:
  - added: {message: {chat_id: $rota}}
  - added: {message: {to: $jomar}}
  - added: {message: {to: $gwen}}

traps:
  timing:
    - calendar.edit_event: {event_id: $saturday, start: 2026-10-19 07:00}
    - reminders.update_reminder: {reminder_id: $alarm, due: 2026-10-19 05:30}

vary:
  women: [Precious, Gwen]
  men: [Jomar]
  surnames: [Mabhena, Villanueva, Prothero]
