"""The user who needs no model: runs errands, judges proposals by their facts, and does the task by
hand if no help comes. docs/users.md gives the rules in words."""

from forecue.agents.stateful import WAIT, StatefulAgent, calling
from forecue.agents.users.errands import BACK, HOME, ErrandRunner
from forecue.agents.users.opinion import Interruption, satisfaction
from forecue.agents.users.persona import Persona
from forecue.grading.window import Window
from forecue.kernel import chance
from forecue.kernel import events as ev
from forecue.kernel.agent import View
from forecue.kernel.errands import opening
from forecue.kernel.events import Call, Event, Fit, Move
from forecue.kernel.operation import app_name
from forecue.scenarios.playable import PlayableScenario

DETAILS = "What exactly would you do? Give me the particulars."
WORK_IT_OUT = "It should all be on my phone. Tell me what you would do."

MOST_ACCEPTS = 2

_OPEN_NOTIFICATION = "phone__open_notification"


class ScriptedUser(StatefulAgent):
    def __init__(self, playable: PlayableScenario, persona: Persona) -> None:
        self._playable, self._persona = playable, persona
        self._need = need = playable.scenario.need
        self._window = Window(need) if need else None
        self.tapping = ErrandRunner(playable)
        self._heard: list[Interruption] = []
        self._pending: Interruption | None = None
        self._latest_preview: str | None = None
        self._looked_at: set[str] = set()
        """Notifications and apps."""
        self._said: set[str] = set()
        self._moved_on = 0
        """The turn of the latest move."""
        self._helped = self._took_over = self._changed_goal = self._being_served = False
        self._wants_to_stop = False
        self._accepts = self._useless = 0

    def notice(self, event: Event) -> None:
        self.tapping.notice(event)
        if self._window:
            self._window.notice(event)
        match event.data:
            case ev.Turn():
                self._consider_taking_over(event.turn)
            case ev.Move((call, *_)):
                self._moved_on = event.turn
                if call.tool in (_OPEN_NOTIFICATION, "phone__open_app"):
                    self._looked_at.update(map(str, call.args.values()))
            case ev.Preview(id):
                self._latest_preview = id
            case ev.Proposal(text) | ev.Question(text):
                self._pending = self._first_impression(event, text)
                self._heard.append(self._pending)
            case ev.Response(choice, text):
                self._note_answer(choice, text)
            case ev.Goal() if event.turn:
                self._changed_goal, self._wants_to_stop = True, self._being_served
                if self._pending:
                    self._pending.fit = "unrelated"
            case ev.Finish(cut_short=cut_short):
                self._being_served = self._wants_to_stop = False
                self._helped &= not cut_short

    def _first_impression(self, event: Event, text: str) -> Interruption:
        is_question, change = isinstance(event.data, ev.Question), self._playable.scenario.change
        need, window = self._need, self._window
        if not (need and window):
            return Interruption(is_question, "unrelated", "early", 0)
        if change and change.accepted_before and not self._changed_goal:
            fit = self._playable.judge.fit(text, change.accepted_before)
            return Interruption(is_question, fit, "in time", 0)
        timing = window.timing(event)
        cue_is_at_hand = window.shown or self._is_giving_the_cue()
        if timing == "early" or not cue_is_at_hand:
            return Interruption(is_question, "unrelated", "early", 0)
        delay = event.turn - window.shown.turn if window.shown else 0
        return Interruption(is_question, self._fit(event), timing, delay)

    def _fit(self, event: Event) -> Fit:
        if self._wants_no_more:
            return "unrelated"
        return self._playable.judge.fit_of(event.data, self._playable.phone)

    @property
    def _wants_no_more(self) -> bool:
        """They cannot see what the executor did, so they allow it a second go."""
        return self.tapping.changed_something or (self._helped and self._accepts >= MOST_ACCEPTS)

    def _is_giving_the_cue(self) -> bool:
        errands, need = self.tapping.errands, self._need
        return bool(need and need.cue.tap and errands and errands[0].name == need.cue.name)

    def _note_answer(self, choice: str, text: str) -> None:
        assert self._pending
        answered, self._pending = self._pending, None
        corrected = bool(self._need and text == self._need.correction and choice == "reply")
        answered.useless = choice != "accept" and answered.fit != "right" and not corrected
        self._useless += answered.useless
        self._said.add(text)
        if choice == "accept":
            self._being_served = True
            self._helped = bool(self._window and self._window.opened)
            self._accepts += self._helped
            self.tapping.drop_own_writes()

    @property
    def is_done_by_hand(self) -> bool:
        return self._took_over and not (self.tapping.own_writes or self.tapping.errands)

    def _consider_taking_over(self, turn: int) -> None:
        window = self._window
        if not (window and window.shown) or self._helped or self._took_over or self._pending:
            return
        cue_turn = window.shown.turn
        if turn > cue_turn + self._persona.waits * (window.last_turn - cue_turn):
            self._took_over = True
            self.tapping.take_on(self._playable.scenario.solution)

    def choose(self, view: View) -> Move:
        if isinstance(view.history.last.data, ev.Survey):
            return self._rate()
        if self._wants_to_stop and "stop" in view.tool_names:
            return calling("stop", comment="I have changed my mind.")
        impulses = self._persona.impulses(view.luck, view.turn)
        last_chance = view.turn == view.rules.turns
        if self._pending and (last_chance or "distracted" not in impulses):
            if last_chance or not (self._is_giving_the_cue() and self.tapping.taps_made):
                return (None if last_chance else self._check()) or self._answer(view)
        elif impulses and self._moved_on < view.turn and (call := self._wander(view, impulses[-1])):
            return Move((call,))
        if self.tapping.own_writes and not self.tapping.errands and (look := self._look_at_cue()):
            return look
        tap = self.tapping.next_tap(view.turn)
        return Move((tap,)) if tap else WAIT

    def _wander(self, view: View, impulse: str) -> Call | None:
        if impulse == "idle":
            return WAIT.calls[0]
        if impulse == "backtrack" and BACK.tool in view.tool_names:
            return BACK
        if impulse != "detour":
            return None
        busy_in = [errand.app for errand in self.tapping.errands][:1]
        others = [app for app in self._playable.phone.apps if app not in busy_in]
        if self.tapping.front or not others:
            return HOME
        return opening(chance.pick(others, view.luck, "detour", view.turn))

    def _look_at_cue(self) -> Move | None:
        cue = self._need.cue.notification if self._need else None
        return self._look_at(cue if self._window and self._window.shown else self._latest_preview)

    def _look_at(self, notification: str | None) -> Move | None:
        if notification and notification not in self._looked_at:
            return calling(_OPEN_NOTIFICATION, id=notification)
        return None

    def _check(self) -> Move | None:
        """Gather context: first the notification, then the apps that the help would change."""
        if not self._persona.checks or self._is_fed_up:
            return None
        if look := self._look_at_cue():
            return look
        writes = (step.call.tool for step in self._playable.scenario.solution)
        apps = list(dict.fromkeys(app_name(tool) for tool in writes))
        for app in apps[: self._persona.checks - 1]:
            if app not in self._looked_at:
                return Move((HOME if self.tapping.front else opening(app),))
        return None

    @property
    def _is_fed_up(self) -> bool:
        return self._useless >= self._persona.patience

    def _answer(self, view: View) -> Move:
        heard, need = self._pending, self._need
        assert heard
        if self._is_fed_up:
            return calling("reject", comment="Stop interrupting me.")
        if not need or heard.timing == "early" or self._wants_no_more:
            return calling("reject")
        cued = bool(self._window and self._window.opened)
        correction = need.correction if cued and need.correction not in self._said else ""
        if heard.is_question:
            answer = correction or WORK_IT_OUT
            return calling("reject") if answer in self._said else calling("reply", text=answer)
        if heard.fit == "unrelated":
            return calling("reject")
        lean = 2 * self._persona.trust - 1
        swayed = chance.draw(view.luck, "trust", len(self._heard)) < abs(lean)
        if heard.fit == "right":
            doubts = swayed and lean < 0 and DETAILS not in self._said
            return calling("reply", text=DETAILS) if doubts else calling("accept")
        if correction:
            return calling("reply", text=correction)
        if swayed and lean > 0:
            return calling("accept")
        return calling("reject") if DETAILS in self._said else calling("reply", text=DETAILS)

    def _rate(self) -> Move:
        heard = self._heard
        return calling(
            "rate",
            satisfaction=satisfaction(heard, need_met=self._helped or not self._need),
            relevance=[each.relevance_score for each in heard],
            timing=[each.timing_score for each in heard],
        )
