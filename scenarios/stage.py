"""A scenario made ready to play, and to rehearse without an episode."""

from collections.abc import Iterable
from datetime import timedelta
from functools import cached_property, partial
from zoneinfo import ZoneInfo

import msgspec

from forecue.apps import APPS
from forecue.kernel import clock
from forecue.kernel.data import Change, Context, Data
from forecue.kernel.digest import fingerprint
from forecue.kernel.episode import Episode, Script
from forecue.kernel.errors import BadInput, Refused, unknown
from forecue.kernel.events import Call, Check
from forecue.kernel.phone import Phone
from forecue.scenarios.grading import grade
from forecue.scenarios.outcome import check_outcome
from forecue.scenarios.patterns import misfits
from forecue.scenarios.scenario import MATCH, Scenario, Step, WorldEvent, substitute

_phones: dict[tuple[str, ...], Phone] = {}


def phone_with(apps: tuple[str, ...]) -> Phone:
    if apps not in _phones:
        if missing := [name for name in apps if name not in APPS]:
            raise BadInput(unknown("app", missing[0], APPS))
        _phones[apps] = Phone(APPS[name] for name in apps)
    return _phones[apps]


class Stage:
    """Always built from the text that a log stores, so a run and its replay start alike."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.scenario = scenario = msgspec.json.decode(text, type=Scenario)
        self.phone = phone = phone_with(scenario.apps)
        records = (
            msgspec.convert(record, phone.kinds[kind])
            for kind, table in scenario.records.items()
            for record in table
        )
        self.script = Script(
            fingerprint=fingerprint(text),
            key=scenario.family,
            phone=phone,
            data=Data.of(records),
            start=scenario.start,
            zone=ZoneInfo(scenario.zone),
            owner=scenario.owner,
            goal=scenario.goal,
            world={event.name: partial(self._due, event) for event in scenario.world},
            grade=partial(grade, scenario),
        )

    def _due(self, event: WorldEvent, episode: Episode) -> Call | None:
        if episode.time - self.scenario.start < event.at:
            return None
        return call_if_met(event, self.phone, episode.data)

    def context(self, after: timedelta, occasion: str) -> Context:
        script = self.script
        return script.context(clock.local(script.start + after, script.zone), occasion)

    @cached_property
    def rehearsal(self) -> Data:
        """The data as the need's window closes, had nobody touched the phone."""
        assert self.scenario.need
        data = self.script.data
        for event in self.scenario.world:
            call = call_if_met(event, self.phone, data)
            if call and event.at <= self.scenario.need.until:
                operation = self.phone.world[call.tool]
                args = operation.read_args(call.args, self.script.zone)
                try:
                    data, _ = operation.run(data, self.context(event.at, event.name), args)
                except Refused:
                    continue  # as in an episode
        return data.settled()

    def rehearse(self, steps: Iterable[Step]) -> list[Check]:
        """Check the outcome of some writes. Raises `Refused` or `Invalid` as an operation does."""
        assert self.scenario.need
        data, made = self.rehearsal, dict[str, str]()
        changes: list[Change] = []
        for number, step in enumerate(steps):
            operation = self.phone.writes[step.call.tool]
            args = operation.read_args(substitute(step.call.args, made), self.script.zone)
            ctx = self.context(self.scenario.need.until, f"rehearsal {number}")
            after, result = operation.run(data, ctx, args)
            changes += after.changes_from(data)
            data = after.settled()
            if step.name:
                made[step.name] = getattr(result, "id", "")
        return check_outcome(self.scenario, changes, data)


def call_if_met(event: WorldEvent, phone: Phone, data: Data) -> Call | None:
    """Return the event's call if its condition holds, whoever brought that about."""
    if event.when is None:
        return event.call
    for record in data.all(phone.kinds[event.when.record]):
        if not misfits(record, event.when.pattern):
            return Call(event.call.tool, substitute(event.call.args, {MATCH: record.id}))
    return None
