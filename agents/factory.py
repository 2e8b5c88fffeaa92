"""Turn a set-up's players into the agents of each episode."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from typing import NamedTuple

from forecue.agents import custom
from forecue.agents.built_in import built_in_agent
from forecue.agents.context import AgentContext
from forecue.agents.external import is_external
from forecue.agents.models.agent import ModelAgent
from forecue.agents.models.cache import CacheUse, open_cache
from forecue.agents.models.endpoint import Endpoint, open_endpoint
from forecue.agents.models.prefix import RequestPrefixes
from forecue.agents.models.service_agent import ServiceAgent
from forecue.agents.models.throttle import connections_each
from forecue.agents.player import Player
from forecue.agents.wake_gate import load_gate
from forecue.apps import outside
from forecue.kernel.agent import Agent
from forecue.kernel.errors import BadInput
from forecue.kernel.events import Role
from forecue.kernel.gating import Gate


class Agents(NamedTuple):
    """Those of one episode. A role that is played from outside has none."""

    by_role: dict[Role, Agent]
    gate: Gate | None = None


Maker = Callable[[AgentContext], Agent]
AgentFactory = Callable[[AgentContext], Agents]


@asynccontextmanager
async def open_agents(
    players: Mapping[Role, Player],
    concurrency: int = 1,
    *,
    priced: bool = False,
    external: bool = False,
    cache: CacheUse | None = None,
) -> AsyncIterator[AgentFactory]:
    """Load custom agents and reach the models, so that a wrong set-up fails before any episode."""
    async with AsyncExitStack() as stack:
        models = {repr(each.model): each.model for each in players.values() if each.model}
        endpoints: dict[str, Endpoint] = {}
        replies = await stack.enter_async_context(open_cache(cache)) if cache and models else None
        for key, model in models.items():
            # On the concurrent schedule, an episode's user and assistant both have a call out.
            connections = connections_each(2 * concurrency, len(models))
            opening = open_endpoint(model, connections, replies)
            endpoints[key] = await stack.enter_async_context(opening)
            if priced and not (endpoints[key].price or model.is_service):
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
                makers[role] = partial(built_in_agent, role, each.agent)
            elif not external:
                how = f"Go on with `forecue act`, or fork and name an agent with --{role}."
                raise BadInput(f"the {role} is played from outside. {how}")
        gate = next((load_gate(p.gate, p.timeout) for p in players.values() if p.gate), None)
        yield lambda context: Agents({role: make(context) for role, make in makers.items()}, gate)


def _model_maker(endpoint: Endpoint, prompt: str | None) -> Maker:
    if endpoint.model.is_service:
        return partial(ServiceAgent, endpoint, prompt)
    prefixes = RequestPrefixes(endpoint.model, prompt)
    return lambda context: ModelAgent(endpoint, prefixes, context)


def _custom_maker(make: Callable[[], Agent]) -> Maker:
    return lambda context: make()
