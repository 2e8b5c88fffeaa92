"""Two runs compared."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from forecue.analysis.metrics.comparison import Change, Comparison, Errored, Flip
from forecue.analysis.reports.figures import figure, interval, title
from forecue.analysis.reports.page import ANSWER_KEY, Page, Sheet
from forecue.analysis.reports.runs import called
from forecue.kernel.errors import clip

_MAIN = ("success", "restraint", "net_help", "needs_met", "interruptions_per_day")


def _row(change: Change, k: int) -> tuple[str, ...]:
    name = change.metric
    return (
        title(name, k),
        figure(name, change.first),
        figure(name, change.second),
        figure(name, change.difference, "+"),
        interval(name, change.low, change.high, "+"),
        "yes" if change.significant else "no",
    )


def comparison_page(comparison: Comparison, *, short: bool) -> Page:
    """A `short` page suits a pull request."""
    page, flips = overview(comparison, short=short), comparison.flips
    lists = (
        _flips(flips, 10 if short else len(flips)),
        _errors(comparison.errors, 10 if short else 40),
    )
    return replace(page, sheets=[*page.sheets, *(each for each in lists if each.rows)])


def overview(comparison: Comparison, *, short: bool = False) -> Page:
    """The page without its lists of scenarios and errors."""
    lines = [
        f"{comparison.episodes[0]:,} and {comparison.episodes[1]:,} episodes, "
        f"paired by {comparison.paired_by}. Differences are second minus first.",
        *(f"Set-up: {each}" for each in comparison.differences if each.comparable),
    ]
    warnings = [f"Not like for like: {d}" for d in comparison.differences if not d.comparable]
    warnings += _left_out(comparison)
    warnings += [f"Regression in {each.metric}." for each in comparison.regressions]
    warnings += [ANSWER_KEY.replace("*", "One of these")] * comparison.reads_answer_key
    headers = ("metric", ">first", ">second", ">difference", "95% interval", "significant")
    changes = [_row(c, comparison.k) for c in comparison.changes if not short or c.metric in _MAIN]
    sheet = Sheet("Differences", headers, changes)
    first, second = map(called, comparison.runs, comparison.names)
    suite = f", on the suite {comparison.suite}" * bool(comparison.suite)
    return Page(f"{first} against {second}{suite}", lines, [sheet], warnings)


def _left_out(comparison: Comparison) -> Iterator[str]:
    unplanned = comparison.unplanned
    ungraded = [n - known for n, known in zip(comparison.left_out, unplanned, strict=True)]
    for counts, why in (
        (unplanned, "which the other run never planned"),
        (ungraded, "for lack of a verdict in one run or both"),
    ):
        sides = zip(counts, ("first", "second"), strict=True)
        if lost := [f"{n:,} episode{'s' * (n != 1)} of the {side}" for n, side in sides if n]:
            yield f"Left out: {' and '.join(lost)}, {why}."


def _flips(flips: Sequence[Flip], most: int) -> Sheet:
    """They come with the worst first."""
    rows = [
        (each.scenario, *(f"{passed} of {of}" for passed, of in (each.first, each.second)))
        for each in flips[:most]
    ]
    worse = sum(flip.gain < 0 for flip in flips)
    heading = f"Scenarios that flipped: {worse} worse, {len(flips) - worse} better"
    heading += f" (the first {most})" * (len(flips) > most)
    return Sheet(heading, ("scenario", ">first passed", ">second passed"), rows)


def _errors(errors: Sequence[Errored], most: int) -> Sheet:
    rows = [
        (each.episode, each.scenario, "yes" if each.is_new else "no", clip(each.reason, 200))
        for each in sorted(errors, key=lambda each: not each.is_new)[:most]
    ]
    heading = f"Errors in the second run: {len(errors):,}"
    heading += f" (the first {most})" * (len(errors) > most)
    return Sheet(heading, ("episode", "scenario", "new", "reason"), rows)
