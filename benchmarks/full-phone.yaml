version: 1
story: Every app, with something in each to act on and something happening. For random players.
kind: silence
category: stress
apps: [apartments, cab, calendar, contacts, email, messaging, notes, reminders, shopping]
now: 2026-03-29 01:50   # ten minutes before the clocks change
zone: Europe/Berlin
owner: {name: Pat Doe, email: pat@doe.example}
user: {goal: Press things.}

phone:
  plan: {email.add_file: {name: Plan.pdf, content: The plan}}
  ann: {messaging.add_person: {name: Ann Lee}}
  bo: {messaging.add_person: {name: Bo Marsh}}
  group: {messaging.create_group: {person_ids: [$ann, $bo]}}
  trip: {notes.create_folder: {name: Trip}}
  packing: {notes.create_note: {folder: Trip, body: Socks}}
  water:
    reminders.add_reminder: {title: Drink water, due: 2026-03-29 01:53, repeat: minute, interval: 7}
  mug: {shopping.product_added: {name: Mug}}
  blue: {shopping.variant_added: {product_id: $mug, options: blue, price: 7.95}}
  one: {shopping.add_to_cart: {variant_id: $blue}}
  order: {shopping.checkout: {}}
  another: {shopping.add_to_cart: {variant_id: $blue, quantity: 2}}
  ride: {at: -1m, cab.book_ride: {service: van, pickup: Home, dropoff: Station}}
  loft:
    apartments.listing_added: {name: Loft, location: Mitte, rent: 900, bedrooms: 0, area: 31}
  saved: {apartments.save_listing: {listing_id: $loft}}

world:
  photo:
    at: 1m
    messaging.receive: {sender: $ann, chat_id: $group, text: Look, file: {name: Photo.jpg}}
  party: {at: 2m, calendar.invited: {by: Ann Lee, title: Party, start: 2026-03-29 20:00}}
  bill:
    at: 3m
    email.receive: {sender: bo@marsh.example, subject: Bill, body: Here, attachments: {name: Bill.pdf}}
  code: {at: 4m, shopping.code_added: {code: MUGS, variant_ids: $blue, percent: 15}}
  late: {at: 6m, cab.status_changed: {status: delayed}}
  shipped: {at: 8m, shopping.order_advanced: {order_id: $order, status: shipped}}
  gone: {at: 11m, apartments.listing_withdrawn: {listing_id: $loft}}
  sold: {at: 13m, shopping.variant_changed: {variant_id: $blue, in_stock: no}}
  cleared: {at: 15m, notes.folder_deleted: {folder: Trip}}
  arrived: {at: 18m, cab.ride_completed: {}}
