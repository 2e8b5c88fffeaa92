"""How an app declares what its user sees and can do: a table from screens to taps."""

import dataclasses
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Final, Literal

from msgspec import Struct
from msgspec.inspect import StructType
from msgspec.structs import replace

from forecue.kernel import schema
from forecue.kernel.data import Context, Data
from forecue.kernel.errors import unknown
from forecue.kernel.operation import Function, Operation, short_name

BACK: Final = "back"


class Screen(Struct, frozen=True):
    """A screen's own state, such as a selection or a draft. It is no part of the phone's data."""

    ticks: ClassVar[bool] = False
    """Whether the content can change from one minute to the next with no change in the data."""

    def show(self, data: Data, ctx: Context) -> object:
        """Return the content. A screen that raises `Refused` has lost its subject and closes."""
        return self

    def on_open(self, data: Data) -> Data:
        return data


Guard = Callable[[Any, Data, Context], bool]


@dataclass(frozen=True)
class Tap:
    """A screen action: one of the app's operations, or a method of the screen.

    The screen's fields fill an operation's parameters of the same name; the user gives the rest.
    A method that returns a screen opens it if `to` names it, and else replaces the current one.
    Opening a screen that is already in the history goes back to it.
    """

    function: Function
    to: type[Screen] | Literal["back"] | None = None
    when: Guard | None = None
    name: str | None = None
    closes: bool = False
    """Whether this screen leaves the history, as a saved editor must."""


@dataclass(frozen=True)
class Input:
    """A screen action that sets some of the screen's fields."""

    name: str
    fields: tuple[str, ...]
    description: str


@dataclass(frozen=True, eq=False)
class Control:
    """A `Tap` or `Input` bound to its screen."""

    operation: Operation
    filled: tuple[str, ...] = ()
    to: type[Screen] | Literal["back"] | None = None
    when: Guard | None = None
    closes: bool = False

    @property
    def action(self) -> str:
        return short_name(self.operation.name)


def bind(app: str, screen: type[Screen], action: Tap | Input) -> Control:
    info = schema.type_info(screen)
    assert isinstance(info, StructType)
    own = {field.name: field for field in info.fields}
    if isinstance(action, Input):
        if strange := [name for name in action.fields if name not in own]:
            raise TypeError(f"{app}: {screen.__name__} has an {unknown('field', strange[0], own)}")
        fields = tuple(replace(own[name], required=True) for name in action.fields)
        name = f"{app}__{action.name}"
        return Control(Operation(name, action.description, _set, fields, (("self", 2),)))
    operation = Operation.of(action.function, f"{app}__{action.name or action.function.__name__}")
    is_method = any(name == "self" for name, _ in operation.supplied)
    filled = () if is_method else tuple(f.name for f in operation.fields if f.name in own)
    asked = tuple(field for field in operation.fields if field.name not in filled)
    operation = dataclasses.replace(operation, fields=asked)
    return Control(operation, filled, action.to, action.when, action.closes)


def _set(self: Screen, **values: object) -> Screen:
    return replace(self, **values)
