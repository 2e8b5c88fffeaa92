"""What an app declares: records, operations, screens, and how to do each write by hand."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Literal, TypeVar, get_type_hints

from msgspec import Struct, to_builtins

from forecue.kernel.data import Context, Data, Record
from forecue.kernel.events import Call
from forecue.kernel.operation import Function, Operation
from forecue.kernel.screens import Control, Input, Screen, Tap, bind

F = TypeVar("F", bound=Function)
Route = Iterator[Call]
Effect = Literal["read", "write", "world", "setup"]


class Notice(Struct, frozen=True):
    """What a world event tells the phone. The kernel decides how much of it each role sees."""

    about: Record
    sender: str
    subject: str
    body: str = ""
    details: dict[str, Any] = {}
    opens: Screen | None = None
    """Where tapping the notification leads."""


def use(action: str, /, **args: object) -> Call:
    """Name one of the app's own actions or operations, in a route or a lookup."""
    return Call(action, to_builtins(args))


class App:
    """Collects the declarations in an app's module. The decorators leave functions as they are."""

    def __init__(self, name: str, *, records: Sequence[type[Record]]) -> None:
        self.name = name
        self.records = tuple(records)
        self.operations: dict[Effect, dict[str, Operation]] = {
            "read": {}, "write": {}, "world": {}, "setup": {}
        }  # fmt: skip
        self.screens: dict[type[Screen], tuple[Control, ...]] = {}
        self._routes: dict[str, Operation] = {}
        self._lookups: dict[type[Record], Operation] = {}

    def read(self, function: F) -> F:
        """Declare something that the assistant may do at any time."""
        return self._declare("read", function)

    def write(self, function: F) -> F:
        """Declare something that the assistant may do only with consent."""
        return self._declare("write", function)

    def world(self, function: F) -> F:
        """Declare something that happens to the phone. Its result is a `Notice`."""
        return self._declare("world", function)

    def setup(self, function: F) -> F:
        """Declare a way to preload data that no other operation makes."""
        return self._declare("setup", function)

    def _declare(self, effect: Effect, function: F) -> F:
        operation = Operation.of(function, f"{self.name}__{function.__name__}")
        if operation.writes == (effect == "read"):
            must = "must not" if operation.writes else "must"
            raise TypeError(f"{operation.name}: a {effect} {must} return tuple[Data, result]")
        self.operations[effect][operation.name] = operation
        return function

    def set_screens(self, table: Mapping[type[Screen], Sequence[Tap | Input]]) -> None:
        """Declare the screens. The app opens on the first."""
        for screen, actions in table.items():
            self.screens[screen] = tuple(bind(self.name, screen, action) for action in actions)

    def by_hand(self, write: Function) -> Callable[[F], F]:
        """Declare the taps, from the first screen, that equal a write with the same arguments."""

        def declare(route: F) -> F:
            self._routes[f"{self.name}__{write.__name__}"] = Operation.of(route, route.__name__)
            return route

        return declare

    def lookup(self, function: F) -> F:
        """Declare the read that finds a given `record` without knowing its id."""
        kind = get_type_hints(function)["record"]
        self._lookups[kind] = Operation.of(function, function.__name__)
        return function

    def route_of(self, write: Call, data: Data, ctx: Context) -> list[Call]:
        operation = self.operations["write"][write.tool]
        defaults = {field.name: field.default for field in operation.fields}
        args = defaults | operation.read_args(write.args, ctx.zone)
        _, taps = self._routes[write.tool].run(data, ctx, args)
        return [self._qualified(tap) for tap in taps]

    def lookup_of(self, record: Record, data: Data, ctx: Context) -> Call | None:
        if (lookup := self._lookups.get(type(record))) is None:
            return None
        return self._qualified(lookup.run(data, ctx, {"record": record})[1])

    def _qualified(self, call: Call) -> Call:
        return Call(f"{self.name}__{call.tool}", call.args)
