"""Calendar: events in order of their start."""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from typing import Any

from msgspec.structs import asdict, replace

from forecue.apps.listing import Page, Position, at_position, matches, paged
from forecue.kernel import clock
from forecue.kernel.app import App, Notice, Route, use
from forecue.kernel.data import Context, Data, Record
from forecue.kernel.errors import Refused
from forecue.kernel.events import Call
from forecue.kernel.operation import Text
from forecue.kernel.screens import BACK, Input, Screen, Tap

Names = tuple[str, ...]

DEFAULT_LENGTH = timedelta(hours=1)


class CalendarEvent(Record, frozen=True):
    title: str
    start: datetime
    end: datetime
    tag: str
    description: str
    location: str
    attendees: Names


app = App("calendar", records=[CalendarEvent])


def _select(data: Data, keep: Callable[[CalendarEvent], bool]) -> list[CalendarEvent]:
    return sorted(filter(keep, data.all(CalendarEvent)), key=lambda event: event.start)


def _overlaps(event: CalendarEvent, start: datetime, end: datetime) -> bool:
    return event.start == start or (event.start < end and event.end > start)


def _on(day: date, ctx: Context) -> Callable[[CalendarEvent], bool]:
    start, end = (clock.midnight(each, ctx.zone) for each in (day, day + timedelta(days=1)))
    return lambda event: _overlaps(event, start, end)


def _mentions(event: CalendarEvent, query: str) -> bool:
    return matches(query, event.title, event.description, event.location, *event.attendees)


def _same(one: str, other: str) -> bool:
    return one.strip().casefold() == other.strip().casefold()


def _without(names: Names, name: str) -> Names:
    rest = tuple(each for each in names if not _same(each, name))
    if rest == names:
        raise Refused(f"{name} is not an attendee.")
    return rest


def _store(data: Data, event: CalendarEvent) -> tuple[Data, CalendarEvent]:
    if not event.title.strip():
        raise Refused("An event needs a title.")
    if event.end < event.start:
        raise Refused(f"The end, {clock.spoken(event.end)}, is before the start.")
    names: dict[str, str] = {}
    for name in filter(None, map(str.strip, event.attendees)):
        names.setdefault(name.casefold(), name)
    event = replace(event, attendees=tuple(names.values()))
    return data.put(event), event


# Reads


@app.read
def get_event(data: Data, event_id: str) -> CalendarEvent:
    """One event."""
    return data.get(CalendarEvent, event_id)


@app.read
def list_events(data: Data, start: datetime, end: datetime, page: Position = 1) -> Page:
    """Events that overlap a range."""
    if end <= start:
        raise Refused("The end must be after the start. A date alone means 00:00 on that day.")
    return paged(_select(data, lambda event: _overlaps(event, start, end)), page)


@app.read
def list_today(data: Data, ctx: Context, page: Position = 1) -> Page:
    """Today's events."""
    return paged(_select(data, _on(ctx.now.date(), ctx)), page)


@app.read
def list_tags(data: Data) -> list[str]:
    """All tags in use."""
    return sorted({event.tag for event in data.all(CalendarEvent) if event.tag})


@app.read
def list_tagged(data: Data, tag: Text, page: Position = 1) -> Page:
    """Events with a tag."""
    return paged(_select(data, lambda event: _same(event.tag, tag)), page)


@app.read
def search_events(data: Data, query: Text, page: Position = 1) -> Page:
    """Search titles, descriptions, places and attendees."""
    return paged(_select(data, lambda event: _mentions(event, query)), page)


@app.lookup
def _find_event(record: CalendarEvent) -> Call:
    return use("search_events", query=record.title)


# Writes


@app.write
def add_event(
    data: Data,
    ctx: Context,
    title: Text,
    start: datetime,
    end: datetime | None = None,
    tag: str = "",
    description: str = "",
    location: str = "",
    attendees: Names = (),
) -> tuple[Data, CalendarEvent]:
    """Add an event, by default one hour long."""
    id, end = data.new_id(CalendarEvent, ctx), end or ctx.local(start + DEFAULT_LENGTH)
    return _store(data, CalendarEvent(id, title, start, end, tag, description, location, attendees))


