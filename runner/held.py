"""Which cells of an experiment a log holds already, so that only the new ones are played."""

from collections.abc import Sequence
from pathlib import Path

from anyio.to_thread import run_sync

from forecue.runner.plan import Plan
from forecue.runner.setup import Setup
from forecue.store.file import format_of
from forecue.store.log import Log, read
from forecue.store.rows import RunRow
from forecue.store.starts import as_blob


async def held_runs(db: Path, plans: Sequence[Plan]) -> list[RunRow | None]:
    """Return the run that stands for each plan, if one does.

    Cells are kept when others are added, under a name or in a file's grid, and when a named sweep
    is asked for again just as it stands. Someone's own code may have changed unseen, so its cells
    are kept only under a name, and only while others are added.
    """
    if not any(map(_may_be_kept, plans)) or await run_sync(format_of, db) == 0:
        return [None] * len(plans)
    return await read(db, lambda log: _held(log, plans))


def _held(log: Log, plans: Sequence[Plan]) -> list[RunRow | None]:
    found = [_run_of(log, plan) for plan in plans]
    is_kept = None in found or (
        len(plans) > 1
        and all(plan.setup.name and not _has_own_code(plan.setup) for plan in plans)
        and {*found} == {run for plan in plans for run in log.runs_called(plan.setup.name)}
    )
    pairs = zip(plans, found, strict=True)
    return [run if is_kept and _may_be_kept(plan) else None for plan, run in pairs]


def _may_be_kept(plan: Plan) -> bool:
    return bool(plan.setup.name) or (plan.is_from_a_file and not _has_own_code(plan.setup))


def _run_of(log: Log, plan: Plan) -> RunRow | None:
    setup, _ = as_blob(plan.setup)
    wanted = {(each.script.fingerprint, plan.seed, plan.runs) for each in plan.playables}
    alike = (run for run in reversed(log.runs()) if run.setup == setup)
    return next((run for run in alike if log.of(run.id).planned() == wanted), None)


def _has_own_code(setup: Setup) -> bool:
    has_code = setup.apps or any(each.code for each in setup.players.values())
    return bool(has_code) or any(each.is_service for each in setup.models)
