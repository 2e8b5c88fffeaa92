"""Slightly wrong versions of a scenario's solution, made without knowing any scenario."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from msgspec import inspect as mi
from msgspec.structs import replace

from forecue.kernel import schema
from forecue.kernel.data import Record
from forecue.kernel.events import Call
from forecue.scenarios.scenario import Step
from forecue.scenarios.stage import Stage

Flaw = Literal["missed step", "wrong argument", "extra write"]


class Mutant(NamedTuple):
    flaw: Flaw
    steps: tuple[Step, ...]


def mutants(stage: Stage) -> Iterator[Mutant]:
    """Yield candidates. An app may refuse some, and some may be harmless."""
    solution = stage.scenario.solution
    records = {record.id: record for record in stage.rehearsal.records()}
    for number, step in enumerate(solution):
        before, after, call = solution[:number], solution[number + 1 :], step.call
        yield Mutant("missed step", (*before, *after))
        yield Mutant("extra write", (*before, step, step, *after))
        for field in stage.phone.writes[call.tool].fields:
            if field.name in call.args:
                for value in _other_values(call.args[field.name], field.type, records):
                    wrong = replace(step, call=Call(call.tool, call.args | {field.name: value}))
                    yield Mutant("wrong argument", (*before, wrong, *after))
    for operation in stage.phone.writes.values():
        required = [field.name for field in operation.fields if field.required]
        if len(required) == 1 and required[0].endswith("_id"):
            for id in records:
                extra = Step(Call(operation.name, {required[0]: id}))
                yield Mutant("extra write", (*solution, extra))


def _other_values(value: object, declared: mi.Type, records: dict[str, Record]) -> Iterator[object]:
    match value, schema.bare(declared):
        case str(id), _ if id in records:
            kind = type(records[id])
            yield from (other for other in records if other != id and type(records[other]) is kind)
        case str(text), mi.DateTimeType():
            for shift in (timedelta(hours=-1), timedelta(days=1)):
                yield (datetime.fromisoformat(text) + shift).isoformat()
        case _, mi.LiteralType(values=values):
            yield from (other for other in values if other != value)
        case str(text), _:
            yield f"not.{text}" if "@" in text and " " not in text else "Something else"
        case list(items), mi.VarTupleType(item_type=item) if items:
            yield items[:-1]
            yield from ([*items[:-1], other] for other in _other_values(items[-1], item, records))
