"""An operation is declared once, as a typed function. Its tool and its checks follow from that.

Parameters of type `Data` and `Context`, and a screen method's `self`, are supplied. The others are
the caller's arguments, which `**given: Unpack[SomeTypedDict]` can declare in bulk.
A function that changes data returns `tuple[Data, result]`.
"""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import tzinfo
from functools import cached_property
from typing import Annotated, Any, Unpack, get_args, get_origin, get_type_hints

from msgspec import NODEFAULT, Meta, Struct
from msgspec.inspect import Field

from forecue.kernel import schema
from forecue.kernel.data import Context, Data

Function = Callable[..., Any]
Text = Annotated[str, Meta(min_length=1)]
"""An argument that must not be blank."""

_SUPPLIED = (Data, Context, "self")


def app_name(tool: str) -> str:
    """Return the APP of APP__OPERATION."""
    return tool.partition("__")[0]


def short_name(tool: str) -> str:
    """Return the OPERATION of APP__OPERATION."""
    return tool.partition("__")[2]


class Tool(Struct, frozen=True):
    """What an agent is told about something that it can call."""

    name: str
    description: str
    parameters: dict[str, Any]
    """A JSON Schema."""


@dataclass(frozen=True, eq=False)
class Operation:
    name: str
    description: str
    function: Function
    fields: tuple[Field, ...]
    supplied: tuple[tuple[str, int], ...] = ()
    """Parameters by name, each with its place in (data, context, screen)."""
    writes: bool = False

    @classmethod
    def of(cls, function: Function, name: str) -> "Operation":
        hints = get_type_hints(function, include_extras=True)
        fields, supplied = [], []
        for key, parameter in inspect.signature(function).parameters.items():
            if (hint := hints.get(key, key)) in _SUPPLIED:
                supplied.append((key, _SUPPLIED.index(hint)))
            elif key not in hints:
                raise TypeError(f"{name}: parameter {key!r} needs a type annotation")
            elif get_origin(hint) is Unpack:
                fields += _unpacked(get_args(hint)[0])
            else:
                required = parameter.default is parameter.empty
                default = NODEFAULT if required else parameter.default
                fields.append(Field(key, key, schema.type_info(hint), required, default))
        returns = hints.get("return")
        writes = get_origin(returns) is tuple and get_args(returns)[0] is Data
        description = " ".join((function.__doc__ or "").split())
        return cls(name, description, function, tuple(fields), tuple(supplied), writes)

    @cached_property
    def tool(self) -> Tool:
        return Tool(self.name, self.description, schema.json_schema(self.fields))

    def read_args(self, raw: object, zone: tzinfo) -> dict[str, Any]:
        return schema.read_fields(raw, self.fields, zone)

    def run(
        self, data: Data, ctx: Context, args: Mapping[str, Any], screen: object = None
    ) -> tuple[Data, Any]:
        """Return the new data and the result, or raise `Refused`."""
        sources = (data, ctx, screen)
        outcome = self.function(**args, **{key: sources[n] for key, n in self.supplied})
        return outcome if self.writes else (data, outcome)

    def call(self, data: Data, ctx: Context, raw: object) -> tuple[Data, Any]:
        """Read the arguments, which may raise `Invalid`, and run."""
        return self.run(data, ctx, self.read_args(raw, ctx.zone))


def _unpacked(declared: Any) -> list[Field]:
    return [
        Field(key, key, schema.type_info(hint), key in declared.__required_keys__)
        for key, hint in get_type_hints(declared, include_extras=True).items()
    ]
