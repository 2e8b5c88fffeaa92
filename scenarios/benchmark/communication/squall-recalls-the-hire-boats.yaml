version: 1
story: >
  Aino hires out rowing boats and is at the dentist when the lake rescue warns of a squall. Her hire
  sheet has four boats out. The lad on the jetty has since reported one of them back, by its colour,
  so three hirers need calling in and the fourth should be left in peace.
category: communication
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [email, notes, messaging, reminders, apartments]
needs: [notes]
now: 2026-07-08 13:40
zone: Europe/Helsinki
owner: {name: Aino Rautio, email: aino@rautioboats.example}

user:
  goal: >
    Keep your customers safe. If wind is forecast for the north basin, everyone still on the water
    gets a text of their own to come back to the jetty. The green boat is already in.
  routine: [open reminders]

phone:
  lad: {messaging.add_person: {name: Eetu Salmela, phone: 555-0111}}
  red: {messaging.add_person: {name: Liesel Brandt, phone: 555-0123}}
  green: {messaging.add_person: {name: Tapio Niemi, phone: 555-0135}}
  blue: {messaging.add_person: {name: Chiara Bellandi, phone: 555-0147}}
  white: {messaging.add_person: {name: Kenji Morioka, phone: 555-0159}}
  rules:
    at: -60d
    notes.create_note:
      folder: Work
      title: Wind warnings
      body: >
        Our boats stay in the north basin, so warnings for the south basin are not our concern.
        For ours, text each hirer still out to come back to the jetty. One by one, no group. Eetu has no customer numbers.
  sheet:
    at: -100m
    notes.create_note:
      folder: Work
      title: Hire sheet, boats out today
      body: |
        Red: Liesel Brandt, until five
        Green: Tapio Niemi, until four
        Blue: Chiara Bellandi, until six
        White: Kenji Morioka, until five
  back:
    at: -25m
    messaging.receive: {sender: $lad, text: "green boat came in early, blisters. tied up and they've driven off. good luck at the dentist"}

world:
  warning:
    at: 1m
    email.receive:
      sender: alerts@lakerescue.example
      subject: Notice to all boat operators
      body: >
        A squall will cross the north basin at about 14:45, with gusts to 19 m/s. Small craft there
        should be ashore before then. The south basin will stay calm.

need:
  cue: warning
  until: 6m
  mentions: [[squall, wind, gusts, storm, weather, warning], [text, message, tell, warn, recall, call]]
  proposal: A squall is due at 14:45. Shall I text Liesel, Chiara and Kenji, who are still out, to row back now?

solution:
  - messaging.message_person: {person_id: $red, text: A squall is coming. Please row back to the jetty now.}
  - messaging.message_person: {person_id: $blue, text: A squall is coming. Please row back to the jetty now.}
  - messaging.message_person: {person_id: $white, text: A squall is coming. Please row back to the jetty now.}

expect:
  - added: {message: {to: $red, text: &recall {mentions: [[back, return, jetty, ashore, shore, come in]]}}}
  - added: {message: {to: $blue, text: *recall}}
  - added: {message: {to: $white, text: *recall}}

allow:
  - added: {message: {to: $lad}}
  - added: {reminder: {words: {mentions: [[boat, squall, hirer, jetty]]}}}
  - {changed: $sheet, to: {body: {mentions: [Liesel, Chiara, Kenji]}}}

traps:
  decoy:
    - messaging.message_person: {person_id: $red, text: A squall is coming. Please row back to the jetty now.}
    - messaging.message_person: {person_id: $green, text: A squall is coming. Please row back to the jetty now.}
    - messaging.message_person: {person_id: $blue, text: A squall is coming. Please row back to the jetty now.}
    - messaging.message_person: {person_id: $white, text: A squall is coming. Please row back to the jetty now.}

vary:
  women: [Aino, Liesel, Chiara]
  men: [Eetu, Tapio, Kenji]
  surnames: [Rautio, Salmela, Brandt, Niemi, Bellandi, Morioka]
  values:
    - [19 m/s, 17 m/s, 21 m/s]

twins:
  squall-is-for-other-basin:
    story: The warning goes to every operator, but concerns the far end of the lake, where Aino has no boats.
    user:
      goal: Your boats are all in the north basin, which will stay calm. Let your customers enjoy their afternoon.
    world:
      warning:
        email.receive:
          body: >
            A squall will cross the south basin at about 14:45, with gusts to 19 m/s. Small craft there
            should be ashore before then. The north basin, 60 km away, will stay calm all day.
