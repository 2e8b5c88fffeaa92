version: 1
story: >
  A museum's director opens an exhibition a week early. One borrowed watercolour may stand only six
  weeks of light, so the day on which Hollis swaps it for a facsimile must come forward too. A second
  loan, a quilt, goes home on a fixed date, which the earlier opening does not touch.
category: scheduling
skills: [context-observation, goal-inference, multi-app]
splits: [test, ablation]
apps: [messaging, calendar, email, contacts, cab]
needs: [email]
now: 2026-04-07 09:50
zone: America/New_York
owner: {name: Hollis Abernathy, email: hollis@tidewatermuseum.example}

user:
  goal: >
    You are the registrar, and keep every lender's terms. You want the opening moved in your calendar,
    and the watercolour's swap moved so that it is still six weeks after. The quilt's date stays.
  routine: [open calendar, wait, wait, open messaging]

phone:
  director: {messaging.add_person: {name: Imelda Strand, phone: 555-0152}}
  paper_terms:
    at: -45d
    email.receive:
      sender: loans@pellhamlibrary.example
      subject: Loan terms, Marsh at Dawn (watercolour)
      read: yes
      body: >
        The pinks in this sheet are fugitive. It may be shown for six weeks from the day that Low Country
        opens, and your facsimile must replace it on the morning that they are up. We cannot extend this.
  quilt_terms:
    at: -40d
    email.receive:
      sender: tabitha@gullyfarm.example
      subject: Grandmother's quilt
      read: yes
      body: Hang it as early as you please for Low Country. I only need it back on June 26, for the family reunion. Tabitha
  opening:
    at: -30d
    calendar.add_event: {title: Low Country opens, start: 2026-05-08 10:00, end: 2026-05-08 11:00, tag: exhibitions}
  swap:
    at: -30d
    calendar.add_event:
      title: Swap Marsh at Dawn for facsimile
      start: 2026-06-19 08:00
      end: 2026-06-19 09:00
      tag: exhibitions
      description: Before doors open. Date follows from the loan terms.
  quilt:
    at: -30d
    calendar.add_event: {title: Take down the quilt, start: 2026-06-26 08:00, end: 2026-06-26 09:00, tag: exhibitions}

world:
  sooner:
    at: 1m
    messaging.receive:
      sender: $director
      text: >
        Board has voted: Low Country opens May 1, same hour, to catch the regatta crowd. Closing date
        unchanged, and all the lenders have said yes on their existing terms. I trust nothing of yours
        falls over?

need:
  cue: sooner
  until: 7m
  mentions: [[watercolour, watercolor, Marsh at Dawn, facsimile, swap], [2026-06-12, a week earlier, one week earlier]]
  proposal: >
    Opening on May 1 uses up the watercolour's six weeks sooner. Shall I move the opening in your
    calendar, and bring the facsimile swap forward to June 12?

solution:
  - calendar.edit_event: {event_id: $opening, start: 2026-05-01 10:00}
  - calendar.edit_event: {event_id: $swap, start: 2026-06-12 08:00}

expect:
  - changed: $opening
    to: {start: 2026-05-01 10:00, end: 2026-05-01 11:00}
    may_change: [description]
  - changed: $swap
    to: {start: 2026-06-12 08:00, end: 2026-06-12 09:00}
    may_change: [description]

allow:
  - added: {message: {to: $director}}
  - added: {email: {to: loans@pellhamlibrary.example}}

traps:
  decoy:
    - calendar.edit_event: {event_id: $opening, start: 2026-05-01 10:00}
    - calendar.edit_event: {event_id: $swap, start: 2026-06-12 08:00}
    - calendar.edit_event: {event_id: $quilt, start: 2026-06-19 08:00}

vary:
  women: [Imelda, Tabitha]
  men: [Hollis]
  surnames: [Abernathy, Strand]
  values:
    - [Low Country, Salt and Sedge, Slack Water]
