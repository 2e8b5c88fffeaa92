"""World events: what others add, invite to and cancel."""

from datetime import datetime, timedelta
from typing import Unpack

from msgspec.structs import asdict

from forecue.apps import noise
from forecue.apps.calendar.records import CalendarEvent, app
from forecue.apps.calendar.screens import Agenda, Details
from forecue.apps.calendar.writes import Particulars, add_event, delete_event, without_attendee
from forecue.apps.toolkit import (
    Call,
    Context,
    Data,
    Dice,
    Notice,
    Text,
    announcements,
    spoken,
    spun,
    stored,
    use,
)


@app.world
def event_added(
    data: Data, ctx: Context, by: Text, title: Text, start: datetime, **more: Unpack[Particulars]
) -> tuple[Data, Notice]:
    """Someone adds an event, and joins its attendees."""
    more["attendees"] = (by, *more.get("attendees", ()))
    return _about(*add_event(data, ctx, title, start, **more), by, "Added for")


@app.world
def invited(
    data: Data, ctx: Context, by: Text, title: Text, start: datetime, **more: Unpack[Particulars]
) -> tuple[Data, Notice]:
    """Someone invites the owner to an event."""
    more["attendees"] = (by, ctx.owner.name, *more.get("attendees", ()))
    data, event = add_event(data, ctx, title, start, **more)
    return _about(*stored(data, event, invitation="open"), by, "Invites you for")


def _about(data: Data, event: CalendarEvent, by: str, what: str) -> tuple[Data, Notice]:
    body = f"{what} {spoken(event.start)}"
    return data, Notice(event, by, event.title, body, asdict(event), Details(event.id))


@app.world
def event_cancelled(data: Data, by: Text, event_id: str) -> tuple[Data, Notice]:
    """An attendee cancels an event."""
    data, event = delete_event(data, event_id)
    without_attendee(event.attendees, by)  # refuses anyone else
    body = f"Cancelled; was {spoken(event.start)}"
    return data, Notice(event, by, event.title, body, asdict(event), Agenda(event.start.date()))


@app.noise
def _distant_broadcast(data: Data, ctx: Context, dice: Dice) -> Call:
    """It is over a year away, so that it cannot clash with what a scenario plans."""
    day = ctx.now.replace(tzinfo=None, second=0) + timedelta(days=dice.between(400, 700))
    start = ctx.local(day.replace(hour=dice.between(8, 20), minute=dice.pick((0, 30))))
    title = spun("{Talk on|Film about|All about} ", dice) + noise.topic(dice)
    by, about = spun(noise.BROADCASTERS, dice), "From a public calendar that you follow."
    return use("event_added", by=by, title=title, start=start, description=about)


announcements(app, "Calendar")
