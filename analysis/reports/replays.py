"""The results of replays and of new grades, shown as they come."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rich.console import RenderableType

from forecue.analysis.reports.terminal import STATUS_STYLES, Table, plain, show, show_json
from forecue.grading.verdict import VERSION
from forecue.kernel.errors import Broken
from forecue.replay.verify import Replayed
from forecue.runner.regrade import Regraded


def show_replays(results: Iterable[Replayed], *, as_json: bool) -> int:
    """Return how many diverged."""
    checks, sound = Counter[str](), Counter[str]()
    for episode, checked, divergence in results:
        checks[checked] += 1
        sound[checked] += divergence is None
        if as_json:
            seq, ok = divergence.seq if divergence else None, not divergence
            show_json([{"episode": episode, "ok": ok, "diverged_at": seq, "checked": checked}])
        elif divergence:
            show(plain(divergence, "red"))
    claims = {
        "moves": "episodes replay exactly",
        "chain": "episodes of other versions of the rules or apps have a whole hash chain. "
        "Their moves were not run again.",
    }
    for kind in () if as_json else checks or ["moves"]:
        style = "green" if sound[kind] == checks[kind] else "red"
        show(plain(f"{sound[kind]:,} of {checks[kind]:,} {claims[kind]}", style))
    return checks.total() - sound.total()


def show_regrades(results: Iterable[Regraded | Broken], *, as_json: bool) -> int:
    """Return how many were too damaged to grade."""
    graded, damaged = [], 0
    for each in results:
        if isinstance(each, Broken):
            damaged += 1
            show(plain(f"not graded again: {each}", "red"), stderr=True)
        elif as_json:
            show_json([each])
        else:
            graded.append(each)
    if not as_json:
        show(*_changes(graded))
    return damaged


def _changes(graded: Sequence[Regraded]) -> Iterator[RenderableType]:
    rows = [
        (e.episode, e.scenario, e.before, plain(e.after, STATUS_STYLES[e.after]), e.reason or "")
        for e in graded
        if e.before != e.after
    ]
    if rows:
        yield from (Table(("episode", "scenario", "before", "after", "reason"), rows), "")
    yield plain(f"Grader {VERSION} changed {len(rows):,} of {len(graded):,} results.", "bold")
