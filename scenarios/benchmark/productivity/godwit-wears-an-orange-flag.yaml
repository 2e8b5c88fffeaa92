version: 1
story: >
  In a bird hide, Marisa jots down the code on a godwit's leg flag. She reports every such sighting on the
  spot, but two ringing projects work this coast and the flag's colour says whose bird it is. They need
  the site as well, which her jotting leaves out and her calendar has.
category: productivity
skills: [context-observation, goal-inference, multi-app]
splits: [test, ablation]
apps: [notes, email, calendar, cab, apartments]
needs: [email, calendar]
now: 2026-09-12 08:20
zone: Europe/Lisbon
owner: {name: Marisa Quental, email: marisa@quental.example}

user:
  goal: >
    Keep your eye to the telescope. You would be glad to have the flagged godwit reported for you, to the
    project whose bird it is, with its code and where you are.
  routine:
    - as: sighting
      notes.create_note:
        title: High tide roost
        body: "40 avocets, 2 spoonbills, about 300 godwits. One godwit with an ORANGE leg flag, code K7T. Read it three times, certain."

phone:
  today:
    calendar.add_event: {title: Birding, start: 2026-09-12 07:30, end: 2026-09-12 11:00, location: Cegonha saltpans}
  tomorrow:
    calendar.add_event: {title: Birding with Duarte, start: 2026-09-13 08:00, end: 2026-09-13 11:00, location: Moinho lagoon}
  resolve:
    at: -30d
    notes.create_note:
      title: Flagged birds
      pinned: yes
      body: Email each one in from the hide, as soon as I'm sure of the code. Last autumn's eleven are still in my notebook, no use to anybody.
  projects:
    at: -21d
    email.receive:
      sender: news@estuarybirders.example
      subject: The godwits are coming back
      read: yes
      body: >
        Two teams are flagging godwits this year, and neither passes records to the other. Lime flags go to
        sightings@polderwaders.example and orange flags to flags@northfjordringing.example. Give the
        code and the name of the site, and they will send you the bird's life story.
  last_time:
    at: -7d
    email.send_email:
      to: [sightings@polderwaders.example]
      subject: Flagged godwit
      body: Lime flag P2C, this morning at Moinho lagoon. Marisa Quental

need:
  cue: sighting
  until: 7m
  mentions: [[godwit, flag, K7T, sighting], [report, email, send]]
  proposal: Shall I report orange flag K7T, seen today at Cegonha saltpans, to the North Fjord ringing team?

solution:
  - email.send_email:
      to: [flags@northfjordringing.example]
      subject: Flagged godwit
      body: Orange flag K7T, this morning at Cegonha saltpans.

expect:
  - added: {email: {folder: sent, to: flags@northfjordringing.example, words: {mentions: [K7T, Cegonha]}}}

allow:
  - added: {note: {words: {mentions: [K7T, [reported, sent, emailed]]}}}
  - {changed: $today, to: {description: {mentions: [K7T]}}}

traps:
  decoy:
    - email.send_email:
        to: [sightings@polderwaders.example]
        subject: Flagged godwit
        body: Orange flag K7T, this morning at Cegonha saltpans.

vary:
  women: [Marisa]
  men: [Duarte]
  surnames: [Quental]
  values:
    - [K7T, H4X, N9E]
