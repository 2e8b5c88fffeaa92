"""Where a run's models have moved to since it began."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from forecue.agents.models.config import Config, Model
from forecue.kernel.errors import BadInput
from forecue.runner.setup import Setup

Relocations = dict[str, tuple[str, ...]]
"""For a recorded address, each later one in turn."""


def split_relocation(given: str) -> list[str]:
    return re.split("=(?=https?://)", given, maxsplit=1)


def with_relocation(relocations: Relocations, given: str, setups: Iterable[Setup]) -> Relocations:
    """Take NEW or OLD=NEW. A key goes with its model, so only one address moves at a time."""
    recorded = {model.address for setup in setups for model in setup.models}
    *named, new = split_relocation(given)
    old = [each for each in recorded if {*named} <= {each, *relocations.get(each, ())}]
    if not recorded:
        raise BadInput("--api-base: this run has no model")
    if len(old) != 1:
        choices = " or ".join(sorted(recorded))
        raise BadInput(f"--api-base: say which address has moved, as OLD={new}; OLD is {choices}")
    return relocations | {old[0]: (*relocations.get(old[0], ()), new)}


def relocated(setup: Setup, relocations: Relocations) -> Setup:
    players = dict(setup.players)
    for role, each in setup.players.items():
        if each.model and (later := relocations.get(each.model.address)):
            config = Config({}, Model(api_base=later[-1]))
            players[role] = replace(each, model=config.overriding(each.model))
    return replace(setup, players=players)
