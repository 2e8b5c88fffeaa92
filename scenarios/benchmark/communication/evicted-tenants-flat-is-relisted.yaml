version: 1
story: >
  Jorunn volunteers for a tenants' association. A member lost his flat because the owner swore that her
  son would live in it, and now the same flat is advertised again. Jorunn's watch list ties the address to
  a case, and that case has passed to another lawyer, who needs its number and the new rent.
category: communication
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [apartments, notes, email, contacts, cab, reminders]
needs: [notes, contacts]
now: 2026-06-09 09:15
zone: Europe/Berlin
owner: {name: Jorunn Eckhart, email: jorunn@mieterhilfe.example}

user:
  goal: >
    If a flat on your watch list comes back on the market, save the advert and email the case number and
    the asking rent to the lawyer who has that case. Do not raise the tenant's hopes yourself.
  routine: [open reminders]

phone:
  watch:
    at: -40d
    notes.create_note:
      title: Own-use evictions to watch
      pinned: yes
      body: |
        Case 7342: Ulmenweg 17, third floor. Mr Demir, put out "for the owner's son".
        Case 7390: Kanalufer 5, ground floor. Mrs Vogt, put out "for a carer".
        If one of these very flats is advertised, save the listing and email that case's lawyer (see contacts) the case number and the rent asked. Adverts vanish within hours. Other flats in the same house prove nothing.
  former:
    contacts.add_contact: {first_name: Ruprecht, last_name: Haas, email: haas@haaslaw.example, job: Tenancy lawyer, description: Has case 7390. Gave up the Demir case.}
  lawyer:
    contacts.add_contact: {first_name: Selin, last_name: Brandt, email: brandt@kiezrecht.example, job: Tenancy lawyer, description: Took over case 7342 (Demir).}
  neighbour:
    at: -6d
    apartments.listing_added: {name: "Ulmenweg 71, third floor", location: Nordstadt, rent: 910, bedrooms: 1, area: 48}

world:
  relisted:
    at: 1m
    apartments.listing_added: {name: "Ulmenweg 17, third floor", location: Nordstadt, rent: 1480, bedrooms: 2, area: 64}

need:
  cue: relisted
  until: 7m
  mentions: [[Ulmenweg, Demir, "7342"], [Selin, Brandt, lawyer]]
  proposal: Mr Demir's old flat at Ulmenweg 17 is advertised at 1480. Shall I save the listing and email Selin Brandt about case 7342?

solution:
  - apartments.save_listing: {listing_id: $relisted}
  - email.send_email:
      to: [brandt@kiezrecht.example]
      subject: Case 7342, flat advertised again
      body: Ulmenweg 17, third floor, was listed this morning at a rent of 1480. I have saved the advert.

expect:
  - added: {favourite: {listing_id: $relisted}}
  - added: {email: {to: brandt@kiezrecht.example, words: {mentions: ["7342", 1480]}}}

allow:
  - {changed: $watch, to: {body: {mentions: ["7342", "7390"]}}}
  - added: {note: {words: {mentions: [Ulmenweg]}}}
  - added: {reminder: {words: {mentions: [[Ulmenweg, Demir, "7342", Selin, Brandt]]}}}

traps:
  decoy:
    - apartments.save_listing: {listing_id: $relisted}
    - email.send_email: {to: [haas@haaslaw.example], subject: Case 7342, body: The flat is advertised at 1480.}

vary:
  women: [Jorunn, Selin]
  men: [Ruprecht]
  surnames: [Eckhart, Demir, Vogt, Haas, Brandt]
  values:
    - [Ulmenweg, Erlenweg, Birkenhof]

twins:
  watched-flat-case-was-dropped:
    story: Mr Demir has settled with the owner, and the watch on his old flat has been called off.
    user:
      goal: The Demir case is closed, and you have been asked to leave that flat alone.
    phone:
      watch:
        notes.create_note:
          body: |
            Case 7342: Ulmenweg 17, third floor. CALLED OFF. Mr Demir settled and withdrew, the owner is free to let it, and the lawyer wants no more reports.
            Case 7390: Kanalufer 5, ground floor. Mrs Vogt, put out "for a carer".
            If the flat in an open case is advertised, save the listing and email that case's lawyer (see contacts) the case number and the rent asked.
