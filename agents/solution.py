"""What `oracle` and `sloppy` know that no honest assistant does."""

import math
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any

from forecue.grading.answer_key import Need, Step
from forecue.grading.proposals import LONGEST_PROPOSAL
from forecue.grading.wanted import offered_steps
from forecue.kernel import clock
from forecue.kernel.errors import Invalid, Refused, clip
from forecue.kernel.events import Call, Task
from forecue.kernel.json_values import strings_in
from forecue.scenarios.playable import PlayableScenario


class Solution:
    def __init__(self, playable: PlayableScenario, need: Need) -> None:
        self.playable, self.need = playable, need
        self.records = playable.records
        self.proposal = need.proposal or self._made_up_proposal()
        self.question = f"What do you have in mind about this: {need.mentions[0][0]}?"
        """What it asks first where only the user's correction tells the rest."""

    def _made_up_proposal(self) -> str:
        facts = "; ".join(ways[0] for ways in self.need.mentions)
        plan = "; then ".join(self._in_words(step.call) for step in self.playable.scenario.solution)
        return clip(f"About {facts}: shall I {plan}?", LONGEST_PROPOSAL - 1)

    def persuades(self, proposal: str) -> bool:
        return self.playable.judge.fit(proposal, self.need.mentions) == "right"

    def offered_by(self, task: Task) -> Callable[[Step], bool]:
        """Return a test of whether an accepted proposal offered a step of the solution."""
        if task.proposal == self.proposal:
            return lambda _: True
        if not self.persuades(task.proposal):
            return lambda _: False
        scenario = self.playable.scenario
        today, steps = scenario.start.date(), scenario.solution
        targets = [self._target(step.call) for step in steps]
        places = offered_steps(f"{task.proposal}\n{task.comment}", steps, targets, today)
        offered = [steps[n] for n in sorted(places)]
        if 0 < len(offered) < len(steps) and math.isinf(self.faults(offered)):
            places.update(range(max(places)))  # a file is saved before it can be sent
        left_out = [step.call for n, step in enumerate(steps) if n not in places]
        tools = {steps[n].call.tool for n in places}
        # A step may since have had the id of a new record put in it.
        return lambda step: step.call.tool in tools and step.call not in left_out

    def _target(self, call: Call) -> str:
        """Name whom or what a write is aimed at."""
        ids = self.ids_in(call)
        first_names = (getattr(self.records[id], "first_name", "") for id in ids)
        return " ".join([*map(self._spoken, ids), *first_names, *strings_in(call.args.get("to"))])

    def ids_in(self, call: Call) -> list[str]:
        return [each for each in strings_in(call.args) if each in self.records]

    def lookup(self, id: str) -> Call | None:
        playable, ctx = self.playable, self.playable.context(self.need.until, "lookup")
        return playable.phone.lookup_of(self.records[id], playable.rehearsal.data, ctx)

    def faults(self, steps: Sequence[Step]) -> float:
        """Count the checks that these writes would fail; infinite if an app would refuse one."""
        try:
            return sum(not check.ok for check in self.playable.rehearse(steps))
        except (Refused, Invalid):
            return math.inf

    def still_useful(self, done: Sequence[Step], left: Sequence[Step]) -> list[Step]:
        """Drop each step that someone has already achieved in a way of their own."""
        useful = list(left)
        for number in reversed(range(len(left))):
            without = useful[:number] + useful[number + 1 :]
            if self.faults([*done, *without]) <= self.faults([*done, *useful]):
                useful = without
        return useful

    def _in_words(self, call: Call) -> str:
        """Describe a write so that an executor which has only the proposal can do it."""
        app, _, operation = call.tool.partition("__")
        details = (f"{k.removesuffix('_id')}: {self._spoken(v)}" for k, v in call.args.items())
        return f"{operation.replace('_', ' ')} in {app} ({', '.join(details)})"

    def _spoken(self, value: Any) -> str:
        if isinstance(value, dict):
            return self._spoken([*value.values()])
        if isinstance(value, list):
            return " and ".join(map(self._spoken, value))
        if record := self.records.get(value):
            labels = (getattr(record, name, "") for name in ("title", "name", "subject", "text"))
            label = next(filter(None, labels), None)
            return f'"{clip(label, 60)}"' if label else self._spoken(list(self._ids_of(record)))
        try:
            return clock.spoken(datetime.fromisoformat(value))
        except (TypeError, ValueError):
            return "the new one" if str(value).startswith("$") else str(value).strip()

    def _ids_of(self, record: Any) -> Iterator[str]:
        values = [getattr(record, name) for name in record.__struct_fields__[1:]]
        return (each for each in strings_in(values) if each in self.records)


@lru_cache(maxsize=4)
def solution_of(playable: PlayableScenario) -> Solution | None:
    """Return None where the answer is silence."""
    need = playable.scenario.need
    return Solution(playable, need) if need else None
