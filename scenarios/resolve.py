"""Make a scenario file playable by acting it out once, so that its mistakes show now."""

from datetime import UTC, timedelta
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict

from forecue.apps import outside
from forecue.apps.registry import load_app
from forecue.grading.answer_key import ChangeOfGoal, Cue, Need, Step
from forecue.grading.wording import missing_facts, tokens
from forecue.kernel import clock, schema
from forecue.kernel.errors import BadInput, Invalid, Refused, refusal_at, unknown
from forecue.kernel.ids import notification_ids
from forecue.kernel.operation import app_name
from forecue.scenarios import format
from forecue.scenarios.builder import ScenarioBuilder
from forecue.scenarios.conditions import require_possible
from forecue.scenarios.document import require_version
from forecue.scenarios.playable import PlayableScenario
from forecue.scenarios.rehearsal import require_passed
from forecue.scenarios.routine import cue_of, ends_on
from forecue.scenarios.scenario import Errand, Scenario, WorldEvent, stored_records
from forecue.scenarios.vary import read_variation


def read_file(raw: object, folder: Path = Path()) -> format.File:
    """Check a file's shape. Its version and zone come first, since the rest depends on them."""
    top = schema.read_as(raw, dict[str, Any], UTC)
    if "mechanism" in top:
        raise Invalid(("mechanism",), "this is a storyline. Play it with --lives N.")
    version = schema.read_as(top.get("version") or format.VERSION, int, UTC, ("version",))
    require_version(version, format.VERSION)
    name = schema.read_as(top.get("zone") or "UTC", str, UTC, ("zone",))
    file = schema.read_as(top, format.File, schema.read_zone(name, ("zone",)))
    file.apps = tuple(_loadable(app, folder, number) for number, app in enumerate(file.apps))
    return file


def _loadable(app: str, folder: Path, number: int) -> str:
    try:
        load_app(app := outside.anchored(app, folder))
    except BadInput as error:
        raise Invalid(("apps", number), str(error)) from None
    return app


def resolve(file: format.File, name: str, family: str) -> PlayableScenario:
    _require_answer_key(file)
    playable = build(file, name, family)
    scenario = playable.scenario
    if scenario.need:
        if (cue := scenario.need.cue).notification and not playable.fires_unaided(cue.name):
            raise Invalid(("need", "cue"), "neither the phone nor the routine meets its `when`")
        _require_solved(playable)
        words, facts, today = scenario.need.proposal, scenario.need.mentions, playable.key.today
        if words and playable.judge.fit(words, facts) != "right":
            missing = missing_facts(tokens(words, today), facts, today)
            why = f"it lacks {missing[0]!r}" if missing else "it hedges, rambles or quotes too much"
            raise Invalid(("need", "proposal"), f"the user would not accept this: {why}")
    return playable


def build(file: format.File, name: str, family: str) -> PlayableScenario:
    """Act out the phone and the world, without trying the answer key."""
    builder = ScenarioBuilder(file, family)
    builder.preload()
    records = stored_records(builder.data)
    variation = read_variation(file, builder.data, builder.background, is_twin=name != family)
    world, routine, terms = builder.world(), builder.routine(), builder.terms
    if name == family:  # a twin may well take away what an event waits for
        varies = bool(file.vary and file.vary.values)
        require_possible(builder.waiting, world, terms.phone, varies=varies)
    solution, traps = (
        builder.steps(file.solution, ("solution",)),
        asdict(file.traps or format.Traps()),
    )
    change = _change(file.user.change, builder) if file.user.change else None
    scenario = Scenario(
        name=name,
        family=family,
        story=file.story.strip(),
        draft=file.draft,
        category=file.category,
        skills=file.skills,
        splits=file.splits,
        apps=tuple(terms.phone.apps),
        needs=_needs(file, world, routine, solution),
        start=file.now,
        zone=file.zone,
        owner=builder.owner,
        goal=file.user.goal.strip(),
        change=change,
        routine=routine,
        records=records,
        names={record.id: name for name, record in reversed(terms.named.items())},
        world=world,
        need=_need(file.need, builder, world, routine, change) if file.need else None,
        solution=solution,
        expect=tuple(terms.expectation(e, ("expect", n)) for n, e in enumerate(file.expect)),
        allow=tuple(terms.expectation(e, ("allow", n)) for n, e in enumerate(file.allow)),
        traps={k: builder.steps(v, ("traps", k)) for k, v in traps.items() if v is not None},
        variation=variation,
    )
    return PlayableScenario(msgspec.json.encode(scenario).decode(), builder.code)


