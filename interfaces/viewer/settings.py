"""What the viewer's command line gave it: a log, scenarios to play, and the agents it may run."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from forecue.agents.built_in import BUILT_IN
from forecue.agents.external import is_external
from forecue.agents.users import persona
from forecue.apps import outside
from forecue.interfaces.viewer.summaries import Summaries
from forecue.kernel.errors import BadInput
from forecue.kernel.events import ROLES
from forecue.runner.agent_choices import AgentChoices
from forecue.runner.setup import Setup, read_setup
from forecue.scenarios.catalog import select
from forecue.scenarios.playable import PlayableScenario
from forecue.store.log import read


@dataclass
class ViewerSettings:
    db: Path
    scenarios: Sequence[str]
    allowed: Sequence[str]
    """Models and `py:` names. The built-in agents cost nothing, and need no leave."""
    models: AgentChoices
    """Where those models are served. A page can change none of it."""

    def __post_init__(self) -> None:
        self.summaries = Summaries(self.db)
        own = {name for role in ROLES for name in BUILT_IN[role]}
        self.allowed = [each for each in self.allowed if each not in own]
        self.models = replace(self.models, allow=tuple(self.allowed))
        as_users = (replace(self.models, user=each, prompt=()) for each in self.allowed)
        self._players = [each.players()["user"] for each in as_users]

    @cached_property
    def playables(self) -> dict[str, PlayableScenario]:
        return {entry.name: entry.playable for entry in select(self.scenarios)}

    @property
    def offered(self) -> dict[str, list[str]]:
        agents: dict[str, list[str]] = {role: [*BUILT_IN[role], *self.allowed] for role in ROLES}
        return {**agents, "assistant": agents["observer"], "persona": [*persona.built_in()]}

    def choices(self, named: dict[str, str]) -> AgentChoices:
        for what, name in named.items():
            if name not in self.offered.get(what, ()):
                raise BadInput(
                    f"{name!r} may not be the {what}. `forecue view --allow` adds agents."
                )
        return replace(self.models, **named)

    async def setup_of(self, episode: str) -> Setup:
        return await read(self.db, lambda log: read_setup(log, log.episode(episode).episode.setup))

    def permit(self, setup: Setup) -> None:
        """A log may name any model, endpoint or code. Only what the command line named may run."""
        allowed = [(each.agent, each.model) for each in self._players]
        for role, each in setup.players.items():
            if not (
                each.is_built_in or is_external(each.agent) or (each.agent, each.model) in allowed
            ):
                raise BadInput(
                    f"the {role} is {each.agent}, which this viewer may not run as it was set up. "
                    "Choose another, or start `forecue view` with --allow and that run's flags."
                )
        named = {outside.anchored(each) for each in self.allowed}
        for gate in {each.gate for each in setup.players.values() if each.gate} - named:
            raise BadInput(f"this life has the gate {gate}; start `forecue view` with --allow")
        for app in sorted(set(setup.code) - named):
            raise BadInput(f"this episode needs the app {app}; start `forecue view` with --allow")
