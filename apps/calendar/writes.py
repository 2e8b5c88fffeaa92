"""Adding, changing, answering and deleting events."""

from datetime import datetime, timedelta
from typing import TypedDict, Unpack

from msgspec.structs import replace

from forecue.apps.calendar.records import Answer, CalendarEvent, app
from forecue.apps.toolkit import Context, Data, Names, Refused, Text, same_text, spoken, stored

DEFAULT_LENGTH = timedelta(hours=1)


class Particulars(TypedDict, total=False):
    end: datetime
    tag: str
    description: str
    location: str
    attendees: Names


class Changes(Particulars, total=False):
    title: str
    start: datetime


def without_attendee(names: Names, name: str) -> Names:
    rest = tuple(each for each in names if not same_text(each, name))
    if rest == names:
        raise Refused(f"{name} is not an attendee.")
    return rest


def _store(data: Data, event: CalendarEvent) -> tuple[Data, CalendarEvent]:
    if not event.title.strip():
        raise Refused("An event needs a title.")
    if event.end < event.start:
        raise Refused(f"The end, {spoken(event.end)}, is before the start.")
    names: dict[str, str] = {}
    for name in filter(None, map(str.strip, event.attendees)):
        names.setdefault(name.casefold(), name)
    return stored(data, event, attendees=tuple(names.values()))


@app.write
def add_event(
    data: Data, ctx: Context, title: Text, start: datetime, **particulars: Unpack[Particulars]
) -> tuple[Data, CalendarEvent]:
    """Add an event, by default one hour long."""
    id, end = data.new_id(CalendarEvent, ctx), ctx.local(start + DEFAULT_LENGTH)
    return _store(data, replace(CalendarEvent(id, title, start, end), **particulars))


@app.write
def edit_event(
    data: Data, ctx: Context, event_id: str, **changes: Unpack[Changes]
) -> tuple[Data, CalendarEvent]:
    """Change the given fields; blank clears. A new start alone keeps the length."""
    event = data.get(CalendarEvent, event_id)
    if start := changes.get("start"):
        changes.setdefault("end", ctx.local(start + (event.end - event.start)))
    return _store(data, replace(event, **changes))


@app.write
def answer_invitation(data: Data, event_id: str, answer: Answer) -> tuple[Data, CalendarEvent]:
    """Answer an invitation."""
    if (event := data.get(CalendarEvent, event_id)).invitation is None:
        raise Refused("That event is not an invitation.")
    return stored(data, event, invitation=answer)


@app.write
def delete_event(data: Data, event_id: str) -> tuple[Data, CalendarEvent]:
    """Delete an event."""
    event = data.get(CalendarEvent, event_id)
    return data.remove(event), event
