"""Numbers as reports print them."""

from collections.abc import Iterable
from typing import Literal

from forecue.analysis.metrics.conditions import NONE as NONE
from forecue.analysis.metrics.definitions import ALL_METRICS
from forecue.analysis.metrics.estimate import Estimate

Errors = Literal["intervals", "se", "none"]

_TITLES = {
    "success_at_k": "success@{k}",
    "success_all_k": "success^{k}",
    "net_help_by_storyline": "net help, resampling storylines too",
}


def title(metric: str, k: int | str = "k") -> str:
    return _TITLES.get(metric, metric.replace("_", " ")).format(k=k)


def is_share(metric: str) -> bool:
    return ALL_METRICS[metric].scale in ("rate", "score") and metric != "timing"


def figure(metric: str, value: float | None, sign: str = "") -> str:
    if value is None:
        return NONE
    return f"{value:{sign}z.1%}" if is_share(metric) else f"{value:{sign}z.2f}"


def interval(metric: str, low: float | None, high: float | None, sign: str = "") -> str:
    return NONE if low is None else f"{figure(metric, low, sign)} to {figure(metric, high, sign)}"


def with_interval(metric: str, estimate: Estimate, errors: Errors = "intervals") -> str:
    value = figure(metric, estimate.value)
    if errors == "se" and estimate.se is not None:
        return f"{value} ± {figure(metric, estimate.se).removesuffix('%')}"
    if errors != "intervals" or estimate.low is None or estimate.high is None:
        return value
    if is_share(metric):
        return f"{value} [{estimate.low * 100:.0f}, {estimate.high * 100:.0f}]"
    return f"{value} [{estimate.low:z.2f}, {estimate.high:z.2f}]"


def share(part: int, whole: int) -> str:
    return f"{part / whole:.1%}" if whole else NONE


def count(value: int | None) -> str:
    return "unknown" if value is None else f"{value:,}"


def dollars(cost: float | None, known: float = 0) -> str:
    if cost is None:
        return f"${known:,.4f} (partial)" if known else "unknown"
    return f"${cost:,.4f}"


def graders(versions: Iterable[int]) -> str:
    return " and ".join(map(str, versions))
