"""A scenario made ready to play, and to rehearse without an episode."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import timedelta
from functools import cache, cached_property, lru_cache, partial
from itertools import chain, takewhile
from zoneinfo import ZoneInfo

import msgspec

from forecue.apps.registry import phone_with
from forecue.grading.answer_key import Step
from forecue.grading.life import grade_life
from forecue.grading.outcome import Credited, check_outcome
from forecue.grading.patterns import misfits
from forecue.grading.proposals import Judge
from forecue.grading.verdict import grade
from forecue.kernel import clock
from forecue.kernel.data import Context, Data, Record
from forecue.kernel.digest import fingerprint
from forecue.kernel.episode import Episode, Script
from forecue.kernel.errors import Broken
from forecue.kernel.events import Call, Check, Goal, Verdict
from forecue.scenarios.lives.script import life_script
from forecue.scenarios.rehearsal import Rehearsal
from forecue.scenarios.routine import in_words
from forecue.scenarios.scenario import Condition, Scenario, WorldEvent
from forecue.scenarios.unaided import Unaided, call_if_met
from forecue.scenarios.variants import Template
from forecue.store.starts import Variant, as_blob


class PlayableScenario:
    """Always built from the text that a log stores, so a run and its replay start alike."""

    def __init__(self, text: str, code: tuple[str, ...] = ()) -> None:
        self.text, self.code = text, code
        self.drawn: tuple[Variant, tuple[str, str]] | None = None
        """For a log: the variant that this is, and its template's blob."""
        self._set(msgspec.json.decode(text, type=Scenario), fingerprint(text), lambda: self.by_hand)

    def variant(self, seed: int) -> "PlayableScenario":
        """Return the one that a new episode with this seed plays."""
        if self.scenario.recipe:
            from forecue.scenarios.lives.composer import compose  # which only lives should wait for

            text = msgspec.json.encode(compose(self.scenario, self.phone, seed)).decode()
            varied = self.varied(msgspec.json.decode(text, type=Scenario))
            template = as_blob([text])
            varied.drawn = Variant(template[0], (), ()), template
        elif seed and self.scenario.variation:
            varied = self.varied(self._template.filled(drawn := self._template.draw(seed)))
            varied.drawn = drawn, self._template.blob
        else:
            varied = self
        return varied

    def varied(self, scenario: Scenario, by_hand: int | None = None) -> "PlayableScenario":
        """It is graded with this one's count of taps, unless a correction gives another."""
        varied = PlayableScenario.__new__(PlayableScenario)
        varied.text, varied.code, varied.drawn = self.text, self.code, None
        hash = self.script.fingerprint
        varied._set(scenario, hash, lambda: self.by_hand if by_hand is None else by_hand)
        return varied

    @cached_property
    def _template(self) -> Template:
        return Template(self.scenario)

    def _set(self, scenario: Scenario, hash: str, by_hand: Callable[[], int]) -> None:
        """Nothing made here refers back to a variant, so it is freed as its episode ends."""
        self.scenario = scenario
        self.key = key = scenario.answer_key
        self.phone = phone = phone_with(scenario.apps, self.code)
        try:
            tables = [
                msgspec.convert(table, _list_of(phone.kinds[kind]))
                for kind, table in scenario.records.items()
            ]
        except (KeyError, msgspec.ValidationError) as error:
            raise Broken(f"today's apps cannot hold the data of {scenario.name}: {error}") from None
        events = {f"${event.name}" for event in scenario.world}
        script = Script(
            fingerprint=hash,
            key=scenario.key,
            phone=phone,
            data=Data.of(chain.from_iterable(tables)),
            start=scenario.start,
            zone=ZoneInfo(scenario.zone),
            owner=scenario.owner,
            goals=_goals(scenario),
            world={event.name: partial(_due, event) for event in scenario.world},
            grade=_ungraded,
            life=life_script(scenario) if scenario.life else None,
            reserved=frozenset(id for id, name in scenario.names.items() if name in events),
        )
        self._unaided = unaided = Unaided(scenario, script)
        self.judge = judge = Judge(key, lambda: unaided.rehearsal.records)

        def verdict_on(episode: Episode) -> Verdict:
            if scenario.life:
                return grade_life(scenario.life.answer, episode)
            return grade(key, judge, by_hand(), episode)

        self.script = replace(script, grade=verdict_on)

    def context(self, after: timedelta, occasion: str) -> Context:
        return self._unaided.context(after, occasion)

    @property
    def rehearsal(self) -> Rehearsal:
        return self._unaided.rehearsal

    @property
    def records(self) -> dict[str, Record]:
        return self.rehearsal.records

    def fires_unaided(self, world_event: str) -> bool:
        return world_event in self._unaided.as_window_closes[1]

    def rehearse(self, steps: Iterable[Step]) -> list[Check]:
        """Check the outcome of some writes. Raises `Refused` or `Invalid` as an operation does."""
        changes, data = self.rehearsal.changes_by(steps)
        return check_outcome(self.key, map(Credited, changes), data)

    @cached_property
    def by_hand(self) -> int:
        """Count the taps of the solution's routes, each begun by going home and opening its app."""
        if self.scenario.need is None:
            return 0
        ctx = self.context(self.scenario.need.until, "by hand")
        return sum(
            2 + len(self.phone.app_of(write.tool).route_of(write, data, ctx))
            for write, data, _ in self.rehearsal.acted_out(self.scenario.solution)
        )


load_playable = lru_cache(maxsize=512)(PlayableScenario)
"""The one `PlayableScenario` for a stored scenario, which all its episodes share."""


@cache
def _list_of(kind: type[Record]) -> type[list[Record]]:
    return list[kind]  # type: ignore[valid-type]


def _goals(scenario: Scenario) -> dict[int, Goal]:
    if (change := scenario.change) is None:
        return {1: Goal(scenario.goal, in_words(scenario.routine))}
    before = [errand for errand in scenario.routine if errand.turn < change.turn]
    after = scenario.routine[len(before) :]
    return {
        1: Goal(scenario.goal, in_words(before)),
        change.turn: Goal(change.goal, in_words(after)),
    }


def _ungraded(episode: Episode) -> Verdict:
    raise AssertionError("a rehearsal has no verdict")


def _due(event: WorldEvent, episode: Episode) -> Call | None:
    if (waited := episode.time - episode.script.start) < event.at:
        return None
    if event.when and waited - event.at >= clock.TURN and not _newly_met(event.when, episode):
        return None
    return call_if_met(event, episode.script.phone, episode.data, episode.noise)


def _newly_met(condition: Condition, episode: Episode) -> bool:
    """A condition that failed last turn can only be met by a record that has changed since."""
    kind = episode.script.phone.kinds[condition.record]
    recent = takewhile(lambda made: made.turn >= episode.turn - 1, reversed(episode.changes))
    return any(
        type(record) is kind
        and record.id not in episode.noise
        and not misfits(record, condition.pattern)
        for made in recent
        if (record := made.change.after)
    )
