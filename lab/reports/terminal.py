"""Print text from users and models as text: no markup is read, and no escape code gets through."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

import msgspec
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from forecue.store.rows import Outcome

STATUS_STYLES = {"passed": "green", "failed": "red", "error": "magenta", "unfinished": "yellow"}

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def _escaped(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def plain(value: object, style: str = "") -> Text:
    return Text(_escaped(str(value)), style=style)


def one_line(value: object, style: str = "") -> Text:
    return plain(str(value).strip().replace("\n", " ⏎ "), style)


def show(*things: RenderableType, stderr: bool = False) -> None:
    console = Console(stderr=stderr, highlight=False, markup=False, emoji=False)
    if not console.is_terminal:
        console.width = 100_000  # a pipe gets whole lines
    for thing in things:
        console.print(thing)


def show_json(values: Iterable[object]) -> None:
    for value in values:
        sys.stdout.buffer.write(_escaped(msgspec.json.encode(value).decode()).encode() + b"\n")
    sys.stdout.buffer.flush()


def table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    """A header that starts with > is set right; one that starts with ~ may wrap."""
    result = Table(box=None, pad_edge=False, header_style="bold")
    result.show_header = any(header.lstrip(">~") for header in headers)
    for header in headers:
        result.add_column(
            header.lstrip(">~"),
            justify="right" if header.startswith(">") else "left",
            no_wrap=not header.startswith("~"),
            overflow="fold",
        )
    for row in rows:
        result.add_row(*(cell if isinstance(cell, Text) else one_line(cell) for cell in row))
    return result


@contextmanager
def progress(total: int) -> Iterator[Callable[[Outcome], None]]:
    """Show a bar on a terminal's stderr, and yield what advances it."""
    if not sys.stderr.isatty():
        yield lambda outcome: None
        return
    from rich import progress as bars

    columns = (bars.BarColumn(), bars.MofNCompleteColumn(), "{task.description}")
    bar = bars.Progress(
        *columns, bars.TimeRemainingColumn(), console=Console(stderr=True), transient=True
    )
    task, counts = bar.add_task("", total=total), dict.fromkeys(("passed", "failed", "error"), 0)

    def advance(outcome: Outcome) -> None:
        counts[outcome.status] += 1
        bar.update(task, advance=1, description=", ".join(f"{n} {k}" for k, n in counts.items()))

    with bar:
        yield advance
