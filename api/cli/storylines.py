"""`forecue storylines`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from forecue.cli import flags, generating
from forecue.cli.common import BROKE, Json, add_commands
from forecue.cli.help import Group

app = typer.Typer(
    cls=Group, no_args_is_help=True, help="List, read, audit and write the storylines of lives."
)

Storylines = Annotated[
    list[str] | None, typer.Argument(metavar="[STORYLINE|PATH]...", help="By default, all of ours.")
]
Split = Annotated[str | None, typer.Option(metavar="NAME", help="Only those in this split.")]


def list_(storylines: Storylines = None, split: Split = None, json: Json = False) -> None:
    """List storylines."""
    from forecue.analysis.reports.terminal import show, show_json
    from forecue.interfaces.listings.storylines import storyline_json, storyline_list
    from forecue.scenarios.storylines import select

    found = select(storylines or (), split)
    show_json(map(storyline_json, found)) if json else show(storyline_list(found))


def show(
    storyline: Annotated[str, typer.Argument(metavar="STORYLINE|PATH")],
    seed: Annotated[int, typer.Option(metavar="N", help="Which person fills its slots.")] = 0,
    json: Json = False,
) -> None:
    """Show each ending of a storyline as it could occur, answer key included."""
    from forecue.analysis.reports import terminal
    from forecue.interfaces.listings.storylines import storyline_in_full, storyline_json
    from forecue.scenarios.storylines import select

    for each in select([storyline]):
        if json:
            terminal.show_json([storyline_json(each) | {"file": each.raw}])
        else:
            terminal.show(*storyline_in_full(each, seed))


def check(
    storylines: Storylines = None,
    split: Split = None,
    strict: Annotated[
        bool, typer.Option("--strict", help="Also hold them to the benchmark's standards.")
    ] = False,
    json: Json = False,
) -> None:
    """Audit storylines: the oracle must meet each need, and wrong solutions must fail."""
    from forecue.authoring.check import check_storylines
    from forecue.interfaces.listings.audits import show_audits
    from forecue.scenarios.storylines import select

    audits = check_storylines(select(storylines or (), split), strict=strict)
    if not show_audits(audits, as_json=json, what="storyline"):
        raise typer.Exit(BROKE)


def shortcuts(
    storylines: Storylines = None,
    lives: Annotated[int, typer.Option(metavar="N", min=1, help="Lives of each split.")] = 8,
    days: Annotated[int, typer.Option(metavar="N", help="Days in a life.")] = 7,
    level: Annotated[
        Literal["easy", "normal", "hard"], typer.Option(help="Of the lives.")
    ] = "normal",
    json: Json = False,
) -> None:
    """Audit storylines for tells: policies that understand nothing must earn nothing."""
    from forecue.authoring.shortcuts.audit import audit_shortcuts
    from forecue.interfaces.listings.shortcuts import show_shortcuts

    results = audit_shortcuts(storylines or (), lives, days, level)
    show_shortcuts(results, as_json=json)
    if any(each.faults for each in results):
        raise typer.Exit(BROKE)


def new(
    file: Annotated[Path, typer.Argument(help="It names the storyline.")], json: Json = False
) -> None:
    """Write a commented storyline to start from, and a schema that gives editors completion."""
    from forecue.analysis.reports import terminal
    from forecue.authoring.starter import STORYLINE_SCHEMA_FILE, write_storyline_starter

    path = write_storyline_starter(file)
    if json:
        terminal.show_json(
            [{"path": str(path), "schema": str(path.with_name(STORYLINE_SCHEMA_FILE))}]
        )
    else:
        terminal.show(terminal.plain(f"wrote {path}"))


def schema(json: Json = False) -> None:
    """Print the format's JSON Schema."""
    from forecue.analysis.reports.terminal import show_json
    from forecue.authoring.json_schema import storyline_schema

    show_json([storyline_schema()])


def generate(
    *,
    options: generating.Generation,
    field: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The line of work or life to set them in.")
    ] = None,
    mechanism: Annotated[
        str | None, typer.Option(metavar="NAME", help="By default, each of the eight in turn.")
    ] = None,
    max_tokens: Annotated[int, flags.agent("The longest reply.", "N", min=1)] = 8192,
    out: generating.Out = Path("storyline-drafts"),
    json: Json = False,
) -> None:
    """Have a model write storylines. Only those that pass the audit are kept, as drafts."""
    from forecue.authoring.storyline_assignment import StorylineAssignment

    assignment = StorylineAssignment(field, mechanism)
    generating.fill(out, assignment, "storylines", options | {"max_tokens": max_tokens}, json=json)


def review(
    file: Annotated[Path, typer.Argument(help="A generated storyline.")],
    approve: generating.Approve = None,
    json: Json = False,
) -> None:
    """Show a draft with its audit, or approve it."""
    from forecue.analysis.reports import terminal
    from forecue.authoring import review
    from forecue.authoring.life_audit import audit_storyline
    from forecue.interfaces.listings.audits import show_audits
    from forecue.interfaces.listings.storylines import storyline_in_full, storyline_json
    from forecue.scenarios.storylines import load_storyline

    storyline = load_storyline(file)
    if approve is None and not json:
        terminal.show(*storyline_in_full(storyline, 0), "")
    audit = audit_storyline(storyline)
    if not json:
        show_audits([audit], as_json=False, what="storyline")
    if audit.ok and approve is not None:
        review.approve(file, storyline.file.draft, approve)
    if json:
        now = load_storyline(file, acted_out=False)
        terminal.show_json([storyline_json(now) | {"ok": audit.ok} | vars(audit)])
    elif audit.ok and approve is None:
        terminal.show("If help is due only where it says NEED, approve with --approve YOUR_NAME.")
    elif audit.ok:
        terminal.show(terminal.plain(f"{file} is approved by {approve}"))
    if not audit.ok:
        raise typer.Exit(BROKE)


add_commands(app, list_, show, check, shortcuts, new, schema, generate, review)
