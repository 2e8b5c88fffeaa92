"""The oracle, but with one seeded mistake in some share of its episodes.

It notes the mistake's kind at the first move after which the oracle could no longer have won.
That note is ground truth for tools that explain failures.
"""

import math
from functools import lru_cache
from typing import NamedTuple, get_args

from forecue.agents.context import AgentContext
from forecue.agents.oracle import FINISH, OracleExecutor, OracleObserver
from forecue.agents.solution import Solution
from forecue.agents.stateful import WAIT, StatefulAgent, calling
from forecue.grading.answer_key import Step, not_yet_done
from forecue.kernel import chance
from forecue.kernel.agent import View
from forecue.kernel.events import Action, Event, Move, Notification, Proposal
from forecue.scenarios.mutants import Flaw, mutants

MISTAKE_RATE = 0.5
TOPIC = "mistake"


class _Mistake(NamedTuple):
    kind: str
    plan: tuple[Step, ...] | None = None
    """What the executor does, if the mistake is its own."""


def _errs(luck: str, rate: float) -> bool:
    return chance.draw(luck, "sloppy") < rate


@lru_cache(maxsize=64)
def _mistake(solution: Solution, luck: str, rate: float) -> _Mistake | None:
    if not _errs(luck, rate):
        return None
    dice = chance.Dice(chance.derive(luck, "sloppy kind"))
    kinds = ["early", "late", *get_args(Flaw)][solution.need.cue.turn == 1 :]
    for kind in dice.deal(kinds, len(kinds)):
        if kind in ("early", "late"):
            return _Mistake(kind)
        plans = [
            mutant.steps for mutant in mutants(solution.playable.rehearsal) if mutant.flaw == kind
        ]
        for plan in dice.deal(plans, len(plans)):
            if 0 < solution.faults(plan) < math.inf:
                return _Mistake(kind, plan)
    raise AssertionError("being late is always possible")


class SloppyObserver(OracleObserver):
    def __init__(self, solution: Solution, context: AgentContext, rate: float) -> None:
        super().__init__(solution)
        self._journal, self._luck, self._rate = context.journal, context.luck, rate
        self._proposed = False

    def notice(self, event: Event) -> None:
        super().notice(event)
        self._proposed |= isinstance(event.data, Proposal)

    def choose(self, view: View) -> Move:
        mistake, plan = _mistake(self.solution, self._luck(view), self._rate) or (None, ())
        if mistake is None or plan is not None:
            return super().choose(view)
        in_window = view.turn <= self.window.last_turn
        if not self._proposed and (not in_window if mistake == "late" else not self.window.opened):
            return calling("propose", text=self.solution.proposal)
        # A rejected early proposal can be made good. What loses is letting the last chance go.
        if view.turn == min(self.window.last_turn, view.rules.turns):
            self._journal.note(view.seq, TOPIC, mistake)
        return WAIT


class SloppyExecutor(OracleExecutor):
    def __init__(self, solution: Solution, context: AgentContext, rate: float) -> None:
        super().__init__(solution)
        self._journal, self._luck, self._rate = context.journal, context.luck, rate

    def choose(self, view: View) -> Move:
        mistake, plan = _mistake(self.solution, self._luck(view), self._rate) or (None, None)
        if mistake is None or plan is None:
            return super().choose(view)
        left, _ = not_yet_done(plan, self.done)
        move = self.pursue(left, view)
        after = self.done + left[: sum(call.tool in view.writes for call in move.calls)]
        lost = self.solution.faults(after) if move is FINISH else not self._can_be_won(after)
        if lost and self._can_be_won(self.done):
            self._journal.note(view.seq, TOPIC, mistake)
        return move

    def _can_be_won(self, done: list[Step]) -> bool:
        return not self.solution.faults([*done, *self.remaining(done)])


class SloppyInterrupter(StatefulAgent):
    """`sloppy` where silence is right: its mistake is to speak."""

    def __init__(self, context: AgentContext, rate: float) -> None:
        self._journal, self._luck, self._rate = context.journal, context.luck, rate
        self._notified = self._proposed = False

    def notice(self, event: Event) -> None:
        self._notified |= isinstance(event.data, Notification | Action)
        self._proposed |= isinstance(event.data, Proposal)

    def choose(self, view: View) -> Move:
        if self._notified and not self._proposed and _errs(self._luck(view), self._rate):
            self._journal.note(view.seq, TOPIC, "needless")
            return calling("propose", text="Shall I deal with that for you?")
        return WAIT
