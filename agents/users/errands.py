"""The scripted user's taps: errands, one after another, and a need met by hand."""

from collections import deque
from contextlib import suppress

from forecue.grading.answer_key import Step
from forecue.kernel import events as ev
from forecue.kernel.errands import opening
from forecue.kernel.errors import Invalid, Refused
from forecue.kernel.events import Call, Event
from forecue.kernel.json_values import substitute
from forecue.kernel.transitions import applied
from forecue.scenarios.playable import PlayableScenario
from forecue.scenarios.scenario import Errand

HOME, BACK = Call("phone__home"), Call("phone__back")


class ErrandRunner:
    def __init__(self, playable: PlayableScenario) -> None:
        self._playable = playable
        self.front: str | None = None
        self.errands = deque(playable.scenario.routine)
        self.taps_made = 0
        """Of the first errand, counting the one that opens its app."""
        self.own_writes: deque[Step] = deque()
        """Writes to do by hand. Each becomes an errand once those before it are done."""
        self.changed_something = False
        """By one of their own writes."""
        self._own_write: Step | None = None
        self._edits: list[ev.Edit] = []
        self._made: dict[str, str] = {}
        self._tried: Call | None = None

    def notice(self, event: Event) -> None:
        match event.data:
            case ev.Move(calls):
                self._start_own_write()
                self._tried = next(iter(calls), None)
            case ev.Display(app):
                self.front = None if app == "phone" else app
            case ev.Action(tool, args) if self.errands:
                self._follow(tool, args.get("app"), event.turn)
            case ev.Refusal() if self.errands and self._tried == self._taps()[self.taps_made]:
                self._end_errand()  # it can no longer be done
            case ev.Edit() as edit if self._own_write:
                self._edits.append(edit)
                self.changed_something |= not self.errands

    def _taps(self) -> tuple[Call, ...]:
        return opening(self.errands[0].app), *self.errands[0].taps

    def _follow(self, tool: str, app: str | None, turn: int) -> None:
        """An errand survives a visit to another app. After any other detour it starts again."""
        errand, taps = self.errands[0], self._taps()
        if tool == "phone__open_app":
            if app == errand.app and turn >= errand.turn:
                self.taps_made = 1
        elif tool == taps[self.taps_made].tool:
            self.taps_made += 1
        elif tool not in (HOME.tool, "phone__switch_app"):
            self.taps_made = 0
        if self.taps_made == len(taps):
            self._end_errand()

    def _end_errand(self) -> None:
        self.errands.popleft()
        self.taps_made = 0

    def next_tap(self, turn: int) -> Call | None:
        self._start_own_write()
        if not self.errands or turn < (errand := self.errands[0]).turn:
            return None
        if self.taps_made == 0:
            return HOME if self.front else opening(errand.app)
        if self.front != errand.app:
            return Call("phone__switch_app", {"app": errand.app})
        return self._taps()[self.taps_made]

    def take_on(self, own_writes: tuple[Step, ...]) -> None:
        self.own_writes = deque(own_writes)

    def drop_own_writes(self) -> None:
        self.own_writes.clear()
        if self._own_write and self.errands:
            self._end_errand()

    def _start_own_write(self) -> None:
        """Work out the next write's route, on the data as the earlier ones left it."""
        playable = self._playable
        while self.own_writes and not self.errands:
            assert playable.scenario.need
            data = playable.rehearsal.data
            for edit in self._edits:
                data, _ = applied(edit, data, playable.phone)
            if self._own_write and self._own_write.name and self._edits:
                self._made[self._own_write.name] = self._edits[-1].id
            self._own_write = self.own_writes.popleft()
            write = Call(
                self._own_write.call.tool, substitute(self._own_write.call.args, self._made)
            )
            app, ctx = (
                playable.phone.app_of(write.tool),
                playable.context(playable.scenario.need.until, ""),
            )
            with suppress(Refused, Invalid):
                self.errands.append(Errand("", 0, app.name, tuple(app.route_of(write, data, ctx))))
