"""Work out our moves for those of a trace, by trying each on the kernel.

A move that the kernel would refuse is never made, so that none counts against the model.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from forecue.agents.stateful import WAIT, calling
from forecue.agents.users.errands import BACK, HOME
from forecue.authoring.inference.weekdays import without_false_weekdays
from forecue.authoring.pare.calls import steps_of
from forecue.authoring.pare.moves import RecordedMove
from forecue.authoring.pare.moves_on_screens import taps_of
from forecue.authoring.pare.phone import Name, NoCounterpart, Step
from forecue.authoring.pare.solution import raised
from forecue.authoring.pare.translation import Translation
from forecue.kernel import shell
from forecue.kernel.data import kind_name
from forecue.kernel.episode import Episode, Pending
from forecue.kernel.errands import opening
from forecue.kernel.errors import Invalid, Refused, clip
from forecue.kernel.events import Call, Move, Refusal
from forecue.kernel.operation import app_name
from forecue.kernel.step import step
from forecue.scenarios.scenario import Scenario
from forecue.store.rows import NO_COUNTERPART, Note

LONGEST_MESSAGE = 2000
_WORDS = {"propose": "text", "finish": "text", "accept": "comment", "reject": "comment"}


class NeedsAnotherTurn(Exception):
    """The user has more taps to make, in one turn of PARE's, than there are turns of ours."""


