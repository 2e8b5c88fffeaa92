"""Run an episode: each agent is a task subscribed to its own view, and one sequencer steps.

The sequencer takes inputs in the order that the rules give, never in order of arrival, so how long
an agent thinks changes nothing in the episode.
"""

from collections import deque
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Generic, TypeVar

import anyio
import msgspec

from forecue.kernel import turns
from forecue.kernel.episode import Episode
from forecue.kernel.errors import sole_error
from forecue.kernel.events import Event, Move, Role
from forecue.kernel.views import Agent, View, view_of

T = TypeVar("T")

Subscriber = Callable[[Sequence[Event]], Awaitable[None]]
"""Gets every new event, whoever may see it. The episode waits for it."""

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Move).decode


class _Mailbox(Generic[T]):
    """A queue with one reader. A memory stream would take two trips round the loop, not one."""

    def __init__(self) -> None:
        self._items: deque[T] = deque()
        self._arrived: anyio.Event | None = None

    def put(self, item: T) -> None:
        self._items.append(item)
        if self._arrived:
            self._arrived.set()

    async def get(self) -> T:
        if not self._items:
            self._arrived = anyio.Event()
            await self._arrived.wait()
        return self._items.popleft()


async def play(episode: Episode, agents: Mapping[Role, Agent], log: Subscriber) -> Episode:
    """Play from any point to the verdict. An exception from an agent is raised as it is."""
    inputs: _Mailbox[Move] = _Mailbox()
    subscribed: dict[Role, _Mailbox[View | None]] = {}
    with sole_error():
        async with anyio.create_task_group() as tasks:
            while role := episode.due:
                if role not in subscribed:
                    subscribed[role] = _Mailbox()
                    tasks.start_soon(_serve, agents[role], subscribed[role], inputs)
                subscribed[role].put(view_of(episode))
                known = episode.events.length
                episode = turns.step(episode, await inputs.get())
                await log(episode.events.since(known))
            for views in subscribed.values():
                views.put(None)
    return episode


async def _serve(agent: Agent, views: _Mailbox[View | None], inputs: _Mailbox[Move]) -> None:
    while view := await views.get():
        move: object = await agent.decide(view)
        if not isinstance(move, Move):
            raise TypeError(f"the {view.role} returned {type(move).__name__}, not a Move")
        # Through JSON and back, so that the step gets exactly what a replay will.
        inputs.put(_decode(_encode(move)))
