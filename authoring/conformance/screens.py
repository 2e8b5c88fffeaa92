"""The laws of an app's screens, checked by a random walk through the real step."""

from collections.abc import Iterator

from msgspec import to_builtins

from forecue.authoring.conformance.fixture import OWNER, ZONE, Fixture
from forecue.authoring.conformance.operations import survives_encoding
from forecue.kernel.episode import Episode, Script
from forecue.kernel.errands import opening
from forecue.kernel.events import Call, Goal, Move, Refusal, Review, Rules, Verdict
from forecue.kernel.screens import Control, Screen
from forecue.kernel.step import begin, step

TAPS = 60
GUESSES = 12
_HOME = "phone__home"
_WAYS_OUT = (_HOME, "phone__switch_app")

Action = tuple[type[Screen], str]


def _tap(episode: Episode, call: Call) -> tuple[Episode, bool]:
    """Return the episode at the user's next move, and whether the tap was accepted."""
    after = step(episode, Move((call,)))
    events = after.events.since(episode.events.length)
    return step(after, Move((Call("wait"),))), not any(type(e.data) is Refusal for e in events)


def walk(fixture: Fixture, used: set[Action]) -> Iterator[str]:
    """Tap about, preferring actions that are not in `used` yet, and add those that work to it."""
    app, rng, now = fixture.app, fixture.fuzzer.rng, fixture.context().now
    unjudged = Verdict(True, "", (), Review())
    setting = (fixture.phone, fixture.data, now, ZONE, OWNER)
    script = Script("", "", *setting, {1: Goal("")}, {}, lambda _: unjudged)
    episode, _ = _tap(begin(script, Rules(turns=10**6), 0), opening(app.name))
    everything = [control for controls in app.screens.values() for control in controls]
    for _ in range(TAPS):
        screen = episode.shell.stack[-1]
        yield from (
            f"{type(screen).__name__} {fault}" for fault in _faults(episode, fixture, everything)
        )
        assert episode.display
        fixture.fuzzer.learn(to_builtins(episode.display.content))
        offered = [c for name, c in episode.controls.items() if name not in _WAYS_OUT]
        fresh = [control for control in offered if (type(screen), control.action) not in used]
        control = rng.choice(
            fresh if fresh and rng.random() < 0.6 else offered or [episode.controls[_HOME]]
        )
        ctx = script.context(episode.time, "")
        for _ in range(GUESSES):
            call = Call(control.operation.name, fixture.guess(control.operation, ctx, junk=0.02))
            after, accepted = _tap(episode, call)
            if accepted:
                used.add((type(screen), control.action))
                episode = after if after.shell.front else _tap(after, opening(app.name))[0]
                break
            is_same = after.shell.stacks == episode.shell.stacks and after.data == episode.data
            if not (is_same or app.timers):
                yield f"{call.tool} changes something although it is refused"


def _faults(episode: Episode, fixture: Fixture, everything: list[Control]) -> Iterator[str]:
    stack = episode.shell.stack
    if not survives_encoding(stack[-1]):
        yield "does not survive encoding"
    if len(stack) > 1 and len(_tap(episode, Call("phone__back"))[0].shell.stack) >= len(stack):
        yield "cannot be left"
    if elsewhere := [c.operation for c in everything if c.operation.name not in episode.controls]:
        stray = fixture.fuzzer.rng.choice(elsewhere)
        if _tap(episode, Call(stray.name, fixture.guess(stray, fixture.context())))[1]:
            yield f"accepts {stray.name}, which it does not offer"
