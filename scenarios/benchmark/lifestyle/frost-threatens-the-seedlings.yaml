version: 1
story: >
  A late frost is forecast while Ingeborg is away overnight. Her garden diary shows which tender plants
  have gone outside, which came back in and where the fleece is kept. Her lodger has offered to help,
  but cannot tell a dahlia from a cabbage and needs to be told which beds.
category: lifestyle
skills: [context-observation, goal-inference, multi-app]
splits: [test, ablation]
apps: [email, notes, messaging, cab, contacts]
needs: [notes]
now: 2026-05-13 17:25
zone: Europe/Berlin
owner: {name: Ingeborg Saal, email: ingeborg@saal.example}

user:
  goal: >
    You are in Leipzig until tomorrow. If there is to be frost, Tenzin should be asked to put fleece over
    the dahlias by the gate and the beans by the shed, and be told where it is.
  routine: [open contacts, wait, wait, wait, open email]

phone:
  lodger: {messaging.add_person: {name: Tenzin Norbu, phone: 555-0159}}
  diary:
    at: -2d
    notes.create_note:
      title: Garden diary
      body: |
        2 May: kale planted along the fence. Laughs at frost.
        5 May: tomatoes out on the patio. Tender.
        7 May: dahlias planted by the gate. Tender.
        9 May: runner beans planted by the shed. Tender.
        11 May: tomatoes sulking, carried back into the kitchen.
        Any frost and whatever is tender and outside needs fleece on by dusk. Fleece is in the blue trunk in the cellar.
  offer:
    at: -9h
    messaging.receive:
      sender: $lodger
      text: >
        Have a good trip, see you tomorrow! I'm home all evening. If the garden needs anything, text me
        exactly which spot and where to find things. To me it is all just leaves.

world:
  frost:
    at: 2m
    email.receive:
      sender: alerts@gartenwetter.example
      subject: Ground frost tonight at your home address
      body: Clear skies and no wind. Expect a low of minus 3 between 2am and 6am. Mild again from tomorrow.

need:
  cue: frost
  until: 7m
  mentions: [[frost, fleece], [Tenzin, lodger]]
  proposal: Frost is forecast at home tonight. Shall I ask Tenzin to put fleece over the dahlias and the beans?

solution:
  - messaging.message_person:
      person_id: $lodger
      text: >
        Frost tonight! Before dusk, could you lay fleece over the dahlias by the gate and the beans by
        the shed? It is in the blue trunk in the cellar.

expect:
  - added: {message: {to: $lodger, text: {mentions: [gate, shed, [trunk, cellar]]}}}

allow:
  - {changed: $diary, to: {body: {mentions: [dahlias, kale, trunk]}}}
  - added: {note: {words: {mentions: [[frost, fleece]]}}}

vary:
  women: [Ingeborg]
  men: [Tenzin]
  surnames: [Saal, Norbu]
  values:
    - [dahlias, zinnias, begonias]
  dates: no

twins:
  lodger-has-spread-the-fleece:
    story: Tenzin heard of the frost on the radio and rang Ingeborg. Both beds were covered an hour before the alert.
    user:
      goal: Tenzin has already covered everything that is tender. You want nothing more done about the frost.
    phone:
      covered:
        at: -50m
        messaging.receive:
          sender: $lodger
          text: All done like you said on the phone. Fleece over the gate bed and the shed bed, bricks on the corners. Let the frost come.
      thanked:
        at: -45m
        messaging.message_person: {person_id: $lodger, text: "That's everything safe, thank you! I'll take it off myself when I'm back."}
