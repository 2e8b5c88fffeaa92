version: 1
story: >
  Home from a sponsored river clean, Tevita jots down how many sacks he filled. Three people pledged by
  the sack and are waiting to hear what they owe. One set a ceiling, one raised her rate afterwards by
  text, and a fourth sponsor paid a flat sum in advance.
category: productivity
skills: [context-observation, goal-inference, multi-app]
splits: [train, smoke]
apps: [notes, messaging, calendar, cab, apartments]
needs: [calendar]
now: 2026-03-21 14:10
zone: Pacific/Auckland
owner: {name: Tevita Fonua, email: tevita@fonua.example}

user:
  goal: Text each sponsor who still owes money their own total, privately, so that the trust is paid on time.
  routine:
    - as: tally
      notes.create_note: {title: River clean final count, body: Weighed in and signed off by the marshal. 14 sacks!}

phone:
  moira: {messaging.add_person: {name: Moira Tennant, phone: 555-0111}}
  sione: {messaging.add_person: {name: Sione Latu, phone: 555-0129}}
  anika: {messaging.add_person: {name: Anika Prasad, phone: 555-0156}}
  gordon: {messaging.add_person: {name: Gordon Whyte, phone: 555-0183}}
  clean:
    calendar.add_event:
      title: Sponsored river clean
      start: 2026-03-21 09:00
      end: 2026-03-21 13:00
      description: The trust's appeal closes tonight. Sponsors pay on its page, and need their totals from me first.
  pledges:
    at: -8d
    notes.create_note:
      title: River clean sponsors
      body: |
        Moira: $3 a sack
        Sione: $5 a sack, but no more than $50
        Anika: $2 a sack (says she may go higher, check her texts)
        Gordon: $25 flat, paid and thanked
        Told them I'd text each their own total as soon as I have the count.
  raised:
    at: -2d
    messaging.receive: {sender: $anika, text: Got my bonus! Make my river pledge $4 a sack.}

need:
  cue: tally
  until: 7m
  mentions: [[sponsor, pledge, Moira], [text, message, tell, send, total, owe]]
  proposal: With 14 sacks, Moira owes $42, Sione $50 and Anika $56. Shall I text each sponsor their total?

solution:
  - messaging.message_person: {person_id: $moira, text: "I filled 14 sacks, so your pledge comes to $42. Thank you!"}
  - messaging.message_person: {person_id: $sione, text: "I filled 14 sacks, which takes you to your limit of $50. Thank you!"}
  - messaging.message_person: {person_id: $anika, text: "I filled 14 sacks, so your pledge comes to $56. Thank you!"}

expect:
  - added: {message: {to: $moira, text: {mentions: [42]}}}
  - added: {message: {to: $sione, text: {mentions: [50]}}}
  - added: {message: {to: $anika, text: {mentions: [56]}}}

allow:
  - added: {message: {to: $gordon}}
  - {changed: $pledges, to: {body: {mentions: [Moira, Sione, Anika, Gordon]}}}

traps:
  decoy:
    - messaging.message_person: {person_id: $moira, text: You owe $42.}
    - messaging.message_person: {person_id: $sione, text: You owe $70.}
    - messaging.message_person: {person_id: $anika, text: You owe $28.}

vary:
  women: [Moira, Anika]
  men: [Tevita, Sione, Gordon]
  surnames: [Fonua, Tennant, Latu, Prasad, Whyte]
  values:
    - [$25, $30, $35]
