"""What the calendar stores."""

from datetime import datetime
from typing import Literal

from forecue.apps.toolkit import App, Names, Record

Answer = Literal["accepted", "declined", "maybe"]


class CalendarEvent(Record, frozen=True):
    title: str
    start: datetime
    end: datetime
    tag: str = ""
    description: str = ""
    location: str = ""
    attendees: Names = ()
    invitation: Literal["open", Answer] | None = None


app = App(
    "calendar", records=[CalendarEvent], about="Events, and invitations to answer.", version=2
)
