"""One app on a phone of its own, in a state that random operations keep changing."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from random import Random
from typing import Any
from zoneinfo import ZoneInfo

from msgspec import json, to_builtins

from forecue.authoring.conformance.fuzzer import ArgumentFuzzer
from forecue.kernel import clock
from forecue.kernel.app import App
from forecue.kernel.chance import Dice
from forecue.kernel.data import Context, Data, Owner
from forecue.kernel.errors import Invalid, Refused
from forecue.kernel.operation import Operation
from forecue.kernel.phone import Phone

ZONE = ZoneInfo("Europe/Berlin")
START = clock.local(datetime.fromisoformat("2026-03-28 09:00"), ZONE)
"""The day before the clocks change."""
OWNER = Owner("Pat Doe", "pat@doe.example")

Examples = Mapping[str, Sequence[str]]


def encoded(data: Data) -> bytes:
    return json.encode(sorted(data.records(), key=lambda record: record.id))


class Fixture:
    def __init__(self, app: App, key: str, examples: Examples, records: int = 4) -> None:
        self.app, self.phone, self.dice = app, Phone([app]), Dice(key)
        self.fuzzer, self._steps = ArgumentFuzzer(Random(key)), 0
        self.data = Data()
        for install in app.installers:
            self.data = install(self.data, self.context())
        for fill in app.fillers:
            self.data = fill(self.data, self.context(), self.dice, records)
        self.data = self.data.settled()
        self._examples = examples
        self.fuzzer.learn(to_builtins([*self.data.records(), OWNER]))

    def context(self) -> Context:
        """Each is a minute after the last."""
        self._steps += 1
        now = clock.local(START + timedelta(minutes=self._steps), ZONE)
        return Context(now, ZONE, OWNER, self.dice.key())

    def guess(self, operation: Operation, ctx: Context, junk: float = 0) -> dict[str, Any]:
        args = self.fuzzer.arguments(operation.tool.parameters, ctx.now, junk)
        known = args.keys() & self._examples.keys() if self.fuzzer.rng.random() < 0.7 else ()
        return args | {name: self.fuzzer.rng.choice(self._examples[name]) for name in sorted(known)}

    def accepted(
        self, operation: Operation, ctx: Context, tries: int = 40
    ) -> Iterator[dict[str, Any]]:
        """Yield guessed arguments that the operation takes as things stand."""
        for _ in range(tries):
            raw = self.guess(operation, ctx)
            with suppress(Refused, Invalid):
                operation.call(self.data, ctx, raw)
                yield raw

    def adopt(self, data: Data, result: object = None) -> None:
        changed = [change.after for change in data.changes_from(self.data)]
        self.fuzzer.learn(to_builtins([changed, result]))
        self.data = data.settled()
