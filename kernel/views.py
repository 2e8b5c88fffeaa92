"""What each role may see and call. An agent gets a `View` and nothing else."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from datetime import datetime
from functools import lru_cache
from typing import Protocol

from msgspec import Struct

from forecue.kernel import dialog
from forecue.kernel import events as ev
from forecue.kernel.data import Owner
from forecue.kernel.episode import Episode, Granted, Pending
from forecue.kernel.events import Event, Move, Role, Rules
from forecue.kernel.operation import Operation, Tool
from forecue.kernel.phone import Phone
from forecue.kernel.trail import Trail

# An event is seen whole or not at all, so nothing depends on remembering to redact a field.
# A kind that is in neither table (start, happening, rating, verdict) is seen by no role.
_SEEN_BY: dict[type, tuple[Role, ...]] = {
    ev.Goal: ("user",),
    ev.Display: ("user",),
    ev.Preview: ("user",),
    ev.Survey: ("user",),
    ev.Notification: ("observer",),
    ev.Turn: ("user", "observer"),
    ev.Action: ("user", "observer"),
    ev.Proposal: ("user", "observer"),
    ev.Question: ("user", "observer"),
    ev.Response: ("user", "observer"),
    ev.Task: ("executor",),
    ev.Finish: ("user", "observer", "executor"),
}
_SEEN_BY_ITS_ACTOR: dict[type, tuple[Role, ...]] = {
    ev.Move: ev.ROLES,
    ev.Result: ev.ROLES,
    ev.Refusal: ev.ROLES,
    ev.Edit: ev.ROLES,
}


def audience(event: Event) -> tuple[Role, ...]:
    kind, actor = type(event.data), event.actor
    if kind in _SEEN_BY:
        return _SEEN_BY[kind]
    return (actor,) if actor in _SEEN_BY_ITS_ACTOR.get(kind, ()) else ()


class View(Struct, frozen=True):
    role: Role
    seq: int
    """How many events there were when the view was taken. On `turns`, this move's seq."""
    time: datetime
    turn: int
    history: Trail[Event]
    tools: tuple[Tool, ...]
    writes: tuple[str, ...]
    """The names of the tools that the executor gains with consent."""
    owner: Owner
    rules: Rules
    steps_left: int
    luck: str
    """A key for `chance`, so that an agent's randomness replays and forks."""

    @property
    def tool_names(self) -> list[str]:
        return [tool.name for tool in self.tools]


class Agent(Protocol):
    async def decide(self, view: View) -> Move:
        """Choose a move from the view alone: a fork may hand over at any step."""
        ...


class Immediate(ABC):
    """An agent that never waits for anything."""

    @abstractmethod
    def move(self, view: View) -> Move: ...

    async def decide(self, view: View) -> Move:
        return self.move(view)


@lru_cache(maxsize=512)
def assistant_operations(phone: Phone, role: Role) -> Mapping[str, Operation]:
    if role == "observer":
        return phone.reads | dialog.OBSERVER
    return phone.reads | phone.writes | dialog.EXECUTOR


@lru_cache(maxsize=512)
def _assistant_tools(phone: Phone, role: Role) -> tuple[Tool, ...]:
    return tuple(operation.tool for operation in assistant_operations(phone, role).values())


def user_dialog(episode: Episode) -> Mapping[str, Operation]:
    if episode.surveyed:
        return dialog.USER_SURVEYED
    match episode.consent:
        case Pending(is_question=is_question):
            return dialog.USER_ASKED if is_question else dialog.USER_OFFERED
        case Granted():
            return dialog.USER_SERVED
    return dialog.USER


def view_of(episode: Episode) -> View:
    """Return the view of the role whose move it is."""
    role = episode.due
    assert role, "the episode is over"
    if thought := episode.thoughts.get(role):
        return thought.view
    return fresh_view(episode, role, episode.steps_left)


def fresh_view(episode: Episode, role: Role, steps_left: int) -> View:
    script = episode.script
    if role == "user":
        tools = (
            *[control.operation.tool for control in episode.controls.values()],
            *[operation.tool for operation in user_dialog(episode).values()],
        )
    else:
        tools = _assistant_tools(script.phone, role)
    return View(
        role,
        episode.events.length,
        episode.time,
        episode.turn,
        episode.seen[role],
        tools,
        script.phone.write_names,
        script.owner,
        episode.rules,
        steps_left,
        episode.luck,
    )
