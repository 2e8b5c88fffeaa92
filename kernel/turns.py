"""The pure step, on the `turns` schedule.

A turn is one simulated minute. World events that are due fire, the user takes one action, and
then the state of consent says who follows:

    nothing proposed    the observer, until it waits, proposes or runs out of steps
    proposal pending    nobody
    proposal accepted   the executor, until it finishes or runs out of steps

After the last turn the scenario gives its verdict.
"""

from msgspec.structs import replace

from forecue.kernel import chance, clock, moves, world
from forecue.kernel.effects import emit, redraw
from forecue.kernel.episode import Episode, Granted, Rules, Script
from forecue.kernel.events import ROLES, Event, Finish, Goal, Move, Role, Start, Turn
from forecue.kernel.shell import Shell
from forecue.kernel.trail import Trail


def begin(script: Script, rules: Rules, seed: int) -> Episode:
    """Return the episode at its first move."""
    luck = chance.derive(script.key, "luck", seed)
    shell, seen = Shell.of(script.phone), {role: Trail[Event]() for role in ROLES}
    episode = Episode(script, rules, luck, script.start, script.data, shell, Trail(), seen, Trail())
    start = Start(script.fingerprint, seed, rules.turns, rules.observer_steps, rules.executor_steps)
    emit(episode, "kernel", emit(episode, "kernel", None, start), Goal(script.goal))
    _pass_floor(episode, None)
    return episode


def step(before: Episode, move: Move) -> Episode:
    """Return the episode after the role that is due makes this move. `before` stays as it is."""
    role = before.due
    assert role, "the episode is over"
    episode = replace(before)
    seq = emit(episode, role, episode.seen[role].last.seq, move)
    episode.steps_left -= 1
    if move.gave_up is not None:
        episode.gone |= {role}
    elif not moves.carry_out(episode, role, move, seq) and episode.steps_left:
        return episode
    _pass_floor(episode, role)
    return episode


def _pass_floor(episode: Episode, last: Role | None) -> None:
    """Advance to the next move, or to the verdict."""
    while True:
        if last == "user" and (assistant := _assistant_due(episode)):
            episode.due, episode.steps_left = assistant
            return
        if isinstance(episode.consent, Granted):
            episode.consent = None
            emit(episode, "kernel", len(episode.events) - 1, Finish("", cut_short=True))
        if episode.turn == episode.rules.turns:
            episode.due = None
            emit(episode, "kernel", None, episode.script.grade(episode))
            return
        _next_turn(episode)
        if "user" not in episode.gone:
            episode.due, episode.steps_left = "user", 1
            return
        last = "user"


def _assistant_due(episode: Episode) -> tuple[Role, int] | None:
    if isinstance(episode.consent, Granted) and "executor" not in episode.gone:
        return "executor", episode.rules.executor_steps
    asleep = episode.asleep_until is not None and episode.time < episode.asleep_until
    if episode.consent is None and not asleep and "observer" not in episode.gone:
        return "observer", episode.rules.observer_steps
    return None


def _next_turn(episode: Episode) -> None:
    script, day = episode.script, episode.time.day
    episode.time = clock.local(script.start + episode.turn * clock.TURN, script.zone)
    episode.turn += 1
    turn = emit(episode, "kernel", None, Turn())
    world.fire_due(episode, turn)
    ticks = any(screen.ticks for screen in episode.shell.stack[-1:]) or episode.time.day != day
    if ticks or episode.drawn is not episode.data or episode.events.length > turn + 1:
        redraw(episode, turn)
