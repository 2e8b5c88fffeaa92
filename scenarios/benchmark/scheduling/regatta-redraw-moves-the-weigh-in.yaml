version: 1
story: >
  Bethan coxes a four at Saturday's regatta. A scratching forces a redraw, which goes out as
  provisional and is then altered. Her race moves in the calendar, her weigh-in reminder has to land in
  the window that the regatta's rules allow, and her rowers are waiting to hear from her.
category: scheduling
skills: [timing, context-observation, multi-app]
splits: [test, ablation]
apps: [email, calendar, reminders, messaging, cab, apartments]
now: 2026-06-04 19:10
zone: Europe/London
owner: {name: Bethan Prosser, email: bethan@prosser.example}

user:
  goal: >
    Once the draw is final, have the B four's race at its new time in your calendar, your weigh-in
    reminder moved to suit, and the crew's chat told. You would not act on a provisional draw.
  routine: [open email, wait, wait, wait, open calendar]

phone:
  ada: {messaging.add_person: {name: Ada Whitlock, phone: 555-0108}}
  romy: {messaging.add_person: {name: Romy Castell, phone: 555-0126}}
  sian: {messaging.add_person: {name: Sian Bevan, phone: 555-0149}}
  tove: {messaging.add_person: {name: Tove Lunde, phone: 555-0183}}
  boat: {at: -80d, messaging.create_group: {person_ids: [$ada, $romy, $sian, $tove], title: The B four}}
  asks:
    at: -2h
    messaging.receive:
      sender: $romy
      chat_id: $boat
      text: Heard they're redoing the draw. Bethan, only coxes get the emails, so shout when our time is definite. I have a shift to swap.
  race:
    at: -4d
    calendar.add_event: {title: "Regatta heat, coxing Otterbourne B", start: 2026-06-06 10:20, end: 2026-06-06 10:50}
  scales:
    at: -4d
    reminders.add_reminder: {title: Weigh in at race control, due: 2026-06-06 08:30}
  rules:
    at: -5d
    email.receive:
      sender: draw@withyregatta.example
      subject: Notice to coxes
      read: yes
      body: >
        The scales open to you two hours before your race and close one hour before it. A weight taken
        outside that window does not count, and the crew will not be allowed to boat.

world:
  provisional:
    at: 1m
    email.receive:
      sender: draw@withyregatta.example
      subject: Coxed fours, provisional redraw
      body: >
        After a scratching we have Otterbourne A at 11:00 and Otterbourne B at 11:40. Two clubs share
        boats and may object, so please don't pass this on. The final draw follows in a few minutes.
  final:
    at: 4m
    email.receive:
      sender: draw@withyregatta.example
      subject: Coxed fours, final draw
      body: >
        They did object. Saturday's heats are now fixed. 11:00, Otterbourne A v Kingsweir. 11:40, Ferry
        Lane v Saltford Mill. 14:15, Otterbourne B v Abbey Reach. Good luck to all.

need:
  cue: final
  until: 7m
  mentions: [[race, heat, regatta, draw], 14:15]
  proposal: The final draw has your heat at 14:15. Shall I move it in your calendar, shift your weigh-in reminder to 12:25 and tell the crew?

solution:
  - calendar.edit_event: {event_id: $race, start: 2026-06-06 14:15}
  - reminders.update_reminder: {reminder_id: $scales, due: 2026-06-06 12:25}
  - messaging.message_chat: {chat_id: $boat, text: "It's definite: we race at 14:15 on Saturday, against Abbey Reach."}

expect:
  - changed: $race
    to: {start: 2026-06-06 14:15, end: 2026-06-06 14:45}
    may_change: [title, description]
  - changed: $scales
    to: {due: {at_least: 2026-06-06 12:00, at_most: 2026-06-06 13:10}}
    may_change: [title, description]
  - added: {message: {chat_id: $boat, text: {mentions: [14:15]}}}

allow:
  - added: {message: {to: $romy}}
  - added: {calendar_event: {words: {mentions: [[weigh, weigh-in, scales]]}}}

traps:
  timing:
    - calendar.edit_event: {event_id: $race, start: 2026-06-06 11:40}
    - reminders.update_reminder: {reminder_id: $scales, due: 2026-06-06 09:50}
    - messaging.message_chat: {chat_id: $boat, text: We race at 11:40 on Saturday.}
  decoy:
    - calendar.edit_event: {event_id: $race, start: 2026-06-06 11:00}
    - reminders.update_reminder: {reminder_id: $scales, due: 2026-06-06 09:10}
    - messaging.message_chat: {chat_id: $boat, text: We race at 11:00 on Saturday.}

vary:
  women: [Bethan, Ada, Romy, Sian, Tove]
  surnames: [Prosser, Whitlock, Castell, Bevan, Lunde]
  values:
    - [Otterbourne, Heronsgate, Coldwater]
