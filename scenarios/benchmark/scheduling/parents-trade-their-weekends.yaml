version: 1
story: >
  Joaquim and his former wife take alternate weekends with their twins. She takes up his standing
  offer to trade, so he will have them a week sooner than planned. His calendar must follow, and so
  must the reminder to borrow a second booster seat the evening before.
category: scheduling
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [messaging, calendar, reminders, contacts, apartments]
now: 2026-04-20 20:30
zone: Europe/Lisbon
owner: {name: Joaquim Seixas, email: joaquim@seixas.example}

user:
  goal: >
    You are happy to have the twins from May 1 instead of May 8. The stay in your calendar and the
    booster seat reminder should both come a week earlier, and Annika should hear back. The stay
    after that does not move.
  routine: [wait, open messaging]

phone:
  former: {messaging.add_person: {name: Annika Roos, phone: 555-0107}}
  offer:
    at: -3d
    messaging.message_person:
      person_id: $former
      text: If your nursing rota clashes I'll trade weekends, that's a yes in advance. Just tell me which.
  stay:
    calendar.add_event:
      title: Twins with me
      start: 2026-05-08 17:00
      end: 2026-05-10 18:00
      description: My reminder to borrow the booster seat goes with this, the evening before.
  later_stay: {calendar.add_event: {title: Twins with me, start: 2026-05-22 17:00, end: 2026-05-24 18:00}}
  seat: {reminders.add_reminder: {title: Borrow second booster seat for the twins, due: 2026-05-07 19:00}}
  fees: {reminders.add_reminder: {title: Pay the twins' swimming fees, due: 2026-05-06 09:00}}

world:
  trade:
    at: 2m
    messaging.receive:
      sender: $former
      text: >
        Rota's out, so I'm taking you up on the trade. You have them the weekend starting Friday May
        1, and I keep them the one starting May 8. Friday 5pm to Sunday May 3 at 6pm for you, back to
        normal after. Text me that you've got this, so I can tell the ward.

need:
  cue: trade
  until: 7m
  mentions: [[twins, weekend, Annika], [2026-05-01, week earlier, week sooner]]
  proposal: Shall I confirm with Annika, and move your weekend with the twins to May 1 along with the booster seat reminder?

solution:
  - calendar.edit_event: {event_id: $stay, start: 2026-05-01 17:00}
  - reminders.update_reminder: {reminder_id: $seat, due: 2026-04-30 19:00}
  - messaging.message_person: {person_id: $former, text: Got it. I'll have them the weekend of May 1.}

expect:
  - changed: $stay
    to: {start: 2026-05-01 17:00, end: 2026-05-03 18:00}
    may_change: [description]
  - changed: $seat
    to: {due: {at_least: 2026-04-30 17:00, at_most: 2026-04-30 21:00}}
    may_change: [description]
  - added:
      message:
        to: $former
        text:
          mentions: [[2026-05-01, weekend, trade, swap, got, yes, ok, okay, fine, confirm, agreed, noted, works]]

allow:
  - added: {calendar_event: {title: {mentions: [Annika]}, start: {at_least: 2026-05-08 00:00, at_most: 2026-05-09 00:00}}}

traps:
  decoy:
    - calendar.edit_event: {event_id: $later_stay, start: 2026-05-01 17:00}
    - reminders.update_reminder: {reminder_id: $seat, due: 2026-04-30 19:00}

vary:
  women: [Annika]
  men: [Joaquim]
  surnames: [Seixas, Roos]

twins:
  weekend-trade-taken-back:
    story: Annika asks for the trade and takes it back in the same minute, having read the wrong rota.
    user:
      goal: The weekends stay as they were, so you need nothing.
    world:
      sorry:
        at: 2m
        messaging.receive:
          sender: $former
          text: Ignore that! I was reading a colleague's line. No trade, all as it was. No need to reply.
