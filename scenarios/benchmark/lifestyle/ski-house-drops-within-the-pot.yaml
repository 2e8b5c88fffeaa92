version: 1
story: >
  Five ski friends share a place each winter, and Annelise does the hunting. They have settled for a
  cramped basement unless something with three bedrooms comes within their pooled money. Two chalets
  cut their rent, and only one of them falls far enough for five shares.
category: lifestyle
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [apartments, messaging, notes, cab, reminders]
needs: [notes]
now: 2026-10-20 18:15
zone: America/Denver
owner: {name: Annelise Kroll, email: annelise@kroll.example}

user:
  goal: >
    Get the ski crew a three-bedroom place that five shares will pay for. If one turns up you want it
    saved in place of the basement, and the crew told in your group which it is and what it costs.
  routine: [open messaging, wait, wait, open apartments]

phone:
  dov: {messaging.add_person: {name: Dov Perlman, phone: 555-0114}}
  keiko: {messaging.add_person: {name: Keiko Marsh, phone: 555-0139}}
  lars: {messaging.add_person: {name: Lars Odegaard, phone: 555-0152}}
  pia: {messaging.add_person: {name: Pia Santoro, phone: 555-0177}}
  crew: {at: -300d, messaging.create_group: {person_ids: [$dov, $keiko, $lars, $pia], title: Powder Hounds}}
  basement:
    at: -20d
    apartments.listing_added: {name: Gopher Hole basement, location: Elkhorn Pass, rent: 1900, bedrooms: 1, area: 48, lease_term: 5 months}
  larch:
    at: -20d
    apartments.listing_added: {name: Larch Chalet, location: Elkhorn Pass, rent: 3300, bedrooms: 3, area: 102, lease_term: 5 months}
  cornice:
    at: -20d
    apartments.listing_added: {name: Cornice Chalet, location: Elkhorn Pass, rent: 3700, bedrooms: 3, area: 118, lease_term: 5 months}
  fallback: {at: -9d, apartments.save_listing: {listing_id: $basement}}
  groan:
    at: -9d
    messaging.receive: {sender: $keiko, chat_id: $crew, text: Five adults and one bedroom. I have heard Lars snore. Is there really nothing else?}
  promise:
    at: -8d
    messaging.message_chat:
      chat_id: $crew
      text: >
        Not yet. The minute a three-bed drops into our budget I'll save it, take the basement off my
        list, and post the name and rent here.
  pot:
    at: -12d
    notes.create_note:
      title: Ski house
      body: |
        Elkhorn Pass only. In: me, Dov, Keiko, Lars, Pia.
        600 a month each, and not a dollar more.
        Winter leases only. Never again a full year, I paid for that empty summer myself.

world:
  trimmed: {at: 1m, apartments.rent_changed: {listing_id: $cornice, rent: 3250}}
  cut: {at: 2m, apartments.rent_changed: {listing_id: $larch, rent: 2925}}

need:
  cue: cut
  until: 7m
  mentions: [[Larch, three-bedroom, three-bed], [save, saved, swap, replace, shortlist]]
  proposal: Larch Chalet is down to 2925, within your five shares. Shall I save it in place of the basement and tell the Powder Hounds?

solution:
  - apartments.save_listing: {listing_id: $larch}
  - apartments.unsave_listing: {listing_id: $basement}
  - messaging.message_chat: {chat_id: $crew, text: "Larch Chalet just dropped to 2925 a month. Three bedrooms! The basement is off the list."}

expect:
  - added: {favourite: {listing_id: $larch}}
  - removed: {favourite: {listing_id: $basement}}
  - added: {message: {chat_id: $crew, text: {mentions: [Larch, [2925, 585]]}}}

allow:
  - {changed: $pot, to: {body: {mentions: [Larch]}}}
  - added: {reminder: {words: {mentions: [[Larch, chalet, ski]]}}}

traps:
  decoy:
    - apartments.save_listing: {listing_id: $cornice}
    - apartments.unsave_listing: {listing_id: $basement}
    - messaging.message_chat: {chat_id: $crew, text: "Cornice Chalet just dropped to 3250 a month. Three bedrooms!"}

vary:
  women: [Annelise, Keiko, Pia]
  men: [Dov, Lars]
  surnames: [Kroll, Perlman, Marsh, Odegaard, Santoro]
  values:
    - [Larch, Juniper, Marmot]
    - [[2925, 585], [2875, 575], [2950, 590]]

twins:
  ski-house-wants-a-whole-year:
    story: The chalet that falls within the pot is let only by the year, which Annelise has sworn in her notes never to sign again.
    user:
      goal: You want a ski house for the winter only. A twelve-month lease is of no interest at any price.
    phone:
      larch: {apartments.listing_added: {lease_term: 12 months}}
