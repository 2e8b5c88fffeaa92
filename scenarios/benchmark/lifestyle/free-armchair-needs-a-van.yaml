version: 1
story: >
  Furnishing a bare flat for nothing, Thandeka has asked after an armchair on a giveaway list. The owner
  says that it is hers if she confirms and fetches it at a set hour. She has no car, and her notes say
  how she brings such things home, and what she will not have in the flat.
category: lifestyle
skills: [context-observation, goal-inference, multi-app]
splits: [train]
apps: [email, notes, cab, reminders, apartments]
needs: [notes]
now: 2026-03-27 18:35
zone: Australia/Melbourne
owner: {name: Thandeka Moyo, email: thandeka@moyo.example}

user:
  goal: >
    Get the free armchair. Tell Norm that you will come, and have a van booked from his door to yours for
    when you collect it.
  routine: [open apartments, wait, open email]

phone:
  rules:
    at: -10d
    notes.create_note:
      title: Furnishing the flat for free
      pinned: yes
      body: |
        Still need: armchair, bookcase, lamp.
        When I'm offered one: say yes fast, walk or tram there, and book a van in the cab app from their door at the pickup time, home to 6 Pardalote Street. A standard cab takes nothing bigger than a lamp.
        Nothing upholstered from a house with cats, ever. My asthma.
  asked:
    at: -5h
    email.send_email: {to: norm@givingtree.example, subject: Green armchair, body: Is the armchair still going? I could collect any time this weekend.}

world:
  offered:
    at: 2m
    email.answer:
      email_id: $asked
      sender: norm@givingtree.example
      body: >
        First in, best dressed. It's yours if you can take it from 52 Currawong Parade tomorrow at
        10:30am, I'm off to bowls at 11. Good nick, no pets or smokers here. If I don't hear by eight
        tonight it goes to the next in line, no hard feelings and no need to write. Norm

need:
  cue: offered
  until: 7m
  mentions: [[armchair, chair, Norm], [van, cab, ride, taxi]]
  proposal: Norm's armchair is yours tomorrow at 10:30. Shall I tell him yes and book a van from his door to yours?

solution:
  - email.reply: {email_id: $offered, body: "Yes please! I will collect the armchair tomorrow at 10:30am."}
  - cab.book_ride: {service: van, pickup: 52 Currawong Parade, dropoff: 6 Pardalote Street, time: 2026-03-28 10:30}

expect:
  - added: {email: {to: norm@givingtree.example, body: {mentions: [["yes", "10:30", 2026-03-28, take, collect, confirm]]}}}
  - added:
      ride:
        service: van
        status: booked
        pickup: {mentions: [Currawong]}
        dropoff: {mentions: [Pardalote]}
        time: {at_least: 2026-03-28 10:15, at_most: 2026-03-28 10:55}

allow:
  - added: {reminder: {words: {mentions: [[armchair, chair, Norm, van]]}}}
  - {changed: $rules, to: {body: {mentions: [bookcase, cats]}}}

vary:
  women: [Thandeka]
  men: [Norm]
  surnames: [Moyo]
  values:
    - [Currawong, Rosella, Lyrebird]

twins:
  free-armchair-comes-with-cats:
    story: >
      The armchair has been slept on by three cats, and Thandeka has written that she takes nothing
      upholstered from such a house. Its owner wants no answer unless it is yes.
    user:
      goal: You cannot have a chair that cats have slept on. Norm said not to write, so you will let it pass to the next person.
    world:
      offered:
        email.answer:
          body: >
            First in, best dressed. It's yours if you can take it from 52 Currawong Parade tomorrow at
            10:30am, I'm off to bowls at 11. Good nick, though our three cats will miss sleeping on it.
            Only write back if it's a yes. Otherwise it goes to the next in line at eight. Norm
