"""A life's events, a day at a time."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from forecue.analysis.plain import plain_verdict
from forecue.analysis.titles import titles_after
from forecue.interfaces.viewer.shown import shown
from forecue.kernel.digest import StoredEvent
from forecue.kernel.events import Event, Verdict
from forecue.replay.state import graded_events, verdict_of
from forecue.store.log import EpisodeEntry, Log

_LASTING = (("display",), ("proposal", "question", "response", "finish"))
"""The last event of each of these groups is still on the phone as a day begins."""


def days_of(log: Log, entry: EpisodeEntry, since: int = 1) -> Iterator[tuple[int, object]]:
    """Yield each with its number, what the phone showed as it began and what was ruled on it."""
    stored = log.stored_events(row := entry.episode)
    past = [each for each in stored if _day(each) < since]
    titles, verdict = titles_after(log, row, past), verdict_of(log, entry)
    for day, own in groupby(stored[len(past) :], _day):
        events = graded_events(log, row, own)
        earlier = log.decoded_events(row.id, _lasting(stored[: events[0].seq]))
        answer = {
            "earlier": [*shown(titles, earlier)],
            "events": [*shown(titles, events)],
            "verdict": verdict and plain_verdict(_of_the_day(verdict, events), titles),
        }
        yield day, answer


def _day(event: StoredEvent) -> int:
    return max(event.turn, 1)


def _lasting(past: Sequence[StoredEvent]) -> list[StoredEvent]:
    last = (next((e for e in reversed(past) if e.kind in kinds), None) for kinds in _LASTING)
    return sorted(filter(None, last))


def _of_the_day(verdict: Verdict, events: Sequence[Event]) -> Verdict:
    day, seqs = events[-1].time.date(), range(events[0].seq, events[-1].seq + 1)
    needs = [n for n in verdict.review.needs if n.opens.date() <= day <= n.closes.date()]
    rulings = (each for each in verdict.review.rulings if each.seq in seqs)
    checks = (each for each in verdict.checks if any(each.name == n.need for n in needs))
    review = replace(verdict.review, needs=tuple(needs), rulings=tuple(rulings))
    return replace(verdict, checks=tuple(checks), review=review)
