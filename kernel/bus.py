"""Run an episode: each agent is a task subscribed to its own view, and one sequencer steps.

The sequencer takes inputs in the order that the rules give, never in order of arrival, so how long
an agent thinks changes nothing in the episode.
"""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import ExitStack

import anyio
import msgspec
from anyio.streams.memory import MemoryObjectReceiveStream, MemoryObjectSendStream

from forecue.kernel import turns
from forecue.kernel.episode import Episode
from forecue.kernel.errors import sole_error
from forecue.kernel.events import Event, Move, Role
from forecue.kernel.views import Agent, View, view_of

Subscriber = Callable[[Sequence[Event]], Awaitable[None]]
"""Gets every new event, whoever may see it. The episode waits for it."""

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Move).decode


async def play(episode: Episode, agents: Mapping[Role, Agent], log: Subscriber) -> Episode:
    """Play from any point to the verdict. An exception from an agent is raised as it is."""
    submit, inputs = anyio.create_memory_object_stream[Move | Exception](1)
    publishers: dict[Role, MemoryObjectSendStream[View]] = {}
    with sole_error():
        async with anyio.create_task_group() as tasks:
            with submit, inputs, ExitStack() as subscriptions:
                while role := episode.due:
                    if role not in publishers:
                        publisher, views = anyio.create_memory_object_stream[View](1)
                        publishers[role] = subscriptions.enter_context(publisher)
                        tasks.start_soon(_subscribe, agents[role], views, submit)
                    publishers[role].send_nowait(view_of(episode))
                    if isinstance(move := await inputs.receive(), Exception):
                        raise move
                    known = episode.events.length
                    episode = turns.step(episode, move)
                    await log(episode.events.since(known))
    return episode


async def _subscribe(
    agent: Agent,
    views: MemoryObjectReceiveStream[View],
    submit: MemoryObjectSendStream[Move | Exception],
) -> None:
    with views:
        async for view in views:
            outcome: Move | Exception
            try:
                outcome = _as_logged(await agent.decide(view), view.role)
            except Exception as error:
                outcome = error
            try:
                submit.send_nowait(outcome)
            except anyio.ClosedResourceError:
                return  # the episode was cancelled while the agent thought


def _as_logged(move: object, role: Role) -> Move:
    """Pass a move through JSON, so that the step gets exactly what a replay will."""
    if not isinstance(move, Move):
        raise TypeError(f"the {role} returned {type(move).__name__}, not a Move")
    return _decode(_encode(move))
