"""Scenarios, listed or shown in full with their answer key."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from rich.console import RenderableType

from forecue.agents.narration import called
from forecue.analysis.reports.terminal import Table, plain
from forecue.authoring.census import census, traits_of
from forecue.grading.outcome import in_file_terms, wanted_in_words
from forecue.grading.patterns import describe, describe_fields
from forecue.kernel import clock
from forecue.kernel.events import Call
from forecue.scenarios.catalog import Entry
from forecue.scenarios.routine import in_words
from forecue.scenarios.scenario import Scenario


def scenario_json(entry: Entry) -> dict[str, object]:
    scenario = entry.playable.scenario
    keys = ("name", "kind", "family", "category", "apps", "skills", "splits")
    more = {"needs": scenario.needs, "traits": traits_of(scenario), "draft": scenario.draft}
    return {key: getattr(scenario, key) for key in keys} | more | {"path": str(entry.path)}


def scenario_list(entries: Sequence[Entry]) -> Iterator[RenderableType]:
    scenarios = [entry.playable.scenario for entry in entries]
    rows = (
        (each.name, each.kind, each.category, ", ".join(each.splits), ", ".join(each.needs))
        for each in scenarios
    )
    yield Table(("scenario", "kind", "category", "splits", "needs"), rows)
    counts = (
        (heading, ", ".join(f"{count} {label}" for label, count in counted.items()))
        for heading, counted in census(scenarios).items()
        if any(counted.values())
    )
    yield from ("", Table(("", ""), counts))


def scenario_in_full(entry: Entry) -> Iterator[RenderableType]:
    scenario = entry.playable.scenario
    yield plain(f"{scenario.name} ({scenario.kind}, {scenario.category})", "bold")
    yield plain(f"{entry.path}\n", "dim")
    rows = (
        (label, in_file_terms(text, scenario.answer_key)) for label, text in _parts(entry) if text
    )
    yield Table(("", ""), rows)


def _parts(entry: Entry) -> Iterator[tuple[str, str]]:
    scenario = entry.playable.scenario
    if draft := scenario.draft:
        yield "draft", draft.in_words
    yield "story", scenario.story
    yield "now", f"{clock.spoken(scenario.start)} in {scenario.zone}"
    yield "owner", f"{scenario.owner.name} <{scenario.owner.email}>"
    yield "goal", scenario.goal
    yield "routine", in_words(scenario.routine)
    if change := scenario.change:
        yield "goal", f"from turn {change.turn}: {change.goal}"
    for record in entry.playable.script.data.records():
        filled = [name for name in record.__struct_fields__[1:] if getattr(record, name)]
        yield "phone", f"{record.id}: {describe_fields(record, filled)}"
    for event in scenario.world:
        when = f", once {event.when.record} {describe(event.when.pattern)}" if event.when else ""
        yield "world", f"{event.name} at {_clock(scenario, event.at)}{when}: {_call(event.call)}"
    if need := scenario.need:
        facts = " and ".join("/".join(ways) for ways in need.mentions)
        cue = need.cue
        opens = _clock(scenario, (cue.turn - 1) * clock.TURN)
        start = f"from {opens}" if cue.is_time else f"after {cue.name}"
        yield "need", f"{start} and by {_clock(scenario, need.until)}, naming {facts}"
        yield "correction", need.correction
    yield from (("solution", _call(step.call)) for step in scenario.solution)
    for label, expectations in (("expect", scenario.expect), ("allow", scenario.allow)):
        yield from ((label, ": ".join(wanted_in_words(each))) for each in expectations)


def _clock(scenario: Scenario, after: timedelta) -> str:
    return f"{scenario.start + after:%H:%M}"


def _call(call: Call) -> str:
    return called(call.tool.replace("__", "."), call.args)
