"""An immutable mapping in insertion order, in which a change does not copy every entry."""

from collections.abc import Collection
from typing import Generic, TypeVar

V = TypeVar("V")


class Table(Generic[V]):
    """A large part that versions share, under a small one of recent changes. None means removed.

    The two are merged once the small one reaches the square root of the large, which makes that
    the cost of a change.
    """

    __slots__ = ("_base", "_indexes", "_recent")

    def __init__(self, base: dict[str, V], recent: dict[str, V | None] | None = None) -> None:
        self._base, self._recent = base, recent or {}
        self._indexes: dict[str, dict[object, list[str]]] = {}
        """Of the large part: made on first use, and shared as it is."""

    def get(self, key: str) -> V | None:
        return self._recent[key] if key in self._recent else self._base.get(key)

    def with_(self, key: str, value: V | None) -> "Table[V]":
        changed = Table(self._base, {**self._recent, key: value})
        changed._indexes = self._indexes
        return Table(changed._merged()) if len(self._recent) ** 2 > 4 * len(self._base) else changed

    def values(self) -> Collection[V]:
        return (self._merged() if self._recent else self._base).values()

    def having(self, field: str, value: object) -> list[V]:
        if field not in self._indexes:
            index: dict[object, list[str]] = {}
            for key, each in self._base.items():
                index.setdefault(getattr(each, field), []).append(key)
            self._indexes[field] = index
        keys = dict.fromkeys((*self._indexes[field].get(value, ()), *self._recent))
        entries = filter(None, map(self.get, keys))
        return [each for each in entries if getattr(each, field) == value]

    def _merged(self) -> dict[str, V]:
        merged = self._base.copy()
        for key, value in self._recent.items():
            if value is None:
                merged.pop(key, None)
            else:
                merged[key] = value
        return merged

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Table) and self._merged() == other._merged()
