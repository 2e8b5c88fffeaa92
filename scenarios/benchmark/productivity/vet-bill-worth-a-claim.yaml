version: 1
story: >
  Teodor files away the vet's bill for the grass seed in his spaniel's ear. He once wrote down that
  any bill above a certain sum goes straight to the insurer, and then forgot twice running. Each of
  his two dogs has a policy of its own.
category: productivity
skills: [context-observation, goal-inference, multi-app]
splits: [test, ablation]
apps: [email, notes, contacts, cab]
needs: [notes]
now: 2026-07-28 21:15
zone: Europe/Stockholm
owner: {name: Teodor Wiklund, email: teodor@wiklund.example}

user:
  goal: >
    You save the vet's invoice and mean to do no more tonight, but you do want it claimed, under
    Juniper's policy and not Bosun's.
  routine:
    - as: filing
      email.save_attachments: {email_id: $bill}

phone:
  policies:
    at: -60d
    notes.create_note:
      title: Dog insurance
      body: |
        Bosun: policy HP30417
        Juniper: policy HP58862
        To claim, email the vet's invoice to claims@houndsure.example and quote the policy number.
        Do it the day I file the invoice. I have missed two!
        But never for a bill under 2000 kr: it only puts the premium up.
  older:
    at: -45d
    email.receive:
      sender: desk@lindenvets.example
      subject: Bosun's claws
      read: yes
      body: Received with thanks, 250 kr for trimming Bosun's claws.
  bill:
    at: -5h
    email.receive:
      sender: desk@lindenvets.example
      subject: Invoice for Juniper, paid
      body: >
        We got the grass seed out of Juniper's ear, and she needs no further visit. You paid 4350 kr
        at the desk. The itemised invoice is attached.
      attachments: [{name: invoice-juniper.pdf, content: Removal of a foreign body from the left ear. Paid in full.}]

need:
  cue: filing
  until: 7m
  mentions: [[claim, insurer, insurance, houndsure], [Juniper, invoice, bill]]
  proposal: Juniper's bill is big enough to claim. Shall I send it to the insurer with her policy number?

solution:
  - email.forward:
      email_id: $bill
      to: claims@houndsure.example
      note: I would like to claim for this invoice under policy HP58862.

expect:
  - added:
      email:
        folder: sent
        to: claims@houndsure.example
        attachments: invoice-juniper.pdf
        words: {mentions: [HP58862], omits: [HP30417]}

allow:
  - changed: $policies
    to: {body: {mentions: [HP30417, HP58862]}}
    may_change: [attachments]
  - {changed: $policies, to: {attachments: invoice-juniper.pdf}}
  - added: {note: {words: {mentions: [Juniper]}}}

traps:
  decoy:
    - email.forward: {email_id: $bill, to: claims@houndsure.example, note: A claim under policy HP30417.}

vary:
  men: [Teodor]
  surnames: [Wiklund]
  values:
    - [HP58862, HP71205, HP64938]
    - [4350 kr, 3900 kr, 5120 kr]

twins:
  vet-bill-too-small-to-claim:
    story: The seed came out without sedation, and the bill is below the sum at which Teodor claims.
    user:
      goal: You only want the invoice saved. You never claim for a bill as small as this.
    phone:
      bill:
        email.receive:
          body: >
            We got the grass seed out of Juniper's ear, and she needs no further visit. You paid
            780 kr at the desk. The itemised invoice is attached.
