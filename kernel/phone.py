"""A set of installed apps, and the flat API that they give the assistant."""

from collections.abc import Iterable

from forecue.kernel import clock
from forecue.kernel.app import App, Effect
from forecue.kernel.data import Context, kind_name
from forecue.kernel.operation import Operation


def now(ctx: Context) -> str:
    """The weekday, date and time."""
    return f"{clock.spoken(ctx.now)} ({ctx.zone})"


_NOW = Operation.of(now, "phone__now")


class Phone:
    def __init__(self, apps: Iterable[App]) -> None:
        self.apps = {app.name: app for app in apps}
        self.kinds = {kind_name(kind): kind for app in self.apps.values() for kind in app.records}
        self.reads = {_NOW.name: _NOW} | self._operations("read")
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

    def app_of(self, tool: str) -> App:
        return self.apps[tool.partition("__")[0]]
