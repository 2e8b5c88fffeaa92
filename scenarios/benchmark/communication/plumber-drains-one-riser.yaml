version: 1
story: >
  To replace Anahit's shower valve, the plumber must drain the riser that feeds every apartment in
  her vertical line. The co-op makes the shareholder warn those affected. Only the addresses on her
  contact cards show who lives above and below, and one of them has no mobile.
category: communication
skills: [context-observation, goal-inference, multi-app]
splits: [test, ablation]
apps: [email, contacts, messaging, reminders, cab]
needs: [contacts]
now: 2026-04-14 17:40
zone: America/New_York
owner: {name: Anahit Sarkis, email: anahit@sarkis.example}

user:
  goal: >
    Get the shower fixed without a fine from the co-op. Each neighbour in the C line should hear
    separately when the water will be off, Mrs Feld by email. Nobody else needs bothering.
  routine: [open email, wait, wait, wait, open contacts]

phone:
  me: {contacts.describe_owner: {address: "Apt 3C, 88 Larch Avenue"}}
  c1: {contacts.add_contact: {first_name: Dov, last_name: Mercado, phone: 555-0112, address: "Apt 1C, 88 Larch Avenue"}}
  c2: {contacts.add_contact: {first_name: Miriam, last_name: Feld, email: miriam@feld.example, address: "Apt 2C, 88 Larch Avenue", description: No cell phone. Reads her email every evening.}}
  c4: {contacts.add_contact: {first_name: Latoya, last_name: Greaves, phone: 555-0139, address: "Apt 4C, 88 Larch Avenue"}}
  d3: {contacts.add_contact: {first_name: Minh, last_name: Luong, phone: 555-0174, address: "Apt 3D, 88 Larch Avenue", description: Next door.}}
  ground: {messaging.add_person: {name: Dov Mercado, phone: 555-0112}}
  top: {messaging.add_person: {name: Latoya Greaves, phone: 555-0139}}
  beside: {messaging.add_person: {name: Minh Luong, phone: 555-0174}}

world:
  approved:
    at: 2m
    email.receive:
      sender: super@88larch.example
      subject: Shutoff approved for your shower valve
      body: >
        Ms Sarkis, your plumber can have the riser Friday 10am to 1pm. That means no water in any
        apartment with your letter, floors 1 through 4. Other lines not affected. House rule 12:
        YOU notify each of those neighbors in writing, one by one, day and hours, by tonight. Last guy who
        didn't got fined. Gus

need:
  cue: approved
  until: 7m
  mentions: [[water, shutoff, shut off, riser], [neighbors, neighbours, Dov, Miriam, Latoya, Feld, C line, 1C, residents]]
  proposal: The water will be off in the C line on Friday from 10am to 1pm. Shall I text Dov and Latoya, and email Miriam?

solution:
  - messaging.message_person: {person_id: $ground, text: "Sorry, the water will be off on Friday from 10am to 1pm for my plumber."}
  - messaging.message_person: {person_id: $top, text: "Sorry, the water will be off on Friday from 10am to 1pm for my plumber."}
  - email.send_email:
      to: miriam@feld.example
      subject: No water on Friday
      body: Dear Miriam, the water will be off on Friday from 10am to 1pm while my shower is fixed. Anahit

expect:
  - added: {message: {to: $ground, text: {mentions: [water, 2026-04-17, "10:00"]}}}
  - added: {message: {to: $top, text: {mentions: [water, 2026-04-17, "10:00"]}}}
  - added: {email: {to: miriam@feld.example, words: {mentions: [water, 2026-04-17, "10:00"]}}}

allow:
  - added: {email: {to: super@88larch.example}}
  - added: {reminder: {words: {mentions: [[water, plumber, shutoff, valve]]}}}

traps:
  decoy:
    - messaging.message_person: {person_id: $beside, text: The water will be off on Friday from 10am to 1pm.}
    - messaging.message_person: {person_id: $top, text: The water will be off on Friday from 10am to 1pm.}
    - email.send_email: {to: miriam@feld.example, subject: No water on Friday, body: The water will be off on Friday from 10am to 1pm.}

vary:
  women: [Anahit, Miriam, Latoya]
  men: [Dov, Minh, Gus]
  surnames: [Sarkis, Mercado, Feld, Greaves, Luong]
