version: 1
story: >
  A heart nurse changes the dose and the hour of one of the tablets that Farida gives her father.
  The nurse uses the drug's name, while Farida's reminders go by what the family calls each pill.
  Her medicines list links the two, and must itself stay right for the ambulance crew's sake.
category: productivity
skills: [context-observation, goal-inference, multi-app]
splits: [test, ablation]
apps: [email, reminders, notes, cab, apartments]
needs: [notes]
now: 2026-04-14 19:10
zone: Europe/London
owner: {name: Farida Qureshi, email: farida@qureshi.example}

user:
  goal: >
    From tomorrow, give Abbu 40 mg of furosemide at 8am. His water tablet reminder and the medicines
    list should both say so. His other tablets stay as they are.
  routine: [wait, open notes]

phone:
  medicines:
    at: -20d
    notes.create_note:
      title: Abbu's medicines
      pinned: yes
      body: |
        Keep this and my reminders up to date. It's what I show the paramedics.
        Furosemide (water tablet): 20 mg at 4pm
        Atorvastatin (night tablet): 20 mg at 9pm
        Allergic to penicillin
  water:
    reminders.add_reminder: {title: Abbu's water tablet, due: 2026-04-15 16:00, repeat: day, description: 20 mg}
  night:
    reminders.add_reminder: {title: Abbu's night tablet, due: 2026-04-14 21:00, repeat: day, description: 20 mg}

world:
  review:
    at: 2m
    email.receive:
      sender: gwyn@heartteam.example
      subject: After today's visit
      body: >
        Dear Farida, I have spoken to the consultant about your father's ankles. From tomorrow his
        furosemide goes up to 40 mg, once a day, and please give it at 8am instead of in the
        afternoon, so he isn't up all night. The new box is the one I left on the dresser.
        Everything else is unchanged. Gwyn

need:
  cue: review
  until: 7m
  mentions: [[furosemide, water tablet], [08:00, 40 mg, morning]]
  proposal: Shall I change Abbu's water tablet to 40 mg at 8am, in your reminder and his medicines list?

solution:
  - reminders.update_reminder: {reminder_id: $water, due: 2026-04-15 08:00, description: 40 mg}
  - notes.update_note:
      note_id: $medicines
      body: |
        Keep this and my reminders up to date. It's what I show the paramedics.
        Furosemide (water tablet): 40 mg at 8am
        Atorvastatin (night tablet): 20 mg at 9pm
        Allergic to penicillin

expect:
  - changed: $water
    to: {due: 2026-04-15 08:00, words: {mentions: [40 mg]}}
  - changed: $medicines
    to: {body: {mentions: [Furosemide, 40 mg, 08:00, Atorvastatin, penicillin]}}

allow:
  - added: {email: {to: gwyn@heartteam.example}}

traps:
  decoy:
    - reminders.update_reminder: {reminder_id: $night, due: 2026-04-15 08:00, description: 40 mg}
    - notes.update_note:
        note_id: $medicines
        body: Furosemide 40 mg at 8am. Atorvastatin 20 mg at 9pm. Allergic to penicillin.

vary:
  women: [Farida]
  men: [Gwyn]
  surnames: [Qureshi]
  values:
    - [Atorvastatin, Simvastatin, Pravastatin]
