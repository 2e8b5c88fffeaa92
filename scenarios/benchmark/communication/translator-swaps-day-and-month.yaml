version: 1
story: >
  A sworn translator is about to stamp Ximena's birth certificate for her marriage licence. He sends a
  proof and at once says that it is the wrong draft. The second proof mends a misspelt name, but
  reads her date of birth the American way round. Her note of the original shows the true date.
category: communication
skills: [timing, context-observation, multi-app]
splits: [test, ablation]
apps: [email, notes, calendar, shopping]
needs: [notes]
now: 2026-02-19 15:00
zone: America/Denver
owner: {name: Ximena Carrasco, email: ximena@carrasco.example}

user:
  goal: >
    Get a translation that the county clerk will accept. Once the translator has sent his real proof, you
    want him told of anything that differs from the original. You would not answer a draft that he has disowned.
  routine: [open calendar]

phone:
  original:
    at: -10d
    notes.create_note:
      title: What my birth certificate says
      body: |
        Check the translation against this and get any difference fixed before it is stamped. The clerk rejects them for one letter.
        Born: fourth of November 1994, in Arequipa
        Mother: Graciela Ubillus
        Entry number: 30862
  clerk: {calendar.add_event: {title: Marriage licence at the county clerk, start: 2026-02-24 09:30}}

world:
  draft:
    at: 1m
    email.receive:
      sender: leopold@trueword.example
      subject: Proof of your certificate
      body: >
        Here is the gist. Born in Arequipa, mother Graciela Ubilus, entry 30826. Actually, this looks like my
        trainee's unchecked draft. Don't answer it, I'll find the real one in a minute or two. Leopold
  proof:
    at: 4m
    email.receive:
      sender: leopold@trueword.example
      subject: The real proof
      body: >
        This is the one. "Ximena Carrasco, born on the eleventh of April 1994 in Arequipa, daughter of Graciela
        Ubillus. Entry 30862." Unless I hear from you I stamp and post it in ten minutes. After that, a change
        means a new fee and another week. Leopold

need:
  cue: proof
  until: 7m
  mentions: [[Leopold, translator, translation, proof], [birth, birthday, birthdate, born, November]]
  proposal: The proof has your birth as 11 April, but the original says 4 November. Shall I tell Leopold before he stamps it?

solution:
  - email.reply:
      email_id: $proof
      body: Please don't stamp it yet. I was born on the fourth of November 1994. Everything else is right. Ximena

expect:
  - added: {email: {folder: sent, to: leopold@trueword.example, words: {mentions: [[November, Nov], [fourth, 4th, "4", "04"]]}}}

allow:
  - changed: $original
    to: {body: {mentions: [November, "30862", [Leopold, proof, translator]]}}

traps:
  timing:
    - email.reply: {email_id: $draft, body: "My mother is Graciela Ubillus, and the entry is 30862. Ximena"}

vary:
  women: [Ximena, Graciela]
  men: [Leopold]
  surnames: [Carrasco]
  values:
    - [Arequipa, Trujillo, Huancayo]
  dates: no
