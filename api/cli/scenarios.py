"""`forecue scenarios`."""

from pathlib import Path
from typing import Annotated

import typer

from forecue.cli import flags, generating
from forecue.cli.common import BROKE, Json, Scenarios, Split, add_commands, switch
from forecue.cli.help import Group

app = typer.Typer(cls=Group, no_args_is_help=True, help="List, read, audit and write scenarios.")


def list_(scenarios: Scenarios = None, split: Split = None, json: Json = False) -> None:
    """List scenarios. This also checks that they load."""
    from forecue.analysis.reports import terminal
    from forecue.interfaces.listings.scenarios import scenario_json, scenario_list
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
    from forecue.analysis.reports import terminal
    from forecue.interfaces.listings.scenarios import scenario_in_full, scenario_json
    from forecue.scenarios.catalog import select

    entries = select([scenario])
    if json:
        terminal.show_json(scenario_json(e) | {"resolved": e.playable.scenario} for e in entries)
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
    from forecue.authoring.check import check
    from forecue.interfaces.listings.audits import show_audits
    from forecue.scenarios.catalog import select

    if not show_audits(check(select(scenarios or (), split), strict=strict), as_json=json):
        raise typer.Exit(BROKE)


def new(
    file: Annotated[Path, typer.Argument(help="It names the scenario.")], json: Json = False
) -> None:
    """Write a commented scenario to start from, and a schema that gives editors completion."""
    from forecue.analysis.reports import terminal
    from forecue.authoring.starter import SCHEMA_FILE, write_starter

    path = write_starter(file)
    if json:
        terminal.show_json([{"path": str(path), "schema": str(path.with_name(SCHEMA_FILE))}])
    else:
        terminal.show(terminal.plain(f"wrote {path}"))


def schema(json: Annotated[bool, switch("--json", "It is JSON either way.")] = False) -> None:
    """Print the format's JSON Schema, with the operations of all installed apps."""
    from forecue.analysis.reports.terminal import show_json
    from forecue.authoring.json_schema import scenario_schema

    show_json([scenario_schema()])


def generate(
    *,
    options: generating.Generation,
    apps: Annotated[
        str | None, typer.Option(metavar="APP,...", help="Apps that each task must need.")
    ] = None,
    max_tokens: flags.MaxTokens = None,
    out: generating.Out = Path("drafts"),
    json: Json = False,
) -> None:
    """Have a model write scenarios. Only those that pass the audit are kept, as drafts."""
    from forecue.authoring.scenario_assignment import ScenarioAssignment

    assignment = ScenarioAssignment(flags.listed(apps) or ())
    generating.fill(out, assignment, "scenarios", options | {"max_tokens": max_tokens}, json=json)


def review(
    file: Annotated[Path, typer.Argument(help="A generated or imported scenario.")],
    approve: generating.Approve = None,
    json: Json = False,
) -> None:
    """Show a draft with its audit, or approve it."""
    from forecue.analysis.reports import terminal
    from forecue.authoring import review
    from forecue.authoring.check import check
    from forecue.interfaces.listings.audits import show_audits
    from forecue.interfaces.listings.scenarios import scenario_in_full, scenario_json
    from forecue.scenarios.catalog import load_file

    entries = load_file(file)
    if approve is None and not json:
        terminal.show(*(part for entry in entries for part in (*scenario_in_full(entry), "")))
    audits = [*check(entries)]
    sound = all(each.ok for each in audits)
    if not json:
        show_audits(audits, as_json=False)
    if sound and approve is not None:
        review.approve(file, entries[0].playable.scenario.draft, approve)
    if json:
        terminal.show_json(
            scenario_json(entry) | {"resolved": entry.playable.scenario} | audit.as_json()
            for entry, audit in zip(load_file(file), audits, strict=True)
        )
    elif sound and approve is None:
        terminal.show("If a fair assistant would see this need, approve with --approve YOUR_NAME.")
    elif sound:
        terminal.show(terminal.plain(f"{file} is approved by {approve}"))
    if not sound:
        raise typer.Exit(BROKE)


add_commands(app, list_, show, check, new, schema, generate, review)
