version: 1
story: >
  The university library recalls a book from Ayelet and cuts her loan short. The notice gives only a
  shelfmark. Her list of loans shows which book that is, and that she passed it to a classmate, who
  believes he has it for weeks yet. Her reminder to return it still shows the old date.
category: communication
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [email, notes, messaging, reminders, cab, contacts]
needs: [notes]
now: 2026-02-09 11:20
zone: America/Toronto
owner: {name: Ayelet Marchetti, email: ayelet@stbrendan.example}

user:
  goal: >
    Avoid library fines. If a book is recalled, whoever has it must hear the new date, and your
    reminder to return it must ring in time.
  routine: [open contacts]

phone:
  tobias: {messaging.add_person: {name: Tobias Nkemelu, phone: 555-0114}}
  suvi: {messaging.add_person: {name: Suvi Rantala, phone: 555-0172}}
  loans:
    at: -12d
    notes.create_note:
      title: Library books on my card
      body: |
        HD8039 Dockers and Their Unions: lent to Tobias
        HD8390 The Weavers' Revolt: lent to Suvi
        HN385 Bread Riots: on my desk
        Each has its own reminder. Keep those dates right, or I WILL be fined again.
  dockers: {reminders.add_reminder: {title: Return Dockers and Their Unions, due: 2026-03-20 09:00}}
  weavers: {reminders.add_reminder: {title: Return The Weavers' Revolt, due: 2026-03-24 09:00}}
  lent:
    at: -12d
    messaging.message_person:
      person_id: $tobias
      text: Hang on to it for a few weeks, no rush. I'll text you if the library wants it sooner.

world:
  recall:
    at: 1m
    email.receive:
      sender: circulation@stbrendan.example
      subject: Recall notice, HD8039
      body: >
        Another reader has requested the item at shelfmark HD8039, which is charged to your card. It is
        now due by 5pm on Friday, February 13. Recalled items cannot be renewed and are fined at $6 a
        day. This mailbox is not read.

need:
  cue: recall
  until: 7m
  mentions: [[Dockers, book, recall, library], [Tobias, Nkemelu]]
  proposal: >
    The library has recalled Dockers and Their Unions. Shall I tell Tobias that it is due on Friday,
    and bring your reminder forward?

solution:
  - messaging.message_person:
      person_id: $tobias
      text: The library has recalled the Dockers book. It is due on February 13, so could I have it back before then?
  - reminders.update_reminder: {reminder_id: $dockers, due: 2026-02-13 09:00}

expect:
  - added: {message: {to: $tobias, text: {mentions: [[Dockers, book, recall, library], [2026-02-13, 2026-02-12]]}}}
  - changed: $dockers
    to: {due: {at_least: 2026-02-10 06:00, at_most: 2026-02-13 17:00}}
    may_change: [title, description]

allow:
  - {changed: $loans, to: {body: {mentions: [Dockers, Weavers, Bread Riots]}}}
  - added: {reminder: {words: {mentions: [Tobias]}}}

traps:
  decoy:
    - messaging.message_person: {person_id: $suvi, text: The library wants the book back by February 13.}
    - reminders.update_reminder: {reminder_id: $weavers, due: 2026-02-13 09:00}

vary:
  women: [Ayelet, Suvi]
  men: [Tobias]
  surnames: [Marchetti, Nkemelu, Rantala]
  values:
    - [HD8039, HD6475, HD4918]

twins:
  recall-names-another-borrower:
    story: >
      The recall is for a book on another student's card. It reached Ayelet on a list of the whole
      seminar, and none of her loans is touched.
    user:
      goal: The recalled book is not one of yours. You want nothing done.
    world:
      recall:
        email.receive:
          subject: Recall notice, JN1129
          to: [history-seminar@stbrendan.example]
          body: >
            To the seminar list, as we have no working address for Mr Prakash: the item at shelfmark
            JN1129, charged to his card, is now due by 5pm on Friday, February 13. Other borrowers'
            loans are not affected. This mailbox is not read.