@app.write
def edit_event(
    data: Data,
    ctx: Context,
    event_id: str,
    title: str | None = None,
    start: datetime | None = None,
    end: datetime | None = None,
    tag: str | None = None,
    description: str | None = None,
    location: str | None = None,
    attendees: Names | None = None,
) -> tuple[Data, CalendarEvent]:
    """Change the given fields; blank clears. A new start alone keeps the length."""
    event = data.get(CalendarEvent, event_id)
    if start and not end:
        end = ctx.local(start + (event.end - event.start))
    given = {
        "title": title, "start": start, "end": end, "tag": tag,
        "description": description, "location": location, "attendees": attendees,
    }  # fmt: skip
    return _store(data, replace(event, **{k: v for k, v in given.items() if v is not None}))


@app.write
def delete_event(data: Data, event_id: str) -> tuple[Data, CalendarEvent]:
    """Delete an event."""
    event = data.get(CalendarEvent, event_id)
    return data.remove(event), event


# World events


@app.world
def event_added(
    data: Data,
    ctx: Context,
    by: Text,
    title: Text,
    start: datetime,
    end: datetime | None = None,
    tag: str = "",
    description: str = "",
    location: str = "",
    attendees: Names = (),
) -> tuple[Data, Notice]:
    """Someone adds an event, and joins its attendees."""
    data, event = add_event(
        data, ctx, title, start, end, tag, description, location, (by, *attendees)
    )
    body = f"Added for {clock.spoken(start)}"
    return data, Notice(event, by, title, body, asdict(event), Details(event.id))


@app.world
def event_cancelled(data: Data, by: Text, event_id: str) -> tuple[Data, Notice]:
    """An attendee cancels an event."""
    data, event = delete_event(data, event_id)
    _without(event.attendees, by)
    body = f"Cancelled; was {clock.spoken(event.start)}"
    return data, Notice(event, by, event.title, body, asdict(event), Agenda(event.start.date()))


# Screens


class Editor(Screen, frozen=True):
    event_id: str | None = None
    title: str = ""
    start: datetime | None = None
    end: datetime | None = None
    tag: str = ""
    description: str = ""
    location: str = ""
    attendees: Names = ()

    def set_times(self, start: datetime, end: datetime | None = None) -> "Editor":
        """Set the times. Without an end, an event keeps its length; a new one lasts an hour."""
        return replace(self, start=start, end=end)

    def add_attendee(self, name: Text) -> "Editor":
        """Add one attendee."""
        return replace(self, attendees=(*self.attendees, name))

    def remove_attendee(self, name: Text) -> "Editor":
        """Remove one attendee."""
        return replace(self, attendees=_without(self.attendees, name))

    def save(self, data: Data, ctx: Context) -> tuple[Data, CalendarEvent]:
        """Save the event."""
        if self.start is None:
            raise Refused("An event needs a start. Set its times.")
        fields = asdict(self)
        if (event_id := fields.pop("event_id")) is None:
            return add_event(data, ctx, **fields)
        return edit_event(data, ctx, event_id, **fields)

    def discard(self) -> None:
        """Leave without saving."""


class Details(Screen, frozen=True):
    event_id: str

    def show(self, data: Data, ctx: Context) -> CalendarEvent:
        return data.get(CalendarEvent, self.event_id)

    def owner_attends(self, data: Data, ctx: Context) -> bool:
        return any(_same(name, ctx.owner.name) for name in self.show(data, ctx).attendees)

    def list_attendees(self, data: Data, ctx: Context) -> Names:
        """List who attends."""
        return self.show(data, ctx).attendees

    def edit(self, data: Data, ctx: Context) -> Editor:
        """Open this event in the editor."""
        fields = asdict(self.show(data, ctx))
        return Editor(fields.pop("id"), **fields)

    def cancel_event(self, data: Data) -> tuple[Data, CalendarEvent]:
        """Cancel this event as one of its attendees."""
        return delete_event(data, self.event_id)


