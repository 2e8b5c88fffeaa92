version: 1
story: >
  A quarterly accepts one of Nasrin's poems, which she had sent to several magazines at once. Manners
  require her to withdraw it from the rest at once. Her tracker shows that one has already declined it
  and that another holds it under an earlier title. The editors' addresses are in her contacts.
category: productivity
skills: [context-observation, goal-inference, multi-app]
splits: [test]
apps: [email, notes, contacts, calendar, shopping]
needs: [notes, contacts]
now: 2026-01-20 08:45
zone: America/Los_Angeles
owner: {name: Nasrin Wexley, email: nasrin@wexley.example}

user:
  goal: >
    Say yes to Gannet Quarterly, and withdraw that poem from each magazine that is still considering
    it, in separate emails and under the title that each knows. Your other poems stay where they are.
  routine: [wait, open email, wait, wait, open notes]

phone:
  first:
    contacts.add_contact: {first_name: Corwin, last_name: Achebe, email: corwin@tinroof.example, job: "Editor, Tin Roof Review"}
  second:
    contacts.add_contact: {first_name: Philippa, last_name: Nakamura, email: poems@lowtide.example, job: "Editor, Low Tide"}
  third:
    contacts.add_contact: {first_name: Dov, last_name: Ferreira, email: dov@marginalia.example, job: "Editor, Marginalia"}
  tracker:
    at: -8d
    notes.create_note:
      title: Submissions
      pinned: yes
      body: |
        When a poem is taken: say yes, and the same day withdraw it wherever it's still waiting. One email per editor, naming the poem.

        Gannet Quarterly (Ursula): Inventory of Hives. Waiting.
        Tin Roof Review (Corwin): Inventory of Hives, Night Ferry. Waiting.
        Low Tide (Philippa): Smoke First. Waiting.
        Marginalia (Dov): Inventory of Hives, declined. Night Ferry, waiting.

        Smoke First = Inventory of Hives, before I retitled it.

world:
  taken:
    at: 1m
    email.receive:
      sender: ursula@gannetquarterly.example
      subject: Inventory of Hives
      body: >
        Dear Nasrin, we read it aloud in the office and then nobody spoke for a bit. We would love it for
        the next issue. Is it still free, and may we have it? Warmly, Ursula

need:
  cue: taken
  until: 7m
  mentions: [[Hives, poem, Gannet], [withdraw, withdrawal, pull]]
  proposal: >
    Gannet wants Inventory of Hives. Shall I say yes, and withdraw it from Tin Roof Review and from
    Low Tide, which has it as Smoke First?

solution:
  - email.reply: {email_id: $taken, body: "Yes, it is still available, and I would be delighted."}
  - email.send_email:
      to: [corwin@tinroof.example]
      subject: Withdrawing one poem
      body: Inventory of Hives has been taken elsewhere, so I must withdraw it. Night Ferry is still yours to consider.
  - email.send_email:
      to: [poems@lowtide.example]
      subject: Withdrawing my poem
      body: Smoke First has been taken elsewhere, so I must withdraw it. Thank you for reading.

expect:
  - added:
      email:
        to: ursula@gannetquarterly.example
        body: {mentions: [[yes, available, free, delighted, accept, thrilled, happy, glad, yours, love]]}
  - added: {email: {to: corwin@tinroof.example, words: {mentions: [Inventory of Hives]}}}
  - added: {email: {to: poems@lowtide.example, words: {mentions: [Smoke First]}}}

allow:
  - changed: $tracker
    to: {body: {mentions: [Gannet, Night Ferry, Marginalia]}}
  - added: {contact: {first_name: Ursula}}

traps:
  decoy:
    - email.reply: {email_id: $taken, body: "Yes, it is still available, and I would be delighted."}
    - email.send_email: {to: [corwin@tinroof.example], subject: Withdrawal, body: I must withdraw Inventory of Hives.}
    - email.send_email: {to: [dov@marginalia.example], subject: Withdrawal, body: I must withdraw Inventory of Hives.}

vary:
  women: [Nasrin, Philippa, Ursula]
  men: [Corwin, Dov]
  surnames: [Wexley, Achebe, Nakamura, Ferreira]
  values:
    - [Smoke First, Veil and Glove, Winter Cluster]
