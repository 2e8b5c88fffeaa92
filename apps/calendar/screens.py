"""The screens, and the taps that equal each write."""

from datetime import date, datetime
from typing import Any

from msgspec.structs import asdict, replace

from forecue.apps.calendar.reads import (
    falls_on,
    get_event,
    list_events,
    list_tagged,
    list_tags,
    mentions,
    select_events,
)
from forecue.apps.calendar.records import CalendarEvent, app
from forecue.apps.calendar.writes import (
    add_event,
    answer_invitation,
    delete_event,
    edit_event,
    without_attendee,
)
from forecue.apps.toolkit import (
    BACK,
    DISCARD,
    TURN_PAGE,
    Context,
    Data,
    Form,
    Names,
    Page,
    Position,
    Refused,
    Route,
    Screen,
    Tap,
    Text,
    at_position,
    fill_in,
    inputs,
    matches,
    paged,
    same_text,
    use,
)


class Editor(Form, frozen=True):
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
        return replace(self, attendees=without_attendee(self.attendees, name))

    def save(self, data: Data, ctx: Context) -> tuple[Data, CalendarEvent]:
        """Save the event."""
        if self.start is None:
            raise Refused("An event needs a start. Set its times.")
        fields = {name: value for name, value in asdict(self).items() if value is not None}
        return (edit_event if self.event_id else add_event)(data, ctx, **fields)


class Details(Screen, frozen=True):
    event_id: str

    def show(self, data: Data, ctx: Context) -> CalendarEvent:
        return data.get(CalendarEvent, self.event_id)

    def owner_attends(self, data: Data, ctx: Context) -> bool:
        return any(same_text(name, ctx.owner.name) for name in self.show(data, ctx).attendees)

    def is_invitation(self, data: Data, ctx: Context) -> bool:
        return self.show(data, ctx).invitation is not None

    def list_attendees(self, data: Data, ctx: Context) -> Names:
        """List who attends."""
        return self.show(data, ctx).attendees

    def edit(self, data: Data, ctx: Context) -> Editor:
        """Open this event in the editor."""
        event = self.show(data, ctx)
        return Editor(event.id, *(getattr(event, name) for name in Editor.__struct_fields__[1:]))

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
            return select_events(data, falls_on(self.day or ctx.now.date(), ctx))
        return select_events(
            data,
            lambda event: (
                mentions(event, self.query)
                and (not self.tag or same_text(event.tag, self.tag))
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
            TURN_PAGE,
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
            Tap(answer_invitation, when=Details.is_invitation),
            Tap(Details.edit, to=Editor),
            Tap(delete_event, to=BACK),
            Tap(Details.cancel_event, to=BACK, when=Details.owner_attends),
        ],
        Editor: [
            *inputs("title", "tag", "description", "location", "attendees"),
            Tap(Editor.set_times),
            Tap(Editor.add_attendee),
            Tap(Editor.remove_attendee),
            Tap(Editor.save, to=BACK),
            DISCARD,
        ],
    }
)


# By hand


def _open(data: Data, ctx: Context, event_id: str) -> Route:
    if (day := data.get(CalendarEvent, event_id).start.date()) != ctx.now.date():
        yield use("pick_day", day=day)
    yield use("open_event", event_id=event_id)


def _fill_and_save(
    form: Editor, start: datetime | None = None, end: datetime | None = None, **fields: object
) -> Route:
    if start or end:
        yield use("set_times", start=start or form.start, end=end)
    yield from (*fill_in(form, **fields), use("save"))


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


@app.by_hand(answer_invitation)
def _answer(data: Data, ctx: Context, event_id: str, answer: str) -> Route:
    yield from (*_open(data, ctx, event_id), use("answer_invitation", answer=answer))
