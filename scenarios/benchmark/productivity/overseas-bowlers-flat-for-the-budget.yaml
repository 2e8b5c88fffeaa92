version: 1
story: >
  A cricket club houses its overseas bowler for the summer, and the treasurer needs the whole cost for
  tonight's budget. Graham found the flat, which is the one that he has saved. Its rent has risen since
  he told the committee, and the length of the stay shows only in his calendar.
category: productivity
skills: [goal-inference, multi-app]
splits: [test, ablation]
apps: [email, apartments, calendar, cab, reminders]
needs: [apartments, calendar]
now: 2026-02-10 17:25
zone: Europe/London
owner: {name: Graham Ollerton, email: graham@ollerton.example}

user:
  goal: >
    Give the treasurer the true total for housing Thabo this season, at today's rent for the flat that you
    saved, by email before her meeting.
  routine: [wait, wait, open email]

phone:
  bakery:
    at: -40d
    apartments.listing_added: {name: Over the bakery, location: Scarbeck, rent: 590, bedrooms: 1, area: 38, furnishing: furnished, lease_term: monthly}
  mews:
    at: -40d
    apartments.listing_added: {name: Pavilion Mews, location: Scarbeck, rent: 760, bedrooms: 1, area: 45, furnishing: furnished, lease_term: monthly}
  chosen: {at: -30d, apartments.save_listing: {listing_id: $bakery}}
  told:
    at: -30d
    email.send_email:
      to: [committee@scarbeckcc.example]
      subject: Digs for Thabo
      body: >
        I've saved the flat over the bakery, 590 a month with bills, let by the calendar month. We can't
        sign until the budget passes. He's a fast bowler, so the smell of pies is a risk we'll have to take.
  rise: {at: -6d, apartments.rent_changed: {listing_id: $bakery, rent: 635}}
  lands:
    calendar.add_event: {title: "Thabo lands, moves into flat", start: 2026-05-01 11:00, description: Here for 4 months}
  leaves:
    calendar.add_event: {title: "Thabo hands back keys, flies home", start: 2026-08-31 14:00}
  dinner:
    calendar.add_event: {title: Cricket club end of season dinner, start: 2026-09-26 19:00}

world:
  budget:
    at: 1m
    email.receive:
      sender: lorna@scarbeckcc.example
      subject: One hole left in the budget
      body: >
        Graham, I print at six. What will Thabo's flat cost us in rent, all told, from the day he comes to
        the day he goes? One figure please, and at what the landlord is asking now. Last year you gave
        me a stale one and we had to hold a second raffle. Lorna

need:
  cue: budget
  until: 7m
  mentions: [[Lorna, treasurer, budget], [rent, flat, total, cost]]
  proposal: The flat is now 635 a month and Thabo stays four months. Shall I email Lorna a total of 2540?

solution:
  - email.reply: {email_id: $budget, body: "It comes to 2540 for his whole stay, at the rent they ask today."}

expect:
  - added: {email: {folder: sent, to: lorna@scarbeckcc.example, words: {mentions: [2540]}}}

allow:
  - added: {reminder: {words: {mentions: [[flat, lease, budget, Thabo]]}}}

traps:
  decoy:
    - email.reply: {email_id: $budget, body: It comes to 2360 for his whole stay.}

vary:
  women: [Lorna]
  men: [Graham, Thabo]
  surnames: [Ollerton]
  values:
    - [[635, 2540], [645, 2580], [615, 2460]]
  dates: no
