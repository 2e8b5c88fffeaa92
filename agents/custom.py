"""Agents from a user's own code: `py:MODULE_OR_FILE:NAME`."""

import importlib
import inspect
import runpy
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from forecue.kernel.errors import BadInput, unknown
from forecue.kernel.events import Move
from forecue.kernel.views import Agent, View

PREFIX = "py:"


@dataclass
class _Custom:
    function: Callable[[View], Any]

    async def decide(self, view: View) -> Move:
        move = self.function(view)
        return await move if inspect.isawaitable(move) else move  # type: ignore[no-any-return]


def load_custom(agent: str) -> Callable[[], Agent]:
    """NAME is a `decide(view)` function, or a class with that method, made anew for each role."""
    source, _, name = agent.removeprefix(PREFIX).rpartition(":")
    if not source:
        raise BadInput(f"{agent}: expected py:MODULE_OR_FILE:NAME")
    try:
        is_file = source.endswith(".py")
        names = runpy.run_path(source) if is_file else vars(importlib.import_module(source))
    except Exception as error:
        raise BadInput(f"{agent}: cannot load {source}: {error!r}") from error
    if not callable(target := names.get(name)):
        public = (key for key, value in names.items() if callable(value))
        raise BadInput(f"{agent}: {unknown('function or class', name, public)}")
    if not inspect.isclass(target):
        return lambda: _Custom(target)
    if not hasattr(target, "decide"):
        raise BadInput(f"{agent}: the class {name} has no method decide(view)")
    return lambda: _Custom(names[name]().decide)
