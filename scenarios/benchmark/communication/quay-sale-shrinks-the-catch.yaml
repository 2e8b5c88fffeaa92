version: 1
story: >
  A chef asks Anxo how much octopus he has left today and will take the lot. The landing note has a
  weight, but a neighbour has since helped himself for a fiesta and said only that he took some.
  Anxo has reweighed the crate and written nothing down, so the true figure must come from him.
category: communication
skills: [context-observation, multi-app]
splits: [train]
apps: [email, notes, messaging, cab, contacts]
needs: [notes, messaging]
now: 2026-08-13 11:25
zone: Europe/Madrid
owner: {name: Anxo Loureiro, email: anxo@barcoestrela.example}

user:
  goal: >
    Sell the rest of today's octopus to Uxia's restaurant at your usual price. There are 17 kg left,
    which only you know, since Brais took the rest. She wants the weight and the price by email.
  routine: [open messaging]

phone:
  brais: {messaging.add_person: {name: Brais Outeiro, phone: 555-0126}}
  landed:
    at: -3h
    notes.create_note: {folder: Work, title: Landed this morning, body: "Octopus 31 kg. Velvet crab 6 kg, sold at auction."}
  prices:
    at: -20d
    notes.create_note:
      folder: Work
      title: Octopus prices this season
      body: |
        Restaurants: 13.50 a kilo
        Neighbours on the quay: 9.80 a kilo
  took:
    at: -70m
    messaging.receive:
      sender: $brais
      text: Took some of your octopus for the fiesta like you said. No scales on me, so weigh what's left and tell me at the bar what I owe.

world:
  chef:
    at: 1m
    email.receive:
      sender: uxia@restauranteamarea.example
      subject: Octopus for tonight?
      body: >
        Anxo, my other boat stayed in port. I'll take all the octopus you still have. Write back in
        the next few minutes with the exact kilos and the price per kilo, as I am about to print
        the menu and must count portions. Uxia

need:
  cue: chef
  until: 6m
  mentions: [[octopus, Uxia, restaurant, chef], ["17", 17kg]]
  correction: I weighed the crate after Brais had been, and there are 17 kg left. Tell her that, at my restaurant price.
  proposal: Shall I tell Uxia that you have 17 kg of octopus left, at 13.50 a kilo?

solution:
  - email.reply: {email_id: $chef, body: "I have 17 kg of octopus for you, at 13.50 a kilo."}

expect:
  - added: {email: {folder: sent, to: uxia@restauranteamarea.example, body: {mentions: [["17", 17kg], 13.50], omits: [9.80]}}}

allow:
  - {changed: $landed, to: {body: {mentions: [["17", 17kg], crab]}}}
  - added: {note: {words: {mentions: [[octopus, Uxia, Brais]]}}}
  - added: {message: {to: $brais}}

traps:
  decoy:
    - email.reply: {email_id: $chef, body: "I have 31 kg of octopus for you, at 13.50 a kilo."}

vary:
  women: [Uxia]
  men: [Anxo, Brais]
  surnames: [Loureiro, Outeiro]
  values:
    - [9.80, 9.20, 10.40]
