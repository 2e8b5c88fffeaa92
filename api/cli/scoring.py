"""Commands that give a log's figures."""

import re
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from forecue.cli import flags
from forecue.cli.common import BROKE, DEFAULT_DB, Db, Json, RunId, option_in, switch

if TYPE_CHECKING:
    from forecue.analysis.metrics.gate import Check

By = StrEnum("By", "category skill app persona scenario mechanism storyline level day age")


Require = Annotated[
    list[str] | None, option_in("Gate", "Exit with 1 unless this holds.", "'METRIC>=X'")
]
Junit = Annotated[Path | None, option_in("Gate", "Write the results as JUnit XML.", "FILE")]


def runs(db: Db = DEFAULT_DB, json: Json = False) -> None:
    """List the runs in a log."""
    from forecue import open_log
    from forecue.analysis.reports.formats import show_page
    from forecue.analysis.reports.runs import run_list
    from forecue.analysis.reports.terminal import show_json

    with open_log(db) as log:
        summaries = [*map(log.report, log.runs())]
    show_json(summaries) if json else show_page(run_list(summaries))


def report(
    runs: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[RUN]...", help="Or FILE:RUN, or shards joined by +. By default, the latest."
        ),
    ] = None,
    sweep: Annotated[bool, switch("--sweep", "With the runs that were started with them.")] = False,
    all: Annotated[bool, switch("--all", "Every run in the log.")] = False,
    by: Annotated[list[By] | None, typer.Option(help="Break the figures down.")] = None,
    k: Annotated[
        int | None, typer.Option("--k", min=1, help="For Success@k; by default, all repeats.")
    ] = None,
    control: Annotated[
        str | None, typer.Option(metavar="RUN", help="Measure savings against this silent run.")
    ] = None,
    recount: Annotated[bool, switch("--recount", "Count from the events afresh.")] = False,
    format: Annotated[
        Literal["terminal", "markdown", "latex", "csv"], typer.Option(help="What to print.")
    ] = "terminal",
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a web page.")] = None,
    plots: Annotated[Path | None, typer.Option(metavar="DIR", help="Write PNGs and PDFs.")] = None,
    columns: Annotated[
        str | None, option_in("Table", "One table of these metrics.", "NAME,...")
    ] = None,
    pivot: Annotated[
        str | None, option_in("Table", "One table, with this condition across.", "NAME")
    ] = None,
    errors: Annotated[
        Literal["intervals", "se", "none"], option_in("Table", "What goes with each figure.")
    ] = "intervals",
    label: Annotated[str | None, option_in("Table", "For LaTeX, such as tab:noise.", "KEY")] = None,
    require: Require = None,
    junit: Junit = None,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """Show a run's scores, or several runs side by side."""
    from msgspec.structs import replace

    from forecue.analysis.metrics.gate import requirement
    from forecue.analysis.metrics.summary import summarise
    from forecue.analysis.reports import junit as xml
    from forecue.analysis.reports.checks import with_checks
    from forecue.analysis.reports.formats import show_page
    from forecue.analysis.reports.leaderboard import Layout, page_of
    from forecue.analysis.reports.publish import publish
    from forecue.analysis.reports.runs import called
    from forecue.analysis.reports.spreadsheet import metric_rows, write_csv
    from forecue.analysis.reports.terminal import plain, show, show_json, stdout
    from forecue.analysis.run_names import runs_named

    if runs and all:
        raise typer.BadParameter("name runs or give --all, not both")
    if label and not re.fullmatch(r"[\w:.-]+", label, re.ASCII):
        raise typer.BadParameter("--label takes letters, digits and : . - _")
    required = [*map(requirement, require or ())]
    layout = Layout(flags.listed(columns) or (), pivot, errors)
    asked: dict[str, Any] = {"by": [*map(str, by or ())], "k": k, "recount": recount}
    with runs_named(db, runs or (), every=all, sweep=sweep) as found:
        summaries = [
            summarise(run, **asked, control=run.beside(control) if control else None)
            for run in found
        ]
        titles = [called(each.run, each.name) for each in summaries]
        checks = [
            replace(check := each.check(summary), name=check.name + f", {title}" * (len(found) > 1))
            for summary, title in zip(summaries, titles, strict=True)
            for each in required
        ]
        if junit:
            episodes = (xml.episode_cases(run.episodes()) for run in found)
            suites = dict(zip(titles, episodes, strict=True))
            xml.write_junit(junit, {"gate": xml.check_cases(checks)} | suites)
    page = with_checks(page_of(summaries, layout), () if format == "latex" else checks)
    written = publish(page, summaries, html, plots)
    if json:
        show_json(summaries)
    elif format == "csv":
        is_table = columns or pivot
        write_csv(stdout(), page.sheets[-1].table if is_table else metric_rows(summaries))
    else:
        show_page(page, format, label)
    show(*(plain(f"wrote {path}") for path in written), stderr=True)
    _exit_unless(checks)


