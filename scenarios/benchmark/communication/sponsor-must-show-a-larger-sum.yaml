version: 1
story: >
  Anvar's uncle is on his way to have a bank certify funds for Anvar's student visa. The sum is the
  rent for the whole course, and the rent of the chosen room rises while he travels. A
  certificate for the old figure would fall short, and the bank issues one a month.
category: communication
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [apartments, messaging, email, calendar, notes]
needs: [email]
now: 2026-07-15 10:05
zone: Asia/Tashkent
owner: {name: Anvar Yuldashev, email: anvar@yuldashev.example}

user:
  goal: >
    Have your uncle's bank certificate show enough for the visa. If the room's rent changes he must be
    texted the new total before he reaches the counter. You are keeping the room.
  routine: [open notes]

phone:
  uncle: {messaging.add_person: {name: Rustam Yuldashev, phone: 555-0139}}
  room: {at: -12d, apartments.listing_added: {name: Lindengasse Student House, location: Graz, rent: 400, bedrooms: 0, area: 19}}
  spare: {at: -12d, apartments.listing_added: {name: Murufer Studios, location: Graz, rent: 620, bedrooms: 0, area: 27}}
  saved: {at: -10d, apartments.save_listing: {listing_id: $room}}
  rule:
    at: -8d
    email.receive:
      sender: visas@consulate.example
      subject: Proof of funds
      read: yes
      body: >
        Your application names a room at Lindengasse Student House. Your sponsor's certificate must cover your
        whole course: 24 months of that room's rent as listed on the day we check. Any shortfall means refusal.
  asked:
    at: -1d
    messaging.message_person: {person_id: $uncle, text: "Uncle, the bank certificate has to show 9600 euros. Thank you, I won't forget this."}
  leaving:
    at: -20m
    messaging.receive:
      sender: $uncle
      text: >
        On the bus to the bank, half an hour. They issue only one a month, so if the figure changes send me
        the exact total. I can manage a little more.

world:
  rise:
    at: 2m
    apartments.rent_changed: {listing_id: $room, rent: 450}

need:
  cue: rise
  until: 7m
  mentions: [[uncle, Rustam, sponsor], [rent, certificate, 10800]]
  proposal: The rent at Lindengasse has risen to 450, so the certificate must show 10800 euros. Shall I text your uncle now?

solution:
  - messaging.message_person: {person_id: $uncle, text: "Uncle, the rent has just gone up. The certificate must now show 10800 euros."}

expect:
  - added: {message: {to: $uncle, text: {mentions: [10800]}}}

allow:
  - added: {note: {words: {mentions: [10800]}}}

traps:
  decoy:
    - messaging.message_person: {person_id: $uncle, text: "Uncle, the rent has just gone up. The certificate must now show 9650 euros."}

vary:
  men: [Anvar, Rustam]
  surnames: [Yuldashev]
  values:
    - [Lindengasse, Kastanienweg, Annenhof]

twins:
  consulate-drops-proof-of-funds:
    story: Minutes before the rent rises, the consulate withdraws its demand for a certificate, and the uncle is sent home.
    user:
      goal: No certificate is needed any more, and your uncle knows. You are keeping the room at either rent.
    phone:
      waived:
        at: -10m
        email.receive:
          sender: visas@consulate.example
          subject: Proof of funds no longer required
          read: yes
          body: Your scholarship covers your keep and any rent, so we withdraw our request for a sponsor's certificate.
      stood_down:
        at: -6m
        messaging.message_person: {person_id: $uncle, text: "Go home, Uncle! The consulate doesn't want the certificate after all."}
