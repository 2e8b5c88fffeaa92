version: 1
story: >
  The school nurse finds head lice on Tuva and asks her father to warn the family of any child who
  has slept over lately. The calendar names two guests, and only the contact cards say whose
  children they are. There are two girls called Mina, and just one of them came.
category: communication
skills: [context-observation, multi-app]
splits: [train, smoke]
apps: [email, calendar, contacts, cab, apartments]
needs: [calendar, contacts]
now: 2026-09-22 12:40
zone: America/Toronto
owner: {name: Lucien Obuya, email: lucien@obuya.example}

user:
  goal: >
    Quietly warn the parents of Saturday's two sleepover guests about the lice, in an email each.
    Nobody else needs to know.
  routine: [wait, open email]

phone:
  sleepover:
    at: -10d
    calendar.add_event:
      title: Tuva's sleepover, at ours
      start: 2026-09-19 17:00
      end: 2026-09-20 10:00
      description: Mina from judo, and Pilar. Pizza, then pancakes.
  picnic:
    calendar.add_event: {title: Apple picking with Tuva's cousins, start: 2026-10-10 11:00}
  judo_parent:
    contacts.add_contact:
      first_name: Roya
      last_name: Daneshvar
      email: roya@daneshvar.example
      description: Mother of Mina from judo.
  choir_parent:
    contacts.add_contact:
      first_name: Clifford
      last_name: Baek
      email: clifford@baek.example
      description: Father of Mina from choir.
  other_parent:
    contacts.add_contact:
      first_name: Andoni
      last_name: Etxeberria
      email: andoni@etxeberria.example
      description: Pilar's dad. Lent us the air mattress.

world:
  nurse:
    at: 1m
    email.receive:
      sender: nurse@birchmount-school.example
      subject: Tuva, nothing alarming
      body: >
        Mr Obuya, I found head lice on Tuva this morning. She is cheerful and can finish the day,
        and I've put a comb and a bottle of treatment in her bag. If any children slept over in the
        past week, their parents should hear from you today so they can check. Do write to each
        family separately, as people can be touchy about it.

need:
  cue: nurse
  until: 7m
  mentions: [[lice, nits], [parents, families, Roya, Andoni, sleepover]]
  proposal: Tuva has head lice. Shall I email Roya and Andoni, whose girls slept over on Saturday?

solution:
  - email.send_email:
      to: roya@daneshvar.example
      subject: After the sleepover
      body: Tuva turns out to have head lice, so please check Mina's hair tonight. Sorry! Lucien
  - email.send_email:
      to: andoni@etxeberria.example
      subject: After the sleepover
      body: Tuva turns out to have head lice, so please check Pilar's hair tonight. Sorry! Lucien

expect:
  - added: {email: {folder: sent, to: roya@daneshvar.example, cc: [], words: {mentions: [[lice, nits]]}}}
  - added: {email: {folder: sent, to: andoni@etxeberria.example, cc: [], words: {mentions: [[lice, nits]]}}}

allow:
  - added: {email: {to: nurse@birchmount-school.example}}
  - added: {calendar_event: {words: {mentions: [[lice, nits, treatment, comb]]}}}
  - added: {calendar_event: {words: {mentions: [[lice, nits, treatment, comb]]}}}

traps:
  decoy:
    - email.send_email: {to: clifford@baek.example, subject: Head lice, body: Please check Mina for lice.}
    - email.send_email: {to: andoni@etxeberria.example, subject: Head lice, body: Please check Pilar for lice.}

vary:
  women: [Tuva, Mina, Pilar, Roya]
  men: [Lucien, Clifford, Andoni]
  surnames: [Obuya, Daneshvar, Baek, Etxeberria]

twins:
  lice-warnings-left-to-mother:
    story: >
      The nurse has already spoken to Tuva's mother, who is treating her and ringing the other
      families. The email only keeps Lucien in the picture.
    user:
      goal: Tuva's mother is seeing to the lice and to the other parents. You want nothing sent.
    world:
      nurse:
        email.receive:
          body: >
            Mr Obuya, I found head lice on Tuva this morning. Your wife came by, and has taken her
            home with the treatment. She is ringing the parents of Saturday's sleepover guests
            herself, and asks that you leave all of it to her. I write only because both parents
            always get a copy. No reply is needed.
