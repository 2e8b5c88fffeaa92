"""What an episode is played with, besides its scenario and seed."""

from importlib.metadata import version

import msgspec

from forecue.agents.built_in import READ_THE_ANSWER_KEY
from forecue.agents.external import is_external
from forecue.agents.models.config import Model
from forecue.agents.player import Player
from forecue.agents.users.persona import DEFAULT, Persona, load_persona
from forecue.apps.registry import code_in
from forecue.kernel import overtime
from forecue.kernel.events import Role
from forecue.kernel.moves import MOST_TIMERS
from forecue.kernel.transitions import USER_STEPS
from forecue.replay.recording import Conditions
from forecue.store.log import Log


class Setup(Conditions, frozen=True, kw_only=True):
    players: dict[Role, Player]
    persona: Persona = msgspec.field(default_factory=lambda: load_persona(DEFAULT))
    benchmark: str | None = None
    """Its version, if any of its scenarios is played."""
    suite: str | None = None
    name: str | None = None
    """Of its run."""
    forecue: str = msgspec.field(default_factory=lambda: version("forecue"))

    @property
    def code(self) -> tuple[str, ...]:
        """The `py:` names of its apps."""
        return code_in(self.apps)

    @property
    def models(self) -> list[Model]:
        return [each.model for each in self.players.values() if each.model]

    @property
    def gate(self) -> str | None:
        return self.players["observer"].gate

    @property
    def external_roles(self) -> tuple[Role, ...]:
        return tuple(role for role, each in self.players.items() if is_external(each.agent))

    @property
    def world(self) -> tuple[object, ...]:
        """All that bears on a verdict, besides the assistant and luck."""
        changes = [(t.inject, t.drop, t.spare) for t in self.forks if t.inject or t.drop or t.spare]
        return self.players["user"], self.persona, changes

    @property
    def reads_answer_key(self) -> bool:
        return any(each.agent in READ_THE_ANSWER_KEY for each in self.players.values())

    @property
    def is_deterministic(self) -> bool:
        return all(each.is_built_in and not each.gate for each in self.players.values())

    @property
    def most_calls(self) -> int:
        """Bound an episode's model calls: on every turn, each model takes all its steps."""
        rules, models = self.rules, {role for role, each in self.players.items() if each.model}
        if life := rules.life:  # a wake for each heartbeat or gathering of news, and each timer
            wakes = life.days * (1440 // (life.wake or 10) + MOST_TIMERS)
            each_step = {"observer": 1, "executor": rules.executor_steps, "user": USER_STEPS}
            return wakes * rules.observer_steps * sum(each_step[role] for role in models)
        assistant = max((rules.steps(role) for role in models - {"user"}), default=0)
        user = ("user" in models) * (2 if rules.schedule == "concurrent" else 1)
        return (assistant + user) * (rules.turns + overtime.MOVES + 1)


def read_setup(log: Log, hash: str) -> Setup:
    return log.decoded(hash, Setup)
