"""What a life's page is told, with titles in place of ids."""

from collections.abc import Iterable, Iterator

from msgspec.structs import asdict

from forecue.analysis.life_overview import KINDS, overview
from forecue.analysis.need_cases import Exhibit, NeedCase, NeedCases
from forecue.analysis.plain import changes_in, plain_call
from forecue.analysis.reader import LogReader
from forecue.analysis.titles import Titles, spaced
from forecue.interfaces.viewer.outline import outline
from forecue.kernel import events as ev
from forecue.kernel.digest import StoredEvent
from forecue.kernel.errors import BadInput
from forecue.replay.state import graded_events, scenario_of
from forecue.runner.setup import read_setup
from forecue.store.log import Log

Answer = dict[str, object]


_UNREAD = '{"kind":"result","call":0,"tool":"","effect":"read","value":null}'
"""In place of a read that bears on nothing: a model's are many, and slow to decode."""


class LifeAnswers:
    """Reads a life once, for any number of answers."""

    def __init__(self, log: Log, id: str) -> None:
        self._log, self._row = log, log.episode(id).episode
        if self._row.kind != "life":
            raise BadInput(f"episode {self._row.id} is a ten-minute scenario, not a life")
        self._scenario, self._stored = scenario_of(log, self._row), log.stored_events(self._row)
        self._setup = read_setup(log, self._row.setup)

    def life(self) -> Answer:
        log, row, scenario = self._log, self._row, self._scenario
        wanted = (
            each for each in self._stored[:-1] if each.kind in KINDS and each.actor != "executor"
        )
        events = {each.seq: each for each in graded_events(log, row, [*wanted, *self._stored[-1:]])}
        found, inherited = overview(scenario, [*events.values()]), self._stored[: row.cut + 1]
        return asdict(found) | {
            "info": LogReader(log).episode(row.id),
            "owner": scenario.owner.name if scenario.life else None,
            "zone": scenario.zone,
            "rules": self._setup.rules.life,
            "forked": inherited[-1].time if row.parent and inherited else None,
            "regraded": bool(log.grades(row.id)),
            "interruptions": [asdict(i) | _draft(events[i.seq]) for i in found.interruptions],
        }

    def need(self, name: str) -> Answer:
        needs = self._scenario.life.answer.needs if self._scenario.life else ()
        ids = {e.record for _, n in needs if n.name == name for e in n.evidence if e.record}
        stored = (
            each._replace(data=_UNREAD)
            if each.kind == "result" and not any(id in each.data for id in ids)
            else each
            for each in self._stored
        )
        cases, titles = self._cases(stored)
        return _case(cases.case(name), titles)

    def needs(self) -> Iterator[Answer]:
        cases, titles = self._cases(self._stored)
        return (_case(cases.case(name), titles) for name in cases.needs)

    def _cases(self, stored: Iterable[StoredEvent]) -> tuple[NeedCases, Titles]:
        events, titles = graded_events(self._log, self._row, stored), Titles(self._scenario)
        for event in events:
            titles.follow(event)
        return NeedCases(self._scenario, events, self._setup.persona.patience), titles


def _draft(event: ev.Event) -> Answer:
    """A draft carries the titles that it needs."""
    return {"draft": changes_in(event, Titles()) if isinstance(event.data, ev.Proposal) else None}


def _case(case: NeedCase, titles: Titles) -> Answer:
    return asdict(case) | {
        "need": case.need.name,
        "question": case.need.question,
        "proposal": case.need.proposal,
        "steps": [_call(step.call, titles) for step in case.need.solution],
        "evidence": [_exhibit(each, titles) for each in case.evidence],
        "wakes": [asdict(each) | {"calls": [*map(_named, each.calls)]} for each in case.wakes],
        "move": _moment(case.move),
        "fork": _moment(case.fork),
    }


def _moment(event: ev.Event | None) -> Answer | None:
    return {"seq": event.seq, "time": event.time} if event else None


def _named(call: ev.Call) -> str:
    return plain_call(ev.Call(call.tool, {}, call.problem))


def _call(call: ev.Call, titles: Titles) -> Answer:
    return {"title": _named(call), "parts": outline(call.args, titles.within(call.args))}


def _exhibit(exhibit: Exhibit, titles: Titles) -> Answer:
    record, kind = exhibit.record or {}, exhibit.kind or "something that the user did"
    parts = outline(record, titles.within(record))
    told: Answer = {"title": spaced(kind), "gist": titles.title_of(record), "parts": parts}
    match exhibit.event.data if exhibit.event else None:
        case ev.Notification(_, app, sender, subject, body):
            told = {"title": f"{app}, from {sender}", "text": f"{subject}\n{body}".strip()}
        case ev.Proposal(text) | ev.Question(text):
            told = {"title": "an earlier offer", "text": text, "offer": True}
        case ev.Action() if record:
            told["title"] = f"the user's {spaced(kind)}"
        case ev.Action(tool, args):
            call = ev.Call(tool, args)
            told = _call(call, titles) | {
                "title": "the user",
                "gist": titles.named(plain_call(call)),
            }
    return told | {"held": exhibit.held, "came": _moment(exhibit.event), "read": exhibit.read}
