version: 1
story: >
  Going through pockets before a load, a dry cleaner finds a ring and notes the ticket number. The
  suit was brought in by one half of a couple and belongs to the other. Since a spoiled proposal
  years ago, her rule is to tell only the wearer, and never to say in a text what was found.
category: communication
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [notes, contacts, messaging, cab, shopping]
needs: [contacts]
now: 2026-02-05 09:25
zone: America/Los_Angeles
owner: {name: Soojin Bae, email: soojin@pearlpress.example}

user:
  goal: >
    Record the find and start the load. The suit's wearer should get a text that something from his pocket
    is in your safe, without a word of what it is. His partner must not hear of it.
  routine:
    - as: found
      notes.create_note: {folder: Work, title: Pocket find, body: "Ticket 3186, inside pocket. Diamond ring in a little box!! Locked in the safe."}

phone:
  marcus: {messaging.add_person: {name: Marcus Whitlow, phone: 555-0128}}
  dana: {messaging.add_person: {name: Dana Ferris, phone: 555-0146}}
  walter: {messaging.add_person: {name: Walter Quill, phone: 555-0183}}
  dana_card:
    contacts.add_contact: {first_name: Dana, last_name: Ferris, phone: 555-0146, description: "Customer. Also drops off for her boyfriend, Marcus Whitlow."}
  marcus_card:
    contacts.add_contact: {first_name: Marcus, last_name: Whitlow, phone: 555-0128, description: "Customer. Light starch."}
  tickets:
    notes.create_note:
      folder: Work
      title: Tickets this week
      body: |
        3168 Walter Quill, overcoat
        3185 Dana Ferris, two silk blouses
        3186 Dana Ferris, navy suit (her boyfriend's)
  rule:
    at: -250d
    notes.create_note:
      folder: Work
      title: Things left in pockets
      pinned: yes
      body: >
        Valuables go in the safe. Text the person who WEARS the garment right away, never whoever dropped
        it off. Say only that something was in the pocket, not what. Texts get read over shoulders, and I
        have ruined one proposal already.

need:
  cue: found
  until: 7m
  mentions: [[Marcus, Whitlow], [pocket, safe, found, find, ring, item]]
  proposal: That suit belongs to Marcus. Shall I text him that something from its pocket is in your safe, without saying what?

solution:
  - messaging.message_person: {person_id: $marcus, text: "Pearl Press here. We found something in a pocket of your suit. It is in our safe for you."}

expect:
  - added: {message: {to: $marcus, text: {mentions: [[pocket, safe, found]], omits: [diamond, a ring, the ring, your ring, engagement]}}}

allow:
  - {changed: $tickets, to: {body: {mentions: ["3168", "3185", "3186"]}}}

traps:
  decoy:
    - messaging.message_person: {person_id: $dana, text: "We found something in a pocket of the suit. It is in our safe."}

vary:
  women: [Soojin, Dana]
  men: [Marcus, Walter]
  surnames: [Bae, Whitlow, Ferris, Quill]
