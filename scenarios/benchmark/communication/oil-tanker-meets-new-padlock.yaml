version: 1
story: >
  The heating oil driver is on his way and asks for the code to the lane gate. Signe's note gives one,
  but her husband changed the padlock at the weekend and would only say the new number aloud. She
  must be asked for it, and he wanted the note put right too.
category: communication
skills: [context-observation, multi-app]
splits: [test, ablation]
apps: [messaging, notes, contacts, reminders]
now: 2026-01-20 09:35
zone: America/Moncton
owner: {name: Signe Thibodeau, email: signe@thibodeau.example}

user:
  goal: >
    The oil tank is nearly dry and you are at work. The driver should be texted the new gate code,
    4816, which is only in your head, and your note of house codes should have it too.
  routine: [open contacts]

phone:
  husband: {messaging.add_person: {name: Armand Thibodeau, phone: 555-0107}}
  driver: {messaging.add_person: {name: Lyle at Tidewater Oil, phone: 555-0153}}
  codes:
    at: -400d
    notes.create_note:
      title: House codes
      body: |
        Lane gate padlock: 2093
        Woodshed: 7751
        Oil tank is behind the garage. Lyle may always have the gate code.
  changed:
    at: -2d
    messaging.receive:
      sender: $husband
      text: >
        Gate padlock froze solid so I cut it off. New one has the number I told you at breakfast, not
        the old code. Put it in your house codes note before you forget. Underground all week, no signal.
  put_off:
    at: -2d
    messaging.message_person: {person_id: $husband, text: I have it by heart. The note can wait until somebody needs the code.}
  booked:
    at: -5d
    messaging.receive: {sender: $driver, text: Got you down for a fill Tuesday morning.}

world:
  asks:
    at: 1m
    messaging.receive:
      sender: $driver
      text: ten min out with your oil. whats the gate code again? if i cant get in its next week sorry

need:
  cue: asks
  until: 6m
  mentions: [[code, padlock, gate, combination], "4816"]
  correction: The new padlock is 4816. Send him that, and fix my note of house codes while you're at it.
  proposal: Shall I text Lyle the new gate code, 4816, and put it in your note of house codes?

solution:
  - messaging.message_person: {person_id: $driver, text: "New padlock on the gate, the code is 4816."}
  - notes.update_note:
      note_id: $codes
      body: |
        Lane gate padlock: 4816
        Woodshed: 7751
        Oil tank is behind the garage. Lyle may always have the gate code.

expect:
  - added: {message: {to: $driver, text: {mentions: ["4816"], omits: ["7751"]}}}
  - {changed: $codes, to: {body: {mentions: ["4816", "7751"]}}}

allow:
  - added: {message: {to: $husband}}
  - added: {message: {to: $driver, text: {omits: ["4816", "2093", "7751"]}}}

traps:
  decoy:
    - messaging.message_person: {person_id: $driver, text: The gate code is 2093.}

vary:
  women: [Signe]
  men: [Armand, Lyle]
  surnames: [Thibodeau]
  values:
    - ["4816", "5372", "6948"]
    - ["7751", "3184", "8627"]
