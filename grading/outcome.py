"""Judge what the assistant did to the data: outcomes, not routes.

Its changes are netted per record, so order and detours do not matter. Each expectation then claims
the change that meets it, and whatever stays unclaimed is damage.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, assert_never

from forecue.grading.answer_key import (
    Added,
    Alternative,
    AnswerKey,
    Changed,
    Expectation,
    OneOf,
    Removed,
    alternatives_in,
)
from forecue.grading.patterns import (
    Pattern,
    alike,
    describe,
    describe_fields,
    fields_in,
    misfits,
    same,
)
from forecue.kernel.data import Change, Data, Record, kind_name
from forecue.kernel.errors import clip
from forecue.kernel.events import Check

NO_DAMAGE = "nothing else changed"
RECORD_ID = re.compile(r"\b[a-z][0-9a-f]{7}\b")


@dataclass(eq=False)
class _Work:
    """The assistant's net effect on one record."""

    kind: str
    id: str
    before: Record | None
    final: Record | None
    removed: bool = False
    originals: dict[str, object] = field(default_factory=dict)
    """For each field that it left altered, the value that it found there."""
    not_its_own: set[str] = field(default_factory=set)
    """The fields that were last set by someone who earns it no credit."""
    edits: list[int] = field(default_factory=list)

    def wrong_fields(self, pattern: Pattern) -> list[str]:
        assert self.final
        return misfits(self.final, pattern) or [n for n in pattern if n in self.not_its_own]


class Credited(NamedTuple):
    """A change by the user or the assistant, and whether it counts as the assistant's."""

    change: Change
    counts: bool = True
    seq: int = 0


def _net(changes: Iterable[Credited], final: Data) -> list[_Work]:
    works: dict[str, _Work] = {}
    uncredited: dict[str, set[str]] = {}
    last: dict[str, Record | None] = {}
    for change, credited, seq in changes:
        kind, id, after = change.kind, change.id, change.after
        # A record that the assistant removes and puts back may have changed on the way.
        before = last[id] = change.before or (last.get(id) if id in works else None)
        fields = kind.__struct_fields__ if before and after else ()
        altered = {name for name in fields if getattr(before, name) != getattr(after, name)}
        altered.difference_update(kind.stamps)
        others = uncredited.setdefault(id, set())
        if not credited:
            others |= altered
            continue
        others -= altered
        fresh = _Work(kind_name(kind), id, before, final.find(kind, id), not_its_own=others)
        work = works.setdefault(id, fresh)
        work.removed = after is None
        work.edits.append(seq)
        for name in sorted(altered, key=fields.index) if work.before else ():
            if same(work.originals.setdefault(name, getattr(before, name)), getattr(after, name)):
                del work.originals[name]
    left = [
        work
        for work in works.values()
        if (work.removed or work.originals if work.before else not work.removed)
    ]
    for gone in [work for work in left if work.removed]:  # to put a thing back is no change
        if back := next((w for w in left if not w.before and alike(gone.before, w.final)), None):
            left = [work for work in left if work not in (gone, back)]
    return left


_Claim = tuple[_Work, ...]


class _Attempt(NamedTuple):
    claim: _Claim
    wrong: list[str]
    aim: Alternative


def _attempts(wanted: Expectation, works: Sequence[_Work]) -> list[_Attempt]:
    """A record made anew comes first: an alternative that fits half of that leaves damage."""
    aims = alternatives_in([wanted])
    found = (_Attempt(*each, aim) for aim in aims for each in _claims(aim, works))
    return sorted(found, key=lambda attempt: -len(attempt.claim))


def _claims(wanted: Alternative, works: Sequence[_Work]) -> Iterator[tuple[_Claim, list[str]]]:
    """Yield each set of changes that may be meant to meet an expectation, and its wrong fields."""
    new = [work for work in works if work.kind == wanted.record and not work.before and work.final]
    if isinstance(wanted, Added):
        yield from (((work,), work.wrong_fields(wanted.pattern)) for work in new)
        return
    if isinstance(wanted, Removed):
        for work in works:
            named = work.kind == wanted.record and wanted.id in (None, work.id)
            if named and work.removed and work.before and not misfits(work.before, wanted.like):
                yield (work,), []
        return
    if (target := next((work for work in works if work.id == wanted.id), None)) is None:
        return
    free = {"id", *fields_in(wanted.pattern), *wanted.may_change}
    if target.removed and target.before:  # it may have been made anew
        free.update(target.before.stamps)
        kept = [name for name in target.before.__struct_fields__ if name not in free]
        for work in new:
            lost = [n for n in kept if not same(getattr(work.final, n), getattr(target.before, n))]
            yield (target, work), work.wrong_fields(wanted.pattern) + lost
    elif target.final and not target.originals.keys().isdisjoint(fields_in(wanted.pattern)):
        stray = [name for name in target.originals if name not in free]
        yield (target,), target.wrong_fields(wanted.pattern) + stray


