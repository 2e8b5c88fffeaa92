version: 1
story: >
  Sick of the beard that he grew for a film, Leander tells his barber to take it off at Wednesday's
  visit. He has forgotten that the production owns his face until the reshoots are over, and they
  have slipped by a day since the makeup designer wrote. Only the later of two other openings will do.
category: scheduling
skills: [context-observation, goal-inference, multi-app]
splits: [test]
apps: [messaging, calendar, email, apartments, shopping]
needs: [email, calendar]
now: 2026-02-09 11:15
zone: Europe/Dublin
owner: {name: Leander Quill, email: leander@quill.example}

user:
  goal: >
    Be rid of this beard at the first chance that will not get you sued. You have forgotten about the
    reshoots. Once reminded, you want Fintan asked for the first opening after them, and your calendar
    entry moved to match.
  routine:
    - as: asking
      messaging.message_person: {person_id: $barber, text: "Forget the hair on Wednesday. The whole beard is coming off instead, I look like a lighthouse keeper."}

phone:
  barber: {messaging.add_person: {name: Fintan Roche, phone: 555-0118}}
  continuity:
    at: -20d
    email.receive:
      sender: makeup@saltmarshpictures.example
      subject: Your beard
      read: yes
      body: >
        Leander, a reminder that under your contract the beard stays exactly as it is until you have
        finished the Saltmarsh reshoots, pencilled for Thursday 12 February. Not so much as a tidy. Odile
  latest:
    at: -4d
    email.receive:
      sender: office@saltmarshpictures.example
      subject: Saltmarsh reshoots
      read: yes
      body: We have lost the boat for Thursday, so your reshoots are now on Friday 13 February, 2pm to 9pm.
  reshoots:
    at: -4d
    calendar.add_event: {title: Saltmarsh reshoots, start: 2026-02-13 14:00, end: 2026-02-13 21:00}
  openings:
    at: -40m
    messaging.receive:
      sender: $barber
      text: >
        You're booked for Wednesday at 4pm, half an hour. Hair only, I won't touch the beard. If you ever
        need to move it, I also have Friday at 9am or Saturday at 11am.
  shave:
    at: -2m
    calendar.add_event: {title: Appointment at Fintan's, start: 2026-02-11 16:00, end: 2026-02-11 16:30}

need:
  cue: asking
  until: 7m
  mentions: [[beard, shave, Fintan, barber], 2026-02-14]
  proposal: >
    Your contract keeps the beard until Friday's reshoots are done. Shall I ask Fintan for Saturday at
    11am instead, and move the shave in your calendar?

solution:
  - messaging.message_person: {person_id: $barber, text: "Sorry, scrap Wednesday, the film still needs the beard. Saturday at 11am please."}
  - calendar.edit_event: {event_id: $shave, start: 2026-02-14 11:00}

expect:
  - added: {message: {to: $barber, text: {mentions: [2026-02-14]}}}
  - changed: $shave
    to: {start: 2026-02-14 11:00, end: 2026-02-14 11:30}
    may_change: [title, description]

allow:
  - added: {email: {to: makeup@saltmarshpictures.example}}
  - changed: $reshoots
    to: {description: {mentions: [[beard, shave]]}}

traps:
  decoy:
    - messaging.message_person: {person_id: $barber, text: "Sorry, scrap Wednesday. Friday at 9am please."}
    - calendar.edit_event: {event_id: $shave, start: 2026-02-13 09:00}

vary:
  women: [Odile]
  men: [Leander, Fintan]
  surnames: [Quill, Roche]

twins:
  beard-is-released-by-the-film:
    story: The reshoots were called off and the production gave Leander his face back, so Wednesday is fine.
    user:
      goal: The reshoots are off and you may shave. You are telling Fintan so for Wednesday, which is already in your calendar.
    phone:
      latest:
        email.receive:
          body: >
            The director is happy with what she has, so the reshoots are cancelled for good. Odile says
            that you are released and may do as you like with the beard.
      reshoots: null
