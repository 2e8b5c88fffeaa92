"""Episodes as plain data: every event, or one row each."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from forecue.analysis.metrics.definitions import ALL_METRICS
from forecue.analysis.metrics.scores import tally_in
from forecue.analysis.reader import LogReader
from forecue.kernel.events import ROLES, event_json
from forecue.store.log import EpisodeEntry, Log

_ABOUT = (
    "id", "run", "parent", "scenario", "kind", "seed", "status", "reason", "category", "events",
    "digest", "reads_answer_key",
)  # fmt: skip
_COUNTS = tuple(
    dict.fromkeys(
        name
        for metric, (counted, out_of, _, _) in ALL_METRICS.items()
        if not metric.endswith("_k")
        for name in (counted, out_of)
    )
)


def event_lines(log: Log, episodes: Iterable[EpisodeEntry]) -> Iterator[dict[str, object]]:
    return ({"episode": row.id} | event_json(e) for row, _ in episodes for e in log.events(row))


def episode_rows(log: Log, episodes: Iterable[EpisodeEntry]) -> Iterator[Sequence[object]]:
    """The counts are those that the metrics divide, and are blank without a verdict."""
    reader, tokens = LogReader(log), cache(lambda run: log.of(run).assistants_tokens())
    yield *_ABOUT, *ROLES, *(f"n_{name.replace(' ', '_')}" for name in _COUNTS)
    for entry in episodes:
        info, tally = reader.episode(entry.episode.id), tally_in(log, entry)
        found = {**tally.counts} if tally else {}
        if "lives" in found:
            found["tokens"] = tokens(entry.episode.run).get(entry.episode.id, 0)
        counts = (found.get(name, 0) if tally else None for name in _COUNTS)
        numbers = (int(each) if each is not None and each % 1 == 0 else each for each in counts)
        agents = (info.agents[role] for role in ROLES)
        yield *(getattr(info, name) for name in _ABOUT), *agents, *numbers
