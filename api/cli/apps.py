"""`forecue apps`."""

from typing import Annotated

import typer

from forecue.cli.common import BROKE, Json


def apps(
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="An app, or py:MODULE_OR_FILE:NAME.")
    ] = None,
    diagram: Annotated[bool, typer.Option("--diagram", help="Screens, as Mermaid.")] = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="A reference page.")] = False,
    check: Annotated[bool, typer.Option("--check", help="Run the conformance kit.")] = False,
    json: Json = False,
) -> None:
    """List the installed apps, or one app's screens and operations."""
    from forecue.apps.registry import installed, load_app
    from forecue.lab.conformance.kit import check_app
    from forecue.lab.reports import apps as shown
    from forecue.lab.reports.terminal import plain, show, show_json

    chosen = [load_app(each) for each in ([name] if name else installed())]
    if check:
        faults = {app.name: check_app(app) for app in chosen}
        results = [{"name": app, "ok": not found, "faults": found} for app, found in faults.items()]
        show_json(results) if json else show(*shown.conformance(faults))
        if any(faults.values()):
            raise typer.Exit(BROKE)
    elif json:
        show_json(shown.app_json(app) | {"diagram": shown.diagram(app)} for app in chosen)
    elif diagram:
        show(plain("\n\n".join(map(shown.diagram, chosen))))
    elif markdown:
        show(plain(shown.reference_page(chosen)))
    else:
        show(*shown.app_in_full(chosen[0])) if name else show(shown.app_list(chosen))
