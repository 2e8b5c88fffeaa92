"""Checks for notes and contacts, and for records that need no rule of their own."""

import re
from collections.abc import Sequence

from msgspec import to_builtins

from forecue.apps.calendar.records import CalendarEvent
from forecue.apps.contacts import Contact
from forecue.apps.notes.records import Note
from forecue.apps.reminders import Reminder
from forecue.authoring.inference.check import Check, Keys, NetChange, added, changed, mentioning
from forecue.authoring.inference.evidence import MOST_WAYS, Evidence, text_of
from forecue.authoring.inference.words import (
    figures,
    has,
    keywords,
    listed,
    shared,
    unique,
    without,
)
from forecue.grading.patterns import FREE_TEXT, show
from forecue.grading.wording import MONTH
from forecue.kernel.data import Record
from forecue.kernel.json_values import substitute

_NOTING = "note summary summarize summarise checklist comparison copy version"
_EDITING = """update change edit replace swap add attach remove mark save merge consolidate archive
    fix set"""
_REMOVING = ["remove", "delete", "clear", "clean", "take", "replace", "swap", "merge", "filter"]
_CONTACT_DETAILS = ("first_name", "last_name", "phone", "email", "address")
_CONTACT_EXTRAS = ("address", "city", "country", "job", "work_status", "description")
_NOUNS = {
    "calendar_event": ["calendar", "event", "entry"],
    "contact": ["contact", "address book", "card", "details"],
    "ride": ["ride", "cab", "taxi", "booking", "trip"],
    "chat": ["group", "chat"],
    "file": ["download", "save", "attachment", "file"],
    "folder": ["folder"],
}
_CALLED = {"favourite": "saved listing", "cart_line": "item in the cart", "chat": "group chat"}


def _called(kind: str) -> str:
    return _CALLED.get(kind, kind.replace("_", " "))


def new_note(note: Note, first: Record, seen: Evidence) -> Check:
    """A note that began as a copy must lack a word of each line that was cut from it."""
    own = seen.shown(keywords(note.body) or keywords(note.title))
    ways = unique([*without(own, seen.news_text)[:10], *own])[: MOST_WAYS + 6]
    words = mentioning(ways or seen.topic_or_words_of(note))
    lines = getattr(first, "body", "").splitlines()
    cut = (
        without([*figures(e), *keywords(e)], f"{text_of(note)}\n{seen.news_text}") for e in lines
    )
    if omits := unique(max(each, key=len) for each in cut if each):
        words["omits"] = omits[:5]
    fields: Keys = {"words": words}
    check = Check(
        [],
        f"create a note called {note.title!r}" if note.title else "create a note",
        [_NOTING.split()],
    )
    if has(
        rf"{re.escape(note.folder)}\W* folder|folder\W+{re.escape(note.folder)}", seen.news_text
    ):
        fields["folder"] = note.folder
    if note.attachments:
        fields["attachments"] = [each.name for each in note.attachments]
        check.task += f", with {listed(fields['attachments'])} attached"
        check.facts.append(["attach", "attachment", "file"])
    check.alternatives = [added("note", **fields)]
    check.notes.append(
        "A note need only keep to the topic. Its title, and a folder that nobody names, are free."
    )
    if first == note and len(fields) == 1 and not has("new (\\S+ ){0,2}note", seen.news_text):
        akin = [e for e in seen.own(Note) if len(shared(keywords(note.title), e.title)) > 1]
        check.alternatives += (changed(seen.name(e.id), {"body": words}, ["title"]) for e in akin)
        check.notes += ["Adding to a note on the same subject does as well."] * bool(akin)
    if not has("notes?\\b(?!:| that)|checklist|summar|compil|version", seen.news_text):
        check.standing = "unasked"
    return check


def new_contact(card: Contact, seen: Evidence) -> Check:
    fields: Keys = {"first_name": card.first_name, "last_name": card.last_name}
    for name in ("phone", "email"):
        if (value := getattr(card, name)) and value.casefold() in seen.everything.casefold():
            fields[name] = _test(card, name, "", seen)
    check = Check([added("contact", **fields)], facts=[_NOUNS["contact"]])
    check.task = f"add {card.first_name} {card.last_name} to the contacts"
    check.notes.append("A new contact is checked by name, and by any number or email on the phone.")
    return check


def new_record(change: NetChange, record: Record, seen: Evidence) -> Check:
    """Its times and texts may be the app's own, so it is known by its other fields."""
    names = [
        name
        for name in record.__struct_fields__[1:]
        if name not in (*record.stamps, *FREE_TEXT, "time", "content") and getattr(record, name)
    ]
    fields = {name: _test(record, name, "", seen) for name in names}
    if ways := seen.shown(keywords(text_of(record))):
        fields["words"] = mentioning(ways[:MOST_WAYS])
    verb = "save" if change.kind == "file" else "add"
    task = f"{verb} the {_called(change.kind)} {getattr(record, 'name', '')}".strip()
    facts = [
        _NOUNS.get(
            change.kind, [*change.kind.split("_"), *_EDITING.split(), "pay", "send", "order"]
        )
    ]
    return Check([added(change.kind, **fields)], task, facts)


