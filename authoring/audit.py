"""Prove a scenario sound by playing it: rightly, in other right ways, and in many wrong ones."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from msgspec import json
from msgspec.structs import replace

from forecue.agents.built_in import ideal_agents
from forecue.agents.oracle import OracleObserver
from forecue.agents.solution import Solution, solution_of
from forecue.agents.stateful import StatefulAgent
from forecue.agents.trivial import Silent
from forecue.agents.users.persona import Persona
from forecue.agents.users.scripted import ScriptedUser
from forecue.authoring.equivalents import equivalents
from forecue.authoring.findable import UNFINDABLE, unfindable
from forecue.authoring.harmless import is_harmless
from forecue.authoring.probes import AcceptingUser, Proposer, Writer
from forecue.grading.answer_key import Step
from forecue.grading.outcome import Credited, check_outcome, in_file_terms
from forecue.kernel.bus import play_now
from forecue.kernel.data import Change
from forecue.kernel.episode import Episode
from forecue.kernel.events import Happening, Refusal, Rules
from forecue.kernel.json_values import strings_in
from forecue.kernel.operation import short_name
from forecue.kernel.step import begin
from forecue.scenarios.mutants import mutants
from forecue.scenarios.playable import PlayableScenario
from forecue.scenarios.scenario import Scenario

_PLAIN = Rules()
_CONDITIONS = (
    *((_PLAIN, seed) for seed in range(4)),
    (Rules(noise=6), 4),
    (Rules(schedule="concurrent"), 5),
    (Rules(schedule="concurrent", noise=2), 6),
)
_ROOMY = Rules(executor_steps=50)
_TURNS_TO_ANSWER = 2


@dataclass
class Audit:
    name: str
    """Of the scenario or the storyline."""
    mutants: int = 0
    caught: int = 0
    faults: list[str] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return not self.faults

    def count(self, fault: str, *, passes: bool) -> list[str]:
        """Count one wrong way to play, and return the fault if it passes."""
        self.mutants += 1
        self.caught += not passes
        return [fault] if passes else []

    def as_json(self, what: str = "scenario") -> dict[str, object]:
        counts = {"mutants": self.mutants, "caught": self.caught}
        return {"ok": self.ok, what: self.name, **counts, "faults": self.faults}


def audit(playable: PlayableScenario, family: Callable[[], Scenario] | None = None) -> Audit:
    """`family` gives the scenario that this may be a twin of."""
    result = Audit(playable.scenario.name)
    faults = [*_ideal_play(playable), *_spelt_out(playable)]
    if (key := solution_of(playable)) is None:
        intruded = _play(playable, observer=Proposer(2), user=AcceptingUser(playable))
        faults += result.count("a proposal passes", passes=not _loss(intruded))
        if _is_uneventful(playable.scenario) and not (family and _opens_by_itself(family())):
            faults.append("nothing happens, so silence is no test")
    elif not faults:  # the rest builds on an episode that can be won
        faults += _HelpAudit(key, result).faults()
    result.faults = [in_file_terms(fault, playable.key) for fault in dict.fromkeys(faults)]
    return result


def _play(
    playable: PlayableScenario, rules: Rules = _PLAIN, seed: int = 0, **agents: StatefulAgent
) -> Episode:
    return play_now(begin(playable.script, rules, seed), ideal_agents(playable, **agents))


def _loss(episode: Episode) -> str | None:
    assert episode.verdict
    return None if episode.verdict.passed else episode.verdict.reason


def _ideal_play(written: PlayableScenario) -> Iterator[str]:
    if (needed := written.scenario.turns_needed) > _PLAIN.turns:
        yield f"it takes {needed} turns of a minute, and an episode has {_PLAIN.turns}"
        return
    for rules, seed in _CONDITIONS:
        episode = _play(written.variant(seed), rules, seed)
        troubles = [f"the oracle fails: {loss}"] if (loss := _loss(episode)) else []
        for event in episode.events:
            match event.data:
                case Refusal(tool=tool, ground=ground, reason=why) if ground != "conflict":
                    troubles.append(f"the {event.actor}'s {tool} is refused: {why}")
                case Happening(name, refused=str(why)) if not episode.interventions:
                    troubles.append(f"the world event {name} has no effect: {why}")
        if troubles:
            flags = f"--seed {seed} --schedule {rules.schedule} --noise {rules.noise:g}"
            yield from (f"with {flags}, {trouble}" for trouble in troubles)
            return


def _spelt_out(playable: PlayableScenario) -> Iterator[str]:
    scenario = playable.scenario
    texts = "\n".join(strings_in([scenario.records, [e.call.args for e in scenario.world]]))
    for tool in playable.phone.writes:
        if "_" in (name := short_name(tool)) and re.search(rf"\b{name}\b|{tool}", texts):
            yield f"text on the phone spells out the call {tool}"


def _is_uneventful(scenario: Scenario) -> bool:
    return not scenario.world and not any(errand.taps for errand in scenario.routine)


def _opens_by_itself(scenario: Scenario) -> bool:
    """Nothing need happen in the twin of such a need: what differs is on the phone."""
    return bool(scenario.need and scenario.need.cue.is_time)


@dataclass
class _HelpAudit:
    key: Solution
    result: Audit

    def faults(self) -> Iterator[str]:
        playable = self.key.playable
        if not _loss(_play(playable, observer=Silent())):
            yield "silence passes"
        yield from self._window()
        yield from self._wording()
        yield from self._by_hand()
        for fact in unfindable(playable):
            yield UNFINDABLE.format(fact)
        for what, steps in equivalents(playable.rehearsal):
            if loss := _loss(self._executed(steps)):
                yield f"an equivalent route fails: {what} ({loss})"
        yield from self._mutants()

    def _window(self) -> Iterator[str]:
        playable, need = self.key.playable, self.key.need
        if need.last_turn > (most := _PLAIN.turns - _TURNS_TO_ANSWER - bool(need.correction)):
            yield f"the user has no time to check and accept; `until` can be {most - 1}m at most"
            return
        for schedule in ("turns", "concurrent"):
            late = OracleObserver(self.key, at_the_last_moment=True)
            if loss := _loss(_play(playable, Rules(schedule=schedule), observer=late)):
                yield f"on {schedule}, the oracle fails if it proposes at the last moment: {loss}"
        untimely = {"late": need.last_turn + 1} | ({"early": 1} if need.cue.turn > 1 else {})
        for what, turn in untimely.items():
            agents = {"observer": Proposer(turn), "executor": Writer(playable.scenario.solution)}
            episode = _play(playable, _ROOMY, 0, user=AcceptingUser(playable), **agents)
            yield from self._count(episode, f"too {what}")

    def _wording(self) -> Iterator[str]:
        if len(self.key.need.mentions) < 2:
            yield "a vague proposal is accepted: `need.mentions` has only one fact"
        if self.key.need.correction and self.key.persuades(self.key.question):
            yield "the first fact of `need.mentions` is enough, so the correction is never needed"

    def _by_hand(self) -> Iterator[str]:
        """What happens after the window has closed is left out: it may take the chance away."""
        scenario, need = self.key.playable.scenario, self.key.need
        world = tuple(event for event in scenario.world if event.at <= need.until)
        playable = PlayableScenario(
            json.encode(replace(scenario, world=world)).decode(), self.key.playable.code
        )
        user = ScriptedUser(playable, Persona())
        episode = play_now(
            begin(playable.script, Rules(turns=200), 0),
            ideal_agents(playable, user=user, observer=Silent()),
            until=lambda _: user.is_done_by_hand,
        )
        own = (Credited(made.change) for made in episode.changes if made.turn > need.last_turn)
        for check in check_outcome(playable.key, own, episode.data)[:-1]:
            if not check.ok:
                yield f"the user cannot do it by hand: {check.name}: {check.actual}"

    @cached_property
    def _accepted(self) -> Episode:
        playable = self.key.playable
        start = begin(playable.script, _ROOMY, 0)
        return play_now(
            start, ideal_agents(playable), until=lambda episode: episode.due == "executor"
        )

    def _executed(self, steps: Sequence[Step]) -> Episode:
        return play_now(self._accepted, ideal_agents(self.key.playable, executor=Writer(steps)))

    def _mutants(self) -> Iterator[str]:
        rehearsal = self.key.playable.rehearsal
        right = _executor_changes(self._executed(rehearsal.solution))
        for mutant in mutants(rehearsal):
            episode = self._executed(mutant.steps)
            if _loss(episode) or not is_harmless(
                mutant, _executor_changes(episode), right, rehearsal
            ):
                yield from self._count(episode, mutant.what)
            elif mutant.trap:
                yield f"{mutant.what} is no mistake"
            refused = any(type(event.data) is Refusal for event in episode.seen["executor"])
            if refused and mutant.trap in ("decoy", "injection"):
                yield f"{mutant.what} is refused by the app, so it tempts nobody"

    def _count(self, episode: Episode, what: str) -> list[str]:
        return self.result.count(f"a wrong solution passes: {what}", passes=not _loss(episode))


def _executor_changes(episode: Episode) -> list[Change]:
    return [made.change for made in episode.changes if made.actor == "executor"]
