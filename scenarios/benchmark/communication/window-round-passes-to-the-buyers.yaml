version: 1
story: >
  An old customer tells her window cleaner that she has sold up, and that the buyer would like to hear
  from him. He takes on such houses at the old price, which is on her card, and on the day that he
  next does that street. A street of nearly the same name comes sooner.
category: communication
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [messaging, contacts, calendar, email, notes, cab, shopping]
needs: [calendar, notes]
now: 2026-06-01 12:30
zone: Europe/London
owner: {name: Declan Mabey, email: declan@clearpane.example}

user:
  goal: >
    Keep the house on your round. Save the buyer as a contact in place of Edith, and email him the price and the date when
    you are next in his street.
  routine: [wait, open messaging]

phone:
  edith: {messaging.add_person: {name: Edith Sallow, phone: 555-0112}}
  edith_card:
    contacts.add_contact: {first_name: Edith, last_name: Sallow, phone: 555-0112, address: 9 Linden Grove, description: "Front and back, 22 pounds."}
  other_card:
    contacts.add_contact: {first_name: Clive, last_name: Arkwright, address: 9 Linden Gardens, description: "Front only, 13 pounds."}
  rule:
    at: -100d
    notes.create_note:
      folder: Work
      title: When a house changes hands
      pinned: yes
      body: >
        Get in before the leaflet lads do. Put the new people in my contacts and write the same day, with
        what the last owner paid and the date I'm next down their street. Delete the old owner's card, or
        I'll be billing someone in another county again.
  gardens:
    calendar.add_event: {title: "Round: Linden Gardens", start: 2026-06-09 08:30, end: 2026-06-09 15:00}
  grove:
    calendar.add_event: {title: "Round: Linden Grove", start: 2026-06-18 08:30, end: 2026-06-18 15:00}

world:
  sold:
    at: 1m
    messaging.receive:
      sender: $edith
      text: >
        Declan dear, the house is sold and I am at my daughter's. Eleven years and never a smear! The buyer
        is Anil Thakkar, anil@thakkar.example. I said you might write if you had room for him. No need to answer this.

need:
  cue: sold
  until: 7m
  mentions: [[Anil, Thakkar, buyer, new owner], [email, write, message, send, introduce]]
  proposal: Shall I save Anil Thakkar in place of Edith, and email him that the windows are 22 pounds and you are next in Linden Grove on 18 June?

solution:
  - contacts.add_contact: {first_name: Anil, last_name: Thakkar, email: anil@thakkar.example}
  - email.send_email:
      to: anil@thakkar.example
      subject: Your windows
      body: Edith gave me your name. It is 22 pounds front and back, and I am next in your street on 18 June.
  - contacts.delete_contact: {contact_id: $edith_card}

expect:
  - removed: $edith_card
  - added: {contact: {first_name: Anil, last_name: Thakkar, email: anil@thakkar.example}}
  - added: {email: {to: anil@thakkar.example, words: {mentions: [22, 2026-06-18]}}}

allow:
  - added: {message: {to: $edith}}
  - {changed: $grove, to: {description: {mentions: [[Anil, Thakkar]]}}}

traps:
  decoy:
    - contacts.add_contact: {first_name: Anil, last_name: Thakkar, email: anil@thakkar.example}
    - email.send_email: {to: anil@thakkar.example, subject: Your windows, body: "It is 22 pounds, and I am next in your street on 9 June."}
    - contacts.delete_contact: {contact_id: $edith_card}

vary:
  women: [Edith]
  men: [Declan, Anil, Clive]
  surnames: [Mabey, Sallow, Thakkar, Arkwright]
  values:
    - [Linden, Hornbeam, Sycamore]

twins:
  window-round-is-being-run-down:
    story: Declan is easing towards retirement, and has written that he lets a house go when it is sold.
    user:
      goal: You are shrinking the round and take on no buyers. Edith wants no answer, so there is nothing to do.
    phone:
      rule:
        notes.create_note:
          body: >
            Let it go. My knees want a smaller round, so no new people, however nicely they're recommended.
            Don't write to them, don't save them. Old cards stay as they are, for the Christmas list.
