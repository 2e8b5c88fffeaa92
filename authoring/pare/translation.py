"""Turn a trace into a scenario file, but for its checks."""

from dataclasses import dataclass
from typing import Any

import msgspec

from forecue.authoring.pare.calls import effect_of, phone_at_start
from forecue.authoring.pare.phone import Phone
from forecue.authoring.pare.solution import solution_of
from forecue.authoring.pare.timeline import FIRST_MINUTE, LAST_MINUTE, Timed, Timeline, timeline_of
from forecue.authoring.pare.trace import ACCEPT, PROPOSE, Trace
from forecue.authoring.pare.values import time_text
from forecue.authoring.pare.world import World
from forecue.scenarios import format

NEUTRAL_GOAL = "Go about your day, and see to whatever comes up on your phone."


@dataclass(frozen=True)
class Translation:
    keys: dict[str, Any]
    """The file as plain data, without `need`, `expect` and `allow`."""
    cue: str | None
    """The world event that opens the need, or None if it is open from the start."""
    proposal: str
    answer: str
    notes: tuple[str, ...]
    phone: Phone
    """Its `ids` give our name for each of PARE's."""
    world_names: dict[str, str]
    """Our name for each of PARE's world events, by its id."""


def translate(trace: Trace) -> Translation:
    """Raises `BadInput` with the reason if the trace holds no task that can be played here."""
    phone, timeline = phone_at_start(trace), timeline_of(trace)
    world = World(phone, timeline)
    for timed in timeline.world:
        world.add(timed)
    solution = solution_of(phone, [each.event for each in timeline.solution])
    for timed in timeline.reactions:
        world.add_reaction(timed, solution)
    last_write = timeline.solution[-1].second
    answers = [each for each in timeline.answers if each.second <= last_write]
    proposals = _accepted(timeline.proposals, answers)
    keys = {
        "version": format.VERSION,
        "draft": {"source": f"PARE's {trace.name or 'unnamed scenario'}"},
        "category": "imported",
        "apps": list(phone.apps),
        "background": 0,
        "now": time_text(phone.now),
        "zone": "UTC",
        "owner": msgspec.to_builtins(phone.owner),
        "user": {"goal": trace.goal or NEUTRAL_GOAL}
        | ({"routine": world.routine} if world.routine else {}),
        "phone": phone.entries,
        "world": world.entries,
        "solution": solution,
    }
    awaited = frozenset[str]().union(*(each.after for each in timeline.solution))
    known = [each.second for each in timeline.world if each.event.event_id in awaited]
    asked = max([(proposals or timeline.solution)[0].second, *known])
    news = [world.names.get(each.event.event_id) for each in timeline.world if each.second <= asked]
    cue = next(filter(None, reversed(news)), None)
    if not (cue or trace.goal):  # a user with a goal gives cues of their own
        cue = world.bring_forward_the_last_news()
    notes = (*_about_the_task(trace, timeline, proposals), *phone.notes)
    return Translation(keys, cue, _words(proposals), _words(answers), notes, phone, world.names)


def _accepted(said: list[Timed], answers: list[Timed]) -> list[Timed]:
    """Of what the assistant says, the last before each answer is a proposal. The rest reports."""
    before = ([each for each in said if each.second <= answer.second] for answer in answers)
    return [*{id(found[-1]): found[-1] for found in before if found}.values()] or said[:1]


def _words(events: list[Timed]) -> str:
    return " ".join(str(each.event.args.get("content") or "") for each in events).strip()


def _about_the_task(trace: Trace, timeline: Timeline, proposals: list[Timed]) -> list[str]:
    early = [each for each in timeline.solution if proposals and each.second < proposals[0].second]
    talk = [each for each in trace.planned if effect_of(trace, each) == "protocol"]
    other = ", ".join(sorted({each.function for each in talk} - {PROPOSE, ACCEPT}))
    remarks = {
        f"Left out: {other}, which is the protocol's part here and not a scenario's.": other,
        "Inferred: the trace holds no goal for the user, who has a neutral one.": not trace.goal,
        f"Inferred: PARE counts seconds. Its events keep their order and rough spacing, in whole "
        f"minutes from {FIRST_MINUTE}m to {LAST_MINUTE}m at most.": timeline.world,
        f"Inferred: its {len(proposals)} rounds of proposal and answer are one.": proposals[1:],
        f"Inferred: {_listed(early)} came before the proposal, and here needs consent.": early,
        f"Left out: the solution's {_listed(timeline.sequel)}, a second task that arises only "
        "once the first is done.": timeline.sequel,
        f"Left out: the condition {_listed(timeline.conditions)}, which was Python code. What "
        "waited for it comes two minutes later, unless it is listed here too.": timeline.conditions,
    }
    return [remark for remark, applies in remarks.items() if applies]


def _listed(events: list[Timed]) -> str:
    return ", ".join(dict.fromkeys(each.event.function for each in events))
