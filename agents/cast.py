"""Turn the names of agents into agents."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from difflib import get_close_matches

from msgspec import Struct

from forecue.agents import custom
from forecue.agents.answer_key import answer_key
from forecue.agents.given import External, is_external
from forecue.agents.heuristic import HeuristicExecutor, HeuristicObserver
from forecue.agents.models.agent import ModelAgent
from forecue.agents.models.config import Config, Model
from forecue.agents.models.endpoint import Endpoint, open_endpoint
from forecue.agents.models.heads import Heads
from forecue.agents.models.throttle import connections_each
from forecue.agents.oracle import OracleExecutor, OracleObserver
from forecue.agents.seat import Seat
from forecue.agents.sloppy import Meddler, SloppyExecutor, SloppyObserver
from forecue.agents.trivial import Eager, Silent
from forecue.agents.users.scripted import ScriptedUser
from forecue.apps import outside
from forecue.kernel.errors import BadInput
from forecue.kernel.events import Role
from forecue.kernel.views import Agent

Maker = Callable[[Seat], Agent]
Cast = Callable[[Seat], dict[Role, Agent]]
"""Makes the agents for one episode."""

READ_THE_ANSWER_KEY = ("oracle", "sloppy")

_OBSERVERS: dict[str, Maker] = {
    "heuristic": lambda seat: HeuristicObserver(),
    "silent": lambda seat: Silent(),
    "eager": lambda seat: Eager(),
    "oracle": lambda seat: OracleObserver(key) if (key := answer_key(seat.stage)) else Silent(),
    "sloppy": lambda seat: (
        SloppyObserver(key, seat.journal)
        if (key := answer_key(seat.stage))
        else Meddler(seat.journal)
    ),
}
_EXECUTORS: dict[str, Maker] = _OBSERVERS | {
    "heuristic": lambda seat: HeuristicExecutor(),
    "oracle": lambda seat: OracleExecutor(key) if (key := answer_key(seat.stage)) else Silent(),
    "sloppy": lambda seat: (
        SloppyExecutor(key, seat.journal) if (key := answer_key(seat.stage)) else Silent()
    ),
}
_BUILT_IN: dict[Role, dict[str, Maker]] = {
    "user": {"scripted": lambda seat: ScriptedUser(seat.stage, seat.persona)},
    "observer": _OBSERVERS,
    "executor": _EXECUTORS,
}


class Player(Struct, frozen=True, omit_defaults=True):
    """Who plays a role, as the log records it."""

    agent: str
    model: Model | None = None
    prompt: str | None = None
    """A model's instructions, in place of ours."""
    timeout: float | None = None
    """Seconds that custom code has for a move."""

    @property
    def is_built_in(self) -> bool:
        return self.model is None and any(self.agent in names for names in _BUILT_IN.values())


def built_in(role: Role) -> list[str]:
    return [*_BUILT_IN[role]]


def player(role: Role, agent: str, config: Config) -> Player:
    names = _BUILT_IN[role]
    if agent in names or is_external(agent):
        return Player(agent)
    if agent.startswith(outside.PREFIX):
        return Player(outside.anchored(agent))
    names_a_file = agent.endswith(".py") or agent.rpartition(":")[0].endswith(".py")
    if names_a_file and agent not in config.models:
        raise BadInput(f"{agent!r} looks like code, which is named as py:FILE:NAME")
    if agent not in config.models and "/" not in agent:
        if any(agent in others for others in _BUILT_IN.values()):
            raise BadInput(f"{agent!r} cannot play the {role}; {', '.join(names)} or a model can")
        if nearest := get_close_matches(agent, [*names, *config.models], n=1, cutoff=0.75):
            raise BadInput(f"unknown agent {agent!r}; did you mean {nearest[0]!r}?")
    return Player(agent, config.model(agent))


@asynccontextmanager
async def open_cast(
    players: Mapping[Role, Player],
    concurrency: int = 1,
    *,
    priced: bool = False,
    external: bool = False,
) -> AsyncIterator[Cast]:
    """Load custom agents and reach the models, so that a wrong set-up fails before any episode."""
    async with AsyncExitStack() as stack:
        models = {repr(each.model): each.model for each in players.values() if each.model}
        endpoints: dict[str, Endpoint] = {}
        for key, model in models.items():
            # On the concurrent schedule, an episode's user and assistant both have a call out.
            connections = connections_each(2 * concurrency, len(models))
            endpoints[key] = await stack.enter_async_context(open_endpoint(model, connections))
            if priced and not endpoints[key].has_price:
                raise BadInput(
                    f"--max-cost cannot be kept: {model.model} has no known price. "
                    "Give it one in the --config file."
                )
        makers: dict[Role, Maker] = {}
        for role, each in players.items():
            if each.model:
                makers[role] = _model_maker(endpoints[repr(each.model)], each.prompt)
            elif each.agent.startswith(outside.PREFIX):
                makers[role] = _custom_maker(custom.load_custom(each.agent, each.timeout))
            elif not is_external(each.agent):
                makers[role] = _BUILT_IN[role][each.agent]
            elif external:
                makers[role] = lambda seat: External()
            else:
                how = f"Go on with `forecue act`, or fork and name an agent with --{role}."
                raise BadInput(f"the {role} is played from outside. {how}")
        yield lambda seat: {role: make(seat) for role, make in makers.items()}


def _model_maker(endpoint: Endpoint, prompt: str | None) -> Maker:
    heads = Heads(endpoint.model, prompt)
    return lambda seat: ModelAgent(endpoint, heads, seat)


def _custom_maker(make: Callable[[], Agent]) -> Maker:
    return lambda seat: make()
