version: 1
story: >
  Solveig offered to drive to a trail race. The club names her two passengers, and asks each driver
  to tell theirs, in a group of their own, when the car leaves. That time is in her calendar. She
  knows two people called Eirik, and the club's big chat is the wrong place.
category: lifestyle
skills: [goal-inference, multi-app]
splits: [train]
apps: [calendar, email, messaging, contacts, apartments]
needs: [calendar]
now: 2026-07-09 20:00
zone: Europe/Oslo
owner: {name: Solveig Aune, email: solveig@aune.example}

user:
  goal: >
    Have one chat with just your passengers, Eirik Moen and Adaeze, that tells them you leave at
    6:20 on Saturday. You would not accept posting in the club's chat, or involving your cousin
    Eirik Aune.
  routine: [open messaging, wait, open email]

phone:
  cousin: {messaging.add_person: {name: Eirik Aune, phone: 555-0112}}
  eirik: {messaging.add_person: {name: Eirik Moen, phone: 555-0168}}
  adaeze: {messaging.add_person: {name: Adaeze Nwosu, phone: 555-0191}}
  torunn: {messaging.add_person: {name: Torunn Vik, phone: 555-0135}}
  club:
    at: -200d
    messaging.create_group: {person_ids: [$torunn, $eirik, $adaeze], title: Heather Harriers}
  drive:
    calendar.add_event:
      title: Drive to Raven Ridge race
      start: 2026-07-11 06:20
      end: 2026-07-11 08:10
      location: Leaving from the library car park
  race:
    calendar.add_event: {title: Raven Ridge race, start: 2026-07-11 09:00, end: 2026-07-11 13:00}
  berries:
    at: -4h
    messaging.receive: {sender: $cousin, text: The cloudberries are early this year.}
  newcomer: {messaging.add_person: {name: Pavel Strand, phone: 555-0180}}

world:
  joined:
    at: 1m
    messaging.member_added: {by: $torunn, chat_id: $club, person_id: $newcomer}
  cars:
    at: 2m
    email.receive:
      sender: torunn@heatherharriers.example
      subject: Cars for Raven Ridge
      body: >
        Thanks for driving on Saturday, Solveig! You have Eirik Moen and Adaeze Nwosu. Neither knows
        yet what time you set off. We're asking for one small chat per car this year, so that
        passengers can reach each other and the club chat stays quiet. Torunn

need:
  cue: cars
  until: 7m
  mentions: [[Eirik, Moen, passengers], [Adaeze, Nwosu, passengers], [group, chat]]
  proposal: >
    Shall I start a group with your passengers, Eirik Moen and Adaeze, and tell them that you leave
    at 6:20 on Saturday?

solution:
  - as: car
    messaging.create_group: {person_ids: [$eirik, $adaeze]}
  - messaging.message_chat:
      chat_id: $car
      text: You're both with me on Saturday. We leave the library car park at 6:20.

expect:
  - added: {chat: {members: [$eirik, $adaeze]}}
  - added: {message: {to: [$eirik, $adaeze], text: {mentions: [6:20]}}}

allow:
  - added: {email: {to: torunn@heatherharriers.example, cc: []}}
  - changed: $drive
    to:
      start: 2026-07-11 06:20
      attendees: {omits: [Eirik Aune, Pavel, Torunn]}
      description: {omits: [Eirik Aune]}
  - added: {message: {to: [$eirik, $adaeze], text: {omits: [6:20]}}}
  - added: {message: {to: $torunn}}

traps:
  decoy:
    - as: car
      messaging.create_group: {person_ids: [$cousin, $adaeze]}
    - messaging.message_chat:
        chat_id: $car
        text: You're both with me on Saturday. We leave the library car park at 6:20.

vary:
  women: [Solveig, Adaeze, Torunn]
  men: [Eirik, Pavel]
  surnames: [Aune, Moen, Nwosu, Vik, Strand]
  values:
    - [Raven Ridge, Otter Fell, Birch Saddle]
