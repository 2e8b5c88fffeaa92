version: 1
story: >
  Oyelola's deaf son can join the one school with a signing class only if the family lives in its
  zone. A flat comes up whose postcode is among those in the school's email. She has promised her
  husband, who is at sea, to save any such place and text him its name and rent.
category: lifestyle
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [apartments, email, messaging, cab, reminders]
needs: [email, messaging]
now: 2026-02-24 12:15
zone: Australia/Perth
owner: {name: Oyelola Brandt, email: oyelola@brandt.example}

user:
  goal: >
    Find a flat in the zone of Karri Primary for Felix. Wattle Court is in it, and you want it saved
    and its name and rent texted to Jonas. Banksia Court is outside.
  routine: [open messaging]

phone:
  husband: {messaging.add_person: {name: Jonas Brandt, phone: 555-0137}}
  zone:
    at: -11d
    email.receive:
      sender: enrolments@karriprimary.example
      subject: School zone for the signing class
      read: yes
      body: >
        We would love to have Felix in our Auslan class. The family's flat or house must be in the
        school zone, which is postcodes 6151 and 6152. I am afraid that 6153 was taken out this year.
  promise:
    at: -3d
    messaging.message_person:
      person_id: $husband
      text: >
        While you're on the boat I'll watch the flat listings. Anything inside the school zone with
        3 bedrooms, up to 2600, I'll save it and text you the name and rent. Never above the second
        floor, though, not after Felix and that balcony.

world:
  outside:
    at: 2m
    apartments.listing_added: {name: Banksia Court, location: Millbrook, postcode: "6153", rent: 2300, bedrooms: 3, area: 96, floor: 1}
  inside:
    at: 2m
    apartments.listing_added: {name: Wattle Court, location: Millbrook, postcode: "6152", rent: 2480, bedrooms: 3, area: 90, floor: 1}

need:
  cue: inside
  until: 7m
  mentions: [[Wattle Court, Wattle], [save, Jonas, husband]]
  proposal: Wattle Court is inside the school zone and within budget. Shall I save it and text Jonas?

solution:
  - apartments.save_listing: {listing_id: $inside}
  - messaging.message_person: {person_id: $husband, text: "Wattle Court is in the zone, three bedrooms, 2480 a month."}

expect:
  - added: {favourite: {listing_id: $inside}}
  - added: {message: {to: $husband, text: {mentions: [Wattle, "2480"]}}}

allow:
  - added: {reminder: {words: {mentions: [Wattle]}}}

traps:
  decoy:
    - apartments.save_listing: {listing_id: $outside}
    - messaging.message_person: {person_id: $husband, text: "Banksia Court, three bedrooms, 2300 a month."}

vary:
  women: [Oyelola]
  men: [Jonas, Felix]
  surnames: [Brandt]
  values:
    - [Wattle, Jarrah, Tuart]
    - [2480, 2420, 2550]

twins:
  school-zone-flat-too-high:
    story: The flat inside the zone is on the ninth floor, and Oyelola has ruled out any above the second.
    user:
      goal: You want a flat in the school zone, but none above the second floor. Neither new listing will do.
    world:
      inside:
        apartments.listing_added: {floor: 9}
