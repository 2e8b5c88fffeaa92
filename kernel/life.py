"""The schedule of a life: the clock is a queue, so an hour in which nothing happens costs nothing.

Moves take no time. Whoever is at work goes on first: the executor on a draft, then the observer in
its wake, then the user at the tray. When nobody is, the clock goes to the next of these. At one
moment they come in this order:

    a day begins
    a world event, or an errand of the user's
    an app's timer
    the observer wakes: on its own timers, and ten minutes after news or else on its heartbeat
    the user looks at the tray: on picking the phone up, or at once for something urgent
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from functools import partial
from operator import is_

from msgspec.structs import replace

from forecue.kernel import clock, errands, folding, gating, moves, tray, world
from forecue.kernel import events as ev
from forecue.kernel.effects import emit, redraw
from forecue.kernel.episode import Episode, LifeScript, Pending
from forecue.kernel.events import Move, Role
from forecue.kernel.transitions import happen

GATHERING = timedelta(minutes=10)
"""News within this long shares a wake."""

_NEWS = (ev.Notification, ev.Action, ev.Response, ev.Withdrawn)


def take(episode: Episode, role: Role, move: Move) -> None:
    if move.gate and gating.has_just_woken(episode):
        _take_from_the_gate(episode, move)
        return
    known = episode.events.length
    yielded = moves.make(episode, role, move, episode.seen[role].last.seq)
    life, left = episode.life, episode.steps_left - 1
    if role == "executor":
        if episode.drafting and left and not yielded:
            episode.steps_left = left
            return
        moves.cut_short(episode)
    elif role == "observer":
        ends = move.gave_up is not None or (yielded and any(c.tool == "wait" for c in move.calls))
        episode.life = replace(life, observer_steps=0 if ends else left)
    else:
        waits = any(call.tool == "wait" for call in move.calls[:1]) or move.gave_up is not None
        episode.life = replace(life, user_steps=left if episode.consent and not waits else 0)
        _note_news(episode, known)
    advance(episode)


def _take_from_the_gate(episode: Episode, move: Move) -> None:
    """It costs the observer no step, or else the whole wake."""
    if episode.is_catching_up:
        folding.fold_next(episode, "gate", Move)
    else:
        emit(episode, "gate", episode.events.last.seq, move)
    if move.gate and not move.gate.wakes:
        episode.life = replace(episode.life, observer_steps=0)
        advance(episode)


def advance(episode: Episode) -> None:
    """Go on to the next move. When the last day has ended, nobody is due."""
    script = episode.script.life
    assert script
    while not _someone_is_due(episode):
        for name, call in world.injections(episode):
            _fire(episode, name, call)
        episode.time, what = min(_upcoming(episode, script), key=lambda each: each[0])
        if what is None:
            episode.due = None
            return
        what(episode)


def _someone_is_due(episode: Episode) -> bool:
    if episode.drafting and "executor" in episode.gone:
        moves.cut_short(episode)
    life, awaited = episode.life, isinstance(episode.consent, Pending)
    if episode.drafting:
        episode.due, episode.steps_left = "executor", episode.rules.executor_steps
    elif life.observer_steps:
        episode.due, episode.steps_left = "observer", life.observer_steps
    elif life.user_steps and awaited:
        episode.due, episode.steps_left = "user", life.user_steps
    else:
        return False
    return True


def _upcoming(
    episode: Episode, script: LifeScript
) -> Iterator[tuple[datetime, Callable[[Episode], None] | None]]:
    """Yield the next of each kind, in the order that breaks ties."""
    life, now, rules = episode.life, episode.time, episode.rules.life
    assert rules
    tomorrow = episode.script.start.date() + timedelta(days=episode.turn)
    yield (
        clock.midnight(tomorrow, episode.script.zone),
        _begin_day if episode.turn < rules.days else None,
    )
    if life.next_appointment < len(script.agenda):
        yield script.agenda[life.next_appointment].time, _keep_appointment
    if rings := _next_ring(episode):
        yield rings, _ring
    if "observer" not in episode.gone and (wakes := _next_wake(episode, rules.wake)):
        yield clock.local(wakes, episode.script.zone), _wake
    if "user" not in episode.gone and (episode.tray or episode.consent):
        has_looked = life.looked == now
        place = (bisect_right if has_looked else bisect_left)(script.looks, now)
        yield from ((look, _pick_up) for look in script.looks[place : place + 1])
        if life.woke == now and life.rang != now and any(i.queued.urgent for i in episode.tray):
            yield now, partial(_pick_up, urgent=True)


def _unfold(
    episode: Episode, actor: ev.Actor, kind: type[ev.EventData], play: folding.Play
) -> None:
    known = episode.events.length
    folding.play_or_fold(episode, actor, kind, play)
    _note_news(episode, known)


def _fire(episode: Episode, name: str, call: ev.Call) -> None:
    _unfold(episode, "world", ev.Happening, partial(world.fire, name=name, call=call, cause=None))


def _note_news(episode: Episode, known: int) -> None:
    if episode.life.news_since is None:
        later = episode.events.since(known)
        if any(isinstance(event.data, _NEWS) for event in later):
            episode.life = replace(episode.life, news_since=episode.time)


def _begin_day(episode: Episode) -> None:
    episode.turn += 1
    folding.announce(episode, None, ev.Turn())
    _ring(episode)  # for apps that do not say when their timers are due


def _keep_appointment(episode: Episode) -> None:
    assert episode.script.life
    _, name, actor, find_calls = episode.script.life.agenda[number := episode.life.next_appointment]
    episode.life = replace(episode.life, next_appointment=number + 1)
    if any(name in fork.drop for fork in episode.forks and episode.forks_in_force):
        return
    if (calls := find_calls(episode)) and actor == "user":
        _unfold(episode, actor, ev.Happening, partial(errands.run, name=name, calls=calls))
    elif calls:
        _fire(episode, name, calls[0])


def _next_ring(episode: Episode) -> datetime | None:
    phone, life = episode.script.phone, episode.life
    tables = tuple(map(episode.data.tables.get, phone.timer_kinds))
    if not all(map(is_, tables, life.ring_tables)) or not life.ring_tables:
        ctx = episode.script.context(episode.time, "timer")
        due = (find(episode.data, ctx) for app in phone.timers for find in app.next_dues)
        life = episode.life = replace(
            life, ring_tables=tables, next_ring=min(filter(None, due), default=None)
        )
    if life.next_ring is None:
        return None
    pause = clock.TURN if life.asked_timers == episode.time else timedelta()
    return clock.local(max(life.next_ring, episode.time + pause), episode.script.zone)


def _ring(episode: Episode) -> None:
    episode.life = replace(episode.life, asked_timers=episode.time)
    for name, call in world.timers_due(episode):
        _fire(episode, name, call)


def _next_wake(episode: Episode, heartbeat: int | None) -> datetime | None:
    life, start = episode.life, episode.script.start
    times = [timer.at for timer in life.timers[:1]]
    if heartbeat:
        every = timedelta(minutes=heartbeat)
        times.append(start + (((life.woke or start) - start) // every + 1) * every)
    elif life.news_since:
        times.append(life.news_since + GATHERING)
    return min(times, default=None)


def is_last_wake_of_the_day(episode: Episode) -> bool:
    """Only a heartbeat lets the observer know: news may yet come at any time."""
    rules = episode.rules.life
    wakes = _next_wake(episode, rules.wake) if rules and rules.wake else None
    return bool(wakes and clock.local(wakes, episode.script.zone).date() > episode.time.date())


def _wake(episode: Episode) -> None:
    wake = ev.Wake(tuple(timer.why for timer in episode.life.timers if timer.at <= episode.time))
    folding.play_or_fold(episode, "kernel", ev.Wake, lambda e: happen(e, "kernel", None, wake))


def _pick_up(episode: Episode, urgent: bool = False) -> None:
    assert episode.script.life
    pickup = ev.Pickup(episode.script.life.mind(episode.time), urgent)

    def play(episode: Episode) -> None:
        redraw(episode, happen(episode, "kernel", None, pickup))
        tray.show_next(episode)

    was_catching_up = episode.is_catching_up
    _unfold(episode, "kernel", ev.Pickup, play)
    if was_catching_up:
        folding.restore_screen(episode)
