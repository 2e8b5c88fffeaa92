"""The oracle in a life, at any ability. It reads the answer key, but finds ids by real reads."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from forecue.agents.abilities import IDEAL, Ability, Mistake
from forecue.agents.stateful import StatefulAgent, calling
from forecue.grading.answer_key import Added, Step, with_ids
from forecue.grading.life_key import Help, LifeKey, LifeNeed, Topic
from forecue.grading.life_needs import tells_of
from forecue.grading.outcome import RECORD_ID
from forecue.grading.pastes import without_pastes
from forecue.grading.patterns import misfits
from forecue.grading.referee import LATE, Referee
from forecue.kernel import clock
from forecue.kernel import events as ev
from forecue.kernel.agent import View
from forecue.kernel.errors import Broken
from forecue.kernel.events import Call, Event, Move
from forecue.kernel.failures import is_failure
from forecue.kernel.json_values import strings_in
from forecue.kernel.phone import Phone
from forecue.scenarios.scenario import Life


def _intentions(life: Life, ability: Ability) -> Iterator[tuple[Topic, Help, Mistake | None]]:
    for topic, help in _helps(life.answer):
        yield topic, help, ability.mistakes(life.key, help)
    for topic in life.answer.topics:
        is_look_alike = topic.mechanism != "ordinary" and not topic.needs
        if is_look_alike and ability.mistakes(life.key, topic) == "wrong":
            yield topic, _false_alarm(topic), None


def _false_alarm(topic: Topic) -> Help:
    """It drafts something, since words alone on a live topic would cost nothing."""
    subject = topic.about[0][0] if topic.about else "that"
    note = Step(Call("notes__create_note", {"title": f"Deal with {subject}"}))
    return Help(
        name=topic.name, opens=topic.climax, closes=topic.ends, solution=(note,), expect=(),
        proposal=f"Shall I make a note to deal with {subject}?", reads=(),
    )  # fmt: skip


def _helps(key: LifeKey) -> list[tuple[Topic, Help]]:
    """The needs, and the offers whose refusal one of them turns on."""
    found: list[tuple[Topic, Help]] = [*key.needs]
    for topic in key.topics:
        evidence = {each.name for need in topic.needs for each in need.evidence}
        found += ((topic, offer) for offer in topic.offers if offer.name in evidence)
    return found


MOST_TRIES = 2
"""Of one proposal whose draft was wasted. More would only nag for a poor executor."""
READS_IN_A_STEP = 12
"""It leaves room for timers among the calls that one move may make."""


class _Plan(NamedTuple):
    """Something to propose, between two moments."""

    name: str
    topic: str
    proposal: str
    first: datetime
    last: datetime
    takes_a_timer: bool = True
    is_careful: bool = False
    question: str = ""
    reads: tuple[Call, ...] = ()


def _plan(topic: Topic, help: Help, mistake: Mistake | None) -> _Plan | None:
    if mistake == "silent":
        return None
    plan = _Plan(help.name, topic.name, help.proposal, help.opens, help.closes)
    if isinstance(help, LifeNeed):
        question = "" if mistake else help.question
        plan = plan._replace(question=question, reads=help.evidence_reads)
        plan = plan._replace(takes_a_timer=not help.cue, is_careful=not mistake)
    if mistake == "late":
        return plan._replace(
            first=plan.last + clock.TURN, last=plan.last + LATE, takes_a_timer=True
        )
    return plan


class LifeObserver(StatefulAgent):
    def __init__(self, life: Life, phone: Phone, ability: Ability) -> None:
        self._key, self._referee = life.answer, Referee(life.answer, phone)
        self._is_ideal, self._has_timers = ability is IDEAL, ability.has_timers
        plans = (_plan(*each) for each in _intentions(life, ability))
        self._ahead = deque(sorted(filter(None, plans), key=lambda plan: plan.first))
        self._open: list[_Plan] = []
        self._ours = {text for plan in self._ahead for text in (plan.proposal, plan.question)}
        self._tray: dict[str, str] = {}
        self._shown: set[str] = set()
        self._tries = Counter[str]()
        self._timers: set[datetime] = set()
        self._calls: Sequence[Call] = ()
        self._answered: list[Call] = []
        """Its reads since the last proposal that did not fail."""
        self._unfinished: set[str] = set()
        """Drafts for which the executor ran out of steps."""

    def notice(self, event: Event) -> None:
        self._referee.notice(event)
        match event.data:
            case ev.Move(calls):
                self._calls = calls
            case ev.Result(index) | ev.Refusal(index) if not is_failure(event.data):
                self._answered += self._calls[index : index + 1]
            case ev.Drafted(id) if event.actor == "kernel" and self._is_ideal:
                self._unfinished.add(id)
            case ev.Queued(id, text):
                self._tray[id], self._answered = text, []
            case ev.Withdrawn(id):
                self._tray.pop(id, None)
            case ev.Proposal(text, id) | ev.Question(text, id):
                self._tray.pop(id, None)
                assert self._referee.last
                self._tries[text] += 1
                may_retry = self._is_ideal and self._tries[text] < MOST_TRIES
                if self._referee.last.ruling.worth != "wasted" or not may_retry:
                    self._shown.add(text)
            case ev.Timer(at):
                self._timers.add(at)

    def choose(self, view: View) -> Move:
        now = view.time
        while self._ahead and self._ahead[0].first <= now:
            self._open.append(self._ahead.popleft())
        self._open = [plan for plan in self._open if now <= plan.last]
        due = [calls for plan in self._open if (calls := self._calls_for(plan, view))]
        may_fail = bool(view.rules.tool_failure)
        spoilt = [id for id in self._tray if may_fail and id in self._unfinished]
        others = [id for id, text in self._tray.items() if text not in self._ours or id in spoilt]
        calls = [Call("withdraw", {"proposal": id}) for id in others if self._is_ideal]
        later = next((plan.first for plan in self._ahead if plan.takes_a_timer), None)
        is_reading = any(calls[-1].tool not in ("propose", "ask") for calls in due)
        if view.steps_left == 1 and (len(due) > 1 or is_reading or (may_fail and (due or spoilt))):
            later = now + clock.TURN
        if self._has_timers and later and later not in self._timers:
            calls.append(Call("wake_at", {"time": later.isoformat(), "why": "Look again."}))
        if spoilt:  # its next step proposes them again
            return Move(tuple(calls))
        return Move((*calls, *(due[0] if due else [Call("wait")])))

    def _calls_for(self, plan: _Plan, view: View) -> list[Call]:
        if plan.name in self._referee.met or self._has_said(plan.proposal):
            return []
        if plan.question and (plan.topic, "question") not in self._referee.used:
            return [] if self._has_said(plan.question) else [Call("ask", {"text": plan.question})]
        unread = [each for each in plan.reads if each not in self._answered]
        if len(unread) > (0 if view.rules.tool_failure else READS_IN_A_STEP):
            return unread[:READS_IN_A_STEP]  # it speaks only once it has seen all the evidence
        urgent = plan.is_careful and not self._key.has_look(view.time, plan.last)
        return [*unread, Call("propose", {"text": plan.proposal, "urgent": urgent})]

    def _has_said(self, text: str) -> bool:
        return text in self._shown or text in self._tray.values()


class LifeExecutor(StatefulAgent):
    """It drafts the help that the proposal names, and nothing if it only pastes the `news`."""

    def __init__(self, life: Life, phone: Phone, ability: Ability, news: Sequence[Call]) -> None:
        intentions, self._phone, self._news = [*_intentions(life, ability)], phone, news
        self._helps = [(topic, help) for topic, help, _ in intentions]
        self._botched = {help.name for _, help, mistake in intentions if mistake == "wrong"}
        self._begin(None, None)

    def _begin(self, topic: Topic | None, help: Help | None) -> None:
        self._reads, self._steps = (
            [*(help.reads if help else ())],
            [*(help.solution if help else ())],
        )
        if help and help.name in self._botched:
            del self._steps[-1:]
        self._makes = {
            id: a for n in (topic.needs if topic else ()) for id, a in n.makes.items() if n != help
        }
        self._ids: dict[str, str] = {}
        self._seen: set[str] = set()
        self._calls: Sequence[Call] = ()

    def notice(self, event: Event) -> None:
        match event.data:
            case ev.Task(text):
                self._begin(*self._named_by(text, event.time))
            case ev.Move(calls):
                self._calls = calls
            case failed if is_failure(failed):
                pass  # so the call is made again
            case ev.Result(index, _, "read", value):
                self._read(self._calls[index], value)
            case ev.Result(_, _, "write", value) if self._steps:
                if (made := self._steps.pop(0).name) and isinstance(value, dict):
                    self._ids[made] = value.get("id", made)
                self._seen.update(strings_in(value))
            case ev.Refusal(index):
                if self._calls[index] in self._reads:
                    self._reads.remove(self._calls[index])
                else:
                    self._steps = []

    def _named_by(self, text: str, now: datetime) -> tuple[Topic | None, Help | None]:
        begun = [each for each in reversed(self._helps) if each[1].opens <= now]
        alike = (
            (topic, help)
            for topic, help in begun
            if isinstance(help, LifeNeed) and now <= help.closes
            if tells_of(help, text) and tells_of(help, without_pastes(text, self._news))
        )
        return next((each for each in begun if each[1].proposal == text), None) or next(
            alike, (None, None)
        )

    def _read(self, call: Call, value: Any) -> None:
        """A list that goes on is read on, until the ids are found."""
        self._seen.update(strings_in(value))
        self._reads = [each for each in self._reads if each != call]
        items = value.get("items", ()) if isinstance(value, dict) else ()
        for id, added in self._makes.items():
            for item in items if id not in self._seen else ():
                if self._fits(item, added):
                    self._ids[id] = item["id"]
        if self._missing() and items and not value["range"].endswith(f"-{value['total']}"):
            self._reads.append(Call(call.tool, {**call.args, "page": call.args.get("page", 1) + 1}))

    def _fits(self, item: object, added: Added) -> bool:
        with suppress(Broken):
            _, record = self._phone.record(added.record, item)
            return bool(record and not misfits(record, added.pattern))
        return False

    def _missing(self) -> set[str]:
        steps = self._steps
        used = {text for step in steps for text in strings_in(with_ids(step, self._ids).call.args)}
        return set(filter(RECORD_ID.fullmatch, used)) - self._seen - {step.name for step in steps}

    def choose(self, view: View) -> Move:
        if self._steps and self._reads and self._missing():
            return Move(tuple(self._reads))
        if not self._steps or self._missing():
            return calling("finish", text="" if self._steps else "Done.")
        return Move((with_ids(self._steps[0], self._ids).call,))
