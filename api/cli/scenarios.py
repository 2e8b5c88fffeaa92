"""`forecue scenarios`."""

from typing import Annotated

import typer

from forecue.cli.common import BROKE, Json, Scenarios, Split, add_commands

app = typer.Typer(no_args_is_help=True, help="List and read scenarios.")


def list_(scenarios: Scenarios = None, split: Split = None, json: Json = False) -> None:
    """List scenarios. This also checks that they load."""
    from forecue.lab.reports import terminal
    from forecue.lab.reports.scenarios import scenario_json, scenario_list
    from forecue.scenarios.catalog import select

    entries = select(scenarios or (), split)
    if json:
        terminal.show_json(map(scenario_json, entries))
    else:
        terminal.show(*scenario_list(entries))


def show(
    scenario: Annotated[str, typer.Argument(metavar="SCENARIO|PATH")], json: Json = False
) -> None:
    """Show a scenario in full, answer key included."""
    from forecue.lab.reports import terminal
    from forecue.lab.reports.scenarios import scenario_in_full, scenario_json
    from forecue.scenarios.catalog import select

    entries = select([scenario])
    if json:
        terminal.show_json(scenario_json(e) | {"resolved": e.stage.scenario} for e in entries)
    else:
        terminal.show(*[part for entry in entries for part in ("", *scenario_in_full(entry))][1:])


def check(
    scenarios: Scenarios = None,
    split: Split = None,
    strict: Annotated[
        bool, typer.Option("--strict", help="Also hold them to the benchmark's standards.")
    ] = False,
    json: Json = False,
) -> None:
    """Audit scenarios: right solutions must pass, and every wrong one must fail."""
    from forecue.lab.authoring.check import check
    from forecue.lab.reports.audits import show_audits
    from forecue.scenarios.catalog import select

    if not show_audits(check(select(scenarios or (), split), strict=strict), as_json=json):
        raise typer.Exit(BROKE)


add_commands(app, list_, show, check)
