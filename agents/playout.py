"""Play with agents that need no model, at once: no event loop, and no log."""

from collections.abc import Callable, Mapping

from forecue.agents.answer_key import answer_key
from forecue.agents.follower import Follower
from forecue.agents.oracle import OracleExecutor, OracleObserver
from forecue.agents.trivial import Silent
from forecue.agents.users.persona import Persona
from forecue.agents.users.scripted import ScriptedUser
from forecue.kernel.episode import Episode
from forecue.kernel.events import Role
from forecue.kernel.step import step
from forecue.kernel.views import view_of
from forecue.scenarios.stage import Stage


def ideal_cast(stage: Stage, **others: Follower) -> dict[Role, Follower]:
    """The oracle and the cooperative user, but for the roles that are named."""
    key = answer_key(stage)
    cast: dict[Role, Follower] = {
        "user": ScriptedUser(stage, Persona()),
        "observer": OracleObserver(key) if key else Silent(),
        "executor": OracleExecutor(key) if key else Silent(),
    }
    return {role: others.get(role, agent) for role, agent in cast.items()}


def play_out(
    episode: Episode,
    agents: Mapping[Role, Follower],
    until: Callable[[Episode], object] | None = None,
) -> Episode:
    while episode.due and not (until and until(episode)):
        episode = step(episode, agents[episode.due].move(view_of(episode)))
    return episode
