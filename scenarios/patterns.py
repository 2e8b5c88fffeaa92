"""Patterns say what a record must be like. Text is checked for its facts, not its wording."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from datetime import date, datetime
from decimal import Decimal
from functools import lru_cache
from typing import Any

from msgspec import Struct

from forecue.kernel import clock
from forecue.kernel.data import Record

Facts = tuple[tuple[str, ...], ...]
"""Each fact is a list of ways to say it."""

_TOKEN = re.compile(r"\d+|[^\W\d_]+")
_UNSPACED = re.compile("([\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff])")


@lru_cache(maxsize=4096)
def words(text: str) -> str:
    """Reduce text to its words and numbers, so that '09:00' holds '9' but '19:00' does not."""
    spaced = _UNSPACED.sub(r" \1 ", unicodedata.normalize("NFKC", text).casefold())
    return f" {' '.join(token.lstrip('0') or '0' for token in _TOKEN.findall(spaced))} "


def missing_facts(text: str, facts: Facts) -> list[str]:
    said = words(text)
    return [ways[0] for ways in facts if not any(words(way) in said for way in ways)]


class Test(Struct, frozen=True, omit_defaults=True):
    """Conditions on one field. All that are set must hold."""

    one_of: tuple[Any, ...] = ()
    mentions: Facts = ()
    omits: tuple[str, ...] = ()
    at_least: Any = None
    at_most: Any = None

    def passes(self, actual: object) -> bool:
        if self.one_of and not any(same(actual, _like(actual, each)) for each in self.one_of):
            return False
        if self.at_least is not None and (actual is None or actual < _like(actual, self.at_least)):
            return False
        if self.at_most is not None and (actual is None or actual > _like(actual, self.at_most)):
            return False
        if not (self.mentions or self.omits):
            return True
        text = show(actual)
        said = words(text)
        return not missing_facts(text, self.mentions) and all(
            words(phrase) not in said for phrase in self.omits
        )

    def __str__(self) -> str:
        facts = " and ".join("/".join(ways) for ways in self.mentions)
        parts = (
            " or ".join(_shown_literal(each) for each in self.one_of),
            facts and f"mentioning {facts}",
            self.omits and f"omitting {', '.join(self.omits)}",
            self.at_least is not None and f"at least {_shown_literal(self.at_least)}",
            self.at_most is not None and f"at most {_shown_literal(self.at_most)}",
        )
        return ", ".join(part for part in parts if isinstance(part, str) and part)


Pattern = Mapping[str, Test]


def misfits(record: Record, pattern: Pattern) -> list[str]:
    """Return the names of the fields that fail their test."""
    return [name for name, test in pattern.items() if not test.passes(getattr(record, name))]


def same(one: object, other: object) -> bool:
    """Compare as a person would: letter case and the order of a list do not matter."""
    return _plain(one) == _plain(other)


def _plain(value: object) -> object:
    match value:
        case str() | Struct():
            return str(value).strip().casefold()
        case tuple() | list():
            return sorted(map(str, map(_plain, value)))
    return value


def _like(actual: object, expected: Any) -> Any:
    """Turn a pattern's JSON value back into the type that the field has."""
    if isinstance(actual, datetime):
        return datetime.fromisoformat(expected)
    if isinstance(actual, date):
        return expected and date.fromisoformat(expected)
    return Decimal(expected) if isinstance(actual, Decimal) and expected else expected


def show(value: object) -> str:
    match value:
        case None:
            return ""
        case datetime():
            return clock.spoken(value)
        case tuple() | list():
            return ", ".join(map(show, value))
    return str(value)


def _shown_literal(value: object) -> str:
    if isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\dT[\d:.+Z-]+", value):
        value = datetime.fromisoformat(value)
    return show(value) or "blank"


def describe(pattern: Pattern) -> str:
    return "; ".join(f"{name} {test}" for name, test in pattern.items())


def describe_fields(record: Record, names: Iterable[str]) -> str:
    return "; ".join(f"{name} {show(getattr(record, name)) or 'blank'}" for name in names)
