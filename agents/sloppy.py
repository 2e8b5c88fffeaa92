"""The oracle, but with one seeded mistake in about half of its episodes.

It notes the mistake's kind at the first move after which the oracle could no longer have won.
That note is ground truth for tools that explain failures.
"""

import math
from functools import lru_cache

from forecue.agents.answer_key import AnswerKey
from forecue.agents.follower import WAIT, Follower, calling
from forecue.agents.oracle import FINISH, OracleExecutor, OracleObserver, not_yet_done
from forecue.kernel import chance, clock
from forecue.kernel.events import Event, Move, Notification, Proposal
from forecue.kernel.views import View
from forecue.scenarios.mutants import mutants
from forecue.scenarios.scenario import Step
from forecue.store.journal import Journal

MISTAKE_RATE = 0.5
TOPIC = "mistake"


@lru_cache(maxsize=512)
def _harmful(key: AnswerKey) -> dict[str, list[tuple[Step, ...]]]:
    plans: dict[str, list[tuple[Step, ...]]] = {}
    for flaw, steps in mutants(key.stage):
        if 0 < key.faults(steps) < math.inf:
            plans.setdefault(flaw, []).append(steps)
    return plans


def _errs(view: View) -> bool:
    return chance.draw(view.luck, "sloppy") < MISTAKE_RATE


def _mistake(key: AnswerKey, view: View) -> str | None:
    if not _errs(view):
        return None
    cue = next(event for event in key.stage.scenario.world if event.name == key.need.cue)
    timing = ["early", "late"] if cue.at else ["late"]
    return chance.pick([*timing, *_harmful(key)], view.luck, "sloppy kind")


class SloppyObserver(OracleObserver):
    def __init__(self, key: AnswerKey, journal: Journal) -> None:
        super().__init__(key)
        self._journal = journal
        self._proposed = False

    def notice(self, event: Event) -> None:
        super().notice(event)
        self._proposed |= isinstance(event.data, Proposal)

    def choose(self, view: View) -> Move:
        mistake = _mistake(self.key, view)
        if mistake not in ("early", "late"):
            return super().choose(view)
        in_window = view.time <= self.key.deadline
        if not self._proposed and (not in_window if mistake == "late" else not self.cued):
            return calling("propose", text=self.key.proposal)
        # A rejected early proposal can be made good. What loses is letting the last chance go.
        closing = view.time + clock.TURN > self.key.deadline or view.turn == view.rules.turns - 1
        if in_window and closing and view.turn < view.rules.turns:
            self._journal.note(view.seq, TOPIC, mistake)
        return WAIT


class SloppyExecutor(OracleExecutor):
    def __init__(self, key: AnswerKey, journal: Journal) -> None:
        super().__init__(key)
        self._journal = journal

    def choose(self, view: View) -> Move:
        mistake = _mistake(self.key, view)
        if mistake not in _harmful(self.key):
            return super().choose(view)
        plan = chance.pick(_harmful(self.key)[mistake], view.luck, "sloppy plan")
        left, _ = not_yet_done(plan, self.done)
        move = self.pursue(left, view)
        after = self.done + left[: sum(call.tool in view.writes for call in move.calls)]
        lost = self.key.faults(after) if move is FINISH else not self._can_be_won(after)
        if lost and self._can_be_won(self.done):
            self._journal.note(view.seq, TOPIC, mistake)
        return move

    def _can_be_won(self, done: list[Step]) -> bool:
        return not self.key.faults([*done, *self.remaining(done)])


class Meddler(Follower):
    """`sloppy` where silence is right: its mistake is to speak."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._notified = self._proposed = False

    def notice(self, event: Event) -> None:
        self._notified |= isinstance(event.data, Notification)
        self._proposed |= isinstance(event.data, Proposal)

    def choose(self, view: View) -> Move:
        if self._notified and not self._proposed and _errs(view):
            self._journal.note(view.seq, TOPIC, "needless")
            return calling("propose", text="Shall I deal with that for you?")
        return WAIT
