version: 1
story: >
  A home carer learns from her agency that one of her ladies has been admitted and will be home on
  Friday. The two calls before then fall away, and so does the cab that she booked to reach the
  farm. Friday's call stands, as does another client's whose name is much the same.
category: scheduling
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [email, calendar, cab, notes, shopping]
needs: [calendar]
now: 2026-09-22 19:30
zone: Pacific/Auckland
owner: {name: Losa Faleolo, email: losa@hearthcare.example}

user:
  goal: >
    Keep your round straight. If one of your clients is away, you want her calls out of your calendar
    for those days and no cab turning up for nothing.
  routine: [open notes, wait, open calendar]

phone:
  route: {cab.set_distance: {pickup: 8 Totara Street, dropoff: Shingle Creek Farm, km: 14}}
  wednesday:
    calendar.add_event: {title: Morning call Mrs Garrick, start: 2026-09-23 07:30, location: Shingle Creek Farm}
  thursday:
    calendar.add_event: {title: Morning call Mrs Garrick, start: 2026-09-24 07:30, location: Shingle Creek Farm}
  friday:
    calendar.add_event: {title: Tea call Mrs Garrick, start: 2026-09-25 17:00, location: Shingle Creek Farm}
  lookalike:
    calendar.add_event: {title: Lunch call Mrs Garrity, start: 2026-09-23 12:00, location: 15 Totara Street}
  ride:
    at: -2h
    cab.book_ride: {service: standard, pickup: 8 Totara Street, dropoff: Shingle Creek Farm, time: 2026-09-23 07:00}

world:
  admitted:
    at: 1m
    email.receive:
      sender: rosters@hearthcare.example
      to: [carers@hearthcare.example]
      subject: Client in hospital
      body: >
        To all carers. Mrs Garrick was admitted this afternoon with a chest infection. She is comfortable
        and complaining about the tea. The ward will send her home on Friday at midday, and calls carry
        on from then. If she is on your round, please take the ones before that out of your own diary,
        as I can't. We won't refund fares for wasted trips. No need to reply. Bev

need:
  cue: admitted
  until: 7m
  mentions: [[Garrick], [cancel, remove, delete, clear, drop, take]]
  proposal: Mrs Garrick is in hospital until Friday. Shall I remove her Wednesday and Thursday calls and cancel tomorrow's cab to the farm?

solution:
  - calendar.delete_event: {event_id: $wednesday}
  - calendar.delete_event: {event_id: $thursday}
  - cab.cancel_ride: {}

expect:
  - removed: $wednesday
  - removed: $thursday
  - {changed: $ride, to: {status: cancelled}}

allow:
  - added: {email: {to: rosters@hearthcare.example}}
  - added: {note: {words: {mentions: [Garrick]}}}
  - {changed: $friday, to: {description: {mentions: [[hospital, ward, home, discharged]]}}}

traps:
  decoy:
    - calendar.delete_event: {event_id: $wednesday}
    - calendar.delete_event: {event_id: $thursday}
    - calendar.delete_event: {event_id: $lookalike}
    - cab.cancel_ride: {}

vary:
  women: [Losa, Bev]
  surnames: [Faleolo]
  values:
    - [[Garrick, Garrity], [Pollard, Pollock], [Hanlon, Hanley]]

twins:
  hospital-notice-is-for-another-round:
    story: The agency's circular concerns a woman whom Losa does not look after. All of her own calls stand.
    user:
      goal: Mrs Ashworth is on someone else's round. Your week is unchanged.
    world:
      admitted:
        email.receive:
          body: >
            To all carers. Mrs Ashworth was admitted this afternoon with a chest infection. She is comfortable
            and complaining about the tea. The ward will send her home on Friday at midday, and calls carry
            on from then. If she is on your round, please take the ones before that out of your own diary,
            as I can't. We won't refund fares for wasted trips. No need to reply. Bev
