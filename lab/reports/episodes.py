"""Episodes: lists, one episode's heading, its phone's state, and where two part."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text

from forecue.agents.cast import READ_THE_ANSWER_KEY
from forecue.agents.models.prompts import compact
from forecue.kernel import clock
from forecue.kernel.events import Event
from forecue.lab.reports.runs import ANSWER_KEY
from forecue.lab.reports.terminal import STATUS_STYLES, Table, one_line, plain
from forecue.lab.reports.transcript import transcript
from forecue.lab.runner.setup import read_setup
from forecue.replay.state import Snapshot
from forecue.store.log import Listed, Log

_SHOWN_AFTER_PARTING = 6


def episode_json(listed: Listed) -> dict[str, object]:
    row, outcome = listed
    return {
        "id": row.id,
        "run": row.run,
        "scenario": row.scenario,
        "kind": row.kind,
        "seed": row.seed,
        "status": outcome.status,
        "reason": outcome.reason,
        "digest": outcome.digest,
        "events": outcome.events,
        "parent": row.parent,
        "cut": row.cut if row.parent else None,
    }


def _status(listed: Listed) -> Text:
    return plain(listed.outcome.status, STATUS_STYLES[listed.outcome.status])


def episode_list(episodes: Iterable[Listed]) -> RenderableType:
    rows = (
        (row.id, row.scenario, row.seed, _status(each), each.outcome.reason or "")
        for each in episodes
        for row in [each.episode]
    )
    return Table(("episode", "scenario", ">seed", "status", "reason"), rows)


def heading(log: Log, listed: Listed) -> Iterator[RenderableType]:
    row, outcome = listed
    about = f"  {row.scenario}, seed {row.seed}"
    if row.parent:
        about += f", fork of {row.parent} at {row.cut}"
    yield Text.assemble(plain(f"episode {row.id}", "bold"), plain(about))
    agents = {role: each.agent for role, each in read_setup(log, row.setup).players.items()}
    starred = {role: name + "*" * (name in READ_THE_ANSWER_KEY) for role, name in agents.items()}
    yield plain(", ".join(f"{role} {name}" for role, name in starred.items()))
    if starred != agents:
        yield plain(ANSWER_KEY, "yellow")
    yield Text.assemble(_status(listed), "  ", one_line(outcome.reason or ""))


def notes(log: Log, listed: Listed) -> Iterator[RenderableType]:
    for seq, topic, text in log.notes(listed.episode.id):
        yield plain(f"\n{topic} at {seq}: {text.strip()}", "yellow")


def state(snapshot: Snapshot) -> Iterator[RenderableType]:
    when = f"turn {snapshot.turn}, {clock.spoken(snapshot.time)}"
    yield plain(f"episode {snapshot.episode} after event {snapshot.seq} ({when})", "bold")
    if screen := snapshot.screen:
        yield plain(f"screen {screen.app}/{screen.screen}")
    for kind, records in snapshot.records.items():
        yield plain(f"\n{kind} ({len(records)})", "bold")
        rows = ((id, compact(record | {"id": None})) for id, record in records.items())
        yield Table(("", ""), rows)


def parting(
    log: Log, sides: Sequence[tuple[Listed, Sequence[Event]]], seq: int | None
) -> Iterator[RenderableType]:
    if seq is None:
        yield plain(f"The episodes have the same {len(sides[0][1])} events.")
        return
    yield plain(f"The episodes first differ at event {seq}.", "bold")
    for listed, events in sides:
        yield ""
        yield from heading(log, listed)
        following = events[seq : seq + _SHOWN_AFTER_PARTING]
        yield transcript(following) if following else "(no more events)"
