"""The agents that need no model, by name."""

from forecue.agents.abilities import ABILITIES, SLIP_RATES
from forecue.agents.context import AgentContext
from forecue.agents.heuristic import HeuristicExecutor, HeuristicObserver
from forecue.agents.life_oracle import LifeExecutor, LifeObserver
from forecue.agents.meter import Meter
from forecue.agents.oracle import OracleExecutor, OracleObserver
from forecue.agents.sloppy import MISTAKE_RATE, SloppyExecutor, SloppyInterrupter, SloppyObserver
from forecue.agents.solution import solution_of
from forecue.agents.trivial import Eager, Silent
from forecue.agents.users.in_a_life import LifeUser
from forecue.agents.users.persona import Persona
from forecue.agents.users.scripted import ScriptedUser
from forecue.kernel.agent import Immediate
from forecue.kernel.events import ROLES, Role
from forecue.scenarios.playable import PlayableScenario
from forecue.store.batch import Discarded
from forecue.store.journal import Journal

READ_THE_ANSWER_KEY = tuple(ABILITIES)
_ASSISTANTS = ("heuristic", "silent", "eager", *READ_THE_ANSWER_KEY)
BUILT_IN: dict[Role, tuple[str, ...]] = {
    "user": ("scripted",),
    "observer": _ASSISTANTS,
    "executor": _ASSISTANTS,
}
_MISTAKE_RATES = {"sloppy": MISTAKE_RATE, **SLIP_RATES}
"""In ten-minute scenarios, where it takes neither timers nor memory to be the oracle."""


def built_in_agent(role: Role, name: str, context: AgentContext) -> Immediate:
    playable, life, observes = context.playable, context.playable.scenario.life, role == "observer"
    match name:
        case "scripted":
            return (LifeUser if life else ScriptedUser)(playable, context.persona)
        case "heuristic":
            return HeuristicObserver() if observes else HeuristicExecutor()
        case "silent":
            return Silent()
        case "eager":
            return Eager()
    ability, rate = ABILITIES[name], _MISTAKE_RATES.get(name)
    if life and observes:
        return LifeObserver(life, playable.phone, ability)
    if life:
        return LifeExecutor(life, playable.phone, ability, playable.key.news)
    if (solution := solution_of(playable)) is None:
        return SloppyInterrupter(context, rate) if rate and observes else Silent()
    if rate:
        return (SloppyObserver if observes else SloppyExecutor)(solution, context, rate)
    return (OracleObserver if observes else OracleExecutor)(solution)


def ideal_agents(playable: PlayableScenario, **others: Immediate) -> dict[Role, Immediate]:
    """The oracle and the cooperative user, but for the roles that are named. They keep no log."""
    context = AgentContext(playable, Journal(Discarded(), "", (), {}), Meter(), Persona())
    names = {"user": "scripted", "observer": "oracle", "executor": "oracle"}
    return {role: others.get(role) or built_in_agent(role, names[role], context) for role in ROLES}
