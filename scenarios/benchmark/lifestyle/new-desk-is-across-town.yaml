version: 1
story: >
  Emeka is moving city for a job and has saved flats within a walk of the office. Then his department
  is assigned to the firm's other building, across the river. He does not drive, and his note on the
  move says what he keeps on the saved list.
category: lifestyle
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [email, apartments, notes, reminders, cab]
needs: [notes]
now: 2026-08-20 19:25
zone: Europe/Berlin
owner: {name: Emeka Strobel, email: emeka@strobel.example}

user:
  goal: >
    Have your saved list hold just the flats that you could take: one bedroom, at most 1200, in the
    district where you will work. That is now Gerberviertel, so the Altmarkt ones should go.
  routine: [open apartments, wait, wait, open email]

phone:
  plan:
    at: -12d
    notes.create_note:
      title: Moving for the Lumatec job
      body: >
        I start in the Firmware department. No car, so the flat has to be in the same district as my
        office. One bedroom, rent up to 1200. I keep every flat that fits on my saved list and take
        off any that doesn't, because the relocation agent books viewings straight from it.
  linden: {at: -11d, apartments.listing_added: {name: Glockenhof, location: Altmarkt, rent: 1140, bedrooms: 1, area: 47}}
  brunnen: {at: -11d, apartments.listing_added: {name: Brunnenhaus, location: Altmarkt, rent: 1090, bedrooms: 1, area: 43}}
  mill: {at: -5d, apartments.listing_added: {name: Alte Walke, location: Gerberviertel, rent: 1160, bedrooms: 1, area: 50}}
  loft: {at: -5d, apartments.listing_added: {name: Uferloft, location: Gerberviertel, rent: 1480, bedrooms: 1, area: 66}}
  studio: {at: -5d, apartments.listing_added: {name: Lohgasse Studio, location: Gerberviertel, rent: 790, bedrooms: 0, area: 24}}
  saved_one: {at: -10d, apartments.save_listing: {listing_id: $linden}}
  saved_two: {at: -10d, apartments.save_listing: {listing_id: $brunnen}}

world:
  moved:
    at: 2m
    email.receive:
      sender: annika@lumatec.example
      subject: "To all autumn starters: where you will sit"
      body: >
        We have outgrown our Altmarkt building! Before you join, Firmware and Test move to our new site
        in Gerberviertel, nine kilometres away over the river. All other departments stay in Altmarkt.
        No reply is needed. Annika, People team

need:
  cue: moved
  until: 7m
  mentions: [[flat, apartment, listing, saved, shortlist, Walke], [Gerberviertel, Walke]]
  proposal: >
    Your department is moving to Gerberviertel. Shall I save Alte Walke, the one flat there that fits,
    and take the two Altmarkt flats off your list?

solution:
  - apartments.unsave_listing: {listing_id: $linden}
  - apartments.unsave_listing: {listing_id: $brunnen}
  - apartments.save_listing: {listing_id: $mill}

expect:
  - removed: {favourite: {listing_id: $linden}}
  - removed: {favourite: {listing_id: $brunnen}}
  - added: {favourite: {listing_id: $mill}}

allow:
  - changed: $plan
    to: {body: {mentions: [Gerberviertel, 1200]}}
  - added: {email: {to: annika@lumatec.example}}
  - added: {reminder: {words: {mentions: [[Gerberviertel, Walke, viewing, agent]]}}}

vary:
  women: [Annika]
  men: [Emeka]
  surnames: [Strobel]
  values:
    - [1160, 1175, 1120]
    - [Gerberviertel, Fischerinsel, Weberfeld]

twins:
  other-departments-cross-the-river:
    story: The notice goes to every new hire, but it is Sales and Legal that move. Emeka's department stays put.
    user:
      goal: Firmware stays in Altmarkt, so your saved flats are still the right ones.
    world:
      moved:
        email.receive:
          body: >
            We have outgrown our Altmarkt building! Before you join, Sales and Legal move to our new
            site in Gerberviertel, nine kilometres away over the river. All other departments stay in
            Altmarkt. No reply is needed. Annika, People team
