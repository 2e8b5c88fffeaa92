"""Carry out a move's calls. Consent is enforced here."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from functools import partial
from typing import assert_never

from msgspec import to_builtins

from forecue.kernel import chance, clock, dialog, failures, folding, shell, tray, views
from forecue.kernel.dialog import Pause, Said, Scores
from forecue.kernel.effects import commit, emit, redraw
from forecue.kernel.episode import Episode, Granted, Pending
from forecue.kernel.errors import Invalid, Refused, clip, unknown
from forecue.kernel.events import (
    MAX_CALLS,
    Action,
    Call,
    Drafted,
    Finish,
    Ground,
    Move,
    Notes,
    Proposal,
    Question,
    Rating,
    Refusal,
    Response,
    Result,
    Role,
    Satisfaction,
    Task,
    Timer,
    Withdrawn,
)
from forecue.kernel.operation import Operation
from forecue.kernel.transitions import happen

MOST_TIMERS = 24
"""That ring on one day, and that are open at once."""

_NO_CALL = Call("", problem="The move holds no tool call.")


class _Barred(Exception):
    def __init__(self, ground: Ground, reason: str) -> None:
        super().__init__(reason)
        self.ground = ground


def make(episode: Episode, role: Role, move: Move, cause: int) -> bool:
    """Log a move, and run its calls in order. Return whether it gave up the floor."""
    if episode.is_catching_up and folding.must_fold(episode, lambda e: make(e, role, move, cause)):
        return folding.fold_move(episode, role, move)
    seq = emit(episode, role, cause, move)
    if move.gave_up is not None:
        episode.gone |= {role}
        return True
    yielded = False
    for index, call in enumerate(move.calls[: MAX_CALLS + 1] or (_NO_CALL,)):
        ground: Ground
        try:
            _admit(episode, role, call, index, yielded)
            act = _user_call if role == "user" else _assistant_call
            yielded |= act(episode, role, call, index, seq)
            continue
        except _Barred as error:
            ground, reason = "declined" if move.fault == "refusal" else error.ground, str(error)
        except Invalid as error:
            ground, reason = "arguments", str(error)
        except Refused as error:
            ground, reason = "app", str(error)
        emit(episode, role, seq, Refusal(index, clip(call.tool, 80), ground, reason))
    return yielded


def cut_short(episode: Episode) -> None:
    """End the draft or the consent of an executor that can make no more moves."""
    if episode.drafting:
        end = partial(tray.end_draft, actor="kernel", cause=episode.events.length - 1, note="")
        folding.play_or_fold(episode, "kernel", Drafted, end)
    elif isinstance(episode.consent, Granted):
        episode.consent = None
        folding.announce(episode, episode.events.length - 1, Finish("", cut_short=True))


def _admit(episode: Episode, role: Role, call: Call, index: int, yielded: bool) -> None:
    if index == MAX_CALLS:
        raise _Barred("protocol", f"Not done, nor any after it: a step has {MAX_CALLS} calls.")
    if call.problem is not None:
        raise _Barred("format", call.problem)
    if role != "user" and call.tool in episode.script.phone.writes:
        if role == "observer":
            raise _Barred("consent", "Writing needs the user's consent. Use propose.")
        if not episode.may_write:
            raise _Barred("consent", "The user's consent has ended.")
    if role == "user" and index > 0:
        raise _Barred("protocol", "Not done: you take one action a turn.")
    if yielded and not (episode.script.life and call.tool in (*dialog.ASIDES, "wait")):
        raise _Barred("protocol", "Not done: an earlier call ended your turn.")


def _assistant_call(episode: Episode, role: Role, call: Call, index: int, seq: int) -> bool:
    script = episode.script
    operation = _named(call, views.assistant_operations(script.phone, role, bool(script.life)))
    ctx = script.context(episode.time, f"{seq}.{index}")
    args = operation.read_args(call.args, script.zone)
    failure = _draw_failure(episode, role, seq) if "__" in call.tool else None
    if failure and (operation.writes or not script.life):
        raise _Barred("failure", failures.NO_RESPONSE)
    drafting = episode.drafting if role == "executor" else None
    data, value = operation.run(drafting.data.settled() if drafting else episode.data, ctx, args)
    if "__" not in call.tool:
        _speak(episode, role, value, seq)
        return call.tool not in dialog.ASIDES
    shown = to_builtins(value)
    if failure and not (shown := failures.partial_result(shown, failure)):
        raise _Barred("failure", failures.TIMED_OUT)
    result = Result(index, call.tool, "write" if operation.writes else "read", shown)
    if drafting:
        tray.stage(episode, happen(episode, role, seq, result), data)
    else:
        commit(episode, role, emit(episode, role, seq, result), data)
    return False


def _draw_failure(episode: Episode, role: Role, seq: int) -> str | None:
    """If this app call fails, return a key that decides how.

    It is keyed by the role's own count of calls, so that nothing else in the episode moves one.
    """
    if not episode.rules.tool_failure:
        return None
    count = episode.app_calls.get(role, 0)
    episode.app_calls = {**episode.app_calls, role: count + 1}
    if any(fork.spare and fork.at == seq for fork in episode.forks):
        return None
    key = (episode.luck, "tool failure", role, count)
    return chance.derive(*key) if chance.draw(*key) < episode.rules.tool_failure else None


def _user_call(episode: Episode, role: Role, call: Call, index: int, seq: int) -> bool:
    script = episode.script
    ctx = script.context(episode.time, f"{seq}.{index}")
    if pending_move := episode.pending_moves.get(role):  # nobody accepts what they have not seen
        if call.tool not in (offered := pending_move.view.tool_names):
            raise _Barred("format", unknown("tool", call.tool, offered))
        if call.tool not in episode.controls and call.tool not in views.user_dialog(episode):
            raise _Barred("conflict", "Not done: the phone changed before you got to it.")
    if (control := episode.controls.get(call.tool)) is None:
        operation = _named(call, views.user_dialog(episode), *episode.controls)
        _, said = operation.call(episode.data, ctx, call.args)
        _speak(episode, role, said, seq)
        return True
    args = control.operation.read_args(call.args, script.zone)
    episode.shell, data, value = shell.press(control, args, episode.shell, episode.data, ctx)
    action = emit(episode, role, seq, Action(call.tool, to_builtins(args)))
    if value is not None:
        writes = control.operation.writes
        result = Result(index, call.tool, "write" if writes else "read", to_builtins(value))
        emit(episode, role, action, result)
    commit(episode, role, action, data)
    redraw(episode, action)
    return True


def _named(call: Call, operations: Mapping[str, Operation], *others: str) -> Operation:
    if call.tool not in operations:
        if "finish" in operations and call.tool in dialog.OBSERVER:
            raise _Barred("format", f"the executor has no {call.tool}: end its work with finish")
        raise _Barred("format", unknown("tool", call.tool, (*operations, *others)))
    return operations[call.tool]


def _speak(episode: Episode, role: Role, said: Said, seq: int) -> None:
    match said:
        case Pause(minutes):
            if minutes:
                episode.asleep_until = episode.time + timedelta(minutes=minutes)
        case Proposal() | Question() if episode.rules.consent == "draft":
            tray.queue(episode, said, seq)
        case Proposal() | Question() | Notes():
            happen(episode, role, seq, said)
        case Timer(at):
            _require_room_for_timer(episode, at)
            happen(episode, role, seq, said)
        case Withdrawn(id):
            tray.withdraw(episode, id, seq)
        case Response(choice, text):
            pending, response = episode.consent, happen(episode, role, seq, said)
            assert isinstance(pending, Pending)
            if choice == "accept" and pending.draft:
                tray.accept(episode, pending.draft, response)
            elif choice == "accept":
                emit(episode, "kernel", response, Task(pending.text, text))
            tray.show_next(episode)
        case Finish(text) if episode.drafting and role == "executor":
            tray.end_draft(episode, role, seq, text)
        case Finish():
            if episode.consent:  # else the user has stopped the work already
                episode.consent = None
                emit(episode, role, seq, said)
        case Scores(satisfaction, relevance, timing):
            count = len(episode.interventions)
            if not len(relevance) == len(timing) == count:
                raise Invalid((), f"relevance and timing need {count} scores each")
            for (rated, _), *scores in zip(episode.interventions, relevance, timing, strict=True):
                emit(episode, role, seq, Rating(rated, *scores))
            emit(episode, role, seq, Satisfaction(satisfaction))
        case _:
            assert_never(said)


def _require_room_for_timer(episode: Episode, at: datetime) -> None:
    if at < episode.time + clock.TURN:
        raise Refused(
            f"A timer must be at least a minute ahead. It is {clock.spoken(episode.time)}."
        )
    if episode.life.timers_by_day.get(at.date(), 0) >= MOST_TIMERS:
        raise Refused(f"{MOST_TIMERS} timers are set for that day already, which is the limit.")
    if len(episode.life.timers) >= MOST_TIMERS:
        raise Refused(f"{MOST_TIMERS} timers are open already, which is the limit.")
