version: 1
story: >
  A warden offers Meilin three times at which her father could see a sheltered flat. One falls in
  his dialysis, and one just after it, when he is fit for nothing. The warden does not say which of
  her two buildings has the vacancy, but only one of them is still listed.
category: scheduling
skills: [context-observation, multi-app]
splits: [test]
apps: [email, calendar, apartments, cab, contacts]
needs: [apartments]
now: 2026-05-22 10:50
zone: Asia/Singapore
owner: {name: Meilin Koh, email: meilin@koh.example}

user:
  goal: >
    Take Pa to see the flat at Angsana Lodge on a day without dialysis, which means Tuesday at 3pm.
    The warden should be told, and your calendar should say when and in which building.
  routine: [wait, open email]

phone:
  let:
    at: -20d
    apartments.listing_added: {name: Tembusu Lodge, location: 8 Kenanga Road, rent: 1150, bedrooms: 1, area: 38, type: sheltered}
  free:
    at: -20d
    apartments.listing_added: {name: Angsana Lodge, location: 21 Seroja Walk, rent: 1200, bedrooms: 1, area: 40, type: sheltered}
  saved_let: {at: -10d, apartments.save_listing: {listing_id: $let}}
  saved_free: {at: -10d, apartments.save_listing: {listing_id: $free}}
  gone: {at: -2d, apartments.listing_withdrawn: {listing_id: $let}}
  asked:
    at: -4d
    email.send_email:
      to: suriani@lodgetrust.example
      subject: Sheltered flats for my father
      body: I have saved both of your sheltered flats in the apartments app. Could my father and I see whichever is free?
  monday:
    calendar.add_event:
      title: Pa's dialysis
      start: 2026-05-25 08:00
      end: 2026-05-25 12:30
      description: He's wiped out afterwards. Book nothing else for him on these days.
  wednesday:
    calendar.add_event:
      title: Pa's dialysis
      start: 2026-05-27 08:00
      end: 2026-05-27 12:30
      description: He's wiped out afterwards. Book nothing else for him on these days.

world:
  offer:
    at: 2m
    email.answer:
      email_id: $asked
      sender: suriani@lodgetrust.example
      body: >
        One has just been let, but you are welcome at the one that is still listed. I can do Monday
        at 10am, Tuesday at 3pm or Wednesday at 2pm. Tell me which and it is yours. Do put the
        address in your calendar as the location, as families keep turning up at the wrong
        lodge! Suriani

need:
  cue: offer
  until: 7m
  mentions: [[viewing, flat, visit, Suriani, Angsana], [2026-05-26]]
  proposal: Tuesday at 3pm avoids Pa's dialysis. Shall I take it with Suriani and put the Angsana Lodge viewing in your calendar?

solution:
  - email.reply: {email_id: $offer, body: "Tuesday at 3pm, please. Thank you!"}
  - calendar.add_event: {title: Flat viewing with Pa, start: 2026-05-26 15:00, location: "Angsana Lodge, 21 Seroja Walk"}

expect:
  - added: {email: {folder: sent, to: suriani@lodgetrust.example, words: {mentions: [2026-05-26]}}}
  - added:
      calendar_event:
        start: 2026-05-26 15:00
        location: {mentions: [[Angsana, Seroja]]}
        words: {mentions: [[viewing, view, flat, apartment, visit, tour, Pa]]}

allow:
  - removed: {favourite: {listing_id: $let}}

traps:
  decoy:
    - email.reply: {email_id: $offer, body: "Wednesday at 2pm, please."}
    - calendar.add_event: {title: Flat viewing with Pa, start: 2026-05-27 14:00, location: Angsana Lodge}

vary:
  women: [Meilin, Suriani]
  surnames: [Koh]
  values:
    - [Angsana, Saga, Jelutong]
