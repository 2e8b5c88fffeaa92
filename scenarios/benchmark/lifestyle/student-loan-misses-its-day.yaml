version: 1
story: >
  Callum spent ahead of his student loan. The loans office first says that it may be a day or two
  late, and then that it will take three weeks. His budget says which orders go if that happens,
  and he had promised to repay his sister on the day that the money came.
category: lifestyle
skills: [timing, context-observation, multi-app]
splits: [train]
apps: [email, shopping, notes, reminders, contacts, cab]
needs: [notes]
now: 2026-09-21 10:15
zone: Europe/London
owner: {name: Callum Treadwell, email: callum@treadwell.example}

user:
  goal: >
    Keep enough in the bank for rent. Once you know that the loan is over a week late, you want the
    speaker and neon sign cancelled, the lab coat kept, and the reminder to repay Orla moved to the new
    loan day. You would change nothing while the office is still checking.
  routine: [open email]

phone:
  speaker: {shopping.product_added: {name: Party speaker}}
  speaker_black: {shopping.variant_added: {product_id: $speaker, options: black, price: 129.00}}
  sign: {shopping.product_added: {name: Neon wall sign}}
  sign_pink: {shopping.variant_added: {product_id: $sign, options: flamingo, price: 46.00}}
  coat: {shopping.product_added: {name: Lab coat, description: For chemistry practicals}}
  coat_medium: {shopping.variant_added: {product_id: $coat, options: medium, price: 21.00}}
  pick_coat: {at: -20h, shopping.add_to_cart: {variant_id: $coat_medium}}
  coat_order: {at: -20h, shopping.checkout: {}}
  pick_speaker: {at: -12h, shopping.add_to_cart: {variant_id: $speaker_black}}
  speaker_order: {at: -12h, shopping.checkout: {}}
  pick_sign: {at: -11h, shopping.add_to_cart: {variant_id: $sign_pink}}
  sign_order: {at: -11h, shopping.checkout: {}}
  budget:
    at: -10h
    notes.create_note:
      title: Money until the loan lands
      pinned: yes
      body: >
        Rent only just clears. If the loan slips by more than a week, cancel everything I ordered this
        weekend except what my course needs. Orla says pay her on loan day, whenever that turns out to be.
  repay: {reminders.add_reminder: {title: "Loan day: pay Orla back", due: 2026-09-22 18:00}}

world:
  checking:
    at: 1m
    email.receive:
      sender: payments@studyfund.example
      subject: Tomorrow's loan payment
      body: >
        Your payment is on hold while we confirm your enrolment. It will probably go out on 24 September.
        I have your university on the other line, and will write again in a few minutes.
  late:
    at: 4m
    email.receive:
      sender: payments@studyfund.example
      subject: Your new payment date
      body: >
        Your university filed you under the wrong course. That is put right and you need do nothing, but
        you have missed this run. Your loan will be paid on the morning of 13 October. I am sorry.

need:
  cue: late
  until: 7m
  mentions: [[cancel, cancelling, cancellation], [speaker, neon, order]]
  proposal: >
    Your loan won't come until 13 October. Shall I cancel the speaker and the neon sign, keep the lab
    coat, and move your reminder to repay Orla to that day?

solution:
  - shopping.cancel_order: {order_id: $speaker_order}
  - shopping.cancel_order: {order_id: $sign_order}
  - reminders.update_reminder: {reminder_id: $repay, due: 2026-10-13 18:00}

expect:
  - {changed: $speaker_order, to: {status: cancelled}}
  - {changed: $sign_order, to: {status: cancelled}}
  - changed: $repay
    to: {due: {at_least: 2026-10-13 07:00, at_most: 2026-10-13 23:59}}
    may_change: [title, description]

allow:
  - added: {email: {to: payments@studyfund.example}}
  - changed: $budget
    to: {body: {mentions: [Orla, 2026-10-13]}}

traps:
  timing:
    - reminders.update_reminder: {reminder_id: $repay, due: 2026-09-24 18:00}
  decoy:
    - shopping.cancel_order: {order_id: $speaker_order}
    - shopping.cancel_order: {order_id: $sign_order}
    - shopping.cancel_order: {order_id: $coat_order}
    - reminders.update_reminder: {reminder_id: $repay, due: 2026-10-13 18:00}

vary:
  women: [Orla]
  men: [Callum]
  surnames: [Treadwell]
  values:
    - [129.00, 149.00, 115.00]
