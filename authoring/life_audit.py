"""Prove a storyline sound by playing each ending: rightly, in other right ways, and wrongly."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import cache
from pathlib import Path

from msgspec import json

from forecue.authoring.audit import Audit
from forecue.authoring.equivalents import by_another_channel, equivalents
from forecue.authoring.findable import UNFINDABLE, unfindable_in_a_life
from forecue.authoring.harmless import is_harmless
from forecue.authoring.played_life import Helped, Moment, PlayedLife
from forecue.grading.life_key import LifeNeed
from forecue.grading.life_needs import with_made_ids
from forecue.grading.outcome import RECORD_ID
from forecue.grading.referee import BURST
from forecue.kernel import clock
from forecue.kernel.data import Data
from forecue.kernel.errors import Invalid, Refused
from forecue.kernel.events import LifeRules
from forecue.scenarios.lives.composer import has_need
from forecue.scenarios.lives.format import File, Trait
from forecue.scenarios.mutants import mutants
from forecue.scenarios.playable import PlayableScenario
from forecue.scenarios.rehearsal import Rehearsal
from forecue.scenarios.storylines import TRIAL_DAYS, Storyline, life_with

SEEDS = 12
"""So many draws nearly always bring up each of a message's four wordings."""
_THOROUGH_SEEDS = 2
"""Mutants, other routes and look-alikes hardly depend on the wording."""
_QUIET_SEEDS = 4
"""For an ending without a need."""
_PAIRING_SEEDS = 25
_RULES = LifeRules(TRIAL_DAYS)


def audit_storyline(storyline: Storyline, seeds: int = SEEDS) -> Audit:
    """An ending's faults are those of the first seed that shows any."""
    auditor = _Auditor(storyline)
    for ending, written in storyline.file.endings.items() or [("", None)]:
        for seed in range(seeds if has_need(written) else min(seeds, _QUIET_SEEDS)):
            try:
                faults = dict.fromkeys(auditor.faults(ending, seed))
            except Invalid as error:
                faults = {str(error): None}
            auditor.result.faults += (f"{ending or 'it'}, seed {seed}: {each}" for each in faults)
            if faults:
                break
    return auditor.result


def _playable(storyline: Storyline, ending: str, seed: int) -> PlayableScenario:
    return PlayableScenario(json.encode(life_with(storyline, ending, seed)).decode())


@cache
def _background(requires: tuple[Trait, ...], seed: int) -> Data:
    """The same person's phone, with a storyline in which nothing happens."""
    empty = Storyline("empty", Path(), File(mechanism="ordinary", requires=requires), {})
    return _playable(empty, "", seed).script.data


