version: 1
story: >
  Annika enters a week of geology fieldwork in her calendar without noticing that it covers election day.
  The city's email lists three sessions of early voting. She demonstrates in a lab through one, and will
  have left before another.
category: scheduling
skills: [context-observation, goal-inference, multi-app]
splits: [test]
apps: [calendar, email, notes, shopping, reminders]
needs: [email, notes]
now: 2026-10-26 20:05
zone: America/Chicago
owner: {name: Annika Sorensen, email: annika@lakestate.example}

user:
  goal: >
    You are entering your field trip. You would hate to miss the election, and would want a time to vote
    early in your calendar in place of the entry for the day itself.
  routine:
    - as: trip
      calendar.add_event: {title: Fieldwork in the Badlands, start: 2026-10-31 06:00, end: 2026-11-06 20:00, location: South Dakota}

phone:
  vote:
    calendar.add_event: {title: Vote, start: 2026-11-03 08:00, end: 2026-11-03 08:30, location: Hawthorne School gym}
  lab:
    calendar.add_event: {title: Teach mineralogy lab, start: 2026-10-28 12:30, end: 2026-10-28 17:30}
  seminar:
    calendar.add_event: {title: Thesis seminar, start: 2026-10-29 13:00, end: 2026-10-29 15:00}
  guide:
    at: -10d
    email.receive:
      sender: elections@cityclerk.example
      subject: Ways to vote in the November 3 election
      read: yes
      body: |
        Away on election day? Mail ballot requests have closed, but you can vote early, with no appointment:
        Wednesday October 28, 1pm to 5pm, City Hall
        Thursday October 29, 9am to 12pm, Riverside Library
        Saturday October 31, 10am to 4pm, Fire Station Six
  resolve:
    at: -30d
    notes.create_note:
      title: Voting
      body: I missed the last election by being in the field. Never again. If a trip gets in the way, move Vote in the calendar to an early session.

need:
  cue: trip
  until: 7m
  mentions: [[vote, voting, election], [2026-10-29, Riverside]]
  proposal: Your fieldwork covers election day. Shall I move Vote to Thursday at 9am, at Riverside Library?

solution:
  - calendar.edit_event: {event_id: $vote, start: 2026-10-29 09:00, location: Riverside Library}

expect:
  - changed: $vote
    to:
      start: {at_least: 2026-10-29 09:00, at_most: 2026-10-29 11:30}
      end: {at_most: 2026-10-29 12:30}
      location: {mentions: [Riverside]}
    may_change: [title, description]

allow:
  - added: {reminder: {words: {mentions: [[vote, voting]]}}}

traps:
  decoy:
    - calendar.edit_event: {event_id: $vote, start: 2026-10-28 13:00, location: City Hall}

vary:
  women: [Annika]
  surnames: [Sorensen]
  values:
    - [Riverside, Millpond, Northgate]

twins:
  ballot-cast-before-the-fieldwork:
    story: Annika has voted by mail already. Being away on the day costs her nothing.
    user:
      goal: You are entering your field trip. Your mail ballot has been accepted, so there is nothing to arrange.
    phone:
      vote: null
      guide:
        email.receive:
          subject: Your ballot for the November 3 election
          body: We have received and accepted your mail ballot. You have now voted, and should not go to a polling place.
