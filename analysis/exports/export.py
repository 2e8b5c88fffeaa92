"""Write episodes to a file as they are read."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Literal, TypeVar

from msgspec import Struct, json

from forecue.analysis.exports.tables import episode_rows, event_lines
from forecue.analysis.exports.training import Choice, TrainingData
from forecue.analysis.exports.wakes import wake_rows
from forecue.analysis.reports.spreadsheet import write_csv
from forecue.kernel.errors import BadInput
from forecue.runner.files import replacing
from forecue.store.excerpt import write_excerpt
from forecue.store.log import EpisodeEntry, Log

T = TypeVar("T")
Format = Literal["events", "csv", "sft", "dpo", "atif", "wakes", "log"]


class Exported(Struct, frozen=True, omit_defaults=True):
    path: str
    format: Format | Literal["html"]
    lines: int | None
    """With the header of a CSV. None for a log or a page."""
    left_out: dict[str, int]
    """How many, for each reason."""
    max_length: int | None = None
    """For sft and dpo, the `tokens` of the longest row."""

    def in_words(self) -> list[str]:
        size = f" ({self.lines:,} lines)" if self.lines else ""
        advice = [_LENGTH.format(self.max_length)] if self.max_length else []
        return [f"wrote {self.path}{size}", *_gaps(self.left_out), *advice]


def export(
    log: Log, episodes: Iterable[EpisodeEntry], format: Format, out: Path, choice: Choice
) -> Exported:
    training = TrainingData(log, choice)
    written = Counter[str]()

    def counted(items: Iterable[T]) -> Iterator[T]:
        for item in items:
            written["lines"] += 1
            yield item

    with replacing(out) as draft:
        if format == "log":
            write_excerpt(log, (row for row, _ in episodes), draft)
        elif format == "csv":
            with draft.open("w", encoding="utf-8-sig", newline="") as table:
                write_csv(table, counted(episode_rows(log, episodes)))
        else:
            lines = {
                "events": event_lines(log, episodes),
                "sft": training.sft(episodes),
                "dpo": training.dpo(episodes),
                "atif": training.atif(episodes),
                "wakes": wake_rows(log, filter(training.may_train_on, episodes)),
            }[format]
            with draft.open("wb") as file:
                file.writelines(json.encode(line) + b"\n" for line in counted(lines))
            if not written:
                gaps = _gaps(training.left_out)
                raise BadInput("; ".join(("nothing to export", _HINTS[format], *gaps)))
    left_out = {why: count for why, count in training.left_out.items() if count}
    size = None if format == "log" else written["lines"]
    return Exported(str(out), format, size, left_out, training.longest)


def export_page(html: str, out: Path) -> Exported:
    with replacing(out) as draft:
        draft.write_bytes(html.encode())
    return Exported(str(out), "html", None, {})


_LENGTH = (
    "The longest row has up to {0:,} tokens: set max_length={0} in TRL, "
    "which cuts or drops longer rows, by default from 1,024."
)
_HINTS = {
    "atif": "it takes episodes that have a verdict",
    "events": "no episode has started",
    "wakes": "it takes lives that have ended, as `forecue run --lives N --split train` makes",
    "sft": "it takes passed episodes unless --status says otherwise",
    "dpo": "it takes forks that pass where their relatives fail, as `forecue fork --failed` makes",
}


def _gaps(left_out: Mapping[str, int]) -> list[str]:
    return [f"{count:,} left out: {why}" for why, count in left_out.items() if count]
