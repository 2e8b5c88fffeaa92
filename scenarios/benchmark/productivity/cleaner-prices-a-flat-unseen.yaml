version: 1
story: >
  A letting agent wants a fixed price for cleaning a flat between tenants, and refers Marisela to the
  advertisement for its particulars. She charges by floor area, and more where there is furniture. The same building has a
  second flat on the app, smaller and bare.
category: productivity
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [email, apartments, notes, cab, contacts]
needs: [apartments, notes]
now: 2026-08-25 10:10
zone: Europe/Dublin
owner: {name: Marisela Duarte, email: marisela@brightsills.example}

user:
  goal: You are on your knees in someone's bathroom. Any agent who asks you for a price should get one quickly, by your rate card.
  routine: [wait, wait, open email]

phone:
  rates:
    at: -70d
    notes.create_note:
      folder: Work
      title: What I charge
      pinned: yes
      body: |
        End of tenancy: 3 euro a square metre if it's bare, 4 if it's furnished. Nothing else, no VAT.
        Agents take the first quote that comes, so send one total straight away. Dates can wait.
        Never price carpets or outside windows, I haven't the machines.
  upper:
    at: -4d
    apartments.listing_added: {name: Maltings Court 14, location: Canal Basin, rent: 2100, bedrooms: 2, area: 72, furnishing: furnished}
  lower:
    at: -6d
    apartments.listing_added: {name: Maltings Court 4, location: Canal Basin, rent: 1650, bedrooms: 1, area: 48, furnishing: unfurnished}

world:
  enquiry:
    at: 1m
    email.receive:
      sender: fergal@lockgatelets.example
      subject: Maltings Court changeover
      body: >
        Morning. The tenants are out of our two-bed at Maltings Court. Marisela, what would you want for
        the end of tenancy clean? I can't get you in to look, but the ad on the apartments app is
        accurate. I'm putting a figure to the landlord at eleven. Fergal

need:
  cue: enquiry
  until: 7m
  mentions: [[Fergal, Maltings], [288, quote, price]]
  proposal: The two-bed at Maltings Court is 72 square metres and furnished, which makes 288. Shall I send Fergal that quote?

solution:
  - email.reply: {email_id: $enquiry, body: "The end of tenancy clean would be 288 euro in all."}

expect:
  - added: {email: {to: fergal@lockgatelets.example, body: {mentions: [288]}}}

allow:
  - added: {note: {words: {mentions: [Maltings]}}}
  - added: {contact: {first_name: Fergal}}
  - added: {favourite: {listing_id: $upper}}

traps:
  decoy:
    - email.reply: {email_id: $enquiry, body: "The end of tenancy clean would be 144 euro in all."}

vary:
  women: [Marisela]
  men: [Fergal]
  surnames: [Duarte]
  values:
    - [Maltings, Coopers, Granary]

twins:
  changeover-price-asked-of-the-painter:
    story: The agent's question is for his painter. Marisela is only copied in, and nothing is asked of her.
    user:
      goal: Fergal is asking the painter for a price, not you. There is nothing to answer.
    world:
      enquiry:
        email.receive:
          to: [quotes@twocoats.example]
          cc: [marisela@brightsills.example]
          body: >
            Morning. The tenants are out of our two-bed at Maltings Court. Two Coats, what would you want for
            repainting it? I can't get you in to look, but the ad on the apartments app is accurate. I'm
            putting a figure to the landlord at eleven. Other trades copied as usual, nothing needed from you. Fergal
