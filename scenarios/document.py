"""Read a YAML or JSON file into plain values, and remember the line of each.

Every scalar stays text. YAML would turn `no`, `10:30` and `+15550100` into other things; here the
schema that reads a value decides its type.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from forecue.kernel.errors import BadInput, Invalid, Place

MAX_BYTES = 1_000_000
MAX_DEPTH = 32
MAX_VALUES = 100_000
"""Counted with aliases expanded, as is `MAX_BYTES`, which stops an alias bomb."""

SUFFIXES = (".yaml", ".yml", ".json")

_NULLS = ("", "~", "null")
_USUAL_CAUSES = {
    rb"^```": "a Markdown fence; remove it",
    rb"^ *\t": "a tab; indent with spaces",
    ":\N{NO-BREAK SPACE}".encode(): "a no-break space after a colon; use a plain one",
}


@dataclass(frozen=True)
class Document:
    path: Path
    value: Any
    lines: dict[Place, int]

    def blame(self, error: Invalid, *, within: Place = ()) -> BadInput:
        """Say where an error is. `within` names a part that patches the rest, and may hold it."""
        known = [
            (size, root != (), self.lines[root + error.place[:size]])
            for root in (within, ())
            for size in range(len(error.place) + 1)
            if root + error.place[:size] in self.lines
        ]
        context = f"in {'.'.join(map(str, within))}: " if within else ""
        return BadInput(f"{self.path}:{max(known)[2]}: {context}{error}")


def require_version(given: int, known: int) -> None:
    if given != known:
        raise Invalid(("version",), f"this forecue reads version {known}, not {given}; upgrade it")


def read_document(path: Path) -> Document:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None
    return parse_document(content, path)


def parse_document(content: bytes, path: Path) -> Document:
    if len(content) > MAX_BYTES:
        raise BadInput(f"{path}: larger than the limit of {MAX_BYTES:,} bytes")
    builder = _Builder(path, yaml.parse(content, Loader=yaml.CBaseLoader))
    try:
        return Document(path, builder.document(), builder.lines)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        problem = " ".join(filter(None, (error.problem, error.context)))
        raise BadInput(f"{path}:{line}: not valid YAML: {problem}{_hint(content)}") from None
    except yaml.reader.ReaderError as error:
        raise BadInput(f"{path}: not UTF-8 text: {error.reason} at byte {error.position}") from None


def _hint(content: bytes) -> str:
    """Name a cause that the parser's message hides, and that is hard to see in an editor."""
    for pattern, cause in _USUAL_CAUSES.items():
        if found := re.search(pattern, content, re.MULTILINE):
            return f". Line {len(content[: found.end()].splitlines())} has {cause}."
    return ""


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


@dataclass
class _Builder:
    """Builds from parser events, because YAML's own composer has no limits and hides duplicates."""

    path: Path
    events: Iterator[Any]
    lines: dict[Place, int] = field(default_factory=dict)
    anchors: dict[str, tuple[Any, int, int, int]] = field(default_factory=dict)
    values: int = 0
    characters: int = 0
    deepest: int = 0

    def document(self) -> Any:
        next(self.events)
        if isinstance(next(self.events), yaml.StreamEndEvent):
            raise BadInput(f"{self.path}: the file is empty")
        value = self._node(next(self.events), ())
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and getattr(event, "value", None) != "":
                raise self._error(event, "a second document starts here; a file holds one")
        return value

    def _node(self, event: Any, place: Place) -> Any:
        self.lines.setdefault(place, _line(event))
        values, characters, deepest, depth = self.values, self.characters, self.deepest, len(place)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self._error(event, f"*{event.anchor} has no finished &{event.anchor} above")
            value, more_values, more_characters, height = self.anchors[event.anchor]
            self._spend(event, more_values, more_characters, depth + height)
            return value
        self.deepest = 0
        self._spend(event, 1, len(getattr(event, "value", "")), depth)
        if isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in _NULLS else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._node(item, (*place, n)) for n, item in enumerate(self._children())]
        else:
            value = self._mapping(place)
        if event.anchor:
            size = (self.values - values, self.characters - characters, self.deepest - depth)
            self.anchors[event.anchor] = (value, *size)
        self.deepest = max(self.deepest, deepest)
        return value

    def _mapping(self, place: Place) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key in self._children():
            if not isinstance(key, yaml.ScalarEvent):
                raise self._error(key, "a key must be plain text")
            here = (*place, key.value)
            if key.value in mapping:
                first = self.lines[here]
                raise self._error(key, f"duplicate key {key.value!r}, first on line {first}")
            self.lines[here] = _line(key)
            mapping[key.value] = self._node(next(self.events), here)
        if isinstance(mapping.get("<<"), dict):
            mapping = dict(mapping.pop("<<")) | mapping
        return mapping

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _spend(self, event: Any, values: int, characters: int, depth: int) -> None:
        self.values += values
        self.characters += characters
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise self._error(event, f"nested deeper than the limit of {MAX_DEPTH} levels")
        if self.values > MAX_VALUES or self.characters > MAX_BYTES:
            limits = f"{MAX_VALUES:,} values or {MAX_BYTES:,} characters"
            raise self._error(event, f"with aliases expanded, past the limit of {limits}")

    def _error(self, event: Any, problem: str) -> BadInput:
        return BadInput(f"{self.path}:{_line(event)}: {problem}")
