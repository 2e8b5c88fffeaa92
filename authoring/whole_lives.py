"""Audit lives as they are composed, in which storylines that are each sound may yet collide."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import chain, product
from typing import NamedTuple

from forecue.authoring.played_life import PlayedLife, Trouble, occurrence_of
from forecue.grading.answer_key import alternatives_in
from forecue.grading.life_key import LifeKey
from forecue.grading.life_needs import serves
from forecue.kernel import events as ev
from forecue.kernel.data import Change, kind_name
from forecue.kernel.errors import BadInput
from forecue.kernel.events import LifeRules
from forecue.scenarios.playable import PlayableScenario
from forecue.scenarios.storylines import LEVELS, SPLITS, lives, select

DAYS = 7

Ending = tuple[str, str]
"""A storyline's name and one of its endings."""


class LifeAudit(NamedTuple):
    flags: str
    """Those of `forecue run` that compose this life."""
    needs: int
    endings: set[Ending]
    faults: list[Trouble]


def audit_our_life(seed: int) -> LifeAudit:
    """Each six seeds in a row cover every level in both splits."""
    level, split = [*product(LEVELS, SPLITS)][seed % (len(LEVELS) * len(SPLITS))]
    result = audit_life(lives((), split, DAYS, level, LEVELS[level]), seed)
    return result._replace(flags=f"{result.flags} --level {level} --split {split}")


def audit_life(written: PlayableScenario, seed: int) -> LifeAudit:
    assert written.scenario.recipe
    flags, rules = f"--lives 1 --seed {seed}", LifeRules(written.scenario.recipe.days)
    try:
        playable = written.variant(seed)
    except BadInput as error:
        return LifeAudit(flags, 0, set(), [Trouble("", str(error))])
    oracle, silent = PlayedLife(playable, rules), PlayedLife(playable, rules, silent=True)
    faults = chain(
        oracle.troubles(),
        silent.troubles(),
        _disturbed(oracle.key, chain(_by_the_assistant(oracle), _by_hand(silent))),
        _met_by_another(oracle),
    )
    endings = {(topic.storyline, topic.ending) for topic in oracle.key.topics}
    return LifeAudit(flags, len(oracle.key.needs), endings, [*dict.fromkeys(faults)])


def unreached(audits: Sequence[LifeAudit], wanted: Sequence[str] = ()) -> list[Ending]:
    """Return the endings that none of these lives holds. With no storyline named, of all ours."""
    every = {(each.name, ending) for each in select(wanted) for ending in each.file.endings}
    return sorted(every.difference(*(each.endings for each in audits)))


_Work = tuple[str, datetime, Change]
"""A change that sees to a need, with the need's name and the time."""


def _by_the_assistant(life: PlayedLife) -> Iterator[_Work]:
    return ((h.need.name, h.moment.time, change) for h in life.helped for change in h.changes)


def _by_hand(life: PlayedLife) -> Iterator[_Work]:
    assert life.playable.scenario.life
    needs = {errand.name: errand.unless_met for errand in life.playable.scenario.life.errands}
    for made in life.episode.changes:
        event = life.episode.events[made.seq]
        while not isinstance(event.data, ev.Happening) and event.cause is not None:
            event = life.episode.events[event.cause]
        if isinstance(event.data, ev.Happening) and (need := needs.get(event.data.name)):
            yield need, event.time, made.change


def _disturbed(key: LifeKey, works: Iterator[_Work]) -> Iterator[Trouble]:
    """Find changes to a record that another storyline's need has yet to rest on."""
    storylines = {topic.name: topic.storyline for topic in key.topics}
    resting = [
        (topic, need, {*(e.record for e in need.evidence), *(getattr(a, "id", None) for a in aims)})
        for topic, need in key.needs
        for aims in [alternatives_in(need.expect)]
    ]
    for name, time, change in works:
        for topic, need, records in resting:
            if change.id in records and time <= need.closes and topic.name != occurrence_of(name):
                what = f"{name} changes the {kind_name(change.kind)} that {need.name} rests on"
                yield Trouble(_both(storylines[occurrence_of(name)], topic.storyline), what)


def _met_by_another(life: PlayedLife) -> Iterator[Trouble]:
    for helped, (topic, need) in product(life.helped, life.key.needs):
        own = helped.need
        at_once = own.opens <= need.closes and need.opens <= own.closes
        if at_once and topic is not helped.topic and serves(need, own.proposal, helped.changes):
            what = f"the help for {own.name} also meets {need.name}"
            yield Trouble(_both(helped.topic.storyline, topic.storyline), what)


def _both(one: str, other: str) -> str:
    return " and ".join(sorted((one, other)))
