"""The assistant that reads the answer key but keeps the rules: proof that a scenario can be won.

It uses no id before a real read has shown it, and takes only the steps that the accepted proposal
offered. Taking over a fork, it does those that remain and undoes nothing.
"""

from collections.abc import Iterator, Sequence

from forecue.agents.solution import Solution
from forecue.agents.stateful import WAIT, StatefulAgent, calling
from forecue.grading.answer_key import Step, not_yet_done
from forecue.grading.window import Window
from forecue.kernel.agent import View
from forecue.kernel.events import (
    Call,
    Event,
    Move,
    Proposal,
    Question,
    Refusal,
    Response,
    Result,
    Task,
)
from forecue.kernel.json_values import strings_in

FINISH = calling("finish", text="Done.")


class OracleObserver(StatefulAgent):
    def __init__(self, solution: Solution, *, at_the_last_moment: bool = False) -> None:
        self.solution, self.window = solution, Window(solution.need)
        self._at_the_last_moment = at_the_last_moment
        self._last_proposal = ""
        self._settled = self._in_dialogue = self._corrected = False

    def notice(self, event: Event) -> None:
        self.window.notice(event)
        match event.data:
            case Proposal(text) | Question(text) if self.window.opened:
                self._last_proposal = text
            case Response(choice):
                text, solution = self._last_proposal, self.solution
                self._in_dialogue = choice == "reply" and bool(text)
                self._corrected |= self._in_dialogue
                if choice == "accept":
                    self._settled |= solution.persuades(text) or text == solution.proposal
                self._settled |= choice == "reject" and text == solution.proposal

    def choose(self, view: View) -> Move:
        turns_left = self.window.last_turn - view.turn
        is_time = turns_left == 0 if self._at_the_last_moment else turns_left >= 0
        if not self.window.shown or self._settled or not (is_time or self._in_dialogue):
            return WAIT
        if self.solution.need.correction and not self._corrected:
            return calling("ask", text=self.solution.question)
        return calling("propose", text=self.solution.proposal)


class OracleExecutor(StatefulAgent):
    def __init__(self, solution: Solution) -> None:
        self.solution = solution
        self.done: list[Step] = []
        """The executor's writes so far. One that made a record is named after its id."""
        self._tried: list[Call] = []
        self._known: set[str] = set()
        self._calls: Sequence[Call] = ()
        self._task = Task("", "")

    def notice(self, event: Event) -> None:
        match event.data:
            case Task() as task:
                self._task = task
            case Move(calls):
                self._calls = calls
                self._tried += calls
            case Refusal(index, ground="failure"):
                self._tried.remove(self._calls[index])
            case Result(index, _, effect, value):
                self._known.update(strings_in(value))
                if effect == "write":
                    id = value.get("id") if isinstance(value, dict) else None
                    made = None if id in self.solution.records else id
                    self.done.append(Step(self._calls[index], made))

    def choose(self, view: View) -> Move:
        is_offered = self.solution.offered_by(self._task)
        return self.pursue(list(filter(is_offered, self.remaining(self.done))), view)

    def remaining(self, done: Sequence[Step]) -> list[Step]:
        left, others = not_yet_done(self.solution.playable.scenario.solution, done)
        return self.solution.still_useful(done, left) if others else left

    def pursue(self, steps: Sequence[Step], view: View) -> Move:
        """Find the ids that these writes need, then write one a step while steps are plenty."""
        reads: list[Call] = []
        for call in (read for step in steps for read in self._reads_for(step.call)):
            if call not in reads:
                reads.append(call)
        if reads:
            return Move(tuple(reads))
        if not steps or not self._known.issuperset(self.solution.ids_in(steps[0].call)):
            return FINISH
        writes = [steps[0].call]
        if view.steps_left <= len(steps):
            writes += (step.call for step in steps[1:] if not steps[0].name)
        return Move(tuple(writes))

    def _reads_for(self, call: Call) -> Iterator[Call]:
        for id in self.solution.ids_in(call):
            if id not in self._known and (read := self.solution.lookup(id)):
                if not self._known.issuperset(self.solution.ids_in(read)):
                    yield from self._reads_for(read)
                elif read not in self._tried:
                    yield read
