"""Who plays a role, from the name that someone gave."""

from difflib import get_close_matches

from msgspec import Struct

from forecue.agents.built_in import BUILT_IN
from forecue.agents.external import is_external
from forecue.agents.models.config import Config, Model
from forecue.apps import outside
from forecue.kernel.errors import BadInput
from forecue.kernel.events import Role


class Player(Struct, frozen=True, omit_defaults=True):
    """Who plays a role, as the log records it."""

    agent: str
    model: Model | None = None
    prompt: str | None = None
    """A model's instructions, in place of ours."""
    timeout: float | None = None
    """Seconds that custom code has for a move."""
    gate: str | None = None
    """The `py:` name of the observer's wake gate."""

    @property
    def code(self) -> list[str]:
        """The `py:` names that it runs."""
        named = (None if self.model else self.agent, self.gate)
        return [each for each in named if each and each.startswith(outside.PREFIX)]

    @property
    def is_built_in(self) -> bool:
        return self.model is None and any(self.agent in names for names in BUILT_IN.values())


def player(role: Role, agent: str, config: Config) -> Player:
    names = BUILT_IN[role]
    if agent in names or is_external(agent):
        return Player(agent)
    if agent.startswith(outside.PREFIX):
        return Player(outside.anchored(agent))
    if "://" in agent:
        return Player(agent, config.model(agent))
    names_a_file = agent.endswith(".py") or agent.rpartition(":")[0].endswith(".py")
    if names_a_file and agent not in config.models:
        raise BadInput(f"{agent!r} looks like code, which is named as py:FILE:NAME")
    if agent not in config.models and "/" not in agent:
        if any(agent in others for others in BUILT_IN.values()):
            raise BadInput(f"{agent!r} cannot play the {role}; {', '.join(names)} or a model can")
        if nearest := get_close_matches(agent, [*names, *config.models], n=1, cutoff=0.75):
            raise BadInput(f"unknown agent {agent!r}; did you mean {nearest[0]!r}?")
    return Player(agent, config.model(agent))
