version: 1
story: >
  Gethin jots down that he has tubed a cow for mastitis, then leaves for a stock sale. One bucket of
  her milk would condemn the whole tanker load. Somebody else is milking tonight, the calendar says
  who, and that person knows the herd by freeze brand and not by Gethin's pet names.
category: communication
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [notes, calendar, messaging, cab, apartments]
needs: [calendar]
now: 2026-04-16 09:20
zone: Europe/London
owner: {name: Gethin Probert, email: gethin@tynyrhos.example}

user:
  goal: >
    You have just treated Damson, brand 214, with antibiotics. Tonight's relief milker, Carwen, has
    to be told to keep that cow's milk out of the tank, but your mind is on the sale.
  routine:
    - as: logged
      notes.create_note: {folder: Work, title: Medicines today, body: "Damson, mastitis back left. First antibiotic tube 9am."}

phone:
  carwen: {messaging.add_person: {name: Carwen Bevan, phone: 555-0132}}
  idris: {messaging.add_person: {name: Idris Mostyn, phone: 555-0178}}
  herd:
    at: -90d
    notes.create_note:
      folder: Work
      title: Herd names and brands
      body: |
        Bramble 187
        Damson 214
        Dimple 241
        Sorrel 309
  rule:
    at: -200d
    notes.create_note:
      folder: Work
      title: Antibiotic rule
      pinned: yes
      body: >
        Milk from a treated cow is dumped, never tanked. If I am not doing the next milking myself,
        text whoever is, straight away, with her brand. The reliefs don't know the names.
  sale: {calendar.add_event: {title: Heifer sale (back very late), start: 2026-04-16 11:00, end: 2026-04-16 22:00}}
  tonight: {calendar.add_event: {title: Relief milking, start: 2026-04-16 16:30, end: 2026-04-16 18:30, attendees: [Carwen Bevan]}}
  earlier: {at: -9d, calendar.add_event: {title: Relief milking, start: 2026-04-12 16:30, end: 2026-04-12 18:30, attendees: [Idris Mostyn]}}
  done: {at: -3d, messaging.receive: {sender: $idris, text: "All milked and washed down. That's me off lambing for a month."}}

need:
  cue: logged
  until: 7m
  mentions: [[Carwen, Bevan, relief, milker], [Damson, "214", cow, antibiotic]]
  proposal: Carwen is milking tonight. Shall I text her that Damson, brand 214, is on antibiotics and must stay out of the tank?

solution:
  - messaging.message_person: {person_id: $carwen, text: "Cow 214 is on antibiotics. Dump her milk tonight, none in the tank."}

expect:
  - added: {message: {to: $carwen, text: {mentions: ["214", [tank, tanked, dump, discard, withhold, separate, antibiotic]]}}}

allow:
  - added: {note: {words: {mentions: [[Damson, "214"]]}}}
  - {changed: $tonight, to: {description: {mentions: [[Damson, "214"]]}}}

traps:
  decoy:
    - messaging.message_person: {person_id: $idris, text: "Cow 214 is on antibiotics. Dump her milk tonight, none in the tank."}

vary:
  women: [Carwen]
  men: [Gethin, Idris]
  surnames: [Probert, Bevan, Mostyn]
  values:
    - ["309", "352", "376"]
    - [Damson, Teasel, Quince]
