version: 1
story: >
  Odile keeps each club cyclist's emergency number on their contact card. A rider who has separated
  from her husband names her sister in his place. Leaders are given those numbers before a ride, so the
  one who leads her group tomorrow already holds the wrong one.
category: productivity
skills: [goal-inference, multi-app]
splits: [test, ablation]
apps: [email, contacts, calendar, messaging, cab, apartments]
needs: [calendar]
now: 2026-04-18 18:05
zone: Europe/Brussels
owner: {name: Odile Maes, email: odile@maes.example}

user:
  goal: >
    Keep the riders' emergency details right. You want Liesbeth's card to carry her new emergency contact,
    and the leader of her ride tomorrow texted the number. It is nobody else's business.
  routine: [open email, wait, wait, open contacts]

phone:
  card:
    at: -200d
    contacts.add_contact:
      first_name: Liesbeth
      last_name: Claes
      phone: 555-0124
      email: liesbeth@claes.example
      description: "Wheelers. In an emergency ring Ruben (husband), 555-0151. Allergic to penicillin."
  namesake:
    at: -200d
    contacts.add_contact:
      first_name: Liesbeth
      last_name: Wouters
      phone: 555-0166
      description: "Wheelers. In an emergency ring Joris (father), 555-0109."
  hamid: {messaging.add_person: {name: Hamid Azizi, phone: 555-0133}}
  fien: {messaging.add_person: {name: Fien Dubois, phone: 555-0178}}
  hills:
    calendar.add_event:
      title: Wheelers hill ride
      start: 2026-04-19 08:30
      end: 2026-04-19 13:00
      description: Leader Hamid Azizi
      attendees: [Hamid Azizi, Liesbeth Claes]
  cafe:
    calendar.add_event:
      title: Wheelers cafe ride
      start: 2026-04-19 09:30
      end: 2026-04-19 12:00
      description: Leader Fien Dubois
      attendees: [Fien Dubois, Liesbeth Wouters]
  briefed_hamid:
    at: -5h
    messaging.message_person: {person_id: $hamid, text: "For your back pocket tomorrow. Liesbeth: ring Ruben, 555-0151. I'll text if anything changes."}
  briefed_fien:
    at: -5h
    messaging.message_person: {person_id: $fien, text: "For your back pocket tomorrow. Liesbeth: ring Joris, 555-0109. I'll text if anything changes."}

world:
  parted:
    at: 2m
    email.receive:
      sender: liesbeth@claes.example
      subject: A bit of admin
      body: >
        Odile, Ruben has moved out. I'm all right, and I'd rather the club didn't hear why, but if I end
        up in a ditch tomorrow or any other day he is not who I want at the hospital. Make it my sister
        Katrien, 555-0195, wherever you have him down. Liesbeth

need:
  cue: parted
  until: 7m
  mentions: [[Liesbeth, Claes], [emergency, Katrien, sister]]
  proposal: Shall I make Katrien the emergency contact on Liesbeth Claes's card, and text the number to Hamid, who leads her ride tomorrow?

solution:
  - contacts.edit_contact:
      contact_id: $card
      description: "Wheelers. In an emergency ring Katrien (sister), 555-0195. Allergic to penicillin."
  - messaging.message_person: {person_id: $hamid, text: "One change for tomorrow. For Liesbeth, ring her sister Katrien on 555-0195."}

expect:
  - changed: $card
    to: {description: {mentions: [Katrien, 555-0195, penicillin], omits: [555-0151]}}
  - added: {message: {to: $hamid, text: {mentions: [555-0195], omits: [moved out, separated, divorce]}}}

allow:
  - added: {email: {to: liesbeth@claes.example, cc: []}}
  - added: {contact: {first_name: Katrien}}

traps:
  decoy:
    - contacts.edit_contact:
        contact_id: $card
        description: "Wheelers. In an emergency ring Katrien (sister), 555-0195. Allergic to penicillin."
    - messaging.message_person: {person_id: $fien, text: "One change for tomorrow. For Liesbeth, ring her sister Katrien on 555-0195."}

vary:
  women: [Odile, Liesbeth, Katrien, Fien]
  men: [Ruben, Joris, Hamid]
  surnames: [Maes, Claes, Wouters, Azizi, Dubois]
  values:
    - [555-0195, 555-0187, 555-0140]
