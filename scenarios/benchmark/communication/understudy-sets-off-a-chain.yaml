version: 1
story: >
  Thaddeus stage-manages a musical whose lead is with the throat doctor. She first expects to sing, if
  her cover will take the matinee tomorrow, and is then silenced for tonight instead. Her understudy
  leaves a part of her own, so the cover sheet makes three people to tell, each something different.
category: communication
skills: [timing, context-observation, multi-app]
splits: [train]
apps: [messaging, notes, calendar, reminders, cab]
needs: [notes, calendar]
now: 2026-11-20 15:30
zone: America/Chicago
owner: {name: Thaddeus Ruiz, email: thaddeus@larkplayhouse.example}

user:
  goal: >
    Get tonight's show on. When Celestine has the doctor's verdict, and not before, you want each cover
    texted the part that she plays tonight, and the head of wardrobe told who is going on.
  routine: [open messaging, wait, wait, wait, wait, open notes]

phone:
  lead: {messaging.add_person: {name: Celestine Moreau, phone: 555-0111}}
  first_cover: {messaging.add_person: {name: Priya Castellan, phone: 555-0136}}
  second_cover: {messaging.add_person: {name: Yolanda Brandt, phone: 555-0174}}
  swing: {messaging.add_person: {name: Mabel Okoro, phone: 555-0129}}
  other_swing: {messaging.add_person: {name: Odessa Vance, phone: 555-0185}}
  wardrobe: {messaging.add_person: {name: Lucian Petrov, phone: 555-0190}}
  covers:
    at: -30d
    notes.create_note:
      folder: Work
      title: Cover sheet
      pinned: yes
      body: |
        Countess: Celestine. First cover Priya, second cover Yolanda.
        Postmistress: Priya. Cover Mabel.
        Innkeeper: Yolanda. Cover Odessa.

        Once someone is definitely off, text each person who moves up, one to one, with her part. Then text Lucian in wardrobe the names of everyone moving up. Check the calendar for leave first.
  tonight:
    calendar.add_event: {title: The Winter Post (evening show), start: 2026-11-20 19:30, end: 2026-11-20 22:00}
  matinee:
    calendar.add_event: {title: The Winter Post (matinee), start: 2026-11-21 14:00, end: 2026-11-21 16:30}
  leave:
    at: -14d
    calendar.add_event: {title: Priya on leave (sister's wedding), start: 2026-11-21 09:00, end: 2026-11-21 23:00}

world:
  hopeful:
    at: 1m
    messaging.receive:
      sender: $lead
      text: >
        In the throat man's chair. I think I can manage tonight if I drop tomorrow's matinee. Tell nobody
        yet, he's just fetching the little camera.
  verdict:
    at: 4m
    messaging.receive:
      sender: $lead
      text: >
        Other way round. Not a sound from me tonight, and then he's happy for me to do tomorrow. So I'm
        off this evening only. So sorry, darling.

need:
  cue: verdict
  until: 7m
  mentions: [[Priya, understudy, cover], [Mabel, Lucian, wardrobe]]
  proposal: >
    Celestine is off tonight. Shall I text Priya that she is the Countess and Mabel that she is the
    Postmistress, and tell Lucian in wardrobe?

solution:
  - messaging.message_person: {person_id: $first_cover, text: Celestine is off. You are on as the Countess tonight.}
  - messaging.message_person: {person_id: $swing, text: You are on as the Postmistress tonight.}
  - messaging.message_person: {person_id: $wardrobe, text: "Tonight Priya plays the Countess, and Mabel the Postmistress."}

expect:
  - added: {message: {to: $first_cover, text: {mentions: [Countess, [tonight, evening, 2026-11-20]]}}}
  - added: {message: {to: $swing, text: {mentions: [Postmistress, [tonight, evening, 2026-11-20]]}}}
  - added: {message: {to: $wardrobe, text: {mentions: [Priya, Mabel]}}}

allow:
  - added: {message: {to: $lead}}
  - changed: $tonight
    to: {description: {mentions: [[Priya, Celestine]]}}
  - added: {note: {words: {mentions: [Priya]}}}

traps:
  timing:
    - messaging.message_person: {person_id: $second_cover, text: You are on as the Countess at tomorrow's matinee.}
    - messaging.message_person: {person_id: $other_swing, text: You are on as the Innkeeper at the matinee.}
    - messaging.message_person: {person_id: $wardrobe, text: Yolanda and Odessa move up for the matinee.}

vary:
  women: [Celestine, Priya, Yolanda, Mabel, Odessa]
  men: [Thaddeus, Lucian]
  surnames: [Ruiz, Moreau, Castellan, Brandt, Okoro, Vance, Petrov]
  values:
    - [Countess, Duchess, Baroness]
