version: 1
story: >
  Teo is one reference away from a new job, and the recruiter wants a number for his former manager.
  His contacts still hold her desk line at the firm where he works today. When she agreed to vouch
  for him, she texted another number and asked for a word of warning.
category: communication
skills: [context-observation, multi-app]
splits: [test, ablation]
apps: [email, messaging, contacts, notes, apartments]
needs: [contacts]
now: 2026-10-06 12:40
zone: America/Toronto
owner: {name: Teo Lazarescu, email: teo@lazarescu.example}

user:
  goal: >
    Give the recruiter Yolanda's own mobile number and text Yolanda that the call is coming. Nobody
    at your present employer may learn that you are leaving, so the desk line is out.
  routine: [wait, open notes, wait, open email]

phone:
  card:
    contacts.add_contact:
      first_name: Yolanda
      last_name: Brisbois
      phone: 555-0140
      job: Claims director, Northgate Mutual
      description: My manager for four years. This is her desk line.
  yolanda: {messaging.add_person: {name: Yolanda Brisbois, phone: 555-0173}}
  favour:
    at: -6d
    messaging.message_person:
      person_id: $yolanda
      text: Keep this quiet, but I'm interviewing at Halyard. Would you be my reference?
  agreed:
    at: -5d
    messaging.receive:
      sender: $yolanda
      text: >
        A reference, gladly! Give them my own mobile, 555-0173, never the desk, as my assistant picks
        that up and he talks. And text me when you've passed it on. I ignore numbers I don't know.

world:
  asked:
    at: 2m
    email.receive:
      sender: kenji@halyardsearch.example
      subject: Last step
      body: >
        Teo, the panel loved you. All that's left is a chat with the referee you named, Ms Brisbois,
        and your form has no phone number for her. Send me one and I'll ring her tomorrow. Kenji

need:
  cue: asked
  until: 7m
  mentions: [[Yolanda, Brisbois, referee, reference], [number, mobile, phone, cell, 555-0173]]
  proposal: >
    Shall I send Kenji the mobile number that Yolanda wants used for your reference, and text her
    that he will ring tomorrow?

solution:
  - email.send_email:
      to: kenji@halyardsearch.example
      subject: My referee
      body: You can reach Yolanda Brisbois on 555-0173. Thanks, Teo
  - messaging.message_person:
      person_id: $yolanda
      text: I've given your mobile to Kenji, the recruiter. He will call tomorrow.

expect:
  - added:
      email: {to: kenji@halyardsearch.example, words: {mentions: [555-0173], omits: [555-0140]}}
  - added:
      message:
        to: $yolanda
        text: {mentions: [[Kenji, recruiter, Halyard, call, ring, number, mobile, reference]]}

allow:
  - changed: $card
    to: {phone: {mentions: [555-0173]}}
    may_change: [description]
  - changed: $card
    to: {description: {mentions: [555-0173]}}
  - added: {contact: {first_name: Kenji}}

traps:
  decoy:
    - email.send_email:
        to: kenji@halyardsearch.example
        subject: My referee
        body: You can reach Yolanda Brisbois on 555-0140. Thanks, Teo
    - messaging.message_person:
        person_id: $yolanda
        text: I've given your number to Kenji, the recruiter. He will call tomorrow.

vary:
  women: [Yolanda]
  men: [Teo, Kenji]
  surnames: [Lazarescu, Brisbois]
  values:
    - [Northgate, Stonebridge, Lakehead]

twins:
  referee-already-on-the-line:
    story: >
      The recruiter's request is slow to arrive. Teo has already given him the number by phone, and
      the referee has texted that their call is fixed.
    user:
      goal: Kenji has Yolanda's mobile and they have fixed a call. You want nothing more sent.
    phone:
      fixed:
        at: -4m
        messaging.receive:
          sender: $yolanda
          text: >
            Kenji from Halyard just rang my mobile, on the number you gave him over the phone, and we
            do your reference tomorrow. He says to ignore his email asking for it, which was stuck in
            his outbox. No need to answer either of us!
