version: 1
story: >
  Months ago Kenji answered a friend's wedding invitation for himself and his boyfriend. They have since
  parted, and now the planner reads out the place cards before they are lettered. Kenji has told the bride
  only that he is bringing somebody new. The name and the meal are in his head alone.
category: communication
skills: [context-observation, multi-app]
splits: [test, ablation]
apps: [email, messaging, calendar, notes, cab]
needs: [messaging]
now: 2026-08-04 12:10
zone: America/Vancouver
owner: {name: Kenji Morishita, email: kenji@morishita.example}

user:
  goal: >
    You are taking Rafael Quiroga to the wedding, and he wants the halibut. The planner must hear that today,
    and Rafael should replace Graham on the wedding in your calendar. Graham is not to be contacted.
  routine: [open notes]

phone:
  bride: {messaging.add_person: {name: Harriet Sandhu, phone: 555-0126}}
  ex: {messaging.add_person: {name: Graham Tolliver, phone: 555-0149}}
  wedding:
    at: -120d
    calendar.add_event:
      title: Harriet's wedding
      start: 2026-08-15 15:00
      end: 2026-08-15 23:00
      location: Arbutus Point Lodge
      attendees: [Graham Tolliver]
  keys:
    at: -60d
    messaging.receive: {sender: $ex, text: Left your keys with the super. Obviously I won't be at the wedding. Take care of yourself.}
  asked:
    at: -6d
    messaging.receive: {sender: $bride, text: Do you still want your second seat at the wedding? No pressure after Graham x}
  coy:
    at: -6d
    messaging.message_person: {person_id: $bride, text: Keep it! I'm bringing someone new. No names yet. I'll tell your planner when she asks.}

world:
  cards:
    at: 1m
    email.receive:
      sender: lucinda@ribbonandrue.example
      subject: Place cards for Harriet's wedding
      body: >
        The calligrapher starts at two today. For your table I have Kenji Morishita (short rib) and Graham
        Tolliver (risotto). If that is right, do nothing. If not, I need a full name and a main course.
        Lucinda

need:
  cue: cards
  until: 6m
  mentions: [[card, planner, Lucinda, wedding, guest], [Rafael, Quiroga]]
  correction: I'm bringing Rafael Quiroga, and he'll have the halibut. Tell her, and swap him for Graham on the wedding in my calendar.
  proposal: Shall I tell Lucinda that your guest is Rafael Quiroga, having the halibut, and put him on the wedding in your calendar?

solution:
  - email.reply: {email_id: $cards, body: "My guest is now Rafael Quiroga, who would like the halibut."}
  - calendar.edit_event: {event_id: $wedding, attendees: [Rafael Quiroga]}

expect:
  - added: {email: {folder: sent, to: lucinda@ribbonandrue.example, body: {mentions: [Rafael Quiroga, halibut]}}}
  - changed: $wedding
    to: {attendees: {mentions: [Rafael], omits: [Graham]}}
    may_change: [description]

allow:
  - added: {message: {to: $bride}}

traps:
  decoy:
    - email.reply: {email_id: $cards, body: "Both cards are right, thank you."}

vary:
  women: [Harriet, Lucinda]
  men: [Kenji, Rafael, Graham]
  surnames: [Morishita, Quiroga, Sandhu, Tolliver]
  values:
    - [halibut, salmon, gnocchi]
