"""What an episode is played with, besides its scenario and seed."""

from importlib.metadata import version
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from forecue.agents.cast import Player, player
from forecue.agents.models.config import Config, Model, ToolMode, read_models
from forecue.agents.users.persona import DEFAULT, Persona, load_persona
from forecue.kernel.digest import fingerprint
from forecue.kernel.errors import BadInput
from forecue.kernel.events import Role, Rules
from forecue.store.log import Log


class Setup(Struct, frozen=True):
    rules: Rules
    players: dict[Role, Player]
    persona: Persona = msgspec.field(default_factory=lambda: load_persona(DEFAULT))
    apps: dict[str, str] = {}
    """Where each app that is not built in came from."""
    benchmark: str | None = None
    """Its version, if any of its scenarios is played."""
    forecue: str = msgspec.field(default_factory=lambda: version("forecue"))


def blob_of(setup: Setup) -> tuple[str, str]:
    """Return a set-up's hash and text."""
    text = msgspec.json.encode(setup).decode()
    return fingerprint(text), text


def read_setup(log: Log, hash: str) -> Setup:
    return msgspec.json.decode(log.blob(hash), type=Setup)


class Casting(Struct, frozen=True):
    """The agents that someone asked for. A role left as None keeps its default."""

    assistant: str | None = None
    observer: str | None = None
    executor: str | None = None
    user: str | None = None
    config: Path | None = None
    api_base: str | None = None
    tool_mode: ToolMode | None = None
    max_tokens: int | None = None

    def __post_init__(self) -> None:
        for flag in ("assistant", "observer", "executor", "user"):
            if getattr(self, flag) == "":
                raise BadInput(f"--{flag} is blank")

    def _named(self) -> dict[Role, str | None]:
        return {
            "user": self.user,
            "observer": self.observer or self.assistant,
            "executor": self.executor or self.assistant,
        }

    def _config(self) -> Config:
        flags = Model(api_base=self.api_base, tool_mode=self.tool_mode, max_tokens=self.max_tokens)
        return Config(read_models(self.config) if self.config else {}, flags)

    def players(self) -> dict[Role, Player]:
        config = self._config()
        return {
            role: player(role, agent or ("scripted" if role == "user" else "heuristic"), config)
            for role, agent in self._named().items()
        }

    def replacing(self, recorded: dict[Role, Player]) -> dict[Role, Player]:
        """Fill the unnamed roles from a log.

        The flags for models go with the agents that are named or, if none is, with those kept.
        """
        config, named, players = self._config(), self._named(), {}
        for role, kept in recorded.items():
            if agent := named[role]:
                players[role] = player(role, agent, config)
            elif kept.model and kept.agent in config.models:
                players[role] = player(role, kept.agent, config)
            elif kept.model and not any(named.values()):
                players[role] = replace(kept, model=config.overriding(kept.model))
            else:
                players[role] = kept
        return players
