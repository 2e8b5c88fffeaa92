"""The agents that someone asked for, and how they fill a new set-up or alter a recorded one."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from forecue.agents.external import is_external
from forecue.agents.models.config import Config, Model, ToolMode, read_models
from forecue.agents.player import Player, player
from forecue.agents.users.persona import load_persona
from forecue.agents.wake_gate import gate_named
from forecue.kernel.errors import BadInput, unknown
from forecue.kernel.events import ROLES, Role
from forecue.kernel.json_values import strings_in
from forecue.runner.setup import Setup

LONGEST_PROMPT = 100_000


class AgentChoices(Struct, frozen=True):
    """A role left as None keeps its default."""

    assistant: str | None = None
    observer: str | None = None
    executor: str | None = None
    user: str | None = None
    gate: str | None = None
    config: Path | None = None
    api_base: str | None = None
    tool_mode: ToolMode | None = None
    max_tokens: int | None = None
    persona: str | None = None
    prompt: tuple[str, ...] = ()
    """Each as ROLE=FILE."""
    agent_timeout: float | None = None
    allow: tuple[str, ...] = ()
    """Code and addresses that may be taken from someone else's log."""

    def __post_init__(self) -> None:
        if self.agent_timeout is not None and not self.agent_timeout > 0:
            raise BadInput("--agent-timeout must be a number of seconds above 0")

    @property
    def flags(self) -> tuple[str, ...]:
        """The command line that says the same."""
        given = ((name, getattr(self, name)) for name in self.__struct_fields__)
        return tuple(
            word
            for name, value in given
            for each in (value if isinstance(value, tuple) else (value,))
            if each is not None
            for word in (f"--{name.replace('_', '-')}", str(each))
        )

    @property
    def trusted(self) -> list[str]:
        """The code and addresses that these choices name."""
        models = self.models().models.values()
        in_config = strings_in([[each.api_base, each.model, each.options] for each in models])
        return [
            *filter(None, (*self._named().values(), self.gate, self.api_base)),
            *self.allow,
            *in_config,
        ]

    def _named(self) -> dict[Role, str | None]:
        return {
            "user": self.user,
            "observer": self.observer or self.assistant,
            "executor": self.executor or self.assistant,
        }

    def models(self) -> Config:
        flags = Model(api_base=self.api_base, tool_mode=self.tool_mode, max_tokens=self.max_tokens)
        return Config(read_models(self.config) if self.config else {}, flags)

    def players(self) -> dict[Role, Player]:
        config = self.models()
        return self._briefed({
            role: player(role, agent or ("scripted" if role == "user" else "heuristic"), config)
            for role, agent in self._named().items()
        })  # fmt: skip

    def applied_to(self, recorded: Setup) -> Setup:
        """Flags for models go with the agents that are named or, if none is, with those kept."""
        config, named, players = self.models(), self._named(), {}
        for role, kept in recorded.players.items():
            if agent := named[role]:
                players[role] = player(role, agent, config)
            elif kept.model and kept.agent in config.models:
                players[role] = replace(kept, model=config.model(kept.agent))
            elif kept.model and not any(named.values()):
                players[role] = replace(kept, model=config.overriding(kept.model))
            else:
                players[role] = kept
        players["observer"] = replace(players["observer"], gate=recorded.gate)
        if self.gate and not recorded.rules.life:
            raise BadInput("--gate is for lives, and this is a ten-minute scenario")
        persona = load_persona(self.persona) if self.persona else recorded.persona
        return replace(recorded, players=self._briefed(players), persona=persona)

    def _briefed(self, players: dict[Role, Player]) -> dict[Role, Player]:
        prompts = dict(map(_read_prompt, self.prompt))
        if self.gate:
            players["observer"] = replace(players["observer"], gate=gate_named(self.gate))
        for role, each in players.items():
            if role in prompts and (each.model or is_external(each.agent)):
                players[role] = replace(each, prompt=prompts[role])
            if each.model and each.model.is_service and self.agent_timeout:
                model = replace(each.model, timeout=self.agent_timeout)
                players[role] = replace(players[role], model=model)
            if each.code and self.agent_timeout:
                players[role] = replace(players[role], timeout=self.agent_timeout)
        if unused := [role for role in prompts if not players[role].prompt]:
            raise BadInput(f"--prompt: the {unused[0]} is not played by a model, so it has none")
        return players


def _read_prompt(given: str) -> tuple[Role, str]:
    name, _, path = given.partition("=")
    if (role := next((each for each in ROLES if each == name), None)) is None:
        raise BadInput(f"--prompt takes ROLE=FILE: {unknown('role', name, ROLES)}")
    try:
        with Path(path).open(encoding="utf-8-sig") as file:
            text = file.read(LONGEST_PROMPT + 1)
    except (OSError, UnicodeError) as error:
        raise BadInput(f"{path}: cannot be read as UTF-8 text: {error}") from None
    if not text.strip() or len(text) > LONGEST_PROMPT:
        raise BadInput(f"{path}: a prompt has 1 to {LONGEST_PROMPT:,} characters")
    return role, text.strip()
