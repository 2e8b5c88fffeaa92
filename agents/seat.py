"""What the agents of one episode are made with."""

from typing import NamedTuple

from forecue.agents.meter import Meter
from forecue.agents.users.persona import Persona
from forecue.scenarios.stage import Stage
from forecue.store.journal import Journal


class Seat(NamedTuple):
    stage: Stage
    journal: Journal
    meter: Meter
    persona: Persona
