"""The `forecue` command.

Each command imports what it needs when it runs, which keeps `--help` quick.
"""

import atexit
import gc
import sys
from typing import Annotated

import typer

from forecue.cli import (
    apps,
    doctor,
    exporting,
    forking,
    importing,
    inspecting,
    playing,
    running,
    scenarios,
    scoring,
    serving,
    storylines,
    streams,
)
from forecue.cli.common import BROKE, add_commands
from forecue.cli.help import Group
from forecue.runner.garbage import THRESHOLDS

app = typer.Typer(
    cls=Group, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)
add_commands(app, running.run, running.resume, scoring.runs, scoring.report, scoring.compare)
add_commands(app, running.suites, doctor.doctor, inspecting.needs)
add_commands(app, inspecting.episodes, inspecting.events, inspecting.state, inspecting.replay)
add_commands(app, inspecting.story, forking.fork, inspecting.tree, inspecting.diff, forking.blame)
add_commands(app, serving.view, playing.play, playing.act, serving.mcp, serving.serve)
add_commands(app, importing.import_, exporting.export)
add_commands(app, scoring.regrade, scoring.ratings, scoring.privacy, apps.apps)
app.add_typer(scenarios.app, name="scenarios")
app.add_typer(storylines.app, name="storylines")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"forecue {version('forecue')}")
        raise typer.Exit


@app.callback()
def _top(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version)
    ] = False,
) -> None:
    """Simulate and score proactive phone assistants. Any episode replays and forks exactly."""


def main() -> None:
    gc.set_threshold(*THRESHOLDS)  # nearly all that a command builds lives until it ends,
    atexit.register(gc.freeze)  # and then needs no last search for garbage
    if named := [each for each in app.registered_commands if each.name in sys.argv[1:2]]:
        app.registered_commands, app.registered_groups = named, []  # or typer builds them all
    with streams.guarded(BROKE):
        app(prog_name="forecue")
