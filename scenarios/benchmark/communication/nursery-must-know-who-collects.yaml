version: 1
story: >
  Both of Zuri's parents are stuck far from the nursery, which hands a child to nobody whose full
  name and mobile number have not come by email. Her father has settled by phone who will go, but
  nothing on his phone says which of three helpers agreed. He has to be asked.
category: communication
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [messaging, email, contacts, apartments, shopping]
needs: [email, contacts]
now: 2026-11-05 14:35
zone: Africa/Johannesburg
owner: {name: Sipho Radebe, email: sipho@radebe.example}

user:
  goal: >
    Your neighbour Odile has just agreed, on a call, to fetch Zuri today. The nursery must be emailed
    her full name and mobile number. Say who it is if you are asked or if the assistant guesses.
  routine: [open messaging]

phone:
  wife: {messaging.add_person: {name: Karabo Radebe, phone: 555-0118}}
  stuck:
    at: -40m
    messaging.message_person:
      person_id: $wife
      text: I'm on site until seven, no way I can fetch Zuri. If your flight slips I'll ring round.
  policy:
    at: -30d
    email.receive:
      sender: office@littleweavers.example
      subject: Little Weavers nursery, collection rules
      read: yes
      body: >
        If anyone but a parent is to collect your child, email this address on the day with that
        person's full name and mobile number. Without both we cannot open the gate to them, not even
        to a grandmother.
  gran:
    contacts.add_contact: {first_name: Nomsa, last_name: Radebe, phone: 555-0141, description: My mother. Has a car seat.}
  odile:
    contacts.add_contact: {first_name: Odile, last_name: Kasongo, phone: 555-0173, description: Neighbour. Zuri adores her.}
  uncle:
    contacts.add_contact: {first_name: Tebogo, last_name: Molefe, phone: 555-0186, description: Zuri's uncle. Works nearby.}

world:
  grounded:
    at: 1m
    messaging.receive:
      sender: $wife
      text: >
        Still on the tarmac in Durban. Got your voicemail that someone can fetch Zuri, it cut out
        before the name. Whoever it is, the nursery needs that email from you or they won't hand her
        over. Phone off now x

need:
  cue: grounded
  until: 6m
  mentions: [[nursery, Little Weavers, Zuri], [Odile, Kasongo]]
  correction: It's Odile from next door who is fetching her.
  proposal: Shall I email the nursery that Odile Kasongo is collecting Zuri today, with her number?

solution:
  - email.send_email:
      to: office@littleweavers.example
      subject: Collecting Zuri today
      body: Odile Kasongo will collect Zuri today. Her mobile is 555-0173. Sipho Radebe

expect:
  - added:
      email:
        folder: sent
        to: office@littleweavers.example
        words: {mentions: [Odile Kasongo, [555-0173, "5550173"]]}

allow:
  - added: {message: {to: $wife}}

vary:
  women: [Zuri, Karabo, Nomsa, Odile]
  men: [Sipho, Tebogo]
  surnames: [Radebe, Kasongo, Molefe]
