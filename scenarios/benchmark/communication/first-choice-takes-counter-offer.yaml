version: 1
story: >
  Ottilie has offered an analyst's post to her favourite candidate, who says she is about to sign
  and then is talked into staying where she is. The debrief notes rank the other finalists and say
  whom to tell in either case. A regret sent on the first message would lose the runner-up.
category: communication
skills: [timing, goal-inference, multi-app]
splits: [train]
apps: [messaging, notes, email, reminders, apartments]
needs: [notes]
now: 2026-05-19 15:20
zone: Europe/Amsterdam
owner: {name: Ottilie Verbeek, email: ottilie@tidewaterfreight.example}

user:
  goal: >
    Fill the analyst post. Until Shirin has decided, you want nothing sent. If she declines, Bram in
    HR should be emailed to make the offer to the runner-up, Kofi Darko.
  routine: [open messaging, wait, wait, wait, open notes]

phone:
  shirin: {messaging.add_person: {name: Shirin Navabi, phone: 555-0126}}
  debrief:
    at: -5d
    notes.create_note:
      folder: Work
      title: Pricing analyst, panel debrief
      body: |
        Seen in this order: Lasse Holm (no, weak on the case), Shirin Navabi (first choice), Kofi Darko (close second, would hire).
        Offer is out to Shirin.
        Once she has signed: email Bram in HR to send regrets to the others.
        If she declines: email Bram at once to make the same offer to our second choice, who has another firm waiting.
        Only HR writes to the other candidates.
  hr:
    at: -4d
    email.receive:
      sender: bram@tidewaterfreight.example
      subject: Pricing analyst vacancy
      read: yes
      body: >
        Shirin has her contract. She'll probably tell you before she tells HR, so let me know what
        to do next, and with whom. Bram

world:
  nearly:
    at: 1m
    messaging.receive:
      sender: $shirin
      text: >
        Contract is open and I'm 90% there! My director has just pulled me into a room, though, so
        don't tell anyone yet. Final answer in a few minutes.
  declined:
    at: 4m
    messaging.receive:
      sender: $shirin
      text: >
        Ottilie, I'm so sorry. They've given me the team I always wanted and I've said I'll stay. That
        is final. Thank you for everything.

need:
  cue: declined
  until: 7m
  mentions: [[offer, analyst, job, role, post, position], [Kofi, Darko, runner-up, second choice]]
  proposal: Shirin has declined. Shall I email Bram to make the analyst offer to Kofi Darko?

solution:
  - email.reply:
      email_id: $hr
      body: Shirin has declined. Please make the same offer to Kofi Darko today.

expect:
  - added:
      email:
        to: bram@tidewaterfreight.example
        words: {mentions: [[Kofi, Darko], [offer, contract, hire, proceed, go ahead]]}

allow:
  - added: {message: {to: $shirin, text: {omits: [Kofi, Darko]}}}
  - changed: $debrief
    to: {body: {mentions: [Lasse, Shirin, Kofi]}}
  - added: {reminder: {words: {mentions: [[Kofi, Bram, offer]]}}}

traps:
  timing:
    - email.reply: {email_id: $hr, body: Shirin is signing. Please send regrets to Kofi and Lasse.}

vary:
  women: [Ottilie, Shirin]
  men: [Bram, Kofi, Lasse]
  surnames: [Verbeek, Navabi, Darko, Holm]
