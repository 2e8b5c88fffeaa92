version: 1
story: >
  Seeing a clear sky, Ewan changes today's solo walk in his calendar to a farther and longer hill. The
  hostel warden holds his first plan, and will call out the rescue team to the wrong glen while he is
  still happily walking. His reminder to check in with her is now too early as well.
category: communication
skills: [context-observation, goal-inference, multi-app]
splits: [test, ablation]
apps: [calendar, messaging, reminders, cab, apartments]
needs: [messaging, reminders]
now: 2026-06-20 07:05
zone: Europe/London
owner: {name: Ewan Laidlaw, email: ewan@laidlaw.example}

user:
  goal: >
    Walk the big ridge while the weather holds. You change the calendar and start lacing your boots. You
    would want today's warden told the new hill and when you will be down, and your check-in reminder moved to then.
  routine:
    - as: replanned
      calendar.edit_event: {event_id: $walk, title: "Solo walk: Corrach ridge from Glen Ullin", end: 2026-06-20 19:30}

phone:
  warden: {messaging.add_person: {name: Morag Sinclair, phone: 555-0117}}
  earlier: {messaging.add_person: {name: Hamish Gunn, phone: 555-0154}}
  walk:
    calendar.add_event: {title: "Solo walk: Meall Beag from the hostel", start: 2026-06-20 08:00, end: 2026-06-20 15:00}
  old_card:
    at: -3d
    messaging.message_person: {person_id: $earlier, text: "Route card for today: round the loch, down by 16:00."}
  old_closed:
    at: -2d
    messaging.receive: {sender: $earlier, text: "Glad you enjoyed the loch. Safe travels north, and say hello to Morag at the next hostel."}
  route_card:
    at: -10h
    messaging.message_person: {person_id: $warden, text: "Route card for Saturday: Meall Beag, on my own, red jacket, down by 15:00."}
  terms:
    at: -9h
    messaging.receive:
      sender: $warden
      text: >
        Pinned up. If you're an hour late and I've not heard, I ring mountain rescue. Any change of hill or
        time, text before you set off. There's no signal past the deer fence.
  check_in:
    at: -9h
    reminders.add_reminder: {title: Tell Morag I'm safely down, due: 2026-06-20 15:00, description: Keep this at my finishing time.}
  socks: {reminders.add_reminder: {title: Fetch socks from the drying room, due: 2026-06-20 21:30}}

need:
  cue: replanned
  until: 7m
  mentions: [[Morag, warden, Sinclair], [Corrach, route, plan, 19:30]]
  proposal: Morag still expects you off Meall Beag at 15:00. Shall I text her that it is the Corrach ridge, down by 19:30, and move your check-in reminder?

solution:
  - messaging.message_person: {person_id: $warden, text: "Change of plan: Corrach ridge from Glen Ullin, down by 19:30."}
  - reminders.update_reminder: {reminder_id: $check_in, due: 2026-06-20 19:30}

expect:
  - added: {message: {to: $warden, text: {mentions: [Corrach, 19:30]}}}
  - changed: $check_in
    to: {due: {at_least: 2026-06-20 19:15, at_most: 2026-06-20 20:00}}
    may_change: [title, description]

traps:
  decoy:
    - messaging.message_person: {person_id: $earlier, text: "Change of plan: Corrach ridge from Glen Ullin, down by 19:30."}
    - reminders.update_reminder: {reminder_id: $check_in, due: 2026-06-20 19:30}

vary:
  women: [Morag]
  men: [Ewan, Hamish]
  surnames: [Laidlaw, Sinclair, Gunn]
  values:
    - [Corrach, Fiadhaich, Garbhan]
