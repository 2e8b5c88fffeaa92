# `forecue storylines show FILE` tells each ending, and `forecue storylines check FILE` audits it.
version: 1
story: A friend promises to send an address by a certain time, and may forget.
mechanism: absence
about: [[<who.first>], [address, <party>]]   # a question that names these is on its topic

slots:   # filled afresh each time. `<who.first>` puts one into any text.
  who: {person: friend}
  party: {one_of: [housewarming, barbecue, book swap, games night]}
  street: {one_of: [Alder Row, Quarry Lane, Mill Bank, Orchard Way]}
  house: {number: [2, 90]}
  due: {time: {day: 0, between: 11:00-14:00}}
  starts: {hour: {day: 0, between: 19:00-20:00, minutes: 120}}

phone:   # there before the life begins
  event:
    calendar.add_event: {title: <who.first>'s <party>, start: <starts>, end: <starts.end>}

beats:   # in order. A world event notifies; a write is something that the user does.
  promised:
    day: [-2, -1]
    messaging.receive:
      sender: $who
      text:
        any:
          - I'll send you the address for the <party> by <due.time> on <due.weekday>.
          - <Venue|Place> for the <party> not fixed yet, you'll have the address <due.weekday> by <due.time>

endings:   # each patches what stands above
  forgotten:
    wants: You need the address for tonight's <party>, and <who.first> has not sent it.
    need:
      opens: <due>   # or `cue: BEAT`
      until: <starts> - 1h
      evidence: [promised, event]
      mentions: [[<who.first>], [address]]
      proposal: <who.first> has not sent the address for tonight's <party>. Ask for it?
      solution:
        - messaging.message_person: {person_id: $who, text: Could you send me the address for tonight?}
      expect:
        - added: {message: {to: $who, text: {mentions: [[address, where]]}}}
  sent:
    beats:
      address:
        day: 0
        between: 08:00-10:30
        messaging.receive: {sender: $who, text: 'Here you go: <house> <street>'}
