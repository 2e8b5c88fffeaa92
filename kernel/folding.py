"""Take logged events as they are, and set the episode's state from them.

This is how an episode goes on under other code than made it. The schedule runs as ever, but each
move and each turn before the cut gets its effects from the log. Only the screens' own state is in
no event: it comes from pressing the logged actions again, and starts afresh if that fails.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import timedelta

from msgspec.structs import astuple, replace

from forecue.kernel import dialog, shell
from forecue.kernel import events as ev
from forecue.kernel.data import Data
from forecue.kernel.effects import emit, refresh
from forecue.kernel.episode import Episode, Past
from forecue.kernel.errors import Broken, Invalid, Refused
from forecue.kernel.events import Actor, Event, EventData
from forecue.kernel.screens import Screen
from forecue.kernel.transitions import fold

Play = Callable[[Episode], object]

_NO_LONGER_POSSIBLE = (Refused, Invalid, KeyError)


def must_fold(episode: Episode, play: Play) -> bool:
    """While catching up: whether the next move or turn comes from the log, and not from `play`.

    The one that holds the cut is played if that gives its logged events, so that a fork's changes
    take hold at the very event of the cut.
    """
    (past, cut), start = astuple(episode.past), episode.events.length
    if any(_is_scheduled(past[seq]) for seq in range(start + 1, cut)):
        return True
    play(trial := replace(episode, past=Past()))
    return trial.events[start:cut] != list(past[start:cut])


def fold_next(episode: Episode, actor: Actor, kind: type[EventData]) -> int:
    """Fold the logged event that the schedule expects next, and return its seq."""
    event = episode.past.events[episode.events.length]
    if (event.actor, type(event.data)) != (actor, kind):
        raise Broken(f"today's rules do not lead to event {event.seq}, so fork at it or earlier")
    fold(episode, event)
    return event.seq


def announce(episode: Episode, cause: int | None, data: EventData) -> int:
    """Emit one of the kernel's own events, unless the log has it."""
    if episode.is_catching_up:
        return fold_next(episode, "kernel", type(data))
    return emit(episode, "kernel", cause, data)


def fold_move(episode: Episode, role: ev.Role, move: ev.Move) -> bool:
    """Fold a move with all that it caused. Return whether it gave up the floor."""
    seq, refused, acted = fold_next(episode, role, ev.Move), set(), False
    for event in _effects(episode):
        match event.data:
            case ev.Action(tool, args):
                acted = True
                _press(episode, ev.Call(tool, args), f"{seq}.0")
            case ev.Result(tool=tool):
                _count_app_call(episode, role, tool)
            case ev.Refusal(index, tool, ground):
                refused.add(index)
                if ground in ("failure", "app"):
                    _count_app_call(episode, role, tool)
        fold(episode, event)
    if acted:
        restore_screen(episode)
    done = (call for n, call in enumerate(move.calls[: ev.MAX_CALLS]) if n not in refused)
    said = next((c for c in done if "__" not in c.tool and c.tool not in dialog.ASIDES), None)
    if said and (role, said.tool) == ("observer", "wait"):
        with suppress(Invalid):
            args = dialog.OBSERVER["wait"].read_args(said.args, episode.script.zone)
            if minutes := args.get("minutes"):
                episode.asleep_until = episode.time + timedelta(minutes=minutes)
    return bool(acted or said or move.gave_up is not None)


def play_or_fold(episode: Episode, actor: Actor, kind: type[EventData], play: Play) -> None:
    """Have something happen that the schedule begins, with all that follows from it."""
    if episode.is_catching_up and must_fold(episode, play):
        fold_with_effects(episode, actor, kind)
    else:
        play(episode)


def fold_with_effects(episode: Episode, actor: Actor, kind: type[EventData]) -> None:
    """Of a turn, the world's events that are past the cut are left out."""
    data = episode.data
    fold_next(episode, actor, kind)
    for event in _effects(episode):
        match event.data:
            case ev.Happening() | ev.Display() if kind is ev.Turn and not episode.is_catching_up:
                return
            case ev.Happening():
                data = episode.data
            case ev.Notification(id, app):
                opens = _screen_opened_by(episode, episode.events[event.cause or 0].data, data)
                episode.shell = episode.shell.notified(id, app, opens)
        fold(episode, event)


def _effects(episode: Episode) -> Iterator[Event]:
    """Yield logged events up to the schedule's next one. The caller folds each."""
    while episode.events.length < len(episode.past.events):
        if _is_scheduled(event := episode.past.events[episode.events.length]):
            return
        yield event


def _is_scheduled(event: Event) -> bool:
    if isinstance(event.data, ev.Finish | ev.Drafted):
        return event.actor == "kernel"
    return event.cause is None or isinstance(event.data, ev.Move)


def _count_app_call(episode: Episode, role: ev.Role, tool: str) -> None:
    if episode.rules.tool_failure and role != "user" and "__" in tool:
        episode.app_calls = {**episode.app_calls, role: episode.app_calls.get(role, 0) + 1}


def _press(episode: Episode, tap: ev.Call, occasion: str) -> None:
    ctx = episode.script.context(episode.time, occasion)
    with suppress(*_NO_LONGER_POSSIBLE):
        control = episode.controls[tap.tool]
        args = control.operation.read_args(tap.args, ctx.zone)
        episode.shell, _, _ = shell.press(control, args, episode.shell, episode.data, ctx)


def _screen_opened_by(episode: Episode, happening: EventData, data: Data) -> Screen | None:
    assert isinstance(happening, ev.Happening)
    ctx, call = episode.script.context(episode.time, happening.name), happening.call
    with suppress(*_NO_LONGER_POSSIBLE):
        operation = episode.script.phone.world[call.tool]
        _, notice = operation.call(data, ctx, call.args)
        opens: Screen | None = notice.opens
        return opens
    return None


def restore_screen(episode: Episode) -> None:
    """Offer the controls of the screen that the log shows, or else of its app's first."""
    drawn, logged = refresh(episode), episode.display
    if logged and (drawn.app, drawn.screen) != (logged.app, logged.screen):
        held = episode.shell
        episode.shell = held.home() if logged.app == "phone" else held.open_app(logged.app)
        refresh(episode)
