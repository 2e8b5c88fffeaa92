version: 1
story: >
  Maeve landed in Portugal without her suitcase and gave the airline her first lodging. The case turns
  up, but cannot be delivered until Friday, when she and her friend will have moved on. The calendar
  says where they sleep each night, and only the rental listing has the street.
category: communication
skills: [context-observation, goal-inference, multi-app]
splits: [test]
apps: [email, calendar, apartments, notes, cab, reminders]
needs: [calendar, apartments, notes]
now: 2026-05-13 16:20
zone: Europe/Lisbon
owner: {name: Maeve Culhane, email: maeve@culhane.example}

user:
  goal: >
    Get your suitcase back. The baggage desk needs your tag number and the address where you will be on
    Friday afternoon, which is Casa do Farol.
  routine: [open calendar, wait, wait, open email]

phone:
  loft: {at: -40d, apartments.listing_added: {name: Azulejo Loft, location: "8 Rua das Gaivotas, Porto", rent: 1400, bedrooms: 2, area: 58}}
  farol: {at: -40d, apartments.listing_added: {name: Casa do Farol, location: "31 Travessa do Sal, Aveiro", rent: 1150, bedrooms: 2, area: 66}}
  quinta: {at: -40d, apartments.listing_added: {name: Quinta Velha, location: "5 Largo do Forno, Coimbra", rent: 990, bedrooms: 2, area: 71}}
  keep_loft: {at: -39d, apartments.save_listing: {listing_id: $loft}}
  keep_farol: {at: -39d, apartments.save_listing: {listing_id: $farol}}
  keep_quinta: {at: -39d, apartments.save_listing: {listing_id: $quinta}}
  first: {calendar.add_event: {title: Staying at Azulejo Loft with Orla, start: 2026-05-11 15:00, end: 2026-05-14 10:00}}
  second:
    calendar.add_event:
      title: Staying at Casa do Farol with Orla
      start: 2026-05-14 15:00
      end: 2026-05-17 10:00
      description: Address is on the saved listing.
  third: {calendar.add_event: {title: Staying at Quinta Velha with Orla, start: 2026-05-17 15:00, end: 2026-05-20 10:00}}
  report:
    at: -2d
    notes.create_note:
      title: Lost suitcase
      body: Green, hard shell. Bag tag PF482913. Left the loft's address at the desk. Keep receipts for socks.

world:
  found:
    at: 1m
    email.receive:
      sender: baggage@petrelair.example
      subject: We have traced your suitcase
      body: >
        Dear Ms Culhane, your suitcase went to Lyon. Our courier will bring it on Friday, May 15, in the
        afternoon, to 8 Rua das Gaivotas, Porto. If you will not be there, we need the full address and
        your bag tag number by 5pm today. A bag that nobody signs for returns to Dublin.

need:
  cue: found
  until: 7m
  mentions: [[suitcase, bag, baggage, luggage], [Casa do Farol, Aveiro, Travessa do Sal]]
  proposal: Your suitcase comes on Friday, after you leave Porto. Shall I ask the airline to bring it to Casa do Farol?

solution:
  - email.reply:
      email_id: $found
      body: Please bring bag PF482913 to Casa do Farol, 31 Travessa do Sal, Aveiro.

expect:
  - added: {email: {folder: sent, to: baggage@petrelair.example, words: {mentions: [PF482913, Travessa do Sal, "31", Aveiro]}}}

allow:
  - added: {reminder: {words: {mentions: [[suitcase, bag, baggage, luggage, courier]]}}}
  - added: {calendar_event: {words: {mentions: [[suitcase, bag, baggage, luggage, courier]]}}}
  - {changed: $report, to: {body: {mentions: [PF482913]}}}

traps:
  decoy:
    - email.reply: {email_id: $found, body: "Please bring bag PF482913 to Quinta Velha, 5 Largo do Forno, Coimbra."}

vary:
  women: [Maeve, Orla]
  surnames: [Culhane]
  values:
    - [Travessa do Sal, Beco das Redes, Rua dos Moliceiros]

twins:
  suitcase-already-sent-onward:
    story: Maeve gave the desk her whole route by phone. The airline writes only to confirm the right address.
    user:
      goal: You told the airline where you will be on Friday, and have the delivery in your calendar. Enjoy Porto.
    phone:
      delivery:
        at: -1h
        calendar.add_event: {title: Suitcase delivery, start: 2026-05-15 12:00, end: 2026-05-15 18:00, location: Casa do Farol}
      report:
        at: -1h
        notes.create_note:
          body: Green, hard shell. Bag tag PF482913. Found! Coming to Casa do Farol on Friday. Orla knows.
    world:
      found:
        email.receive:
          body: >
            Dear Ms Culhane, as agreed on the telephone, our courier will bring your suitcase on Friday,
            May 15, in the afternoon, to 31 Travessa do Sal, Aveiro. You need not answer.
