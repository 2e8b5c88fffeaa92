"""The phone that a trace is turned into: its entries so far, their names, and what was inferred.

Each entry is tried on our apps as it is added, so that a refusal is reported with its step.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple
from unicodedata import normalize

from forecue.apps.registry import phone_with
from forecue.authoring.pare.trace import Event, Trace
from forecue.authoring.pare.values import moment, objects_in, time_text
from forecue.kernel.app import Notice
from forecue.kernel.data import Context, Data, Owner, Record, kind_name
from forecue.kernel.errors import Invalid, Refused, clip
from forecue.scenarios.terms import Terms

Entry = dict[str, Any]
"""As in a scenario file: `{"app.operation": {arguments}}`."""


class NoCounterpart(Exception):
    """A call or a record of PARE's cannot be carried over. The message says why."""


class Impossible(NoCounterpart):
    """Nobody can do such a thing on our phone, so a task may go on without it."""


class UnknownId(NoCounterpart):
    def __init__(self, kind: str, id: object) -> None:
        super().__init__(f"the trace holds no {kind.replace('_', ' ')} {clip(str(id), 60)!r}")
        self.kind, self.id = kind, str(id)


class Name(str):
    """A `$name`, as opposed to a text that looks like one."""

    __slots__ = ()


class Step(NamedTuple):
    """One call of ours."""

    operation: str
    args: dict[str, Any]

    @property
    def tool(self) -> str:
        return self.operation.replace(".", "__")

    @property
    def entry(self) -> Entry:
        return {self.operation: _plain(self.args)}


def _plain(value: Any) -> Any:
    match value:
        case Name():
            return str(value)
        case str() if re.fullmatch(r"\$[^\W\d][\w-]*", value):
            return f"${value}"
        case list() | tuple():
            return [*map(_plain, value)]
        case dict():
            return {key: _plain(each) for key, each in value.items() if each is not None}
    return value


@contextmanager
def any_shape() -> Iterator[None]:
    """An app's data and a call's arguments have no schema, so any value may be in any place."""
    try:
        yield
    except KeyError as error:
        raise NoCounterpart(f"it lacks {error}") from None
    except (TypeError, ValueError, AttributeError, IndexError, ArithmeticError, OSError) as error:
        raise NoCounterpart(f"a value has an unexpected form ({clip(str(error), 80)})") from None


class Phone:
    def __init__(self, trace: Trace, apps: tuple[str, ...], owner: Owner) -> None:
        self.trace, self.apps, self.owner = trace, apps, owner
        self.now = trace.start.replace(second=0)
        self.entries: dict[str, Entry] = {}
        self.notes: list[str] = []
        self.ids: dict[tuple[str, str], Name] = {}
        """Our name for each kind of record and id of PARE's."""
        self.ours = phone_with(apps, ())
        self._terms, self._data = Terms(self.ours, UTC, self.now.date()), Data()
        self.named, self._taken = self._terms.named, {"", "match", *self.ours.kinds}
        for app in self.ours.apps.values():
            for install in app.installers:
                self._data = install(self._data, self._context(app.name, self.now)).settled()

    def note(self, sentence: str) -> None:
        if sentence not in self.notes:
            self.notes.append(sentence)

    def calls_of(self, *functions: str) -> list[Event]:
        """What the scenario plans, and then what else happened."""
        planned = {each.event_id for each in self.trace.planned}
        others = (each for each in self.trace.completed_events if each.event_id not in planned)
        return [each for each in (*self.trace.planned, *others) if each.function in functions]

    def name(self, kind: str, id: object) -> Name:
        if (kind, str(id)) not in self.ids:
            raise UnknownId(kind, id)
        return self.ids[kind, str(id)]

    def name_of(self, our_id: str) -> Name:
        return next(Name(name) for name, record in self.named.items() if record.id == our_id)

    def all(self, kind: type[Record]) -> list[Any]:
        return list(self._data.all(kind))

    def shown(self, class_name: str) -> Iterator[dict[str, Any]]:
        """The fields of each object of this class that some call returned."""
        for call in self.trace.completed_events:
            if f"{class_name}(" in call.result:
                yield from objects_in(call.result, class_name)

    def record(self, name: str) -> Any:
        """The record of this name, as it is by now."""
        then = self.named[name]
        return self._data.find(type(then), then.id) or then

    def new_name(self, *labels: object) -> str:
        """The shortest that is free: a label's first words, more of them, or else with a number."""
        label = normalize("NFC", " ".join(str(each or "") for each in labels)).lower()
        words = [*dict.fromkeys(re.findall(r"[^\W\d_][^\W_]*", label))]
        tries = ["_".join(words[:count])[:40] for count in (3, 4, 5)]
        numbered = (f"{tries[0] or 'item'}_{n}" for n in range(2, len(self._taken) + 3))
        name = next(n for names in (tries, numbered) for n in names if n not in self._taken)
        self._taken.add(name)
        return name

    def put(self, label: object, step: Step, id: object = None, at: Any = None) -> Name:
        """Add an entry to the phone's data."""
        name, time = self.new_name(label), self._past(at) if at is not None else None
        self.run(step, name, id, time)
        self.entries[name] = ({"at": time_text(time)} if time else {}) | step.entry
        return Name(f"${name}")

    def run(self, step: Step, name: str, id: object = None, at: datetime | None = None) -> Any:
        """Try a step out, and call what it makes `$name`, which `id` then stands for."""
        operations = self.ours.setup | self.ours.writes | self.ours.world
        try:
            call = self._terms.call(step.entry, operations, ())
            operation, ctx = operations[call.tool], self._context(name, at or self.now)
            data, result = operation.call(self._data, ctx, call.args)
        except (Refused, Invalid) as error:
            raise NoCounterpart(f"our app refuses it: {str(error).rstrip('.')}") from None
        self._data = data.settled()
        made = result.about if isinstance(result, Notice) else result
        if isinstance(made, Record):
            self.named[f"${name}"] = made
            if id:  # PARE's seeded ids repeat, and a scenario's author meant the first holder
                self.ids.setdefault((kind_name(type(made)), str(id)), Name(f"${name}"))
        return made

    def _past(self, stamp: Any) -> datetime:
        time, about = moment(stamp), self.trace.metadata.annotation
        is_real = about and about.date and abs(time - moment(about.date)) < timedelta(hours=1)
        if time <= self.now and time.year > 1970 and not is_real:
            return time
        self.note(
            "Inferred: records with no date, or one of the real clock or the future, are dated "
            "an hour before the start."
        )
        return self.now - timedelta(hours=1)

    def _context(self, name: str, now: datetime) -> Context:
        return Context(now, UTC, self.owner, f"import/{name}")
