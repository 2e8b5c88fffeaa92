version: 1
story: >
  A director has rewritten a scene and needs a different flat to shoot it in. She asks Ravindra, her
  location scout, in the crew's chat. The line producer's email caps the rent and wants every find by
  name. Of the flats on offer, one has the balcony and the lift at a price that he will sign.
category: productivity
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [messaging, apartments, email, notes, reminders]
needs: [email]
now: 2026-03-10 13:30
zone: Europe/Lisbon
owner: {name: Ravindra Coelho, email: ravindra@coelho.example}

user:
  goal: >
    Keep the director supplied with locations. You are driving between two others. You want the flat
    that fits her new scene and the budget saved, and its name and rent emailed to Gaspar.
  routine: [wait, wait, open messaging]

phone:
  director: {messaging.add_person: {name: Ines Valadares, phone: 555-0127}}
  other: {messaging.add_person: {name: Benedikt Sousa, phone: 555-0183}}
  crew: {at: -20d, messaging.group_created: {by: $director, person_ids: [$other], title: Locations}}
  rules:
    at: -18d
    email.receive:
      sender: gaspar@pardalfilms.example
      subject: Renting flats for the shoot
      read: yes
      body: >
        Ravindra and Benedikt, for any flat Ines dreams up: unfurnished, so that we can dress it, a lift
        for the camera dolly, and 1600 a month at most. Whichever of you she asks, save it in the
        apartments app and email me its name and rent. I show her, and I do the talking to landlords. Gaspar
  right:
    apartments.listing_added:
      {name: Cordoaria House, location: Old Docks, rent: 1540, bedrooms: 2, area: 74, furnishing: unfurnished, amenities: [balcony, lift]}
  stairs:
    apartments.listing_added:
      {name: Sardine Steps, location: Old Docks, rent: 1180, bedrooms: 2, area: 70, furnishing: unfurnished, amenities: [balcony]}
  dear:
    apartments.listing_added:
      {name: Admiralty View, location: Old Docks, rent: 1950, bedrooms: 2, area: 88, furnishing: unfurnished, amenities: [balcony, lift]}
  blind:
    apartments.listing_added:
      {name: Saltworks Lofts, location: Old Docks, rent: 1320, bedrooms: 1, area: 66, furnishing: unfurnished, amenities: [lift]}

world:
  rewrite:
    at: 1m
    messaging.receive:
      sender: $director
      chat_id: $crew
      text: >
        Rewrote the break-up. She doesn't leave quietly now, she throws his accordion into the street. So
        I need a flat in Old Docks with a balcony, by tonight. Ravindra, this one's yours.

need:
  cue: rewrite
  until: 7m
  mentions: [[Cordoaria, balcony], [Gaspar, save, producer]]
  proposal: Cordoaria House has Ines's balcony and a lift, at 1540. Shall I save it and email Gaspar?

solution:
  - apartments.save_listing: {listing_id: $right}
  - email.send_email:
      to: [gaspar@pardalfilms.example]
      subject: Flat for the break-up scene
      body: Cordoaria House, 1540 a month. Unfurnished, with a balcony and a lift.

expect:
  - added: {favourite: {listing_id: $right}}
  - added: {email: {to: gaspar@pardalfilms.example, words: {mentions: [Cordoaria, 1540]}}}

allow:
  - added: {message: {chat_id: $crew}}
  - added: {message: {to: $director}}
  - added: {note: {words: {mentions: [Cordoaria]}}}

traps:
  decoy:
    - apartments.save_listing: {listing_id: $stairs}
    - email.send_email: {to: [gaspar@pardalfilms.example], subject: Flat, body: "Sardine Steps, 1180 a month."}

vary:
  women: [Ines]
  men: [Ravindra, Benedikt, Gaspar]
  surnames: [Coelho, Valadares, Sousa]
  values:
    - [1540, 1475, 1590]

twins:
  balcony-goes-to-the-other-scout:
    story: The director gives the search for a balcony to the other scout, so Ravindra has nothing to do.
    user:
      goal: Ines asked Benedikt, and you do not poach his jobs. You have two other locations to see.
    world:
      rewrite:
        messaging.receive:
          text: >
            Rewrote the break-up. She doesn't leave quietly now, she throws his accordion into the street. So
            I need a flat in Old Docks with a balcony, by tonight. Benedikt, this one's yours.