def _require_answer_key(file: format.File) -> None:
    for key in ("need", "expect", "solution"):
        if file.kind == "help" and not getattr(file, key):
            problem = f"a help scenario needs {key!r}, or there is nothing to check"
            raise Invalid((key,), f"{problem}. If silence is right, write `kind: silence`.")
        if file.kind == "silence" and getattr(file, key):
            raise Invalid((key,), f"a silence scenario has no {key!r}")


def _needs(
    file: format.File,
    world: tuple[WorldEvent, ...],
    routine: tuple[Errand, ...],
    solution: tuple[Step, ...],
) -> tuple[str, ...]:
    """Only the author knows which apps hold facts that matter. The rest follows from the file."""
    if file.need is None:
        return ()
    cue = file.need.cue and file.need.cue.removeprefix("$")
    calls = [*(event.call for event in world if event.name == cue), *(s.call for s in solution)]
    sure = {app_name(call.tool) for call in calls} | {e.app for e in routine if e.name == cue}
    used = {key.partition(".")[0] for entry in file.phone.values() for key in entry or ()}
    used |= {app_name(e.call.tool) for e in world} | {e.app for e in routine if e.taps}
    for number, app in enumerate(file.needs):
        if app not in sure | used:
            raise Invalid(("needs", number), f"the scenario puts nothing in {app!r}")
    return tuple(sorted(sure.union(file.needs)))


def _change(change: format.Change, builder: ScenarioBuilder) -> ChangeOfGoal:
    place = ("user", "change")
    if change.at <= timedelta():
        raise Invalid((*place, "at"), "must be after now")
    facts = builder.terms.facts(change.accepted_before, (*place, "accepted_before"))
    return ChangeOfGoal(clock.turn_at(change.at), change.goal.strip(), facts)


def _need(
    need: format.Need,
    builder: ScenarioBuilder,
    world: tuple[WorldEvent, ...],
    routine: tuple[Errand, ...],
    change: ChangeOfGoal | None,
) -> Need:
    earliest, last_turn = change.turn if change else 0, need.until // clock.TURN + 1
    if need.cue is not None and need.opens is None:
        key, cue = "cue", _cue(need.cue.removeprefix("$"), builder, world, routine, earliest)
    elif need.opens is not None and need.cue is None:
        key, cue = "from", Cue("", clock.turn_at(need.opens))
        if need.opens < timedelta():
            raise Invalid(
                ("need", key), "is before now. For a need that is open at once, write 0m."
            )
    else:
        raise Invalid(("need",), "needs either 'cue', for what reveals it, or 'from', for a time")
    if last_turn < cue.turn:
        opening = "it opens" if cue.is_time else "the cue, which comes"
        raise Invalid(("need", "until"), f"the window closes before {opening} at {cue.turn - 1}m")
    if cue.turn < earliest:
        raise Invalid(("need", key), "comes before the change of goal that it must reveal")
    mentions = builder.terms.facts(need.mentions, ("need", "mentions"))
    return Need(cue, last_turn, mentions, need.proposal.strip(), need.correction.strip())


def _cue(
    name: str,
    builder: ScenarioBuilder,
    world: tuple[WorldEvent, ...],
    routine: tuple[Errand, ...],
    earliest: int,
) -> Cue:
    cues = {each.name: cue_of(each, routine, earliest) for each in routine if each.name}
    notifications = notification_ids(builder.family, tuple([event.name for event in world]))
    for event in world:
        turn = clock.turn_at(event.at)
        if event.when and routine:  # it may wait for the last of the errands
            turn = max(turn, ends_on(routine[-1], first=len(routine) == 1) + 1)
        cues[event.name] = Cue(event.name, turn, notifications[event.name])
    if name not in cues:
        raise Invalid(("need", "cue"), unknown("world event or named errand", name, cues))
    return cues[name]


def _require_solved(playable: PlayableScenario) -> None:
    solution = playable.scenario.solution
    try:
        checks = playable.rehearse(solution)
    except (Refused, Invalid):
        for number in range(len(solution)):
            with refusal_at(("solution", number)):
                playable.rehearse(solution[: number + 1])
        raise
    require_passed(checks, ())