def edited(change: NetChange, old: Record, new: Record, seen: Evidence) -> Check:
    names, free = change.fields, [n for n in FREE_TEXT if hasattr(new, n)]
    if isinstance(new, Contact):
        names = [name for name in names if name in _CONTACT_DETAILS] or names
        free += _CONTACT_EXTRAS
    if "title" in names and len(names) > 1 and show(getattr(new, "title", "")) not in seen.prose:
        names.remove("title")
    to = {name: _test(new, name, show(getattr(old, name)), seen) for name in names}
    check = Check([changed(seen.name(new.id), to, unique([*free, *change.fields]))])
    if unchecked := [name for name in change.fields if name not in names]:
        check.notes.append(f"Nobody gives the {listed(unchecked)} of the {_called(change.kind)}.")
    written = "\n".join(show(getattr(new, name)) for name in names)
    fresh = without([*figures(written), *keywords(written)], text_of(old))
    is_reworded = all(name in FREE_TEXT and not getattr(old, name) for name in names)
    if is_reworded and not seen.shown(fresh):
        check.standing = "allowed"
        return check
    if getattr(new, "status", "") == "cancelled":
        check.alternatives = [changed(seen.name(new.id), {"status": "cancelled"}, change.fields)]
        check.task = f"cancel the {_called(change.kind)}"
        check.facts = [["cancel", "call off", "cancellation", "rebook", "replace", "swap"]]
        return check
    label = next(seen.labels_in(old.id), "")
    what = listed(name.replace("_", " ") for name in names)
    check.task = f"update the {what} of the {_called(change.kind)} {label}".strip()
    check.facts = [
        _EDITING.split(),
        _NOUNS.get(change.kind, [*change.kind.split("_"), *keywords(label)]),
    ]
    if names == ["title"]:
        check.facts[0] = [*_EDITING.split(), "rename", "name", "call"]
    if isinstance(new, Note) and names == ["body"]:
        check.alternatives[0]["may_change"].append("pinned")
        if not has("update|edit|replace|change|correct", seen.news_text):
            check.alternatives.append(added("note", body=to["body"]))
            check.notes.append("Nobody asks for an edit, so a new note does as well.")
        if not has("notes?\\b(?!:| that)", seen.news_text):
            check.standing = "unasked"
    return check


def removed(change: NetChange, record: Record, seen: Evidence) -> Check:
    plain = to_builtins(record)
    links = {
        name: seen.name(id)
        for name, id in plain.items()
        if name.endswith("_id") and id in seen.scenario.names
    }
    is_named = record.id in seen.scenario.names and not links
    what = links or {name: plain[name] for name in ("name", "title") if name in plain}
    aim = seen.name(record.id) if is_named or not what else {change.kind: what}
    facts = [_REMOVING, *([_NOUNS[change.kind]] if change.kind in _NOUNS else [])]
    check = Check(
        [{"removed": aim}], f"remove each {_called(change.kind)} that is not wanted now", facts
    )
    if isinstance(record, Reminder) and record.repeat == "never":
        check.alternatives.append(changed(seen.name(record.id), {"done": True}, ["completed"]))
        check.notes.append("To tick a reminder off does as well as to delete it.")
    is_a_memo = isinstance(record, Reminder | CalendarEvent)
    if is_a_memo and not has("delet|remov|disregard|clean|clear", seen.news_text):
        check.standing = "unasked"
    return check


def _test(record: Record, name: str, old: str, seen: Evidence) -> object:
    """Return a test for one field: the key facts of a text, and any other value as it is."""
    value = getattr(record, name)
    if name == "phone" and (groups := re.findall(r"\d+", value)):
        return mentioning(unique("".join(groups[n:]) for n in (len(groups) - 1, 0, 1)))
    if value and name in (*FREE_TEXT, "address", "location", "job"):
        return _rewritten(value, old, seen)
    if isinstance(value, tuple) and name == "attachments":
        return [each.name for each in value]
    return substitute(to_builtins(value), seen.scenario.names)


def _rewritten(text: str, old: str, seen: Evidence) -> Keys:
    """It must have something of what is new in it, or else lack what was cut."""
    new = without([*_dates_and_times(text), *figures(text), *keywords(text)], old)
    lines = text.splitlines()
    if old and set(old.splitlines()) < set(lines):  # what is appended may well repeat old words
        appended = "\n".join(line for line in lines if line not in old.splitlines())
        new = unique([*new, *keywords(appended)])
    if ways := unique([*shared(new, seen.news_text), *seen.shown(new)]):
        return mentioning(ways[:MOST_WAYS])
    cut = without([*figures(old), *keywords(old)], text)
    kept: Sequence[str] = new or keywords(text) or [text]
    return mentioning(kept[:MOST_WAYS]) | ({"omits": cut[:1]} if cut and not new else {})


def _dates_and_times(text: str) -> list[str]:
    return re.findall(rf"\b\d\d?:\d\d(?: ?[AaPp][Mm])?|\b(?:{MONTH}) \d\d?\b", text)
