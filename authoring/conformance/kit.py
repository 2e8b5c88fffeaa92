"""Check an app against every law."""

import traceback
from collections.abc import Iterator

from forecue.authoring.conformance import operations, screens
from forecue.authoring.conformance.fixture import Examples, Fixture
from forecue.kernel.app import App, Effect
from forecue.kernel.errors import clip
from forecue.kernel.events import Call
from forecue.kernel.operation import Operation

LEAST_ROUNDS, MOST_ROUNDS = 4, 60
"""It goes on until every operation and screen action has worked at least once."""


def check_app(app: App, *, seed: int = 0, examples: Examples | None = None) -> list[str]:
    """Return the app's faults in words, or nothing if it conforms.

    Arguments are guessed from the app's own data. `examples` gives values, by argument name, for
    any that cannot be guessed so.
    """
    app.verify()
    faults: dict[str, str] = {}
    unproven = {name for table in app.operations.values() for name in table}
    actions = {(screen, c.action) for screen, controls in app.screens.items() for c in controls}
    used: set[screens.Action] = set()
    for number in range(MOST_ROUNDS):
        try:
            fixture = Fixture(app, f"{seed} {number}", examples or {})
            for fault, example in _round(fixture, unproven, used):
                faults.setdefault(fault, example)
        except Exception as error:
            *_, frame = traceback.extract_tb(error.__traceback__)
            faults[f"{frame.name} raises {error!r}"] = f" at {frame.filename}:{frame.lineno}"
        if number + 1 >= LEAST_ROUNDS and (faults or (not unproven and actions <= used)):
            return [fault + example for fault, example in faults.items()]
    reached = {screen for screen, _ in used}
    return [
        *(
            f"{name} refused every guess; give `examples` for its arguments"
            for name in sorted(unproven)
        ),
        *(
            f"{screen.__name__} cannot be reached"
            for screen in app.screens
            if screen not in reached
        ),
        *sorted(f"{s.__name__}.{name} never worked" for s, name in actions - used if s in reached),
    ]


def _round(
    fixture: Fixture, unproven: set[str], used: set[screens.Action]
) -> Iterator[tuple[str, str]]:
    yield from ((fault, "") for fault in operations.fills_well(fixture))
    tables = fixture.app.operations.items()
    everything = [(effect, each) for effect, table in tables for each in table.values()]
    for _ in range(3):
        fixture.fuzzer.rng.shuffle(everything)
        for effect, operation in everything:
            yield from _try_out(fixture, effect, operation, unproven)
        yield from ((fault, "") for fault in screens.walk(fixture, used))


def _try_out(
    fixture: Fixture, effect: Effect, operation: Operation, unproven: set[str]
) -> Iterator[tuple[str, str]]:
    ctx = fixture.context()
    raw = fixture.guess(operation, ctx, junk=0.3)
    faults = [(fault, raw) for fault in operations.is_pure(fixture, operation, ctx, raw)]
    if not faults and (found := next(fixture.accepted(operation, ctx), None)) is not None:
        unproven.discard(operation.name)
        problems = list(operations.is_pure(fixture, operation, ctx, found))
        after, result = operation.call(fixture.data, ctx, found)
        problems += operations.stores_well(fixture, fixture.data, after, ctx)
        if effect == "write":
            problems += operations.matches_its_route(fixture, Call(operation.name, found), ctx)
        if effect == "world":
            problems += operations.notifies_well(result, after, ctx, found)
        faults = [(fault, found) for fault in problems]
        fixture.adopt(after, result)
    yield from ((f"{operation.name} {f}", f", given {clip(str(args), 200)}") for f, args in faults)
