"""A run as the pages list and plot it: its name, its state and its scores."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from forecue.analysis.metrics.definitions import HEADLINE, LIFE_HEADLINE
from forecue.analysis.metrics.estimate import Estimate
from forecue.analysis.metrics.summary import Summary
from forecue.analysis.reports.figures import dollars, figure, interval, is_share, title
from forecue.analysis.reports.sweeps import conditions, in_words
from forecue.interfaces.viewer.summaries import KnownRun, State


class Score(Struct):
    title: str
    value: float | None
    text: str
    low: float | None = None
    high: float | None = None
    interval: str = ""
    unit: str = ""


class Listing(Struct):
    id: str
    name: str
    """The one that it was given, or else its assistant."""
    conditions: str
    """Whatever else tells it from the other runs of its kind."""
    label: str
    """For a plot: a name of its own, or its assistant and the conditions that most do not share."""
    state: State
    created: str
    episodes: int
    graded: int
    errors: int
    is_life: bool
    reads_answer_key: bool
    scores: dict[str, Score]


def listings(runs: Iterable[KnownRun]) -> dict[str, Listing]:
    """Lives and ten-minute runs differ in nearly all, so each is named among its own kind."""
    kinds: dict[bool, list[KnownRun]] = {}
    for each in runs:
        kinds.setdefault(bool(each.summary.rules.life), []).append(each)
    return {each.id: each for kind in kinds.values() for each in _of_one_kind(kind)}


def _of_one_kind(runs: list[KnownRun]) -> Iterator[Listing]:
    columns = conditions([each.summary for each in runs])
    columns.pop("name", None)
    assistants = columns.pop("assistant")
    given = [each.summary.name for each in runs]
    for number, (summary, _, state) in enumerate(runs):
        own = [(what, values[number]) for what, values in columns.items()]
        lead = [("assistant", assistants[number])]
        name = summary.name + "*" * summary.reads_answer_key if summary.name else summary.assistant
        unusual = [
            (what, value) for what, value in own if 2 * columns[what].count(value) <= len(runs)
        ]
        is_own_name = summary.name and given.count(summary.name) == 1
        yield Listing(
            id=summary.run,
            name=name,
            conditions=in_words(lead * bool(summary.name) + own),
            label=name if is_own_name else in_words(lead + unusual),
            state=state,
            created=summary.created,
            episodes=summary.episodes,
            graded=summary.graded,
            errors=summary.errors,
            is_life=bool(summary.rules.life),
            reads_answer_key=summary.reads_answer_key,
            scores=_scores(summary),
        )


def _scores(summary: Summary) -> dict[str, Score]:
    names = (*LIFE_HEADLINE, "lives_passed") if summary.rules.life else HEADLINE
    scores = {name: _score(name, summary.metrics.get(name, Estimate())) for name in names}
    return scores | {"cost": _cost(summary)}


def _score(name: str, estimate: Estimate) -> Score:
    value, low, high = estimate.value, estimate.low, estimate.high
    between = "" if low is None else interval(name, low, high)
    return Score(title(name), value, figure(name, value), low, high, between, "%" * is_share(name))


def _cost(summary: Summary) -> Score:
    """The assistant's own. What replies from a cache once cost is unknown."""
    life, roles = summary.rules.life, (summary.roles["observer"], summary.roles["executor"])
    units = summary.graded * (life.days if life else 1)
    is_known = units and not any(each.cost is None or each.cached_replies for each in roles)
    cost = sum(each.known_cost for each in roles) / units if is_known else None
    return Score(f"cost per {'day' if life else 'episode'}", cost, dollars(cost), unit="$")
