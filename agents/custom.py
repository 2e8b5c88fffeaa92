"""Agents from a user's own code: `py:MODULE_OR_FILE:NAME`."""

import importlib
import inspect
import runpy
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec import json
from msgspec.structs import replace

from forecue.kernel.errors import BadInput, unknown
from forecue.kernel.events import Move
from forecue.kernel.operation import Tool
from forecue.kernel.views import Agent, View

PREFIX = "py:"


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


def parts_of(agent: str) -> tuple[str, str]:
    """Return the module or file, and the name in it."""
    source, _, name = agent.removeprefix(PREFIX).rpartition(":")
    if not source:
        raise BadInput(f"{agent}: expected py:MODULE_OR_FILE:NAME")
    return source, name


def anchored(agent: str) -> str:
    """Make a file's path absolute, so that the recorded name holds in any folder."""
    source, name = parts_of(agent)
    return f"{PREFIX}{Path(source).absolute()}:{name}" if source.endswith(".py") else agent


def load_custom(agent: str) -> Callable[[], Agent]:
    """NAME is a `decide(view)` function, or a class with that method, made anew for each role."""
    source, name = parts_of(agent)
    is_file = source.endswith(".py")
    # As `python FILE` and `python -m MODULE` do, but without hiding any installed package.
    if (folder := str((Path(source).parent if is_file else Path()).absolute())) not in sys.path:
        sys.path.append(folder)
    try:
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
