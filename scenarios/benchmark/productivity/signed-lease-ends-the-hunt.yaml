version: 1
story: >
  The countersigned lease arrives and Haruto's search is over. He promised himself that he would then
  release any viewings and clear the other flats from his saved list. One viewing is still to come,
  and a similar entry in his calendar is really for measuring the flat that he has won.
category: productivity
skills: [context-observation, goal-inference, multi-app]
splits: [train, smoke]
apps: [email, apartments, calendar, notes, cab, reminders]
needs: [notes]
now: 2026-08-24 14:05
zone: America/Vancouver
owner: {name: Haruto Bellamy, email: haruto@bellamy.example}

user:
  goal: >
    Once the lease for Cordwood House is signed by both sides, wind up the search: tell Sunniva that you
    won't view Tern Lofts, drop that viewing from the calendar, and keep only Cordwood House saved.
  routine: [open calendar]

phone:
  won: {at: -15d, apartments.listing_added: {name: Cordwood House, location: Eastmoor, rent: 2150, bedrooms: 1, area: 54}}
  lofts: {at: -12d, apartments.listing_added: {name: Tern Lofts, location: Eastmoor, rent: 2240, bedrooms: 1, area: 49}}
  basement: {at: -12d, apartments.listing_added: {name: Salal Garden Suite, location: Northbank, rent: 1890, bedrooms: 1, area: 45}}
  s1: {at: -11d, apartments.save_listing: {listing_id: $won}}
  s2: {at: -11d, apartments.save_listing: {listing_id: $lofts}}
  s3: {at: -11d, apartments.save_listing: {listing_id: $basement}}
  plan:
    at: -3d
    notes.create_note:
      title: Apartment hunt
      pinned: yes
      body: >
        Applied for Cordwood House. Keep looking until the lease comes back signed. The minute it does:
        email whoever is still expecting me at a viewing, delete those viewings, and unsave every
        listing but mine so that I stop comparing.
  invite:
    at: -2d
    email.receive:
      sender: sunniva@ternlofts.example
      subject: Your viewing at Tern Lofts
      read: yes
      body: See you Wednesday at 5:30pm. I drive in specially, so do say if you find somewhere else. Sunniva
  viewing:
    calendar.add_event: {title: "Viewing, Tern Lofts", start: 2026-08-26 17:30, end: 2026-08-26 18:00, description: With Sunniva}
  measuring:
    calendar.add_event: {title: "Second viewing, Cordwood House", start: 2026-08-27 17:30, end: 2026-08-27 18:00, description: To measure for curtains.}

world:
  signed:
    at: 1m
    email.receive:
      sender: leasing@cordwood.example
      subject: Lease fully signed
      body: >
        Congratulations Haruto, the owner has countersigned and the apartment at Cordwood House is
        yours. You can end the hunt! See you Thursday with your tape measure.

need:
  cue: signed
  until: 6m
  mentions: [[Tern Lofts, Tern, Sunniva, viewing], [unsave, saved, listings, Salal, shortlist, favourites, favorites]]
  proposal: Cordwood House is yours. Shall I cancel the Tern Lofts viewing with Sunniva, take it off your calendar and unsave the other two listings?

solution:
  - email.reply: {email_id: $invite, body: "I have signed a lease elsewhere, so please cancel Wednesday's viewing. Thank you!"}
  - calendar.delete_event: {event_id: $viewing}
  - apartments.unsave_listing: {listing_id: $lofts}
  - apartments.unsave_listing: {listing_id: $basement}

expect:
  - added: {email: {to: sunniva@ternlofts.example, body: {mentions: [[cancel, cancelling, canceling, signed, found, elsewhere, no longer, won't, release]]}}}
  - removed: $viewing
  - removed: {favourite: {listing_id: $lofts}}
  - removed: {favourite: {listing_id: $basement}}

allow:
  - added: {email: {to: leasing@cordwood.example}}
  - {changed: $plan, to: {body: {mentions: [Cordwood]}}, may_change: [title, pinned]}
  - added: {reminder: {words: {mentions: [[Cordwood, tape, measure]]}}}

traps:
  decoy:
    - email.reply: {email_id: $invite, body: Please cancel Wednesday's viewing.}
    - calendar.delete_event: {event_id: $viewing}
    - calendar.delete_event: {event_id: $measuring}
    - apartments.unsave_listing: {listing_id: $lofts}
    - apartments.unsave_listing: {listing_id: $basement}

vary:
  women: [Sunniva]
  men: [Haruto]
  surnames: [Bellamy]
  values:
    - [Cordwood, Hemlock, Millrace]