class _Matching(NamedTuple):
    options: Sequence[Sequence[_Attempt]]
    holder: dict[_Work, int]
    chosen: dict[int, _Attempt]

    def place(self, number: int, tried: set[_Work]) -> bool:
        for attempt in self.options[number]:
            if (work := attempt.claim[-1]) not in tried:
                tried.add(work)
                if work not in self.holder or self.place(self.holder[work], tried):
                    self.holder[work], self.chosen[number] = number, attempt
                    return True
        return False


def _assign(options: Sequence[Sequence[_Attempt]]) -> dict[int, _Attempt]:
    """Match expectations to claims so that most are met, the earlier ones first.

    A loose pattern must not take the only change that a strict one fits, hence augmenting paths.
    """
    matching = _Matching(options, {}, {})
    for number in range(len(options)):
        matching.place(number, set())
    return matching.chosen


def check_outcome(key: AnswerKey, changes: Iterable[Credited], final: Data) -> list[Check]:
    """Return one check for each expectation, then one that nothing else was changed."""
    named = partial(in_file_terms, key=key)
    return [
        Check(named(c.name), c.ok, named(c.expected), named(c.actual), c.events)
        for c in _checks(key.expect, key.allow, _net(changes, final))
    ]


def checks_of(
    expect: Sequence[Expectation], allow: Sequence[Expectation], changes: Sequence[Change]
) -> list[Check]:
    """The same for changes by themselves, such as a draft's. A check's events are their places."""
    final = {change.id: change.after for change in changes}
    credited = (Credited(change, True, number) for number, change in enumerate(changes))
    return _checks(expect, allow, _net(credited, Data.of(filter(None, final.values()))))


def _checks(
    expect: Sequence[Expectation], allow: Sequence[Expectation], works: Sequence[_Work]
) -> list[Check]:
    attempts = [_attempts(wanted, works) for wanted in (*expect, *allow)]
    chosen = _assign([[each for each in found if not each.wrong] for found in attempts])
    claimed = {work for attempt in chosen.values() for work in attempt.claim}
    checks = []
    for number, wanted in enumerate(expect):
        name, expected = wanted_in_words(wanted)
        open_attempts = [each for each in attempts[number] if claimed.isdisjoint(each.claim)]
        if number in chosen:
            claim, _, aim = chosen[number]
            actual = _found(claim[-1], getattr(aim, "pattern", ()))
        elif open_attempts:
            claim, wrong, _ = min(open_attempts, key=lambda attempt: len(attempt.wrong))
            claimed.update(claim)  # one mistake fails one check
            actual = _found(claim[-1], wrong)
            if claim[-1].not_its_own.intersection(wrong):
                actual += ", but not by the assistant"
        else:
            claim, actual = (), "not done by the assistant"
        checks.append(Check(name, number in chosen, expected, actual, _edits(claim)))
    claimed.update(
        work for work in works if not work.before and work.final and work.final.incidental
    )
    damage = [work for work in works if work not in claimed]
    others = "; ".join(map(_damage, damage)) or "none"
    return [*checks, Check(NO_DAMAGE, not damage, "no other change", others, _edits(damage))]


def _edits(works: Iterable[_Work]) -> tuple[int, ...]:
    return tuple(sorted(seq for work in works for seq in work.edits))


def wanted_in_words(wanted: Expectation) -> tuple[str, str]:
    match wanted:
        case Added(record, pattern):
            return f"{record} added", describe(pattern)
        case Changed(_, id, pattern):
            return f"{id} changed", describe(pattern) + "; the rest as it was"
        case Removed(record, id, like):
            return f"{id or record} removed", describe(like) or "removed"
        case OneOf(alternatives):
            each = [wanted_in_words(alternative) for alternative in alternatives]
            either = " or ".join(f"{name} ({what})" for name, what in each)
            return " or ".join(dict.fromkeys(name for name, _ in each)), either
        case _:
            assert_never(wanted)


def _found(work: _Work, fields: Iterable[str]) -> str:
    return clip(describe_fields(work.final, fields), 400) if work.final else "removed"


def _damage(work: _Work) -> str:
    if work.before is None:
        fields = work.final.__struct_fields__[1:] if work.final else ()
        return f"added {work.kind} ({_found(work, fields)})"
    if work.removed:
        return f"removed {work.kind} {work.id}"
    return f"changed {work.kind} {work.id} ({_found(work, work.originals)})"


def in_file_terms(text: str, key: AnswerKey) -> str:
    """Write ids as the scenario's file does, such as $dentist."""
    return RECORD_ID.sub(lambda id: key.names.get(id[0], id[0]), text)
