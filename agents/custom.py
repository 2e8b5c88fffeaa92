"""Agents from a user's own code: `py:MODULE_OR_FILE:NAME`."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msgspec import json
from msgspec.structs import replace

from forecue.apps import outside
from forecue.kernel.errors import BadInput
from forecue.kernel.events import Move
from forecue.kernel.operation import Tool
from forecue.kernel.views import Agent, View


@dataclass
class _Custom:
    function: Callable[[View], Any]
    shared_tools: tuple[Tool, ...] = ()
    own_tools: tuple[Tool, ...] = ()

    async def decide(self, view: View) -> Move:
        # All episodes share the tools' schemas, and users' code often adjusts those in place.
        if view.tools != self.shared_tools:
            self.shared_tools = view.tools
            self.own_tools = json.decode(json.encode(view.tools), type=tuple[Tool, ...])
        try:
            move = self.function(replace(view, tools=self.own_tools))
            return await move if inspect.isawaitable(move) else move  # type: ignore[no-any-return]
        except SystemExit as error:
            raise RuntimeError("the agent tried to exit the process") from error


def load_custom(agent: str) -> Callable[[], Agent]:
    """NAME is a `decide(view)` function, or a class with that method, made anew for each role."""
    target: Any = outside.load(agent)
    is_class = bool(inspect.isclass(target))
    if is_class and hasattr(target, "decide"):
        return lambda: _Custom(target().decide)
    if is_class or not callable(target):
        raise BadInput(f"{agent}: expected a function decide(view), or a class with that method")
    return lambda: _Custom(target)
