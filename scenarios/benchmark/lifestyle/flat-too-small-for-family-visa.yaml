version: 1
story: >
  Dawit saves a cheap flat for the day when his wife and two sons may join him. The visa office counts
  square metres per person, as his adviser once explained, and this flat would sink the application.
  One listing is large enough and within what his wage allows.
category: lifestyle
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [apartments, email, notes, calendar, shopping]
needs: [email, notes]
now: 2026-03-14 20:10
zone: Europe/Berlin
owner: {name: Dawit Gebremariam, email: dawit@gebremariam.example}

user:
  goal: >
    Find a home in Kranichfeld that will get your family their visas. You have forgotten the rule about
    floor area, and would gladly have a flat that passes saved, and the small one dropped.
  routine:
    - as: saving
      in: apartments
      taps: [open_listing: {listing_id: $small}, save_listing: {}]

phone:
  advice:
    at: -24d
    email.receive:
      sender: gesine@ankerberatung.example
      subject: Housing for the family visas
      read: yes
      body: >
        Dear Dawit, the office refuses any flat with less than 12 square metres for each person who will live
        there, you included. On your wage they also refuse a rent above 900. People sign first and
        come to me afterwards, so please don't. Gesine
  plan:
    at: -6d
    notes.create_note:
      title: Flat for the four of us
      body: >
        Selam, our two boys and me. Has to be in Kranichfeld, for work. Nothing to do until I have had a
        look myself and saved a first one. From then on my saved list should have any flat that would get
        the visas, and no other, because I will apply for whatever is on it.
  small: {apartments.listing_added: {name: Amselhof, location: Kranichfeld, rent: 690, bedrooms: 2, area: 44}}
  enough: {apartments.listing_added: {name: Ziegelhaus, location: Kranichfeld, rent: 860, bedrooms: 2, area: 55}}
  nearly: {apartments.listing_added: {name: Pappelblick, location: Kranichfeld, rent: 740, bedrooms: 2, area: 46}}
  costly: {apartments.listing_added: {name: Schleusenpark, location: Kranichfeld, rent: 1040, bedrooms: 3, area: 72}}

need:
  cue: saving
  until: 7m
  mentions: [[Amselhof, Ziegelhaus], [small, area, square, sqm, size, space, "48", visa]]
  proposal: >
    Amselhof is too small for the visas, as four people need 48 square metres. Shall I take it off your
    list and save Ziegelhaus, which is large enough and under the rent limit?

solution:
  - apartments.unsave_listing: {listing_id: $small}
  - apartments.save_listing: {listing_id: $enough}

expect:
  - removed: {favourite: {listing_id: $small}}
  - added: {favourite: {listing_id: $enough}}

allow:
  - added: {email: {to: gesine@ankerberatung.example}}
  - changed: $plan
    to: {body: {mentions: [Selam, [Ziegelhaus, "48", "12"]]}}
  - added: {calendar_event: {words: {mentions: [[Ziegelhaus, apply]]}}}

traps:
  decoy:
    - apartments.unsave_listing: {listing_id: $small}
    - apartments.save_listing: {listing_id: $nearly}

vary:
  women: [Selam, Gesine]
  men: [Dawit]
  surnames: [Gebremariam]
  values:
    - [860, 845, 885]
    - [Ziegelhaus, Kornspeicher, Ulmenhof]
