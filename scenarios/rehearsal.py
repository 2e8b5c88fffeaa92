"""Try writes out on the phone as it is at one moment, without an episode."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from msgspec.structs import replace

from forecue.grading.answer_key import Expectation, Step, with_ids
from forecue.kernel.data import Change, Context, Data, Record
from forecue.kernel.errors import Invalid, Place
from forecue.kernel.events import Call, Check
from forecue.kernel.phone import Phone


@dataclass(frozen=True)
class Rehearsal:
    """The phone when help is due, in a scenario or in a life, and what that help should do."""

    phone: Phone
    data: Data
    ctx: Context
    solution: tuple[Step, ...]
    expect: tuple[Expectation, ...]
    allow: tuple[Expectation, ...]
    named: Container[str]
    """The ids of the story's own records. The rest are background."""
    traps: Mapping[str, tuple[Step, ...]] = field(default_factory=dict)

    @cached_property
    def records(self) -> dict[str, Record]:
        return {record.id: record for record in self.data.records()}

    @cached_property
    def own_records(self) -> list[Record]:
        return [record for id, record in self.records.items() if id in self.named]

    def changes_by(self, steps: Iterable[Step]) -> tuple[list[Change], Data]:
        """Raises `Refused` or `Invalid` as an operation does."""
        data, changes = self.data, list[Change]()
        for _, before, after in self.acted_out(steps):
            changes += after.changes_from(before)
            data = after.settled()
        return changes, data

    def acted_out(self, steps: Iterable[Step]) -> Iterator[tuple[Call, Data, Data]]:
        """Yield each write, with the data before and after it."""
        data, made = self.data, dict[str, str]()
        for number, step in enumerate(steps):
            call, operation = with_ids(step, made).call, self.phone.writes[step.call.tool]
            ctx = replace(self.ctx, origin=f"{self.ctx.origin} {number}")
            after, result = operation.call(data, ctx, call.args)
            yield call, data, after
            data = after.settled()
            if step.name:
                made[step.name] = getattr(result, "id", "")


def require_passed(checks: Sequence[Check], place: Place) -> None:
    """Take the checks of a file's own solution. One that fails is the file's mistake."""
    *expected, rest = checks
    for number, check in enumerate(expected):
        if not check.ok:
            problem = f"the solution does not meet this: wanted {check.expected}"
            raise Invalid((*place, "expect", number), f"{problem}; got {check.actual}")
    if not rest.ok:
        problem = f"it does more than expect and allow cover: {rest.actual}"
        raise Invalid((*place, "solution"), problem)
