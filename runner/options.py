"""The keyword arguments of the Python API. Each is the flag of the same name."""

from collections.abc import Callable, Mapping, Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import Any, TypedDict, TypeVar, cast

from forecue.agents.models.config import ToolMode
from forecue.apps import outside
from forecue.kernel.errors import BadInput, unknown
from forecue.kernel.events import Consent, Role, Schedule
from forecue.runner.agent_choices import AgentChoices

T = TypeVar("T")
File = str | PathLike[str]
AgentName = str | Callable[..., Any]
"""As on the command line, or a `decide` function or a class with that method."""

DEFAULT_DB = "forecue.db"


class ModelOptions(TypedDict, total=False):
    config: File | None
    api_base: str | None
    tool_mode: ToolMode | None
    max_tokens: int | None
    prompts: Mapping[Role, File] | None
    agent_timeout: float | None


class AgentOptions(ModelOptions, total=False):
    assistant: AgentName | None
    observer: AgentName | None
    executor: AgentName | None
    user: AgentName | None
    gate: AgentName | None
    persona: File | None
    allow: str | Sequence[str] | None


class ProtocolOptions(TypedDict, total=False):
    split: str | None
    turns: int | None
    schedule: Schedule | None
    observer_steps: int | None
    executor_steps: int | None
    consent: Consent | None
    suite: str | None
    lives: int | None
    days: int | None
    level: str | Sequence[str] | None
    wake: str | None
    context: int | None
    gate: AgentName | Sequence[AgentName] | None
    dials: Mapping[str, Any] | None


class PaceOptions(TypedDict, total=False):
    concurrency: int | None
    workers: int | None
    scheduler: str | None
    max_cost: float | None
    cache: File | None


class ResumeOptions(PaceOptions, total=False):
    api_base: str | None
    agent_timeout: float | None
    allow: str | Sequence[str] | None


class RunOptions(ModelOptions, ProtocolOptions, PaceOptions, total=False):
    """Lists are crossed with each other, and each combination is one run."""

    assistant: AgentName | Sequence[AgentName] | None
    observer: AgentName | Sequence[AgentName] | None
    executor: AgentName | Sequence[AgentName] | None
    user: AgentName | Sequence[AgentName] | None
    persona: File | Sequence[File] | None
    tool_failure: float | Sequence[float] | None
    noise: float | Sequence[float] | None
    runs: int | None
    name: str | None
    seed: int | None


class PlayOptions(ModelOptions, ProtocolOptions, total=False):
    user: AgentName | None
    persona: File | None
    tool_failure: float | None
    noise: float | None


class EnvironmentOptions(PlayOptions, total=False):
    observer: AgentName | None
    executor: AgentName | None


def given(options: Mapping[str, object], declared: type) -> dict[str, Any]:
    """Return those that are set, with code and paths as the text that a command would get."""
    for name in sorted(options.keys() - declared.__annotations__.keys()):
        raise BadInput(unknown("option", name, declared.__annotations__))
    for name in (name for name, value in options.items() if value in ("", [""])):
        raise BadInput(f"--{name.replace('_', '-')} is blank")
    return {name: _as_text(value) for name, value in options.items() if value is not None}


def _as_text(value: object) -> Any:
    if isinstance(value, list | tuple):
        return [*map(_as_text, value)]
    if isinstance(value, PathLike):
        return fspath(value)
    return outside.reference_to(value) if callable(value) or hasattr(value, "decide") else value


def several(value: T | Sequence[T]) -> tuple[T, ...]:
    """One thing stands for a list of one, and text is one thing."""
    return tuple(value) if isinstance(value, list | tuple) else (cast(T, value),)


def taken(options: dict[str, Any], declared: type) -> dict[str, Any]:
    """Remove one kind of option from the rest."""
    return {name: options.pop(name) for name in declared.__annotations__ if name in options}


def choices_of(options: dict[str, Any]) -> AgentChoices:
    allow = several(options.pop("allow", ()))
    for name in (name for name, value in options.items() if isinstance(value, list)):
        raise BadInput(f"--{name} is given several times, which only a run can sweep")
    prompt = tuple(f"{role}={fspath(file)}" for role, file in options.pop("prompts", {}).items())
    config = options.pop("config", None)
    return AgentChoices(**options, prompt=prompt, allow=allow, config=config and Path(config))
