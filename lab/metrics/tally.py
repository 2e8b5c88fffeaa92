"""The counts of one episode from which a run's metrics follow."""

from collections.abc import Iterable

from msgspec import Struct, json

from forecue.kernel.events import Event, Move, Proposal, Refusal, Response, Result, Turn


class Tally(Struct, omit_defaults=True):
    turns: int = 0
    proposals: int = 0
    accepts: int = 0
    reads: int = 0
    """The assistant's successful reads."""
    format_errors: dict[str, int] = {}
    """By role: calls that could not be read, named no tool, or did not fit its schema."""
    gave_up: list[str] = []


def tally_of(events: Iterable[Event]) -> str:
    """Return a `Tally` as the log keeps it."""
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
        elif type(data) is Refusal and data.ground in ("format", "arguments"):
            tally.format_errors[event.actor] = tally.format_errors.get(event.actor, 0) + 1
        elif type(data) is Move and data.gave_up is not None:
            tally.gave_up.append(event.actor)
    return json.encode(tally).decode()
