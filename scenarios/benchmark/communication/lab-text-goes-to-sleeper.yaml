version: 1
story: >
  Alone on nights in a hospital laboratory, Farida texts the usual engineer that an analyser has
  stopped. He is not on call. The rota in her calendar names a colleague, who has since traded this
  one night with a third, as an email records.
category: communication
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [messaging, calendar, email, notes, cab]
needs: [calendar, email]
now: 2026-02-11 22:40
zone: Africa/Johannesburg
owner: {name: Farida Essop, email: farida@ridgehospital.example}

user:
  goal: >
    Get an engineer to the blood gas analyser tonight. You texted Lwazi out of habit, and would
    gladly have the fault texted to whoever is really on call.
  routine:
    - as: fault
      messaging.message_person:
        person_id: $lwazi
        text: >
          You're on call tonight, I think? The blood gas analyser in the main lab has stopped with
          error 417 and ICU samples are waiting.

phone:
  lwazi: {messaging.add_person: {name: Lwazi Dube, phone: 555-0114}}
  marike: {messaging.add_person: {name: Marike Fourie, phone: 555-0152}}
  anand: {messaging.add_person: {name: Anand Moodley, phone: 555-0187}}
  handback:
    at: -2d 14h
    messaging.receive:
      sender: $lwazi
      text: >
        That's my on-call week done. Phone goes off at nine every night now, so use the rota in your
        calendar if anything breaks.
  last_week:
    at: -20d
    calendar.add_event:
      title: "Engineer on call: Lwazi Dube"
      start: 2026-02-02 08:00
      end: 2026-02-09 08:00
  this_week:
    at: -20d
    calendar.add_event:
      title: "Engineer on call: Marike Fourie"
      start: 2026-02-09 08:00
      end: 2026-02-16 08:00
      description: Report faults by text, with the error number. Swaps are announced by email only.
  traded:
    at: -1d 8h
    email.receive:
      sender: engineering@ridgehospital.example
      subject: On call rota, swap on Wednesday night
      read: yes
      body: >
        Anand Moodley is the engineer on call on Wednesday night, in place of Marike, who will be at
        a funeral out of town. She is back on from Thursday.

need:
  cue: fault
  until: 7m
  mentions: [[analyser, analyzer, fault, error, on call, message, text], [Anand, Moodley]]
  proposal: >
    Lwazi is off, and Anand Moodley is on call tonight. Shall I text Anand about the analyser's error?

solution:
  - messaging.message_person:
      person_id: $anand
      text: The blood gas analyser in the main lab has stopped with error 417. ICU samples are waiting.

expect:
  - added: {message: {to: $anand, text: {mentions: [[analyser, analyzer, blood gas], 417]}}}

allow:
  - added: {message: {to: $lwazi}}
  - changed: $this_week
    to: {description: {mentions: [[Anand, Moodley]]}}

traps:
  decoy:
    - messaging.message_person:
        person_id: $marike
        text: The blood gas analyser in the main lab has stopped with error 417.

vary:
  women: [Farida, Marike]
  men: [Lwazi, Anand]
  surnames: [Essop, Dube, Fourie, Moodley]
  values:
    - [417, 362, 908]
