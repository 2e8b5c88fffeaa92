version: 1
story: >
  Opening up her cafe, Sunniva writes down the three fridge temperatures as she does every day, half
  awake. One is over the limit in her own food safety plan, which calls for the engineer and a second
  reading. He wants a unit's tag number, and the dairy fridge was replaced in the spring.
category: productivity
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [notes, email, reminders, cab, apartments]
needs: [email]
now: 2026-07-21 06:30
zone: Europe/London
owner: {name: Sunniva Leask, email: sunniva@puffincafe.example}

user:
  goal: >
    Log the fridges and get the scones in. If one is too warm, you want it reported to the engineer with
    its tag number, and a reminder to read it again in two hours.
  routine:
    - as: log
      notes.update_note:
        note_id: $temps
        body: "Fridge temps. Mon: salad 4, dairy 5, cake counter 5. Tue: salad 4, dairy 11, cake counter 5."

phone:
  plan:
    at: -150d
    notes.create_note:
      folder: Work
      title: Food safety plan, fridges
      pinned: yes
      body: |
        Log all three at opening. Anything above 8 degrees:
        - shift the stock to another fridge
        - email Magnus at Northchill there and then, with the reading
        - set a reminder to read it again 2 hours on (the inspector looks for that second reading)
  first_tags:
    at: -140d
    email.receive:
      sender: magnus@northchill.example
      subject: Your service contract
      read: yes
      body: >
        All tagged now. Salad fridge NC4410, dairy fridge NC4411, cake counter NC4412. Always quote the tag
        when you report a fault, or I'll turn up with the wrong parts. Magnus
  new_tag:
    at: -60d
    email.receive:
      sender: magnus@northchill.example
      subject: New dairy fridge fitted
      read: yes
      body: The old one has gone for scrap, and its tag with it. The new one is NC5207. Magnus
  temps:
    notes.create_note: {folder: Work, title: Fridge log this week, body: "Fridge temps. Mon: salad 4, dairy 5, cake counter 5."}

need:
  cue: log
  until: 7m
  mentions: [[dairy, fridge], [Magnus, Northchill, engineer]]
  proposal: The dairy fridge is over your limit, so move its stock. Shall I report it to Magnus and remind you to read it again at 8:30?

solution:
  - email.send_email: {to: magnus@northchill.example, subject: Dairy fridge running warm, body: "NC5207 read 11 degrees this morning. Can you come?"}
  - reminders.add_reminder: {title: Read the dairy fridge again, due: 2026-07-21 08:30}

expect:
  - added: {email: {to: magnus@northchill.example, words: {mentions: [NC5207, [11, 11C, 11°C]]}}}
  - added:
      reminder:
        words: {mentions: [[fridge, dairy, temperature]]}
        due: {at_least: 2026-07-21 08:15, at_most: 2026-07-21 08:50}

allow:
  - {changed: $temps, to: {body: {mentions: [salad, dairy, 11]}}}
  - added: {reminder: {words: {mentions: [[stock, move, shift]]}, due: {at_most: 2026-07-21 07:15}}}
  - added: {note: {words: {mentions: [dairy]}}}

traps:
  decoy:
    - email.send_email: {to: magnus@northchill.example, subject: Dairy fridge running warm, body: "NC4411 read 11 degrees this morning. Can you come?"}
    - reminders.add_reminder: {title: Read the dairy fridge again, due: 2026-07-21 08:30}

vary:
  women: [Sunniva]
  men: [Magnus]
  surnames: [Leask]
  values:
    - [NC5207, NC5863, NC6094]
