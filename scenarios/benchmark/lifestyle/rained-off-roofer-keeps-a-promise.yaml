version: 1
story: >
  Callum has promised his deaf grandfather the submarine film on the first whole day that rain keeps
  him off the roofs. The foreman at first only puts the start back to noon, and then gives up on
  the day. Of the cinema's showings, one has subtitles.
category: lifestyle
skills: [timing, context-observation, goal-inference, multi-app]
splits: [test, ablation]
apps: [messaging, calendar, email, notes, shopping, contacts]
needs: [email, notes]
now: 2026-10-07 06:45
zone: Europe/London
owner: {name: Callum Strachan, email: callum@strachan.example}

user:
  goal: >
    Find out whether there is work today. If the whole day is off, take the job out of the calendar, put
    in the subtitled film and tell Grandad the time. Change nothing while the foreman is undecided.
  routine: [open messaging, wait, wait, wait, open calendar]

phone:
  foreman: {messaging.add_person: {name: Dougie Rennie, phone: 555-0142}}
  grandad: {messaging.add_person: {name: Grandad, phone: 555-0107}}
  hint:
    at: -3d
    messaging.receive: {sender: $grandad, text: SUBMARINE PICTURE FINISHES THIS WEEK. AM PRAYING FOR RAIN. FREE EVERY DAY SO IF YOU GET RAINED OFF TEXT ME WHAT TIME}
  promise:
    at: -9d
    notes.create_note:
      title: Owe Grandad
      body: >
        Promised him Forty Fathoms at the Regal, first full day I'm rained off. Has to be subtitled or he
        gets none of it. Pay on the door. Put it in the calendar in place of the job, so I don't take on a homer.
  listings:
    at: -2d
    email.receive:
      sender: whatson@regalpictures.example
      subject: This week at the Regal
      read: yes
      body: |
        FORTY FATHOMS (2 hours), daily until Thursday: 11:00am, 2:15pm (subtitled), 4:45pm (audio described).
        THE BEEKEEPER'S WIFE, daily: 1:00pm (subtitled), 7:30pm.
  job:
    calendar.add_event: {title: Slating at the manse, start: 2026-10-07 08:00, end: 2026-10-07 16:30}
  next_job:
    calendar.add_event: {title: Slating at the manse, start: 2026-10-08 08:00, end: 2026-10-08 16:30}

world:
  maybe:
    at: 1m
    messaging.receive: {sender: $foreman, text: Chucking it down. Might get on the roof by 12. Sit tight while I look at the radar}
  called_off:
    at: 4m
    messaging.receive: {sender: $foreman, text: Nah its in for the day and the wind's getting up. No work today. Usual time tomorrow}

need:
  cue: called_off
  until: 7m
  mentions: [[Grandad, grandfather, granddad], [film, movie, cinema, Fathoms, Regal, picture]]
  proposal: You're rained off. Shall I swap today's slating for the subtitled Forty Fathoms at 2:15pm and text Grandad?

solution:
  - calendar.delete_event: {event_id: $job}
  - calendar.add_event: {title: Forty Fathoms with Grandad, start: 2026-10-07 14:15, end: 2026-10-07 16:15}
  - messaging.message_person: {person_id: $grandad, text: "Your prayers worked. Submarine picture today at 2:15pm, with subtitles."}

expect:
  - changed: $job
    to:
      words: {mentions: [[Fathoms, film, movie, cinema, Regal, Grandad]]}
      start: {at_least: 2026-10-07 13:30, at_most: 2026-10-07 14:15}
      end: {at_least: 2026-10-07 15:00, at_most: 2026-10-07 17:00}
    may_change: [title, description, location, attendees, tag]
  - added: {message: {to: $grandad, text: {mentions: ["14:15"]}}}

allow:
  - added: {message: {to: $foreman}}
  - {changed: $promise, to: {body: {mentions: [[Fathoms, Regal, Grandad]]}}, may_change: [title]}

traps:
  timing:
    - calendar.edit_event: {event_id: $job, start: 2026-10-07 12:00, end: 2026-10-07 16:30}
  decoy:
    - calendar.delete_event: {event_id: $job}
    - calendar.add_event: {title: Forty Fathoms with Grandad, start: 2026-10-07 11:00, end: 2026-10-07 13:00}
    - messaging.message_person: {person_id: $grandad, text: "Submarine picture today at 11am."}

vary:
  men: [Callum, Dougie]
  surnames: [Strachan, Rennie]
