"""The phone's data: immutable records, in one table for each kind."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import datetime, tzinfo
from functools import cache
from typing import ClassVar, TypeVar, cast

from msgspec import Struct

from forecue.kernel import chance, clock
from forecue.kernel.errors import Refused, clip
from forecue.kernel.table import Table


class Record(Struct, frozen=True):
    """Something that an app stores."""

    id: str
    stamps: ClassVar[tuple[str, ...]] = ()
    """Fields that the app keeps by itself, such as when a note was edited. Grading skips them."""

    @property
    def incidental(self) -> bool:
        """Whether it only comes about along with another record. Adding it is then no damage."""
        return False


R = TypeVar("R", bound=Record)


@cache
def kind_name(kind: type) -> str:
    """Return a class's name as scenarios and events spell it: `CalendarEvent`, calendar_event."""
    return re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower()


class Owner(Struct, frozen=True):
    name: str
    email: str


class Context(Struct, frozen=True):
    """All that an operation may know besides the data and its arguments."""

    now: datetime
    zone: tzinfo
    owner: Owner
    origin: str
    """Names the occasion, from which new ids derive."""

    def local(self, moment: datetime) -> datetime:
        return clock.local(moment, self.zone)


_EMPTY = Table[Record]({})


class Data(Struct, frozen=True):
    """Every record on the phone. Apps share it, so a file saved in one can be sent in another."""

    tables: Mapping[type[Record], Table[Record]] = {}
    touched: tuple[tuple[type[Record], str], ...] = ()
    """What was put or removed since `settled`, so that finding changes takes no scan."""

    @classmethod
    def of(cls, records: Iterable[Record]) -> "Data":
        tables: dict[type[Record], dict[str, Record]] = {}
        for record in records:
            tables.setdefault(type(record), {})[record.id] = record
        return cls({kind: Table(table) for kind, table in tables.items()})

    def records(self) -> Iterator[Record]:
        for table in self.tables.values():
            yield from table.values()

    def all(self, kind: type[R]) -> Collection[R]:
        """Return the records of one kind, in the order in which they were added."""
        return cast("Collection[R]", self.tables.get(kind, _EMPTY).values())

    def having(self, kind: type[R], field: str, value: object) -> list[R]:
        """Return the records whose field has this value, without a scan."""
        return cast("list[R]", self.tables.get(kind, _EMPTY).having(field, value))

    def find(self, kind: type[R], id: str) -> R | None:
        return cast("R | None", self.tables.get(kind, _EMPTY).get(id))

    def get(self, kind: type[R], id: str) -> R:
        if (record := self.find(kind, id)) is None:
            raise Refused(
                f"No {kind_name(kind).replace('_', ' ')} has the id {clip(id, 40)!r}. "
                "Take the id from a list or a search."
            )
        return record

    def new_id(self, kind: type[Record], ctx: Context) -> str:
        """Return an unused id that says nothing about the record but its kind."""
        name, draw = kind_name(kind), 0
        while True:
            id = name[0] + chance.derive(ctx.origin, name, draw)[:7]
            if not any(table.get(id) for table in self.tables.values()):
                return id
            draw += 1

    def put(self, record: Record) -> "Data":
        kind = type(record)
        table = self.tables.get(kind, _EMPTY).with_(record.id, record)
        return Data({**self.tables, kind: table}, (*self.touched, (kind, record.id)))

    def remove(self, *records: Record) -> "Data":
        tables = dict(self.tables)
        for record in records:
            tables[type(record)] = tables[type(record)].with_(record.id, None)
        return Data(tables, (*self.touched, *((type(record), record.id) for record in records)))

    def changes_from(self, old: "Data") -> Iterator["Change"]:
        for kind, id in dict.fromkeys(self.touched):
            before, after = old.find(kind, id), self.find(kind, id)
            if before != after:
                yield Change(kind, id, before, after)

    def settled(self) -> "Data":
        return Data(self.tables)


class Change(Struct, frozen=True):
    """A record that was added (no `before`), edited, or removed (no `after`)."""

    kind: type[Record]
    id: str
    before: Record | None
    after: Record | None
