version: 1
story: >
  After nine days away, the cat strolls in at dawn, and Yevgenia texts her son the news. She is too
  relieved to think of the search that she set going. Her notes list who is still looking, and a
  daily reminder still sends her to the shelter's photos.
category: communication
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [messaging, notes, email, reminders, cab, apartments]
needs: [notes]
now: 2026-06-17 06:12
zone: America/Los_Angeles
owner: {name: Yevgenia Prosser, email: yevgenia@prosser.example}

user:
  goal: >
    Pickle is home. You tell your son, and would be glad to have the search called off: the street's
    chat and the shelter told, and the daily reminder stopped.
  routine:
    - as: news
      messaging.message_person:
        person_id: $son
        text: Pickle is HOME. Walked in the back door, filthy, perfectly well, and asked for breakfast.

phone:
  son: {messaging.add_person: {name: Anton Prosser, phone: 555-0109}}
  lupe: {messaging.add_person: {name: Lupe Arriaga, phone: 555-0133}}
  harlan: {messaging.add_person: {name: Harlan Whitlock, phone: 555-0177}}
  street: {at: -90d, messaging.create_group: {person_ids: [$lupe, $harlan], title: Alder Street}}
  looking:
    at: -10h
    messaging.receive:
      sender: $harlan
      chat_id: $street
      text: No sign of Pickle by the creek. I'll walk it again before work.
  report:
    at: -8d
    email.receive:
      sender: lostpets@bayshelter.example
      subject: Lost cat report for Pickle
      read: yes
      body: >
        Your report is open as case LC4825. If Pickle turns up, email us with the case number so
        that our volunteers can stop matching strays against it.
  search:
    at: -8d
    notes.create_note:
      title: Finding Pickle
      pinned: yes
      body: >
        Out looking: the Alder Street chat, and the shelter (report is in my email). When he's back,
        tell both at once, and delete the daily reminder.
  photos:
    reminders.add_reminder: {title: Check shelter photos for Pickle, due: 2026-06-17 12:00, repeat: day}
  bins: {reminders.add_reminder: {title: Put the bins out, due: 2026-06-18 19:00, repeat: week}}

need:
  cue: news
  until: 7m
  mentions: [[Pickle, cat], [shelter, Alder Street, neighbors, neighbours, search]]
  proposal: Pickle is back! Shall I tell Alder Street and the shelter, and stop the daily reminder?

solution:
  - messaging.message_chat: {chat_id: $street, text: Pickle is home and well. Thank you all for looking!}
  - email.reply: {email_id: $report, body: "Pickle is home, so please close case LC4825. Thank you."}
  - reminders.delete_reminder: {reminder_id: $photos}

expect:
  - added: {message: {chat_id: $street, text: {mentions: [[home, back, found, returned, turned up, safe]]}}}
  - added: {email: {folder: sent, to: lostpets@bayshelter.example, words: {mentions: [LC4825]}}}
  - removed: $photos

allow:
  - changed: $search
    to: {words: {mentions: [Pickle]}}
    may_change: [pinned]
  - {changed: $search, to: {pinned: no}}

vary:
  women: [Yevgenia, Lupe]
  men: [Anton, Harlan]
  surnames: [Prosser, Arriaga, Whitlock]
  values:
    - [Pickle, Biscuit, Domino]
    - [LC4825, LC7310, LC2964]
