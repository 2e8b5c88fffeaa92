"""Read a trace: the JSON file that PARE writes for each episode.

A log knows a re-enacted trace by the hash of its metadata and completed events as they are read
here. So even their unused fields must stay, or it would be logged a second time.
"""

import json
import re
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from forecue.authoring.pare.values import moment, value_of
from forecue.kernel.errors import BadInput, clip

VERSION = "are_simulation_v1"
PROPOSE, ACCEPT = "send_message_to_user", "accept_proposal"
MAX_BYTES = 50_000_000
MAX_DEPTH = 64
MAX_EVENTS = 1_000

Seconds = Annotated[float, Meta(ge=-1e9, le=7e9)]

_GOAL = re.compile(r"<meta_task_description>(.*?)</meta_task_description>", re.DOTALL)


class Argument(Struct):
    name: str
    value: Any = None
    value_type: str | None = None


class Action(Struct):
    app: str | None = None
    function: str | None = None
    operation_type: str | None = None
    args: list[Argument] | None = None


class Outcome(Struct):
    return_value: Any = None
    exception: str | None = None
    proactive_mode: str | None = None
    turn_number: int | None = None


class Event(Struct, dict=True):
    """One that the scenario plans, or one that happened, which also has `metadata`."""

    event_id: str
    event_type: str
    """`ENV`, `AGENT`, `USER` or `CONDITION`."""
    class_name: str = ""
    event_time: Seconds | None = None
    event_relative_time: Seconds | None = None
    dependencies: list[str] = []
    action: Action | None = None
    metadata: Outcome | None = None

    @property
    def app(self) -> str:
        return (self.action and self.action.app) or ""

    @property
    def function(self) -> str:
        return (self.action and self.action.function) or ""

    @cached_property
    def args(self) -> dict[str, Any]:
        given = (self.action and self.action.args) or ()
        return {each.name: value_of(each.value, each.value_type) for each in given}

    @property
    def result(self) -> str:
        """What it returned, as Python prints that."""
        value = self.metadata and self.metadata.return_value
        return "" if value is None else str(value)

    @property
    def exception(self) -> str:
        return (self.metadata and self.metadata.exception) or ""


class App(Struct):
    name: str
    class_name: str = ""
    app_state: dict[str, Any] | None = None

    @property
    def kind(self) -> str:
        return self.class_name or self.name


class Definition(Struct):
    scenario_id: str = ""
    start_time: Seconds | None = None
    run_number: Annotated[int, Meta(ge=0, le=10**9)] | None = None


class Simulation(Struct):
    agent_id: str | None = None
    model_id: str | None = None


class Annotation(Struct):
    validation_decision: str | None = None
    comment: str | None = None
    date: Seconds | None = None
    """When the trace was written, by the real clock."""


class Metadata(Struct):
    definition: Definition
    simulation: Simulation | None = None
    annotation: Annotation | None = None


class Trace(Struct, dict=True):
    metadata: Metadata
    apps: list[App]
    events: Annotated[list[Event], Meta(max_length=MAX_EVENTS)]
    completed_events: list[Event] = []
    world_logs: list[Any] = []

    @property
    def name(self) -> str:
        return self.metadata.definition.scenario_id

    @property
    def start(self) -> datetime:
        """A scenario with no start of its own begins with its first event."""
        times = (each.event_time for each in self.completed_events if each.event_time)
        return moment(self.metadata.definition.start_time or min(times, default=0))

    @property
    def verdict(self) -> str | None:
        """PARE's own: `Valid` or `Invalid`."""
        return (self.metadata.annotation or Annotation()).validation_decision

    @cached_property
    def logs(self) -> list[dict[str, Any]]:
        """The agents' prompts and replies, each of which is JSON inside the JSON."""
        entries = (value_of(each, None) for each in self.world_logs)
        return [each for each in entries if isinstance(each, dict)]

    @property
    def is_played_by_models(self) -> bool:
        return any(each.get("log_type") == "llm_output" for each in self.logs)

    @property
    def goal(self) -> str:
        """What the user's prompt says of the task, if anything."""
        prompts = (each for each in self.logs if each.get("log_type") == "system_prompt")
        found = (_GOAL.search(str(each.get("content"))) for each in prompts)
        return next((goal for each in found if each and (goal := each[1].strip())), "")

    @cached_property
    def planned(self) -> list[Event]:
        """The scenario's events, each with its outcome and its final arguments if it happened."""
        done = {each.event_id: each for each in self.completed_events}
        return [_with_outcome(each, done.get(each.event_id)) for each in self.events]


def _with_outcome(event: Event, done: Event | None) -> Event:
    if done is None:
        return event
    action = done.action if done.args and done.function == event.function else event.action
    return msgspec.structs.replace(event, action=action, metadata=done.metadata)


def read_trace(path: Path) -> Trace:
    try:
        return _checked(_decoded(path))
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def _decoded(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(error.strerror) from None
    if len(content) > MAX_BYTES:
        raise BadInput(f"larger than the limit of {MAX_BYTES:,} bytes")
    try:
        with suppress(RecursionError):
            if not _is_too_deep(raw := json.loads(content)):
                return raw
    except json.JSONDecodeError as error:
        raise BadInput(_why_not_json(error)) from None
    except ValueError as error:
        raise BadInput(f"not a trace: it is not JSON ({clip(str(error), 80)})") from None
    raise BadInput(f"nested deeper than the limit of {MAX_DEPTH} levels")


def _why_not_json(error: json.JSONDecodeError) -> str:
    if not error.doc.strip():
        return "the file is empty"
    at_the_end = re.fullmatch(r"[\w\\.+-]*\s*", error.doc[error.pos :])
    if error.doc.lstrip()[0] == "{" and (at_the_end or error.msg.startswith("Unterminated")):
        return f"cut off: the JSON ends unfinished, on line {error.lineno}"
    return f"not a trace: it is not JSON ({error.msg}, line {error.lineno})"


def _is_too_deep(raw: Any) -> bool:
    level = [raw]
    for _ in range(MAX_DEPTH + 1):
        nests = [each for each in level if isinstance(each, dict | list)]
        level = [v for each in nests for v in (each.values() if isinstance(each, dict) else each)]
    return bool(nests)


def _checked(raw: Any) -> Trace:
    if not (isinstance(raw, dict) and "version" in raw and raw.keys() & {"events", "metadata"}):
        raise BadInput("not a trace: it is JSON, but has no `version` with `events`")
    if raw["version"] != VERSION:
        raise BadInput(f"its version is {clip(str(raw['version']), 40)!r}, and not {VERSION!r}")
    try:
        msgspec.json.encode(raw)  # refuses half of a surrogate pair, which no file of ours can hold
        return msgspec.convert(raw, Trace)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadInput(f"not a well-formed trace: {error}") from None
