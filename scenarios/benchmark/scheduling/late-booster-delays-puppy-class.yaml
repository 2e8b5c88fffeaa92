version: 1
story: >
  A vet puts off a puppy's second vaccination by a week. The puppy school admits no dog until ten
  days after that injection, so Kalani's place in the next course is now too soon. Of the two later
  courses, the first is the one she asked to fall back on.
category: scheduling
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [messaging, calendar, email, cab, contacts]
needs: [email]
now: 2026-08-10 08:15
zone: Pacific/Auckland
owner: {name: Kalani Rewiti, email: kalani@rewiti.example}

user:
  goal: >
    Get Miso vaccinated on the new day, and into the first puppy class that will then have her, on
    September 5. Your calendar should show both, and the trainer needs an email.
  routine: [open calendar]

phone:
  vet: {messaging.add_person: {name: Totara Vets, phone: 555-0150}}
  jab:
    calendar.add_event:
      title: Miso's second vaccination
      start: 2026-08-11 16:00
      end: 2026-08-11 16:20
      location: Totara Vets
  class:
    calendar.add_event:
      title: Miso's first puppy class
      start: 2026-08-22 10:00
      location: Scout hall
      description: Depends on her vaccination, see the trainer's email. If it slips, take the first course she's allowed in.
  terms:
    at: -12d
    email.receive:
      sender: fergus@goodpup.example
      subject: Miso's place in puppy class
      read: yes
      body: >
        Kia ora! Miso is down for the course that starts on August 22. The one firm rule is that she
        must be at least 10 days past her second vaccination. Later courses start on September 5 and
        September 19, also at 10am. There is always room, so just email me the date if you need to
        switch. Fergus

world:
  fridge:
    at: 2m
    messaging.receive:
      sender: $vet
      text: >
        Our vaccine fridge failed overnight. Miso's second vaccination is rebooked for Tuesday August
        18 at 4pm, the soonest we will have stock. Apologies. This number does not take replies.

need:
  cue: fridge
  until: 7m
  mentions: [[vaccination, vaccine, jab, vet, booster, shot], [class, course, Fergus, trainer]]
  proposal: Miso's vaccination is now August 18, too late for her class. Shall I move both in your calendar and ask Fergus for September 5?

solution:
  - calendar.edit_event: {event_id: $jab, start: 2026-08-18 16:00}
  - calendar.edit_event: {event_id: $class, start: 2026-09-05 10:00}
  - email.reply: {email_id: $terms, body: "Miso's vaccination is late, so please move her to the course on September 5."}

expect:
  - {changed: $jab, to: {start: 2026-08-18 16:00, end: 2026-08-18 16:20}, may_change: [description]}
  - {changed: $class, to: {start: 2026-09-05 10:00, end: 2026-09-05 11:00}, may_change: [description, title]}
  - added: {email: {folder: sent, to: fergus@goodpup.example, words: {mentions: [2026-09-05]}}}

traps:
  decoy:
    - calendar.edit_event: {event_id: $jab, start: 2026-08-18 16:00}
    - calendar.edit_event: {event_id: $class, start: 2026-09-19 10:00}
    - email.reply: {email_id: $terms, body: Please move Miso to the course on September 19.}

vary:
  women: [Kalani]
  men: [Fergus]
  surnames: [Rewiti]
  values:
    - [Miso, Pepper, Tofu]
