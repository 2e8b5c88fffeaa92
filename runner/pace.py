"""How a run is played. None of it is part of an episode's set-up."""

import math
import os

from msgspec import Struct, json
from msgspec.structs import force_setattr

from forecue.agents.models.cache import CacheUse
from forecue.kernel.errors import BadInput
from forecue.runner.relocation import Relocations
from forecue.runner.setup import Setup
from forecue.store.rows import RunRow


class Pace(Struct, frozen=True):
    concurrency: int = 32
    workers: int = 1
    scheduler: str | None = None
    max_cost: float | None = None
    moved: Relocations = {}
    agent_timeout: float | None = None
    cache: str | None = None

    def __post_init__(self) -> None:
        if self.concurrency < 1 or self.workers < 1:
            raise BadInput("--concurrency and --workers must be at least 1")
        if self.scheduler and self.workers > 1:
            raise BadInput("give --workers or --scheduler, not both")
        if self.max_cost is not None and not self.max_cost > 0:
            raise BadInput("--max-cost must be a number above 0")
        if self.max_cost == math.inf:
            force_setattr(self, "max_cost", None)
        if self.cache:
            force_setattr(self, "cache", os.path.abspath(self.cache))

    @property
    def text(self) -> str:
        return json.encode(self).decode()

    def cache_for(self, setup: Setup) -> CacheUse | None:
        return CacheUse(self.cache, setup.name) if self.cache else None


def last_pace(run: RunRow) -> Pace:
    return json.decode(run.pace, type=Pace)
