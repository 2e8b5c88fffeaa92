"""Print text from users and models as text: no markup is read, and no escape code gets through."""

import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from contextvars import ContextVar
from typing import TextIO

import msgspec
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderableType
from rich.segment import Segment
from rich.text import Text

STATUS_STYLES = {"passed": "green", "failed": "red", "error": "magenta", "unfinished": "yellow"}

_NARROWEST = 24
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_RESULTS = ContextVar[TextIO]("results")


def _escaped(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def plain(value: object, style: str = "") -> Text:
    return Text(_escaped(str(value)), style=style)


def one_line(value: object, style: str = "") -> Text:
    return Text(_as_line(value), style=style)


def _as_line(value: object) -> str:
    text = str(value).strip()
    return text if text.isprintable() else _escaped(text.replace("\n", " ⏎ "))


@contextmanager
def stdout_reserved() -> Iterator[None]:
    """Keep stdout for results. Whatever an agent, an app or a library prints goes to stderr."""
    token = _RESULTS.set(sys.stdout)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        _RESULTS.reset(token)


def stdout() -> TextIO:
    return _RESULTS.get(sys.stdout)


def show(*things: RenderableType, stderr: bool = False) -> None:
    file = None if stderr else stdout()
    console = Console(
        file=file, stderr=stderr, highlight=False, markup=False, emoji=False, soft_wrap=True
    )
    for thing in things:
        console.print(thing)


def to_json(value: object) -> bytes:
    """A path may hold bytes that are no text, which JSON cannot carry. They are spelt out."""
    try:
        return msgspec.json.encode(value)
    except UnicodeEncodeError:
        text = json.dumps(msgspec.to_builtins(value), ensure_ascii=False, separators=(",", ":"))
        return _SURROGATE.sub(lambda found: rf"\\u{ord(found[0]):04x}", text).encode()


def show_json(values: Iterable[object]) -> None:
    file = stdout().buffer
    for value in values:
        file.write(_escaped(to_json(value).decode()).encode() + b"\n")
    file.flush()


class Table:
    """Aligned columns, of which only the last wraps. A header that starts with > is set right.

    rich's own table takes minutes over a large run, and cuts ids short in a narrow window.
    """

    def __init__(
        self, headers: Sequence[str], rows: Iterable[Sequence[object]], *, titled: bool = True
    ) -> None:
        """An untitled table still leaves room for the headers, to continue a titled one."""
        self._skipped = not titled
        self._right = [header.startswith(">") for header in headers]
        titles = [[plain(header.lstrip(">"), "bold") for header in headers]] * any(headers)
        cells = ([c if isinstance(c, Text) else _as_line(c) for c in row] for row in rows)
        self._rows: list[Sequence[str | Text]] = [*titles, *cells]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        """Unstyled cells go out together, since rich takes its time over each segment."""
        columns = zip(*self._rows, strict=True)
        widths = [max(map(cell_len, {*map(str, column)})) for column in columns]
        indent = sum(widths[:-1]) + 2 * len(widths[:-1])
        room = console.width - indent
        wraps = console.is_terminal and room >= _NARROWEST
        for *cells, last in self._rows[self._skipped :]:
            unstyled = ""
            for cell, width, right in zip(cells, widths, self._right, strict=False):
                gap = " " * (width - cell_len(text := str(cell)))
                text = f"{gap}{text}  " if right else f"{text}{gap}  "
                if isinstance(cell, Text) and cell.style and console.color_system:
                    yield from (Segment(unstyled), Segment(text, console.get_style(cell.style)))
                    unstyled = ""
                else:
                    unstyled += text
            if self._right[-1]:
                unstyled += " " * (widths[-1] - cell_len(str(last)))
            if isinstance(last, str) and not (wraps and (cell_len(last) > room or "\t" in last)):
                yield Segment(f"{unstyled}{last}\n")
                continue
            yield Segment(unstyled)
            last = Text(last) if isinstance(last, str) else last
            for number, line in enumerate(last.wrap(console, room) if wraps else last.split()):
                yield Segment(" " * indent * bool(number))
                yield from Segment.apply_style(
                    line.render(console), console.get_style(line.style or "none")
                )
                yield Segment.line()
