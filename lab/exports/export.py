"""Write episodes to a file as they are read."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

from msgspec import json

from forecue.kernel.errors import BadInput
from forecue.kernel.events import Role
from forecue.lab.exports.tables import episode_rows, event_lines
from forecue.lab.exports.training import Trainer
from forecue.lab.files import replacing
from forecue.lab.reports.spreadsheet import write_csv
from forecue.store.excerpt import write_excerpt
from forecue.store.log import Listed, Log

T = TypeVar("T")
Format = Literal["events", "csv", "sft", "dpo", "log"]


class Choice(NamedTuple):
    """What goes into the training formats."""

    roles: Sequence[Role] = ("observer", "executor")
    statuses: Sequence[str] = ("passed",)
    with_test: bool = False
    apps: tuple[str, ...] = ()
    """The `py:` apps that may be loaded to rebuild the chats."""


def export(
    log: Log, episodes: Iterable[Listed], format: Format, out: Path, choice: Choice
) -> Iterator[str]:
    """Yield what was written and what was left out."""
    trainer = Trainer(log, choice.roles, choice.with_test, choice.apps)
    written = Counter[str]()

    def counted(items: Iterable[T]) -> Iterator[T]:
        for item in items:
            written["lines"] += 1
            yield item

    with replacing(out) as draft:
        if format == "log":
            [(row, _)] = episodes
            write_excerpt(log, row, draft)
        elif format == "csv":
            with draft.open("w", encoding="utf-8-sig", newline="") as table:
                write_csv(table, counted(episode_rows(log, episodes)))
        else:
            lines = {
                "events": event_lines(log, episodes),
                "sft": trainer.sft(episodes, choice.statuses),
                "dpo": trainer.dpo(episodes),
            }[format]
            with draft.open("wb") as file:
                file.writelines(json.encode(line) + b"\n" for line in counted(lines))
            if not written:
                raise BadInput("; ".join(("nothing to export", _HINTS[format], *_gaps(trainer))))
    yield f"wrote {out}" + f" ({written['lines']:,} lines)" * bool(written)
    yield from _gaps(trainer)


_HINTS = {
    "events": "no episode has started",
    "sft": "it takes passed episodes unless --status says otherwise",
    "dpo": "it takes forks that pass where their relatives fail, as `forecue fork --failed` makes",
}


def _gaps(trainer: Trainer) -> list[str]:
    return [f"{count:,} left out: {why}" for why, count in trainer.left_out.items() if count]
