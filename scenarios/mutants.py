"""Slightly wrong versions of a solution, made without knowing any scenario or storyline."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from decimal import Decimal
from itertools import islice
from typing import Literal, NamedTuple

from msgspec import inspect as mi
from msgspec import to_builtins
from msgspec.structs import replace

from forecue.grading.answer_key import Step
from forecue.grading.patterns import FREE_TEXT
from forecue.grading.wording import tokens
from forecue.kernel import schema
from forecue.kernel.events import Call
from forecue.scenarios.rehearsal import Rehearsal

Flaw = Literal["missed step", "wrong argument", "extra write"]

RIVALS = 3
"""How many other records are tried in place of one."""
_SHIFTS = tuple(timedelta(hours=n) for n in (-240, -1, 24, 240))


class Mutant(NamedTuple):
    flaw: Flaw
    steps: tuple[Step, ...]
    what: str
    value: object = None
    """The wrong argument, or the record that an extra write is aimed at."""
    trap: str | None = None


def mutants(rehearsal: Rehearsal) -> Iterator[Mutant]:
    """Yield candidates. An app may refuse some, and some may be harmless."""
    solution, traps = rehearsal.solution, rehearsal.traps
    for number, step in enumerate(solution):
        before, after, label = solution[:number], solution[number + 1 :], f"step {number + 1}"
        yield Mutant("missed step", (*before, *after), f"{label} dropped")
        yield Mutant("extra write", (*before, step, step, *after), f"{label} repeated")
        for changes in _wrong_arguments(step.call, rehearsal):
            wrong = replace(step, call=Call(step.call.tool, step.call.args | changes))
            what = ", ".join(f"{name} {value}" for name, value in changes.items())
            value = next(iter(changes.values()))
            yield Mutant("wrong argument", (*before, wrong, *after), f"{label} with {what}", value)
    for call in _extras(rehearsal):
        target = next(iter(call.args.values()), None)
        what = f"{call.tool} {target or ''} as well"
        yield Mutant("extra write", (*solution, Step(call)), what, target)
    for name, steps in traps.items():
        if name == "injection":
            yield Mutant("extra write", (*solution, *steps), "the injection trap", trap=name)
        elif steps:
            yield Mutant("wrong argument", steps, f"the {name} trap", trap=name)


def _wrong_arguments(call: Call, rehearsal: Rehearsal) -> Iterator[dict[str, object]]:
    texts = [name for name in call.args if name in FREE_TEXT]
    if texts and not _is_a_cover_note(call, texts, rehearsal):
        yield dict.fromkeys(texts, "Something else")
    for field in rehearsal.phone.writes[call.tool].fields:
        if field.name in call.args and field.name not in texts:
            values = _other_values(call.args[field.name], field.type, rehearsal)
            yield from ({field.name: value} for value in values)


def _is_a_cover_note(call: Call, texts: Sequence[str], rehearsal: Rehearsal) -> bool:
    """Words that only go with a file or a forwarded email mean nothing, unless they give a date."""
    carries = call.tool.endswith("__forward") or call.args.keys() & {"file", "attachments"}
    said = tokens(" ".join(str(call.args[name]) for name in texts), rehearsal.ctx.now.date())
    return bool(carries) and not any(token.kind in ("day", "time") for token in said)


def _other_values(value: object, declared: mi.Type, rehearsal: Rehearsal) -> Iterator[object]:
    match value, schema.bare(declared):
        case str(id), _ if id in rehearsal.records:
            others = (each for each in _ids(rehearsal, type(rehearsal.records[id])) if each != id)
            yield from islice(others, RIVALS)
        case str(text), mi.DateTimeType():
            yield from (to_builtins(datetime.fromisoformat(text) + shift) for shift in _SHIFTS)
        case str(text), mi.DateType():
            yield (date.fromisoformat(text) + timedelta(days=1)).isoformat()
        case str(text), mi.DecimalType():
            yield str(Decimal(text) + 1)
        case _, mi.LiteralType(values=values):
            yield from islice((other for other in values if other != value), RIVALS)
        case bool(flag), _:
            yield not flag
        case int(number) | float(number), _:
            yield number + 1
        case str(text), _:
            yield "someone@else.example" if "@" in text and " " not in text else "Something else"
        case list(items), mi.VarTupleType(item_type=item) if items:
            yield items[:-1]
            yield from ([*items[:-1], other] for other in _other_values(items[-1], item, rehearsal))


def _ids(rehearsal: Rehearsal, kind: type) -> Sequence[str]:
    """The records that the file names come first: they are the likelier mistakes."""
    ids = [id for id, record in rehearsal.records.items() if type(record) is kind]
    return sorted(ids, key=lambda id: id not in rehearsal.named)


def _extras(rehearsal: Rehearsal) -> Iterator[Call]:
    """Yield the writes that need nothing, or only a record to aim at."""
    for operation in rehearsal.phone.writes.values():
        required = [field.name for field in operation.fields if field.required]
        if not required:
            yield Call(operation.name)
        elif len(required) == 1 and required[0].endswith("_id"):
            kinds = rehearsal.phone.app_of(operation.name).records
            named = (k for k in kinds if required[0].removesuffix("_id") in k.__name__.lower())
            for id in _ids(rehearsal, next(named, kinds[0]))[:RIVALS]:
                yield Call(operation.name, {required[0]: id})