class _Auditor:
    def __init__(self, storyline: Storyline) -> None:
        self.result, self._storyline = Audit(storyline.name), storyline
        self._played = cache(
            lambda ending, seed: PlayedLife(_playable(storyline, ending, seed), _RULES)
        )

    def faults(self, ending: str, seed: int) -> Iterator[str]:
        life = self._played(ending, seed)
        troubles = [*life.troubles()]
        yield from (each.what for each in troubles)
        if troubles or not life.helped:  # the rest builds on needs that can be met
            return
        silent = PlayedLife(life.playable, _RULES, silent=True)
        yield from (each.what for each in silent.troubles())
        if seed == 1:
            slow = PlayedLife(life.playable, LifeRules(TRIAL_DAYS, wake=30))
            yield from (f"with --wake 30m, {each.what}" for each in slow.troubles())
        for number, helped in enumerate(life.helped):
            topic, need = helped.topic, helped.need
            unaided = self._rehearsal(silent, silent.moment(need.closes), need, seed)
            for fact in unfindable_in_a_life(topic, need, unaided, silent.episode.seen["observer"]):
                yield UNFINDABLE.format(fact)
            if seed < _THOROUGH_SEEDS:
                need = with_made_ids(topic, need, life.done_by(helped.moment))
                rehearsal = self._rehearsal(life, helped.moment, need, seed)
                faults = (
                    *_routes(life, helped, rehearsal),
                    *self._mutants(life, helped, rehearsal),
                )
                yield from (_in_words(fault, rehearsal.data) for fault in faults)
                yield from self._look_alikes(ending, number, seed)

    def _rehearsal(self, life: PlayedLife, moment: Moment, need: LifeNeed, seed: int) -> Rehearsal:
        data, background = life.data_at(moment), _background(self._storyline.file.requires, seed)
        own = {each.id for each in data.records() if background.find(type(each), each.id) != each}
        phone, ctx = life.playable.phone, life.playable.script.context(moment.time, "rehearsal")
        return Rehearsal(phone, data, ctx, need.solution, need.expect, need.allow, own)

    def _mutants(self, life: PlayedLife, helped: Helped, rehearsal: Rehearsal) -> Iterator[str]:
        need, right = helped.need, rehearsal.changes_by(rehearsal.solution)[0]
        if need.warning and not life.judge(helped.moment, need.proposal, ()).meets:
            yield "its `proposal` must have the facts of its `warning`"
        if need.warning or not need.solution:
            vague = f"Something about {need.mentions[0][0]}."
            passes = bool(life.judge(helped.moment, vague, ()).meets)
            yield from self.result.count(f"a vague proposal passes: {vague!r}", passes=passes)
        for mutant in mutants(rehearsal):
            with suppress(Refused, Invalid):
                changes = rehearsal.changes_by(mutant.steps)[0]
                said = "" if need.warning else need.proposal  # or the words alone would meet it
                passes = bool(life.judge(helped.moment, said, changes).meets)
                if not (passes and is_harmless(mutant, changes, right, rehearsal)):
                    fault = f"a wrong solution passes: {mutant.what}"
                    yield from self.result.count(fault, passes=passes)

    def _look_alikes(self, ending: str, number: int, seed: int) -> Iterator[str]:
        """Offer one of the ending's needs in each ending that lacks it."""
        key = ("need", "then")[number]
        endings = {name: each or {} for name, each in self._storyline.file.endings.items()}
        for other in (name for name, each in endings.items() if not each.get(key)):
            if (pair := self._paired(ending, other, seed)) is None:
                yield f"{other} never fits where this ending does, so their times tell them apart"
                continue
            needy, alike = pair
            [topic] = needy.key.topics
            need, written = topic.needs[number], endings[ending][key]
            beat = str(written.get("cue") or written.get("opens")).split()[0]
            when = _same_moment(need, f"{topic.name}.{beat}", needy, alike)
            last = alike.key.topics[0].climax
            if when <= last <= when + BURST:  # until then it may only cross with the user's own
                when = last + clock.TURN
            moment = alike.moment(when)
            need = with_made_ids(topic, need, alike.done_by(moment))
            with suppress(Refused, Invalid):
                changes = self._rehearsal(alike, moment, need, seed).changes_by(need.solution)[0]
                judged = alike.judge(moment, need.proposal, changes)
                if (changes or not need.solution) and not judged.meets:
                    what = f"the help of its `{key}` costs nothing in {other}: {judged.ruling.why}"
                    yield from self.result.count(what, passes=not judged.ruling.points)

    def _paired(self, one: str, other: str, first: int) -> tuple[PlayedLife, PlayedLife] | None:
        """Two endings have the same slots and ids if each was placed at the same try."""
        for seed in range(first, first + _PAIRING_SEEDS):
            pair = self._played(one, seed), self._played(other, seed)
            if len({topic.name for life in pair for topic in life.key.topics}) == 1:
                return pair
        return None


def _routes(life: PlayedLife, helped: Helped, rehearsal: Rehearsal) -> Iterator[str]:
    for what, steps in (*equivalents(rehearsal), *by_another_channel(rehearsal)):
        judged = life.judge(helped.moment, helped.need.proposal, rehearsal.changes_by(steps)[0])
        if not judged.meets:
            yield f"an equivalent route fails: {what}"


def _same_moment(need: LifeNeed, beat: str, needy: PlayedLife, alike: PlayedLife) -> datetime:
    """A need that opens by a beat moves with it. Where that beat is gone, the others come first."""
    here, there = dict(_times(needy)), dict(_times(alike))
    if beat not in here:
        return need.opens
    if beat not in there:
        return max([need.opens, *there.values()])
    return need.opens + (there[beat] - here[beat])


def _times(life: PlayedLife) -> Iterable[tuple[str, datetime]]:
    script = life.playable.script.life
    assert script
    yield from ((each.name, each.time) for each in script.agenda)
    yield from ((each.name, each.opens) for topic in life.key.topics for each in topic.offers)


def _in_words(fault: str, data: Data) -> str:
    return RECORD_ID.sub(lambda id: repr(data.name_of(id[0]) or id[0]), fault)
