"""Pick events out of an episode or a run, and trace one back to its causes."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct, json

from forecue.kernel.errors import BadInput, unknown
from forecue.kernel.events import KINDS, Event, Role
from forecue.kernel.views import audience
from forecue.store.log import Log


class EventFilter(Struct, frozen=True):
    actors: Sequence[str] = ()
    kinds: Sequence[str] = ()
    seen_by: Role | None = None
    text: str = ""
    """To be found in an event's data, in any letter case."""

    def __post_init__(self) -> None:
        for kind in self.kinds:
            if kind not in KINDS.values():
                raise BadInput(unknown("kind", kind, KINDS.values()))

    def matching(self, events: Iterable[Event]) -> Iterator[Event]:
        return (
            event
            for event in events
            if (not self.actors or event.actor in self.actors)
            and (not self.kinds or event.kind in self.kinds)
            and (self.seen_by is None or self.seen_by in audience(event))
            and (not self.text or self._needle in json.encode(event.data).decode().casefold())
        )

    def search(self, log: Log, run: str) -> Iterator[tuple[str, Event]]:
        """Yield each with its episode's id. Only the events that may fit are decoded."""
        needle = self._needle
        for episode, stored in log.of(run).scan(self.actors, self.kinds):
            if needle in stored.data.casefold():
                found = self.matching(log.decoded_events(episode, [stored]))
                yield from ((episode, event) for event in found)

    @property
    def _needle(self) -> str:
        return json.encode(self.text.encode(errors="replace").decode()).decode()[1:-1].casefold()


def causes_of(events: Sequence[Event], seq: int) -> list[Event]:
    """Return an event and all that led to it, the earliest first."""
    if not 0 <= seq < len(events):
        raise BadInput(f"the episode has events 0 to {len(events) - 1}, not {seq}")
    chain = [events[seq]]
    while (cause := chain[-1].cause) is not None:
        chain.append(events[cause])
    return chain[::-1]