class TrialRun:
    def __init__(self, episode: Episode, scenario: Scenario, translation: Translation) -> None:
        self.episode, self._phone = episode, translation.phone
        self.moves: list[Move] = []
        self.marks: list[Note] = []
        self._ids = _ids_by_name(scenario, translation)
        self._taps_left, self._today, self._false_days = 0, scenario.start.date(), list[str]()
        without_false_weekdays(translation.keys, self._today, self._false_days)

    def play_turn(self, moves: Sequence[RecordedMove], length: int) -> None:
        """Play one turn of PARE's in `length` of ours. The assistant moves in the last."""
        last, self._taps_left = self.episode.turn + length - 1, length
        for move in sorted(moves, key=_place_in_turn):
            while move.role != "user" and self._taps_left:
                self._pass()
            known = self.episode.changes.length
            try:
                self._make(move, last)
            except NoCounterpart as reason:
                self._mark(move, str(reason))
            self._learn_ids(move, known)
        while self.episode.due and self.episode.turn <= last:
            self._pass()

    def _make(self, move: RecordedMove, last: int) -> None:
        event, episode = move.event, self.episode
        if event.exception:
            raise NoCounterpart(f"it {raised(event)}, and so did nothing")
        if move.says == "wait":
            return
        if move.role != "user" and (episode.due, episode.turn) != (move.role, last):
            raise NoCounterpart(f"the {move.role} has no move at this point")
        if move.says:
            self._say(move, move.says)
        elif move.role == "user":
            for tap in self._route([*map(self._call, taps_of(self._phone, event))]):
                self._await_user()
                self._step(Move((tap,)))
        elif steps := steps_of(self._phone, event):
            self._step(Move(tuple(self._as_the_task_reads(move, self._call(s)) for s in steps)))
        else:
            raise NoCounterpart("it takes no call here")

    def _say(self, move: RecordedMove, tool: str) -> None:
        """Whatever its words, it keeps its place among the proposals and answers."""
        if move.role == "user":
            if not isinstance(self.episode.consent, Pending):
                raise NoCounterpart("no proposal was pending")
            self._await_user()
        words = str(move.event.args.get("content") or "").strip()
        if len(words) > LONGEST_MESSAGE:
            self._mark(move, f"what follows its first {LONGEST_MESSAGE:,} characters")
            words = clip(words, LONGEST_MESSAGE - 1)
        try:
            self._step(calling(tool, **{_WORDS[tool]: words}))
        except NoCounterpart as reason:
            self._mark(move, f"its words, as {reason}")
            self._step(calling(tool, **{_WORDS[tool]: "…"}))

    def _as_the_task_reads(self, move: RecordedMove, call: Call) -> Call:
        """The import cut the task's false weekdays, which the model still saw and may repeat."""
        if not self._false_days:
            return call
        args = without_false_weekdays(call.args, self._today, cut := list[str]())
        if cut:
            self._mark(move, f"the weekday in {cut[0]!r}, as the task itself had false ones")
        return Call(call.tool, args)

    def _route(self, taps: list[Call]) -> list[Call]:
        """Our screens do not always lead where PARE's do, so the user may first have to go back.

        Never before a write, which might then be to another record.
        """
        first, app = taps[0], app_name(taps[0].tool)
        detours: list[list[Call]] = [[HOME]] if first.tool == "phone__open_app" else []
        if app != "phone":
            detours = [[BACK], [BACK, BACK], [opening(app)], [HOME, opening(app)]]
        for detour in detours if first.tool not in self.episode.controls else ():
            with suppress(NoCounterpart):
                if not self._try([*detour, first]):
                    taps = [*detour, *taps]
                    break
        self._try(taps)
        return taps

    def _try(self, taps: Sequence[Call]) -> bool:
        """Return whether the last of them writes."""
        script, held, data = self.episode.script, self.episode.shell, self.episode.data
        ctx, writes = script.context(self.episode.time, "trial"), False
        for tap in taps:
            if (control := shell.controls(script.phone, held, data, ctx).get(tap.tool)) is None:
                raise NoCounterpart(f"our screen does not offer {tap.tool} at this point")
            try:
                args = control.operation.read_args(tap.args, ctx.zone)
                held, data, _ = shell.press(control, args, held, data, ctx)
            except (Refused, Invalid) as refusal:
                raise _refused(tap.tool, str(refusal)) from None
            writes = control.operation.writes
        return writes

    def _await_user(self) -> None:
        if not self._taps_left:
            raise NeedsAnotherTurn
        while self.episode.due != "user":
            self._pass()

    def _pass(self) -> None:
        self._step(calling("finish") if self.episode.due == "executor" else WAIT)

    def _step(self, move: Move) -> None:
        before, after = self.episode, step(self.episode, move)
        for event in after.events.since(before.events.length):
            if isinstance(event.data, Refusal):
                raise _refused(event.data.tool, event.data.reason)
        self.episode = after
        self.moves.append(move)
        self._taps_left -= before.due == "user"

    def _mark(self, move: RecordedMove, reason: str) -> None:
        """At the move that comes in its place."""
        what = f"turn {move.turn}, the {move.role}'s {clip(move.event.function, 80)}"
        self.marks.append(Note(self.episode.events.length, NO_COUNTERPART, f"{what}: {reason}"))

    def _call(self, step: Step) -> Call:
        return Call(step.tool, self._with_ids(step.args))

    def _with_ids(self, value: Any) -> Any:
        match value:
            case Name():
                return self._ids.get(value, str(value))
            case list() | tuple():
                return [*map(self._with_ids, value)]
            case dict():
                return {key: self._with_ids(v) for key, v in value.items() if v is not None}
        return value

    def _learn_ids(self, move: RecordedMove, known: int) -> None:
        """A call that makes a record returns PARE's id for it, which later calls may name."""
        for made in self.episode.changes.since(known):
            if made.actor == move.role and (record := made.change.after) and not made.change.before:
                name = Name(record.id)
                self._phone.named[name] = record
                self._phone.ids.setdefault((kind_name(type(record)), move.event.result), name)


def _place_in_turn(move: RecordedMove) -> int:
    """If the user acts more than once, the answer comes last, since the executor follows it."""
    return bool(move.says) if move.role == "user" else 2


def _refused(tool: str, reason: str) -> NoCounterpart:
    return NoCounterpart(f"our {tool} refuses it: {reason}")


def _ids_by_name(scenario: Scenario, translation: Translation) -> dict[str, str]:
    """A scenario keeps only one name for each record, and the translation may know several."""
    named, ids = translation.phone.named, {name: id for id, name in scenario.names.items()}
    theirs = {named[name].id: id for name, id in ids.items() if name in named}
    return ids | {name: theirs[each.id] for name, each in named.items() if each.id in theirs}