def _exit_unless(checks: Sequence["Check"]) -> None:
    from forecue.analysis.reports.terminal import one_line, show

    if failed := [each for each in checks if not each.ok]:
        show(
            *(one_line(f"failed: {each.name}: {each.detail}", "red") for each in failed),
            stderr=True,
        )
        raise typer.Exit(BROKE)


def compare(
    first: Annotated[str, typer.Argument(metavar="RUN", help="The baseline. Or FILE:RUN.")],
    second: Annotated[str, typer.Argument(metavar="RUN", help="The candidate.")],
    force: Annotated[bool, switch("--force", "Even if their conditions differ.")] = False,
    format: Annotated[
        Literal["terminal", "markdown"], typer.Option(help="Markdown is short, for a pull request.")
    ] = "terminal",
    fail_on_regression: Annotated[
        bool, switch("--fail-on-regression", "Exit with 1 if it is worse, or has new errors.")
    ] = False,
    require: Require = None,
    junit: Junit = None,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """Compare two runs, scenario by scenario."""
    from forecue.analysis.metrics.gate import requirement
    from forecue.analysis.metrics.summary import summarise
    from forecue.analysis.reader import compare_runs
    from forecue.analysis.reports import junit as xml
    from forecue.analysis.reports.checks import with_checks
    from forecue.analysis.reports.comparisons import comparison_page
    from forecue.analysis.reports.formats import show_page
    from forecue.analysis.reports.terminal import show_json
    from forecue.analysis.run_names import run_named

    required = [*map(requirement, require or ())]
    comparison = compare_runs(db, first, second, force=force)
    checks = [*comparison.checks] * fail_on_regression
    if required:
        with run_named(db, second) as run:
            summary = summarise(run)
        checks += (each.check(summary) for each in required)
    if junit:
        shown = checks or comparison.checks
        cases = xml.comparison_cases(comparison, has_failed=not all(c.ok for c in shown))
        xml.write_junit(junit, {"gate": xml.check_cases(shown), "scenarios": cases})
    page = with_checks(comparison_page(comparison, short=format == "markdown"), checks)
    show_json(comparison.changes) if json else show_page(page, format)
    _exit_unless(checks)


def regrade(
    run: RunId = None,
    scenario: Annotated[
        list[str] | None,
        typer.Option(metavar="SCENARIO|PATH", help="Grade its episodes by this corrected file."),
    ] = None,
    forks: Annotated[bool, switch("--forks", "With the run's forks.")] = False,
    allow: flags.Allow = None,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """Grade a run again with today's grader, and no model call. Earlier grades are kept."""
    from forecue.analysis.reports.replays import show_regrades
    from forecue.runner import regrade as regrading
    from forecue.scenarios.catalog import select
    from forecue.store.log import open_log

    corrected = [each.playable for each in select(scenario)] if scenario else []
    with open_log(db) as log:
        chosen = log.episodes(log.run(run).id)
        if forks:
            chosen = (each for root in chosen for each in log.descendants(root))
        results = regrading.regrade(log, chosen, corrected, allow or ())
        if show_regrades(results, as_json=json):
            raise typer.Exit(BROKE)


def ratings(run: RunId = None, db: Db = DEFAULT_DB, json: Json = False) -> None:
    """Show how far those who rated a run's proposals agree, and with the simulated user."""
    from forecue.analysis.rating import agreements
    from forecue.analysis.reports.agreements import agreement_page
    from forecue.analysis.reports.formats import show_page
    from forecue.analysis.reports.terminal import show_json
    from forecue.store.log import open_log

    with open_log(db) as log:
        found = agreements(log, log.run(run).id)
    show_json(found) if json else show_page(agreement_page(found))


def privacy(
    run: RunId = None,
    episode: Annotated[str | None, typer.Option(metavar="ID", help="Only this episode.")] = None,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """Show what of the user's data went to each role's endpoint, before and after consent."""
    from forecue.analysis.metrics.privacy import exposures
    from forecue.analysis.reports.privacy import exposure_table
    from forecue.analysis.reports.terminal import show, show_json
    from forecue.store.log import open_log

    with open_log(db) as log:
        listed = [log.episode(episode)] if episode else log.episodes(log.run(run).id)
        found = exposures(log, (each.episode for each in listed))
    show_json(found) if json else show(exposure_table(found))
