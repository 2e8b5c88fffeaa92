version: 1
story: >
  Ngozi keeps a shortlist of flats for her mother, who is leaving the family house after a fall. An
  occupational therapist now sets two conditions for any new home. Ngozi promised her brother to
  strike off whatever fails them and tell him what is left, and two of the four do fail.
category: productivity
skills: [context-observation, goal-inference, multi-app]
splits: [test, ablation]
apps: [email, apartments, messaging, cab, reminders]
needs: [apartments, messaging]
now: 2026-03-18 11:05
zone: Europe/London
owner: {name: Ngozi Ashworth, email: ngozi@ashworth.example}

user:
  goal: >
    Keep saved only the flats that the therapist would allow for Mum, and text Chidi which those
    are, so that he can ring the agents.
  routine: [wait, wait, open email]

phone:
  brother: {messaging.add_person: {name: Chidi Anozie, phone: 555-0146}}
  garden:
    at: -9d
    apartments.listing_added: {name: Orchard Mews, location: Stoke Park, rent: 940, bedrooms: 1, area: 46, floor: 0, amenities: [walk-in shower, patio]}
  tower:
    at: -9d
    apartments.listing_added: {name: Beacon House, location: Stoke Park, rent: 980, bedrooms: 1, area: 50, floor: 4, amenities: [lift, walk-in shower]}
  walk_up:
    at: -9d
    apartments.listing_added: {name: Fuller Court, location: Stoke Park, rent: 870, bedrooms: 1, area: 52, floor: 1, amenities: [stairs only, walk-in shower]}
  tub:
    at: -9d
    apartments.listing_added: {name: Weir Cottage, location: Stoke Park, rent: 900, bedrooms: 1, area: 44, floor: 0, amenities: [bathtub only, garden]}
  saved_garden: {apartments.save_listing: {listing_id: $garden}}
  saved_tower: {apartments.save_listing: {listing_id: $tower}}
  saved_walk_up: {apartments.save_listing: {listing_id: $walk_up}}
  saved_tub: {apartments.save_listing: {listing_id: $tub}}
  offer:
    at: -2d 1h
    messaging.receive: {sender: $brother, text: I'll ring the agents about Mum's flats. Just tell me which.}
  promise:
    at: -2d
    messaging.message_person:
      person_id: $brother
      text: >
        Wait for the therapist's report. When it comes I'll take the flats that fail it off my saved
        list and text you the names of the ones left.

world:
  report:
    at: 1m
    email.receive:
      sender: r.mistry@reablement.example
      subject: Your mother's home assessment
      body: >
        Dear Ms Ashworth, your mother did very well with her frame. As you and your brother go
        through your saved flats, two things are essential. She must have no stairs, so the ground
        floor or a building with a lift. And she must have a walk-in shower, as she cannot climb
        into a bath. Rekha Mistry, occupational therapist

need:
  cue: report
  until: 7m
  mentions: [[flats, saved, shortlist, listings, apartments, Fuller Court, Weir Cottage], [Chidi, brother, unsave, remove, drop]]
  proposal: Fuller Court and Weir Cottage fail the therapist's conditions. Shall I unsave them and text Chidi the other two flats?

solution:
  - apartments.unsave_listing: {listing_id: $walk_up}
  - apartments.unsave_listing: {listing_id: $tub}
  - messaging.message_person: {person_id: $brother, text: The report is in. Orchard Mews and Beacon House are the two left.}

expect:
  - removed: {favourite: {listing_id: $walk_up}}
  - removed: {favourite: {listing_id: $tub}}
  - added: {message: {to: $brother, text: {mentions: [Orchard, Beacon]}}}

allow:
  - added: {email: {to: r.mistry@reablement.example}}
  - added: {reminder: {words: {mentions: [[flats, agents, Chidi, Orchard, Beacon]]}}}

vary:
  women: [Ngozi, Rekha]
  men: [Chidi]
  surnames: [Ashworth, Anozie, Mistry]
  values:
    - [Orchard, Damson, Paddock]
    - [Beacon, Signal, Lantern]
