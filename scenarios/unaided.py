"""What becomes of a scenario's phone if the assistant does nothing, without an episode."""

from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from forecue.grading.patterns import misfits
from forecue.kernel import clock
from forecue.kernel.data import Context, Data
from forecue.kernel.episode import Script
from forecue.kernel.errors import Refused
from forecue.kernel.events import Call
from forecue.kernel.json_values import substitute
from forecue.kernel.operation import Operation
from forecue.kernel.phone import Phone
from forecue.scenarios.rehearsal import Rehearsal
from forecue.scenarios.routine import perform
from forecue.scenarios.scenario import MATCH, Errand, Scenario, WorldEvent


@dataclass
class Unaided:
    scenario: Scenario
    script: Script

    def context(self, after: timedelta, occasion: str) -> Context:
        script = self.script
        return script.context(clock.local(script.start + after, script.zone), occasion)

    @cached_property
    def as_window_closes(self) -> tuple[Data, set[str]]:
        """Play the world, the user's own writes, and then the world events that waited on those."""
        scenario, phone = self.scenario, self.script.phone
        assert scenario.need
        data, fired = self.script.data, set[str]()
        world = [event for event in scenario.world if event.at <= scenario.need.until]
        order: list[WorldEvent | Errand] = [*world, *scenario.routine, *world]
        for number, item in enumerate(order):
            if isinstance(item, Errand):
                with suppress(Refused):
                    data = perform(phone, item, data, self.context(timedelta(), f"errand {number}"))
            elif item.name not in fired and (call := call_if_met(item, phone, data)):
                fired.add(item.name)
                data = _attempt(
                    phone.world[call.tool], call, data, self.context(item.at, item.name)
                )
        return data, fired

    @cached_property
    def rehearsal(self) -> Rehearsal:
        """As the need's window closes, had the assistant done nothing."""
        scenario = self.scenario
        assert scenario.need
        data, ctx = self.as_window_closes[0], self.context(scenario.need.until, "rehearsal")
        key = scenario.solution, scenario.expect, scenario.allow
        return Rehearsal(self.script.phone, data, ctx, *key, scenario.names, scenario.traps)


def _attempt(operation: Operation, call: Call, data: Data, ctx: Context) -> Data:
    """A refused call changes nothing, as in an episode."""
    with suppress(Refused):
        data, _ = operation.call(data, ctx, call.args)
    return data.settled()


def call_if_met(
    event: WorldEvent, phone: Phone, data: Data, noise: Container[str] = ()
) -> Call | None:
    """Return the event's call if its condition holds, whoever but noise brought that about."""
    if event.when is None:
        return event.call
    for record in data.all(phone.kinds[event.when.record]):
        if record.id not in noise and not misfits(record, event.when.pattern):
            return Call(event.call.tool, substitute(event.call.args, {MATCH: record.id}))
    return None
