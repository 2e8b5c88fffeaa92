"""Each need of each life in a run, and how it went."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path

from msgspec.structs import asdict

from forecue.analysis.run_names import file_in, run_named
from forecue.kernel.errors import BadInput
from forecue.replay.state import verdict_of
from forecue.store.log import EpisodeEntry, Log, open_log


def needs_of(db: Path, name: str | None) -> Iterator[dict[str, object]]:
    """Take a run, by default the latest, or a single life."""
    with ExitStack() as stack:
        try:
            shards = stack.enter_context(run_named(db, name)).shards
            lives = [(log, [*log.episodes(run.id)]) for log, run in shards]
        except BadInput as no_run:
            if not name or file_in(name):
                raise
            log = stack.enter_context(open_log(db))
            try:
                lives = [(log, [log.episode(name)])]
            except BadInput:
                raise no_run from None
        for log, entries in lives:
            yield from _needs(log, entries)


def _needs(log: Log, lives: Iterable[EpisodeEntry]) -> Iterator[dict[str, object]]:
    for entry in lives:
        if (row := entry.episode).kind != "life":
            raise BadInput(f"episode {row.id} is no life. `forecue episodes` lists its result.")
        if verdict := verdict_of(log, entry):
            yield from ({"episode": row.id} | asdict(need) for need in verdict.review.needs)