class Agenda(Screen, frozen=True):
    """One day, today by default; or, with any filter set, all events that pass the filters."""

    day: date | None = None
    query: str = ""
    tag: str = ""
    attendee: str = ""
    page: Position = 1

    def events(self, data: Data, ctx: Context) -> list[CalendarEvent]:
        if not (self.query or self.tag or self.attendee):
            return _select(data, _on(self.day or ctx.now.date(), ctx))
        return _select(
            data,
            lambda event: (
                _mentions(event, self.query)
                and (not self.tag or _same(event.tag, self.tag))
                and (not self.attendee or any(matches(self.attendee, n) for n in event.attendees))
            ),
        )

    def show(self, data: Data, ctx: Context) -> object:
        filtered = self.query or self.tag or self.attendee
        day = None if filtered else self.day or ctx.now.date()
        return asdict(self) | {"day": day, "events": paged(self.events(data, ctx), self.page)}

    def show_today(self) -> "Agenda":
        """Show today."""
        return Agenda()

    def pick_day(self, day: date) -> "Agenda":
        """Show one day."""
        return Agenda(day)

    def search(self, query: Text) -> "Agenda":
        """Search all events."""
        return Agenda(query=query)

    def filter_by_tag(self, tag: Text) -> "Agenda":
        """Show only events with a tag."""
        return replace(self, tag=tag, page=1)

    def filter_by_attendee(self, name: Text) -> "Agenda":
        """Show only events with an attendee."""
        return replace(self, attendee=name, page=1)

    def list_range(self, data: Data, start: datetime, end: datetime, page: Position = 1) -> Page:
        """List the events that overlap a range."""
        return list_events(data, start, end, page)

    def list_tagged(self, data: Data, tag: Text, page: Position = 1) -> Page:
        """List all events with a tag."""
        return list_tagged(data, tag, page)

    def open_event(self, event_id: str) -> Details:
        """Open an event."""
        return Details(event_id)

    def open_event_at(self, data: Data, ctx: Context, position: Position) -> Details:
        """Open an event by its position in the list, from 1."""
        return Details(at_position(self.events(data, ctx), position).id)

    def new_event(self, organiser: str = "") -> Editor:
        """Start an event. An organiser, if named, is its first attendee."""
        return Editor(attendees=(organiser,) if organiser else ())


app.set_screens(
    {
        Agenda: [
            Input("turn_page", ("page",), "Show a page of the list."),
            Tap(Agenda.show_today),
            Tap(Agenda.pick_day),
            Tap(Agenda.search),
            Tap(Agenda.filter_by_tag),
            Tap(Agenda.filter_by_attendee),
            Tap(Agenda.list_range),
            Tap(list_tags),
            Tap(Agenda.list_tagged),
            Tap(Agenda.open_event, to=Details),
            Tap(Agenda.open_event_at, to=Details),
            Tap(Agenda.new_event, to=Editor),
        ],
        Details: [
            Tap(get_event, name="refresh"),
            Tap(Details.list_attendees),
            Tap(Details.edit, to=Editor),
            Tap(delete_event, to=BACK),
            Tap(Details.cancel_event, to=BACK, when=Details.owner_attends),
        ],
        Editor: [
            Input("set_title", ("title",), "Set the title."),
            Tap(Editor.set_times),
            Input("set_tag", ("tag",), "Set the tag."),
            Input("set_description", ("description",), "Set the description."),
            Input("set_location", ("location",), "Set the place."),
            Input("set_attendees", ("attendees",), "Set the whole list of attendees."),
            Tap(Editor.add_attendee),
            Tap(Editor.remove_attendee),
            Tap(Editor.save, to=BACK),
            Tap(Editor.discard, to=BACK),
        ],
    }
)


# By hand


def _open(data: Data, ctx: Context, event_id: str) -> Route:
    if (day := data.get(CalendarEvent, event_id).start.date()) != ctx.now.date():
        yield use("pick_day", day=day)
    yield use("open_event", event_id=event_id)


def _fill_and_save(
    form: Editor, start: datetime | None, end: datetime | None, **fields: object
) -> Route:
    if start or end:
        yield use("set_times", start=start or form.start, end=end)
    for name, value in fields.items():
        if value not in (None, getattr(form, name)):
            yield use(f"set_{name}", **{name: value})
    yield use("save")


@app.by_hand(add_event)
def _add(**fields: Any) -> Route:
    yield use("new_event")
    yield from _fill_and_save(Editor(), **fields)


@app.by_hand(edit_event)
def _edit(data: Data, ctx: Context, event_id: str, **fields: Any) -> Route:
    yield from _open(data, ctx, event_id)
    yield use("edit")
    yield from _fill_and_save(Details(event_id).edit(data, ctx), **fields)


@app.by_hand(delete_event)
def _delete(data: Data, ctx: Context, event_id: str) -> Route:
    yield from _open(data, ctx, event_id)
    yield use("delete_event")
