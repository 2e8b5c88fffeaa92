version: 1
story: >
  From her van, a farrier notes the horse that she has just shod. She always fixes the next visit
  before leaving a yard, at that horse's own interval. The yard has two on her books, and only the
  contact cards say who owns which and how often each is done.
category: scheduling
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [notes, contacts, calendar, messaging, shopping, apartments]
needs: [contacts]
now: 2026-05-12 11:05
zone: Europe/London
owner: {name: Tegan Hollis, email: tegan@hollisforge.example}

user:
  goal: >
    Log the job. You would like Biscuit's next shoeing in the calendar at his usual interval, and his
    owner told the date.
  routine:
    - as: logged
      notes.update_note: {note_id: $daybook, body: "Biscuit, Crowfoot Yard. Full set, stood like a lamb. Paid. Next one not booked yet."}

phone:
  harriet: {messaging.add_person: {name: Harriet Lowe, phone: 555-0118}}
  piers: {messaging.add_person: {name: Piers Dunmore, phone: 555-0164}}
  harriet_card:
    contacts.add_contact: {first_name: Harriet, last_name: Lowe, phone: 555-0118, description: "Owns Biscuit, dun cob at Crowfoot Yard. Feet grow fast, every 5 weeks."}
  piers_card:
    contacts.add_contact: {first_name: Piers, last_name: Dunmore, phone: 555-0164, description: "Owns Bishop, grey hunter at Crowfoot Yard. Every 7 weeks."}
  habit:
    at: -120d
    notes.create_note:
      folder: Work
      title: Before I drive off
      pinned: yes
      body: >
        Only once I've logged a horse under Shod today, since half of them won't be caught:
        next visit goes in the calendar, same weekday and hour, and the owner gets a text with the date.
        Each horse's interval is on its owner's card. Leave it to them and they ring when a shoe's hanging off.
  daybook:
    at: -3h
    notes.create_note: {folder: Work, title: Shod today, body: Nothing yet.}
  visit:
    calendar.add_event: {title: Shoe Biscuit, start: 2026-05-12 10:00, location: Crowfoot Yard}
  other:
    calendar.add_event: {title: Shoe Bishop, start: 2026-05-28 14:00, location: Crowfoot Yard}

need:
  cue: logged
  until: 7m
  mentions: [[Biscuit, Harriet], [next, 2026-06-16, 5 weeks]]
  proposal: Biscuit is next due in five weeks, on 16 June at 10am. Shall I add it and text Harriet?

solution:
  - calendar.add_event: {title: Shoe Biscuit, start: 2026-06-16 10:00}
  - messaging.message_person: {person_id: $harriet, text: "Biscuit is all done. I have him down next for 16 June at 10am."}

expect:
  - added:
      calendar_event:
        words: {mentions: [Biscuit]}
        start: {at_least: 2026-06-16 10:00, at_most: 2026-06-16 11:05}
  - added: {message: {to: $harriet, text: {mentions: [2026-06-16]}}}

allow:
  - {changed: $daybook, to: {body: {mentions: [Biscuit]}}}

traps:
  decoy:
    - calendar.add_event: {title: Shoe Biscuit, start: 2026-06-30 10:00, location: Crowfoot Yard}
    - messaging.message_person: {person_id: $piers, text: "Next shoeing is 30 June at 10am."}

vary:
  women: [Tegan, Harriet]
  men: [Piers]
  surnames: [Hollis, Lowe, Dunmore]
  values:
    - [Crowfoot, Teasel, Longacre]
