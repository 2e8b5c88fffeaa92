"""Episodes: lists, one episode's heading, its phone's state, and its family of forks."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from forecue.agents.built_in import READ_THE_ANSWER_KEY
from forecue.agents.narration import compact
from forecue.analysis.lineage import TreeNode
from forecue.analysis.reader import EpisodeInfo
from forecue.analysis.reports.page import ANSWER_KEY
from forecue.analysis.reports.terminal import STATUS_STYLES, Table, one_line, plain
from forecue.kernel import clock
from forecue.replay.state import Snapshot
from forecue.store.rows import Note


def _status(episode: EpisodeInfo) -> Text:
    own = plain(episode.status + "*" * episode.reads_answer_key, STATUS_STYLES[episode.status])
    return own + _in_pare(episode)


def _in_pare(episode: EpisodeInfo) -> Text:
    return plain(f" (PARE: {episode.pare_verdict})" if episode.pare_verdict else "", "default")


def _starred(episodes: Iterable[EpisodeInfo]) -> list[Text]:
    return [plain(ANSWER_KEY, "yellow")] * any(each.reads_answer_key for each in episodes)


def episode_list(episodes: Sequence[EpisodeInfo]) -> Iterator[RenderableType]:
    rows = (
        (each.id, each.scenario, each.seed, _status(each), each.category or "", each.reason or "")
        for each in episodes
    )
    yield Table(("episode", "scenario", ">seed", "status", "category", "reason"), rows)
    yield from _starred(episodes)


def need_list(needs: Iterable[dict[str, Any]]) -> RenderableType:
    status = cache(lambda name: plain(name, "green" if name == "met" else "red"))
    rows = (
        (
            each["episode"],
            each["need"],
            each["mechanism"],
            clock.spoken(each["opens"]),
            status(each["status"]),
            each["category"] or "",
        )
        for each in needs
    )
    return Table(("episode", "need", "mechanism", "opens", "status", "why"), rows)


def heading(episode: EpisodeInfo) -> Iterator[Text]:
    about = f"  {episode.scenario}, seed {episode.seed}"
    if episode.parent:
        about += f", fork of {episode.parent} at {episode.cut}"
    yield Text.assemble(plain(f"episode {episode.id}", "bold"), plain(about))
    agents = episode.agents.items()
    yield plain(
        ", ".join(f"{r} {name}" + "*" * (name in READ_THE_ANSWER_KEY) for r, name in agents)
    )
    yield from _starred([episode])
    status = plain(episode.status, STATUS_STYLES[episode.status])
    yield Text.assemble(status, _in_pare(episode), "  ", one_line(episode.reason or ""))
    if episode.category:
        shown = f" (see events {', '.join(map(str, episode.evidence))})" * bool(episode.evidence)
        yield plain(f"category: {episode.category}{shown}")


def fork_results(forks: Sequence[EpisodeInfo], failed: int | None) -> Iterator[RenderableType]:
    """`failed` is how many episodes of a run failed, if those are what was forked."""
    if len(forks) == 1 and failed is None:
        yield from heading(forks[0])
        return
    yield from episode_list(forks)
    statuses = Counter(each.status for each in forks)
    yield plain(f"\n{statuses['passed']:,} of {len(forks):,} forks passed.", "bold")
    if failed is not None:
        reached = {each.parent for each in forks}
        rescued = {each.parent for each in forks if each.status == "passed"}
        counts = f"{len(reached):,} got as far as the cut, and {len(rescued):,} were rescued"
        yield plain(f"Of {failed:,} failed episodes, {counts}.", "bold")


def tree(family: Sequence[TreeNode]) -> Iterator[RenderableType]:
    rows = ((each.lines + each.episode.id, _status(each.episode), each.how) for each in family)
    yield plain(f"{family[0].episode.scenario}, seed {family[0].episode.seed}", "bold")
    yield Table(("", "", ""), ((plain(first), *rest) for first, *rest in rows))
    yield from _starred(each.episode for each in family)


def notes(kept: Iterable[Note]) -> Iterator[RenderableType]:
    for seq, topic, text in kept:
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
