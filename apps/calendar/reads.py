"""The reads, and how to find each record with them."""

from collections.abc import Callable
from datetime import date, datetime, timedelta

from forecue.apps.calendar.records import CalendarEvent, app
from forecue.apps.toolkit import (
    Call,
    Context,
    Data,
    Page,
    Position,
    Refused,
    Text,
    matches,
    midnight,
    paged,
    same_text,
    use,
)


def select_events(data: Data, keep: Callable[[CalendarEvent], bool]) -> list[CalendarEvent]:
    return sorted(filter(keep, data.all(CalendarEvent)), key=lambda event: event.start)


def _overlaps(event: CalendarEvent, start: datetime, end: datetime) -> bool:
    return event.start == start or (event.start < end and event.end > start)


def falls_on(day: date, ctx: Context) -> Callable[[CalendarEvent], bool]:
    start, end = (midnight(each, ctx.zone) for each in (day, day + timedelta(days=1)))
    return lambda event: _overlaps(event, start, end)


def mentions(event: CalendarEvent, query: str) -> bool:
    return matches(query, event.title, event.description, event.location, *event.attendees)


@app.read
def get_event(data: Data, event_id: str) -> CalendarEvent:
    """One event."""
    return data.get(CalendarEvent, event_id)


@app.read
def list_events(data: Data, start: datetime, end: datetime, page: Position = 1) -> Page:
    """Events that overlap a range."""
    if end <= start:
        raise Refused("The end must be after the start. A date alone means 00:00 on that day.")
    return paged(select_events(data, lambda event: _overlaps(event, start, end)), page)


@app.read
def list_today(data: Data, ctx: Context, page: Position = 1) -> Page:
    """Today's events."""
    return paged(select_events(data, falls_on(ctx.now.date(), ctx)), page)


@app.read
def list_tags(data: Data) -> list[str]:
    """All tags in use."""
    return sorted({event.tag for event in data.all(CalendarEvent) if event.tag})


@app.read
def list_tagged(data: Data, tag: Text, page: Position = 1) -> Page:
    """Events with a tag."""
    return paged(select_events(data, lambda event: same_text(event.tag, tag)), page)


@app.read
def search_events(data: Data, query: Text, page: Position = 1) -> Page:
    """Search titles, descriptions, places and attendees."""
    return paged(select_events(data, lambda event: mentions(event, query)), page)


@app.lookup
def _find_event(record: CalendarEvent) -> Call:
    return use("search_events", query=record.title)
