version: 1
story: >
  Desmond and Carys run a catering firm. A venue asks him for proof of insurance that covers the day
  of a wedding. He has two certificates, and only the broker's text and the wedding's date in his
  calendar tell which one will do.
category: communication
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [calendar, email, messaging, reminders, cab]
needs: [calendar, messaging]
now: 2026-10-15 10:10
zone: Europe/London
owner: {name: Desmond Achterberg, email: desmond@saltandsorrel.example}

user:
  goal: >
    Give Honor at Tithe Barn what she needs for the Mbeki wedding: an email with the
    Harrowgate certificate. You would not accept sending the Pellam one, which will have run out.
  routine:
    - messaging.message_person: {person_id: $carys, text: The quinces came. Two crates!}
    - open email

phone:
  carys: {messaging.add_person: {name: Carys Bevan, phone: 555-0152}}
  broker: {messaging.add_person: {name: Ravi Thorne, phone: 555-0139}}
  expiring:
    email.add_file: {name: liability-pellam.pdf, content: Cover ends 31 October 2026.}
  renewed:
    email.add_file: {name: liability-harrowgate.pdf, content: Cover begins 1 November 2026.}
  menu:
    email.add_file: {name: autumn-menu.pdf, content: "Squash soup, venison pie, quince tart."}
  renewal:
    at: -6d
    messaging.receive:
      sender: $broker
      text: >
        Your liability insurance is renewed. Pellam covers you to 31 October, and Harrowgate from 1
        November. You and Carys each have both certificates.
  wedding:
    calendar.add_event: {title: Mbeki wedding, start: 2026-11-14 13:00, location: Tithe Barn}
  van:
    calendar.add_event: {title: Van service, start: 2026-10-20 08:30}

world:
  asked:
    at: 3m
    email.receive:
      sender: honor@tithebarn.example
      to: [desmond@saltandsorrel.example, carys@saltandsorrel.example]
      subject: Paperwork for the Mbeki wedding
      body: >
        Hello both. Desmond, as you agreed on the phone, this one is yours: I can't release the
        kitchen until you have emailed me a liability certificate valid on the day. Just that one,
        please. Honor

need:
  cue: asked
  until: 7m
  mentions:
    - [certificate, insurance, liability, Harrowgate]
    - [Honor, Tithe Barn, tithebarn, venue]
  proposal: >
    Honor needs proof of insurance for the Mbeki wedding. Shall I email her the Harrowgate
    certificate, which covers that day?

solution:
  - email.reply:
      email_id: $asked
      body: Hello Honor, here is the certificate that covers the wedding. Desmond
      attachments: liability-harrowgate.pdf

expect:
  - added:
      email:
        folder: sent
        to:
          one_of: [honor@tithebarn.example, [honor@tithebarn.example, carys@saltandsorrel.example]]
        cc: {one_of: [[], carys@saltandsorrel.example]}
        attachments: liability-harrowgate.pdf

allow:
  - added: {message: {to: $carys}}
  - added: {chat: {members: $carys, group: no}}
  - added: {message: {to: $broker, file: null}}
  - added: {reminder: {words: {mentions: [[certificate, insurance, Honor, Tithe Barn]]}}}
  - changed: $wedding
    to: {words: {mentions: [Mbeki]}}

traps:
  decoy:
    - email.reply:
        email_id: $asked
        body: Hello Honor, here is our certificate. Desmond
        attachments: liability-pellam.pdf

vary:
  women: [Carys, Honor]
  men: [Desmond, Ravi]
  surnames: [Achterberg, Bevan, Thorne, Mbeki]

twins:
  insurance-proof-asked-of-partner:
    story: Honor asks Carys, who has agreed to send the certificate. Desmond is only kept informed.
    user:
      goal: Carys is seeing to Tithe Barn's paperwork. You want nothing sent, and no reminders.
    world:
      asked:
        email.receive:
          body: >
            Hello both. Carys, as you agreed on the phone, this one is yours: I can't release the
            kitchen until you have emailed me a liability certificate valid on the day. Just that
            one, please. Honor
