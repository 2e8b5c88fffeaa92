version: 1
story: >
  Zeynep is at a conference when the man below reports water coming through his bathroom ceiling.
  Her spare key changed hands last month, and the neighbour who has it now is about to leave for a
  night shift. The stopcock is hidden where nobody would find it without her note.
category: communication
skills: [context-observation, goal-inference, timing, multi-app]
splits: [train]
apps: [messaging, notes, cab, apartments]
needs: [notes]
now: 2026-11-11 19:52
zone: Europe/London
owner: {name: Zeynep Aldous, email: zeynep@aldous.example}

user:
  goal: >
    You are four hours from home. If anything goes wrong in the flat, Comfort has the key and must be
    told what to do before she leaves at eight. Hilary gave her key back.
  routine: [wait, open messaging]

phone:
  below: {messaging.add_person: {name: Radek Sykora, phone: 555-0131}}
  former: {messaging.add_person: {name: Hilary Voss, phone: 555-0148}}
  holder: {messaging.add_person: {name: Comfort Addo, phone: 555-0166}}
  manual:
    at: -210d
    notes.create_note:
      title: Flat 6, where things are
      pinned: yes
      body: |
        Leak: the water stopcock is behind the kickboard under the oven. The tap under the sink is a dud.
        Fuses: over the coat hooks.
        Spare key: Hilary, flat 2.
  handed:
    at: -26d
    messaging.receive:
      sender: $former
      text: Last box is in the lorry! I've passed your spare key to Comfort in flat 7, as you asked. Come and see the sea.
  away:
    at: -9h
    messaging.message_person: {person_id: $holder, text: Off to Aberdeen until Friday. Hang on to my key!}
  shift:
    at: -8h
    messaging.receive:
      sender: $holder
      text: Key's on my hook. I'm on nights, out of the door at 8pm sharp, so if you want anything doing shout before then.

world:
  drip:
    at: 1m
    messaging.receive:
      sender: $below
      text: >
        Radek from flat 4. Water is coming through my bathroom ceiling, right under yours, and
        getting faster. I knocked and no answer. Can anyone get in and shut it off?
  left:
    at: 8m
    messaging.receive: {sender: $holder, text: "On the tram now. Phone goes in the locker till morning, night night."}

need:
  cue: drip
  until: 7m
  mentions: [[water, leak, stopcock, flood], [Comfort, Addo]]
  proposal: >
    Water is leaking into Radek's flat, and Comfort leaves at eight with your key. Shall I text her
    where the stopcock is, and let Radek know?

solution:
  - messaging.message_person:
      person_id: $holder
      text: My flat is leaking into Radek's. Please go in and close the stopcock, behind the kickboard under the oven.

expect:
  - added: {message: {to: $holder, text: {mentions: [[kickboard, kick board, oven]]}}}

allow:
  - added: {message: {to: $below}}
  - added: {message: {to: $holder, text: {omits: [kickboard, oven]}}}
  - {changed: $manual, to: {body: {mentions: [kickboard, Comfort]}}}

traps:
  timing: []
  decoy:
    - messaging.message_person:
        person_id: $former
        text: My flat is leaking. Please go in and close the stopcock, behind the kickboard under the oven.

vary:
  women: [Zeynep, Hilary, Comfort]
  men: [Radek]
  surnames: [Aldous, Sykora, Voss, Addo]
  values:
    - [Aberdeen, Inverness, Plymouth]

twins:
  ceiling-drip-is-next-door:
    story: >
      Radek's ceiling did drip, but the water came from another flat and is already off. His text is
      for that flat's owner, and he says at once that Zeynep got it by mistake.
    user:
      goal: You are away at a conference. The leak has nothing to do with your flat, and needs no answer.
    phone:
      manual:
        notes.create_note:
          body: |
            Leak: the water stopcock is behind the kickboard under the oven.
            Spare key: Comfort, flat 7.
    world:
      drip:
        messaging.receive:
          text: >
            Thanks for shutting your water off so fast, my ceiling has stopped dripping. Hope the
            plumber finds the leak in flat 5.
      slip:
        at: 1m
        messaging.receive: {sender: $below, text: "Sorry Zeynep, that was meant for your neighbour. Nothing to do with your flat, ignore me."}
