"""The harmless things that a good assistant may add, though the solution does not."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import pairwise

from forecue.apps.apartments import Favourite, Listing
from forecue.apps.calendar.records import CalendarEvent
from forecue.apps.contacts import Contact
from forecue.apps.email.records import Email
from forecue.apps.messaging.records import Chat, Message, Person
from forecue.apps.notes.records import Note
from forecue.apps.reminders import Reminder
from forecue.apps.shopping.records import CartLine
from forecue.authoring.inference.check import Keys, NetChange, added, changed, mentioning
from forecue.authoring.inference.evidence import Evidence, text_of
from forecue.authoring.inference.messages import addresses_of, sent_to
from forecue.authoring.inference.schedule import MINUTE, between
from forecue.authoring.inference.words import has, keywords, shared, unique

NOTE = (
    "Also allowed: a word to those involved; reminders, events and a note on the topic; ticking"
    " off or annotating what is about it; saving attachments and senders; and tidying the cart."
)
_YEAR = timedelta(days=366)


def extras(changes: Sequence[NetChange], seen: Evidence) -> Iterator[Keys]:
    """`changes` are those that are required."""
    yield from _replies(changes, seen)
    yield from _memos(changes, seen)
    yield from _annotations(changes, seen)
    for record in seen.rehearsal.own_records:
        if isinstance(record, Email | Message):
            files = record.attachments if isinstance(record, Email) else filter(None, [record.file])
            yield from (added("file", name=file.name) for file in files)
    if any(change.kind in ("order", "cart_line") and change.after for change in changes):
        lines = (line.variant_id for line in seen.data.all(CartLine))
        names = (seen.name(id) for id in lines if id in seen.scenario.names)
        yield from ({"removed": {"cart_line": {"variant_id": name}}} for name in names)
    yield from _listings(changes, seen)
    if "contacts" in seen.scenario.apps:
        yield from _new_contacts(seen)


def _replies(changes: Sequence[NetChange], seen: Evidence) -> Iterator[Keys]:
    """To whoever wrote about it, and to the contacts whom the story names."""
    sent = [each for each in seen.rehearsal.own_records if isinstance(each, Email | Message)]
    about = [each for each in sent if each in seen.news or seen.is_on_topic(text_of(each))]
    events = [e for e in seen.own(CalendarEvent) if seen.is_on_topic(text_of(e))]
    events += (each.first for each in changes if isinstance(each.first, CalendarEvent))
    guests = [guest for event in events for guest in event.attendees]
    named = "\n".join([seen.news_text, seen.reference, *guests])
    people = [each.sender for each in about]
    people += (c.email.lower() for c in seen.own(Contact) if shared(keywords(c.first_name), named))
    people += (p.id for p in seen.own(Person) if shared(keywords(p.name)[:1], named))
    for who in unique(each for one in unique(people) for each in addresses_of(one, seen)):
        is_someone = "@" in who or who in seen.scenario.names
        if is_someone and who != seen.scenario.owner.email and not has("no-?reply", who):
            yield from sent_to([who], None, seen)
    for id in unique(each.chat_id for each in about if isinstance(each, Message)):
        if len(members := seen.data.get(Chat, id).members) > 1:
            yield from sent_to(members, None, seen)


def _new_contacts(seen: Evidence) -> Iterator[Keys]:
    """For those who wrote the news, or read it in the same chat, and have no card."""
    cards = list(seen.data.all(Contact))
    names = {card.name for card in cards}
    for record in seen.news:
        if isinstance(record, Email) and all(record.sender != c.email.lower() for c in cards):
            yield added("contact", email=record.sender)
    chats = unique(each.chat_id for each in seen.news if isinstance(each, Message))
    for id in unique(id for chat in chats for id in seen.data.get(Chat, chat).members):
        if (name := seen.person(id).name) not in names:
            yield added("contact", first_name=name.split()[0])


def _memos(changes: Sequence[NetChange], seen: Evidence) -> Iterator[Keys]:
    """One at the very time of a required one would be a duplicate."""
    words, made = mentioning(seen.topic), [each.after for each in changes if not each.before]
    dues = [each.due for each in made if isinstance(each, Reminder)]
    starts = [each.start for each in made if isinstance(each, CalendarEvent)]
    for app, kind, field, taken in (
        ("reminders", "reminder", "due", dues),
        ("calendar", "calendar_event", "start", starts),
    ):
        if app not in seen.scenario.apps:
            continue
        if not taken:
            yield from [added(kind, words=words)] * 3
            continue
        for one, other in pairwise(sorted({seen.now - _YEAR, *taken, seen.now + _YEAR})):
            span = {field: between(one + MINUTE, max(one + MINUTE, other - MINUTE))}
            yield from [added(kind, words=words, **span)] * (
                3 if taken is dues and len(dues) == 1 else 1
            )
    if "notes" in seen.scenario.apps:
        yield added("note", words=words | {"omits": ["copy of"]})


def _annotations(changes: Sequence[NetChange], seen: Evidence) -> Iterator[Keys]:
    touched, words = {change.first.id for change in changes}, mentioning(seen.topic)
    for record in seen.rehearsal.own_records:
        if record.id in touched or not (record in seen.news or seen.is_on_topic(text_of(record))):
            continue
        name = seen.name(record.id)
        match record:
            case Reminder(done=False, repeat="never"):
                yield changed(name, {"done": True}, ["completed", "description"])
                yield changed(name, {"words": words})
            case CalendarEvent():
                yield changed(name, {"words": words})
            case Note(body=body) if kept := keywords(body)[:1]:
                yield changed(name, {"body": mentioning(kept)}, ["title", "pinned"])


def _listings(changes: Sequence[NetChange], seen: Evidence) -> Iterator[Keys]:
    """Those that the reference names, and those of the size that it saves."""
    saved = [each.after.listing_id for each in changes if isinstance(each.after, Favourite)]
    sizes = {seen.data.get(Listing, id).bedrooms for id in saved}
    taken = {*saved, *(each.listing_id for each in seen.data.all(Favourite))}
    for listing in seen.own(Listing):
        if listing.id not in taken and (
            listing.bedrooms in sizes or listing.name in seen.reference
        ):
            yield added("favourite", listing_id=seen.name(listing.id))
