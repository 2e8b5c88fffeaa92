"""A person rates proposals."""

from functools import partial

import anyio
from msgspec import Struct

from forecue.analysis import rating
from forecue.analysis.reports.agreements import agreement_page
from forecue.analysis.titles import Titles
from forecue.interfaces.viewer.routes.kinds import Routes
from forecue.interfaces.viewer.settings import ViewerSettings
from forecue.interfaces.viewer.shown import shown
from forecue.replay.state import scenario_of
from forecue.store.log import Log


class _Rater(Struct):
    id: str = ""
    rater: str = ""


def to_rate(viewer: ViewerSettings, log: Log, asked: _Rater) -> object:
    """Give the next proposal with nothing that came after it or, after the last, the report."""
    run = log.run(asked.id).id
    sample, done = rating.balanced_sample(log, run), rating.rated_by(log, run, asked.rater)
    rated = [
        {"episode": id, "seq": seq, "accept": done[id, seq]}
        for id, seq in sample
        if (id, seq) in done
    ]
    progress = {"rated": len(rated), "of": len(sample), "last": rated[-1] if rated else None}
    if not (left := [each for each in sample if each not in done]):
        return progress | {"page": agreement_page(rating.agreements(log, run))}
    id, seq = left[0]
    scenario = scenario_of(log, log.episode(id).episode)
    events = [*shown(Titles(scenario), rating.leading_up_to(log, id, seq))]
    return progress | {"episode": id, "seq": seq, "events": events}


class _Rate(Struct):
    episode: str
    seq: int
    rater: str
    accept: bool | None
    """None takes the rating back."""


async def rate(viewer: ViewerSettings, asked: _Rate) -> object:
    record = partial(rating.rate, viewer.db, asked.episode, asked.seq, asked.rater, asked.accept)
    await anyio.to_thread.run_sync(record)
    return {}


ROUTES = Routes(reads=(to_rate,), actions=(rate,))
