version: 1
story: >
  Chidera agrees, in three words, to keep a labmate's fruit flies alive during his leave. His message
  says when each tray last had fresh food and where it lives. Her own crib sheet says how often flies
  need it at each temperature, and that she trusts nothing to memory. One tray is going to someone else.
category: productivity
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [messaging, notes, reminders, email, cab]
needs: [notes]
now: 2026-08-07 16:25
zone: Europe/Berlin
owner: {name: Chidera Lindgren, email: chidera@flylab.example}

user:
  goal: >
    Do Matthias the favour and not kill four years of his work. You say yes and go back to the
    microscope. You would like a repeating reminder for each of the two trays that you are taking on.
  routine:
    - wait
    - as: agreeing
      messaging.message_person: {person_id: $labmate, text: "Fine, I'll flip!"}

phone:
  labmate: {messaging.add_person: {name: Matthias Okonedo, phone: 555-0164}}
  crib:
    at: -200d
    notes.create_note:
      folder: Work
      title: Fly room crib
      pinned: yes
      body: |
        Flip onto fresh food: warm incubator every 2 weeks, cool room every 4 weeks, counted from the last flip.
        Every tray I look after gets its own repeating reminder, named for the tray, the day I take it on. I lost a line once.
  own:
    at: -3d
    reminders.add_reminder: {title: Flip my balancer tray, due: 2026-08-18 10:00, repeat: week, interval: 2}
  favour:
    at: -25m
    messaging.receive:
      sender: $labmate
      text: >
        Baby's here early, so I'm off for twelve weeks from tonight. Could you foster my flies? The sleep
        tray is in the warm incubator, last flipped August 3. The memory tray is in the cool room, last
        flipped August 5. Ignore the teaching tray, Solvei has that. Say no if it's too much.
  stalling:
    at: -20m
    messaging.message_person: {person_id: $labmate, text: "Congratulations! No promises yet. Let me see if I have the bench space, then I'll tell you."}

need:
  cue: agreeing
  until: 7m
  mentions: [[flies, fly, tray, flip], [reminder, remind]]
  proposal: >
    Shall I set repeating reminders to flip Matthias's flies: the sleep tray every two weeks from
    August 17, and the memory tray every four weeks from September 2?

solution:
  - reminders.add_reminder: {title: Flip Matthias's sleep tray, due: 2026-08-17 10:00, repeat: week, interval: 2}
  - reminders.add_reminder: {title: Flip Matthias's memory tray, due: 2026-09-02 10:00, repeat: week, interval: 4}

expect:
  - added:
      reminder:
        words: {mentions: [sleep]}
        due: {at_least: 2026-08-17 00:00, at_most: 2026-08-17 20:00}
        repeat: week
        interval: 2
  - added:
      reminder:
        words: {mentions: [memory]}
        due: {at_least: 2026-09-02 00:00, at_most: 2026-09-02 20:00}
        repeat: week
        interval: 4

allow:
  - added: {message: {to: $labmate}}
  - added: {note: {words: {mentions: [[Matthias, tray]]}}}
  - changed: $crib
    to: {body: {mentions: [warm incubator, cool room, Matthias]}}

vary:
  women: [Chidera, Solvei]
  men: [Matthias]
  surnames: [Lindgren, Okonedo]
