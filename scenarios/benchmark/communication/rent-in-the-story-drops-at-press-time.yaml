version: 1
story: >
  Wilhelmina has filed a feature on a poet's garret that is now let at a shocking rent. Minutes before
  the page closes, the landlord cuts the price, and her first sentence stops being true. Late changes go
  to whichever subeditor has the page tonight, and that is not the one she has been chatting with.
category: communication
skills: [context-observation, goal-inference, multi-app]
splits: [test]
apps: [apartments, email, messaging, calendar, shopping]
needs: [email]
now: 2026-10-22 18:45
zone: Europe/London
owner: {name: Wilhelmina Sarpong, email: wilhelmina@eveninglantern.example}

user:
  goal: >
    Never have a correction printed under your name. You have filed and are making supper. If a figure
    in your piece goes stale before seven, you want the right one texted to the sub who has your page.
  routine: [wait, wait, wait, open apartments]

phone:
  news_sub: {messaging.add_person: {name: Alasdair Finch, phone: 555-0142}}
  features_sub: {messaging.add_person: {name: Marisela Dunne, phone: 555-0169}}
  garret:
    at: -12d
    apartments.listing_added: {name: Laureate Lofts, location: Inkerman Fields, rent: 2350, bedrooms: 0, area: 19}
  watching: {at: -12d, apartments.save_listing: {listing_id: $garret}}
  filed:
    at: -3h
    email.send_email:
      to: [desk@eveninglantern.example]
      subject: "COPY: No room for a poet (features, page 18)"
      body: >
        The attic in which Edwin Marl starved over his sonnets is now called Laureate Lofts, and can be
        yours for 2350 a month. It has gained a rain shower and lost none of its draughts. Full text is
        in the system. Note to desk: the rent is from the live listing, and I'll shout if it moves.
  desk:
    at: -2h
    email.receive:
      sender: desk@eveninglantern.example
      subject: Tonight's pages
      read: yes
      body: >
        Everything closes at 7pm. Alasdair has news, Marisela has features. Text any late change straight
        to your sub. Nobody will be reading this inbox.
  gossip:
    at: -30m
    messaging.receive: {sender: $news_sub, text: "Sneaked a look at your garret piece. The rain shower! Pub after?"}

world:
  cut:
    at: 2m
    apartments.rent_changed: {listing_id: $garret, rent: 1975}

need:
  cue: cut
  until: 7m
  mentions: [[rent, Laureate, price], [Marisela, sub, subeditor, sub-editor]]
  proposal: Your piece gives the Laureate Lofts rent as 2350, and it has just dropped to 1975. Shall I text Marisela before the page closes?

solution:
  - messaging.message_person:
      person_id: $features_sub
      text: Late change to my garret piece on page 18. The Laureate Lofts rent is now 1975 a month.

expect:
  - added: {message: {to: $features_sub, text: {mentions: [1975]}}}

allow:
  - added: {email: {to: desk@eveninglantern.example}}

traps:
  decoy:
    - messaging.message_person: {person_id: $news_sub, text: The Laureate Lofts rent is now 1975 a month.}

vary:
  women: [Wilhelmina, Marisela]
  men: [Alasdair, Edwin]
  surnames: [Sarpong, Finch, Dunne]
  values:
    - [1975, 1890, 2125]

twins:
  garret-rent-was-fixed-in-proof:
    story: The landlord warned Wilhelmina of the cut, and the subeditor has already put the new rent on the page.
    user:
      goal: Marisela already has the lower rent on the page. Your work is done for the night.
    phone:
      fixed:
        at: -20m
        messaging.receive:
          sender: $features_sub
          text: >
            Thanks for ringing. Page 18 now has Laureate Lofts at 1975, the price the landlord says he's
            about to post. No need to tell me when he does.
