"""Time passes, and world events fire. Each role hears of them in its own measure."""

from collections.abc import Iterator
from itertools import chain

from msgspec import to_builtins

from forecue.kernel import chance, clock, folding, ids
from forecue.kernel.app import Notice
from forecue.kernel.effects import commit, emit, redraw
from forecue.kernel.episode import Episode
from forecue.kernel.errors import Invalid, Refused, clip
from forecue.kernel.events import Call, Happening, Notification, Preview, Turn

PREVIEW_BODY = 20


def next_turn(episode: Episode) -> None:
    script, day, turn = episode.script, episode.time.day, episode.events.length
    if episode.is_catching_up and folding.must_fold(episode, next_turn):
        folding.fold_with_effects(episode, "kernel", Turn)
        if not episode.is_catching_up:
            _fire_due(episode, turn)
        if _screen_may_differ(episode, day, turn):
            folding.restore_screen(episode) if episode.is_catching_up else redraw(episode, turn)
        return
    episode.time = clock.local(script.start + episode.turn * clock.TURN, script.zone)
    episode.turn += 1
    emit(episode, "kernel", None, Turn())
    if episode.turn > 1 and (goal := script.goals.get(episode.turn)):
        emit(episode, "kernel", turn, goal)
    if episode.rules.noise:
        # Some noise comes before the real events and some after, so that order gives nothing away.
        _make_noise(episode, turn, "before")
        _fire_due(episode, turn)
        _make_noise(episode, turn, "after")
    else:
        _fire_due(episode, turn)
    if _screen_may_differ(episode, day, turn):
        redraw(episode, turn)


def _screen_may_differ(episode: Episode, day: int, turn: int) -> bool:
    ticks = any(screen.ticks for screen in episode.shell.stack[-1:]) or episode.time.day != day
    return ticks or episode.drawn is not episode.data or episode.events.length > turn + 1


def _make_noise(episode: Episode, cause: int, half: str) -> None:
    makers, key = episode.script.phone.noises, chance.derive(episode.luck, episode.turn, half)
    for number in range(chance.poisson(episode.rules.noise / 2, key) if makers else 0):
        dice, known = chance.Dice(chance.derive(key, number)), episode.changes.length
        taken = (episode.noise_names, episode.script.world)
        name = ids.happening_name(f"noise {dice.key()[:8]}", *taken)
        episode.noise_names = episode.noise_names.with_(name, True)
        app, make = dice.pick(makers)
        call = make(episode.data, episode.script.context(episode.time, name), dice)
        fire(episode, name, app.qualified(call), cause)
        for made in episode.changes.since(known):
            episode.noise = episode.noise.with_(made.change.id, True)


def _fire_due(episode: Episode, cause: int) -> None:
    for name, due in episode.script.world.items():
        if name not in episode.fired and (call := due(episode)):
            episode.fired |= {name}
            if not any(name in fork.drop for fork in episode.forks_in_force):
                fire(episode, name, call, cause)
    for name, call in chain(injections(episode), timers_due(episode)):
        fire(episode, name, call, cause)


def injections(episode: Episode) -> Iterator[tuple[str, Call]]:
    """Yield the world events that forks have added and that have yet to fire."""
    for number, fork in enumerate(episode.forks and episode.forks_in_force, 1):
        for index, injected in enumerate(fork.inject, 1):
            if (name := f"injected {number}.{index}") not in episode.fired:
                episode.fired |= {name}
                yield name, injected


def timers_due(episode: Episode) -> Iterator[tuple[str, Call]]:
    for app in episode.script.phone.timers:
        for call in app.due(episode.data, episode.script.context(episode.time, "timer")):
            yield ids.happening_name(f"timer {episode.events.length}", episode.script.world), call


def fire(episode: Episode, name: str, call: Call, cause: int | None) -> None:
    script = episode.script
    operation = script.phone.world[call.tool]
    try:
        data, notice = operation.call(episode.data, script.context(episode.time, name), call.args)
    except (Refused, Invalid) as refusal:
        emit(episode, "world", cause, Happening(name, call, refused=str(refusal)))
        return
    happening = emit(episode, "world", cause, Happening(name, call))
    commit(episode, "world", happening, data)
    app = script.phone.app_of(call.tool).name
    id = script.notification_ids.get(name) or ids.notification_id(
        script.key, name, script.reserved_notifications, episode.shell.notifications
    )
    _notify(episode, id, app, notice, happening)


def _notify(episode: Episode, id: str, app: str, notice: Notice, cause: int) -> None:
    head = (id, app, notice.sender, notice.subject)
    emit(episode, "world", cause, Notification(*head, notice.body, to_builtins(notice.details)))
    emit(episode, "world", cause, Preview(*head, clip(notice.body, PREVIEW_BODY)))
    episode.shell = episode.shell.notified(id, app, notice.opens)
    episode.asleep_until = None
