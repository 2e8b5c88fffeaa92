"""Two runs compared."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct

from forecue.analysis.metrics.comparison import Comparison, NotComparable, compare
from forecue.analysis.metrics.shards import whole
from forecue.analysis.reports.comparisons import overview
from forecue.interfaces.viewer.listings import listings
from forecue.interfaces.viewer.routes.kinds import Routes
from forecue.interfaces.viewer.settings import ViewerSettings
from forecue.store.log import Log


class _Two(Struct):
    first: str = ""
    second: str = ""
    force: bool = False


def comparison(viewer: ViewerSettings, log: Log, asked: _Two) -> object:
    both = [log.run(each) for each in (asked.first, asked.second)]
    known, _ = viewer.summaries.latest(max(both, key=log.runs().index).id)
    listed = listings(known.values())
    runs = [listed[each.id] for each in both]
    try:
        found = compare(*(whole(log, each) for each in both), force=asked.force)
    except NotComparable as refusal:
        return {"runs": runs, "refused": [*map(str, refusal.differences)]}
    flips = [*_flips(log, found, is_life=runs[0].is_life)] if found.flips else []
    return {"runs": runs, "page": overview(found), "flips": flips, "errors": len(found.errors)}


def _flips(log: Log, found: Comparison, *, is_life: bool) -> Iterator[object]:
    """Each comes with two episodes that show it, and that share a seed if any two do."""
    sides: list[dict[tuple[str, bool], dict[int, str]]] = [defaultdict(dict), defaultdict(dict)]
    for side, run in zip(sides, found.runs, strict=True):
        for id, scenario, seed, passed in log.of(run).passes():
            side[f"life {seed}" if is_life else scenario, passed][seed] = id
    for flip in found.flips:
        is_worse = flip.gain < 0
        ones, others = sides[0][flip.scenario, is_worse], sides[1][flip.scenario, not is_worse]
        shared = ones.keys() & others.keys()
        yield {
            "scenario": flip.scenario,
            "is_worse": is_worse,
            "passes": (flip.first, flip.second),
            "episodes": [each[min(shared or each)] for each in (ones, others)],
        }


ROUTES = Routes(reads=(comparison,))
