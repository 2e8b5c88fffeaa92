"""A set of installed apps, and the flat API that they give the assistant."""

from collections.abc import Iterable

from msgspec import ValidationError, convert

from forecue.kernel import clock
from forecue.kernel.app import App, Effect
from forecue.kernel.data import Change, Context, Data, Record, kind_name
from forecue.kernel.errors import BadInput, Broken
from forecue.kernel.events import Call, DraftChange
from forecue.kernel.operation import Operation, app_name


def now(ctx: Context) -> str:
    """The weekday, date and time."""
    return f"{clock.spoken(ctx.now)} ({ctx.zone})"


NOW = Operation.of(now, "phone__now")


class Phone:
    def __init__(self, apps: Iterable[App]) -> None:
        self.apps = {app.name: app for app in apps}
        self.kinds: dict[str, type[Record]] = {}
        for kind in (kind for app in self.apps.values() for kind in app.records):
            if self.kinds.setdefault(kind_name(kind), kind) is not kind:
                raise BadInput(f"two apps have a record named {kind.__name__}; rename one")
        self.timers = [app for app in self.apps.values() if app.timers]
        self.timer_kinds = [kind for app in self.timers for kind in app.records]
        self.noises = [(app, make) for app in self.apps.values() for make in app.noises]
        self.reads = {NOW.name: NOW} | self._operations("read")
        self.writes = self._operations("write")
        self.write_names = tuple(self.writes)
        self.world = self._operations("world")
        self.setup = self._operations("setup")

    def _operations(self, effect: Effect) -> dict[str, Operation]:
        return {
            name: operation
            for app in self.apps.values()
            for name, operation in app.operations[effect].items()
        }

    def record(self, name: str, value: object) -> tuple[type[Record], Record | None]:
        """Turn a logged record, or None for a removed one, back into today's."""
        try:
            kind = self.kinds[name]
            return kind, None if value is None else convert(value, kind)
        except (KeyError, ValidationError) as error:
            raise Broken(f"no app can hold a logged {name}: {error}") from None

    def changes(self, drafted: Iterable[DraftChange]) -> list[Change]:
        sides = (
            (c.id, self.record(c.record, c.before), self.record(c.record, c.after)) for c in drafted
        )
        return [Change(kind, id, before, after) for id, (kind, before), (_, after) in sides]

    def app_of(self, tool: str) -> App:
        return self.apps[app_name(tool)]

    def lookup_of(self, record: Record, data: Data, ctx: Context) -> Call | None:
        """Return the read with which an assistant would find this record."""
        calls = (app.lookup_of(record, data, ctx) for app in self.apps.values())
        return next(filter(None, calls), None)
