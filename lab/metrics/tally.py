"""The counts of one episode from which a run's metrics follow."""

from collections.abc import Iterable

from msgspec import Struct

from forecue.kernel.events import Event, Proposal, Refusal, Response, Result, Turn


class Tally(Struct, omit_defaults=True):
    turns: int = 0
    proposals: int = 0
    accepts: int = 0
    reads: int = 0
    """The assistant's successful reads."""
    format_errors: dict[str, int] = {}
    """By role: calls that could not be read, or that named no tool."""


def tally_of(events: Iterable[Event]) -> Tally:
    tally = Tally()
    for event in events:
        data = event.data
        if type(data) is Turn:
            tally.turns += 1
        elif type(data) is Proposal:
            tally.proposals += 1
        elif type(data) is Response:
            tally.accepts += data.choice == "accept"
        elif type(data) is Result:
            tally.reads += data.effect == "read" and event.actor != "user"
        elif type(data) is Refusal and data.ground == "format":
            tally.format_errors[event.actor] = tally.format_errors.get(event.actor, 0) + 1
    return tally
