"""The list of runs, a sweep, and one run."""

import shlex
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from forecue.analysis.metrics.summary import Summary
from forecue.analysis.plain import plain_verdict
from forecue.analysis.reader import EpisodeInfo, LogReader
from forecue.analysis.reports.runs import report
from forecue.analysis.reports.sweeps import curves, swept_conditions
from forecue.analysis.titles import titles_after
from forecue.interfaces.viewer.listings import listings
from forecue.interfaces.viewer.routes.kinds import Count, Routes
from forecue.interfaces.viewer.settings import ViewerSettings
from forecue.interfaces.viewer.summaries import KnownRun
from forecue.kernel.errors import BadInput
from forecue.replay.state import verdict_of
from forecue.store.file import LogError
from forecue.store.log import Log

PAGE = 50


class _One(Struct):
    id: str = ""


class _Filter(_One):
    status: str = ""
    category: str = ""
    scenario: str = ""
    page: Count = 0


def choices(viewer: ViewerSettings, log: Log, asked: _One) -> object:
    return viewer.offered | {"log": log.path.name, "path": shlex.quote(str(log.path))}


def runs(viewer: ViewerSettings, log: Log, asked: _One) -> object:
    known, _ = viewer.summaries.latest()
    listed = listings(known.values())
    sweeps = [
        {"runs": [each.run for each in group], "by": by}
        for group in _started_together(known.values())
        if (by := swept_conditions(group))
    ]
    return {"runs": [listed[id] for id in reversed(known)], "sweeps": sweeps[::-1]}


def _started_together(known: Iterable[KnownRun]) -> Iterable[list[Summary]]:
    """Lives and ten-minute runs share no score, so they are never one sweep."""
    groups = defaultdict(list)
    for summary, experiment, _ in known:
        groups[experiment, bool(summary.rules.life)].append(summary)
    return groups.values()


def _sweep_of(id: str, known: dict[str, KnownRun]) -> list[Summary]:
    groups = _started_together(known.values())
    return next(group for group in groups if any(each.run == id for each in group))


def sweep(viewer: ViewerSettings, log: Log, asked: _One) -> object:
    """Give, for each condition that a run's sweep varies, each curve's run at each value."""
    id = log.run(asked.id).id
    known, _ = viewer.summaries.latest(id)
    group = _sweep_of(id, known)
    if not (conditions := swept_conditions(group)):
        raise BadInput(f"run {id} is in no sweep. `forecue run --noise 0,2` plays one.")
    found = {
        by: [
            {"name": name, "at": [(value, each.run) for value, each in at.items()]}
            for name, at in curves(group, by).items()
        ]
        for by in conditions
    }
    return {"runs": listings(known[each.run] for each in group), "curves": found}


def run(viewer: ViewerSettings, log: Log, asked: _One) -> object:
    id = log.run(asked.id).id
    known, fresh = viewer.summaries.latest(id)
    summary = known[id].summary
    return {
        "run": listings(known.values())[id],
        "failures": summary.failures,
        "page": report(summary),
        "is_swept": bool(swept_conditions(_sweep_of(id, known))),
        "fresh": fresh,
    }


def episodes(viewer: ViewerSettings, log: Log, asked: _Filter) -> object:
    wanted = (asked.status, asked.category, asked.scenario.strip())
    ids, total = log.of(log.run(asked.id).id).matching(*wanted, asked.page * PAGE, PAGE)
    found = [_in_plain_words(log, each) for each in map(LogReader(log).episode, ids)]
    return {"episodes": found, "total": total, "size": PAGE}


def _in_plain_words(log: Log, info: EpisodeInfo) -> EpisodeInfo:
    """A life's reason names no record, so its many events are left unread."""
    if info.status != "failed" or info.kind == "life":
        return info
    row, _ = entry = log.episode(info.id)
    with suppress(LogError):  # a damaged one is still listed, and its own page says what is wrong
        if verdict := verdict_of(log, entry):
            titles = titles_after(log, row, log.stored_events(row))
            return replace(info, reason=plain_verdict(verdict, titles).reason)
    return info


ROUTES = Routes(reads=(choices, runs, sweep, run, episodes))
