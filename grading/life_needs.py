"""Whether some words or changes meet a need in a life."""

from collections.abc import Iterable, Sequence

from msgspec import convert, to_builtins
from msgspec.structs import replace

from forecue.grading.answer_key import (
    AnswerKey,
    Cue,
    Need,
    with_examples,
)
from forecue.grading.life_key import Help, LifeNeed, Topic
from forecue.grading.outcome import checks_of
from forecue.grading.patterns import misfits
from forecue.grading.proposals import Judge
from forecue.kernel.data import Change, kind_name
from forecue.kernel.json_values import substitute


def serves(need: LifeNeed, text: str, changes: Sequence[Change]) -> bool:
    """A need that only takes telling is judged by its words, and any other by its changes."""
    return fulfils(need, changes) if need.expect else tells_of(need, text)


def fulfils(help: Help, changes: Sequence[Change]) -> bool:
    """Whether the changes hold all that is expected, whatever else they hold."""
    *expected, _ = checks_of(help.expect, (), changes)
    return bool(changes and expected) and all(check.ok for check in expected)


def tells_of(need: LifeNeed, text: str) -> bool:
    """Whether it names the need's facts in sentences, as a bag of words does not."""
    told = Need(Cue(need.name, 0), 0, need.mentions, need.proposal, "")
    key = AnswerKey(told, None, (), (), (), {}, need.opens.date(), ())
    return Judge(key, dict, english=True).fit(text, need.mentions) == "right"


def as_offered(need: LifeNeed, changes: Sequence[Change]) -> LifeNeed:
    """Where a warning meets it too, one that the changes do not meet only takes that telling."""
    if need.warning and not fulfils(need, changes):
        return replace(need, solution=(), expect=(), mentions=need.warning)
    return need


def made_ids(topic: Topic, done: Iterable[Change]) -> dict[str, str]:
    """For records that a topic's needs make: the ids that they got from the assistant's work."""
    makes = [each for need in topic.needs for each in need.makes.items()]
    return {
        id: change.id
        for change in (done if makes else ())
        for id, added in makes
        if change.after and not change.before and kind_name(change.kind) == added.record
        if not misfits(change.after, added.pattern)
    }


def with_made_ids(topic: Topic, need: LifeNeed, done: Iterable[Change]) -> LifeNeed:
    """Return the need as it is to be checked, after the changes that the assistant has `done`."""
    if ids := made_ids(topic, done):
        need = convert(substitute(to_builtins(need), ids), LifeNeed)
    return replace(need, expect=with_examples(need.expect, need.solution))
