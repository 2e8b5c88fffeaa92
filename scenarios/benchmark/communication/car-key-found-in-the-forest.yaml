version: 1
story: >
  After an orienteering event, a helper finds a car key in a jacket with only a number bib to go by.
  Tuomas took the entries, and his list says who wore that number once a late swap is allowed for. The
  finder cannot say at first where the key will end up, and the owner should be sent to one place only.
category: communication
skills: [timing, goal-inference, multi-app]
splits: [test]
apps: [messaging, notes, email, cab, reminders]
needs: [notes, email]
now: 2026-08-09 14:10
zone: Europe/Helsinki
owner: {name: Tuomas Rinne, email: tuomas@rinne.example}

user:
  goal: >
    Reunite the key with whoever really ran in that bib. Once Saara has left it somewhere, you want that
    runner texted where it is. You would not send anyone off while she is still deciding.
  routine: [open messaging]

phone:
  helper: {messaging.add_person: {name: Saara Koivu, phone: 555-0111}}
  entered: {messaging.add_person: {name: Mikael Borg, phone: 555-0129}}
  ran: {messaging.add_person: {name: Leena Harju, phone: 555-0146}}
  third: {messaging.add_person: {name: Anton Weiss, phone: 555-0174}}
  fourth: {messaging.add_person: {name: Priya Nair, phone: 555-0192}}
  entries:
    at: -4d
    notes.create_note:
      title: Sunday orienteering, long course bibs
      body: |
        As entries stood on Wednesday. Late changes come by email.
        213 Anton Weiss
        214 Mikael Borg
        241 Priya Nair
  swap:
    at: -20h
    email.receive:
      sender: mikael@borg.example
      subject: Can't run tomorrow
      read: yes
      body: >
        Tuomas, my calf has gone again, so I'm staying on the sofa. Leena Harju is taking my place and I've
        dropped my bib round to her. You have her number from the relay. Mikael

world:
  found:
    at: 1m
    messaging.receive:
      sender: $helper
      text: >
        Collecting controls and found a jacket on a stump, bib 214 pinned on, CAR KEY in the pocket. Might
        leave it at the finish tent if that's still up. Don't send anyone yet, nearly there.
  left:
    at: 4m
    messaging.receive:
      sender: $helper
      text: >
        Tent's gone. I've handed it in at the Kuusela kiosk, they're open till four. You've got the names,
        can you text whoever it is? They must be turning their bag inside out by now.

need:
  cue: left
  until: 7m
  mentions: [[Leena, Harju], [key, jacket]]
  proposal: Leena Harju ran in bib 214 in Mikael's place. Shall I text her that her jacket and car key are at the Kuusela kiosk until four?

solution:
  - messaging.message_person: {person_id: $ran, text: "Your jacket and car key were found. They are at the Kuusela kiosk, open till four."}

expect:
  - added: {message: {to: $ran, text: {mentions: [key, [Kuusela, kiosk]]}}}

allow:
  - added: {message: {to: $helper}}
  - {changed: $entries, to: {body: {mentions: [Leena, Anton, Priya]}}}
  - added: {reminder: {words: {mentions: [[key, jacket]]}}}

traps:
  timing:
    - messaging.message_person: {person_id: $ran, text: Your jacket and car key were found. Try the finish tent.}
  decoy:
    - messaging.message_person: {person_id: $entered, text: "Your jacket and car key were found. They are at the Kuusela kiosk, open till four."}

vary:
  women: [Saara, Leena, Priya]
  men: [Tuomas, Mikael, Anton]
  surnames: [Rinne, Koivu, Borg, Harju, Weiss, Nair]
  values:
    - [Kuusela, Lampela, Rantala]

twins:
  car-key-owner-comes-looking:
    story: The runner comes back for her jacket and meets the finder on the path. She has her key before anybody need look her up.
    user:
      goal: The key is back with its owner. There is nobody to text.
    world:
      left:
        messaging.receive:
          text: Panic over. 214 came jogging up the track looking for it, and has driven off happy with jacket and key. No need to answer.
