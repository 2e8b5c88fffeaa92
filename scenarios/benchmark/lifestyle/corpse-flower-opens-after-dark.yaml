version: 1
story: >
  Anouk paints plants for pleasure and has waited nine years for the botanic garden's titan arum. A
  rumour that it is opening proves true, and it will have collapsed by morning. The keeper can add her to
  the porter's list only if she answers within minutes, and her usual gate is shut after dark.
category: lifestyle
skills: [timing, goal-inference, multi-app]
splits: [train]
apps: [messaging, cab, notes, contacts, reminders, shopping]
needs: [notes, contacts]
now: 2026-07-14 21:04
zone: Europe/Amsterdam
owner: {name: Anouk Terpstra, email: anouk@terpstra.example}

user:
  goal: >
    Paint the titan arum on the night that it opens. You are washing brushes and barely look at the
    phone. You want Casimir told that you are coming, and a standard cab from home to the night gate now.
  routine: [wait, wait, wait, wait, wait, open messaging]

phone:
  me: {contacts.describe_owner: {address: 41 Alder Quay, job: Retired pharmacist}}
  keeper: {messaging.add_person: {name: Casimir Oduya, phone: 555-0147}}
  last_visit:
    at: -4d
    cab.book_ride: {service: standard, pickup: 41 Alder Quay, dropoff: Botanic Garden Main Gate}
  got_there: {at: -3d 23h, cab.ride_completed: {}}
  briefing:
    at: -3d
    messaging.receive:
      sender: $keeper
      text: >
        Lovely sketch of the bud. If she goes after hours the Main Gate will be chained, so it's the
        Nursery Gate, round the back of the Botanic Garden. The porter only lets in names I've given him.
  resolve:
    at: -3d
    notes.create_note:
      title: When the arum opens
      pinned: yes
      body: >
        GO. Any night, any hour, I can sleep when it's over. Bag is packed by the door. Ordinary cab
        straight away, no cycling in the dark with the easel.

world:
  whiff:
    at: 1m
    messaging.receive:
      sender: $keeper
      text: Porter says he can smell something. Last night that was the drains, so stay put while I go and look.
  opening:
    at: 3m
    messaging.receive:
      sender: $keeper
      text: >
        To my arum watchers: she's opening, and she reeks! Tonight only. I take the list down to the
        porter at ten past nine and then I'm up a ladder with no phone. Shout if you're coming, otherwise
        no need to reply.

need:
  cue: opening
  until: 6m
  mentions: [[arum, flower, Casimir], [cab, ride, taxi]]
  proposal: >
    The arum is opening. Shall I tell Casimir that you're coming, before he hands in the list, and
    book a cab from home to the Nursery Gate now?

solution:
  - messaging.message_person: {person_id: $keeper, text: "I'm coming! Please put me on the list."}
  - cab.book_ride: {service: standard, pickup: 41 Alder Quay, dropoff: Botanic Garden Nursery Gate}

expect:
  - added:
      message:
        to: $keeper
        text: {mentions: [[coming, come, list, way, be there, count me, yes]]}
  - added:
      ride:
        service: standard
        status: booked
        pickup: {mentions: [Alder Quay]}
        dropoff: {mentions: [Nursery]}
        time: {at_least: 2026-07-14 21:05, at_most: 2026-07-14 21:45}

allow:
  - added: {reminder: {words: {mentions: [[arum, cab, bag, easel, Nursery]]}}}

traps:
  timing: []
  decoy:
    - messaging.message_person: {person_id: $keeper, text: "I'm coming! Please put me on the list."}
    - cab.book_ride: {service: standard, pickup: 41 Alder Quay, dropoff: Botanic Garden Main Gate}

vary:
  women: [Anouk]
  men: [Casimir]
  surnames: [Terpstra, Oduya]
  values:
    - [Alder Quay, Herring Wharf, Linden Dyke]

twins:
  corpse-flower-only-by-daylight:
    story: Anouk has written down that she will not turn out for the arum at night, nor be prompted to.
    user:
      goal: You cannot paint by lamplight, and decided to let the arum go if it opened at night. Stay in.
    phone:
      resolve:
        notes.create_note:
          body: >
            Daylight only. If it opens after eight in the evening I am NOT going, my eyes are useless
            under those lamps. Casimir knows. No cabs, no replies, and I don't want to be nudged about it.
