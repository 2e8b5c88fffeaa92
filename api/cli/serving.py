"""The servers: the viewer for people, MCP for agents, and the environment for trainers."""

import signal
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from forecue.cli import flags
from forecue.cli.common import DEFAULT_DB, INTERRUPTED, Db, Scenarios, option_in

_server = partial(option_in, "Server")


def view(
    scenarios: Scenarios = None,
    *,
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 for any.")] = 8484,
    allow: Annotated[
        list[str] | None, flags.agent("A model or py: code that the pages may run.")
    ] = None,
    models: flags.Models,
    db: Db = DEFAULT_DB,
) -> None:
    """Browse a log, fork, blame, play the scenarios and rate proposals in a web browser."""
    import anyio

    from forecue.analysis.reports.terminal import show
    from forecue.interfaces.viewer.server import serving
    from forecue.interfaces.viewer.settings import ViewerSettings
    from forecue.runner.options import ModelOptions, choices_of, given
    from forecue.store.file import format_of
    from forecue.store.migration import ensure_log

    viewer = ViewerSettings(
        db, scenarios or (), allow or (), choices_of(given(models, ModelOptions))
    )
    if not format_of(db):
        ensure_log(db)

    async def run() -> None:
        async with serving(viewer, port) as address:
            show(f"Open {address}")
            await anyio.sleep_forever()

    anyio.run(run)


def mcp(
    scenarios: Scenarios = None,
    *,
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=65535, help="Serve HTTP on loopback, not stdio."),
    ] = None,
    users: flags.Users,
    models: flags.Models,
    protocol: flags.Protocol,
    name: flags.Name = None,
    db: Db = DEFAULT_DB,
) -> None:
    """Let any MCP client play the assistant."""
    from forecue.analysis.reports.terminal import show, stdout
    from forecue.interfaces.library import plan_of
    from forecue.runner.extras import require_extra

    require_extra("mcp", "forecue mcp")
    from forecue.interfaces.integrations.mcp_server import server_for

    server = server_for(plan_of(scenarios or (), users | models | protocol | {"name": name}), db)
    if port:
        show(f"Serving at http://127.0.0.1:{port}/mcp", stderr=True)
        server.run("streamable-http", host="127.0.0.1", port=port, stateless_http=True)
    else:
        with redirect_stdout(stdout()):  # the library takes it over, and diverts prints itself
            server.run("stdio")


def serve(
    scenarios: Scenarios = None,
    *,
    port: Annotated[int, _server("0 for any.", "N", min=0, max=65535)] = 8000,
    host: Annotated[str, _server("Whoever reaches it can play.", "ADDRESS")] = "127.0.0.1",
    max_sessions: Annotated[int, _server("More at once are refused.", "N", min=1)] = 256,
    idle_timeout: Annotated[
        int, _server("A session that sends nothing for so long expires.", "SECONDS", min=1)
    ] = 900,
    observer: Annotated[str | None, flags.agent("Fix it, and train the executor.")] = None,
    executor: Annotated[str | None, flags.agent("Fix it, and train the observer.")] = None,
    users: flags.Users,
    models: flags.Models,
    protocol: flags.Protocol,
    weight: Annotated[
        list[str] | None, typer.Option(metavar="NAME=X", help="Multiply a part of the reward.")
    ] = None,
    name: flags.Name = None,
    db: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Log the episodes here.", readable=False)
    ] = None,
) -> None:
    """Serve the environment to OpenEnv clients."""
    import anyio

    from forecue.analysis.reports.terminal import show
    from forecue.interfaces.environment.environment import open_environment
    from forecue.interfaces.integrations.openenv_server import OpenEnvServer
    from forecue.interfaces.serving import listening
    from forecue.kernel.errors import BadInput

    if not host.strip():  # which would mean every address
        raise BadInput("--host is blank")
    options: dict[str, Any] = {"observer": observer, "executor": executor}
    options |= users | models | protocol
    weights = dict(map(_weight, weight or ()))

    async def run() -> None:
        opening = open_environment(*scenarios or (), db=db, name=name, weights=weights, **options)
        async with opening as environment:
            server = OpenEnvServer(environment, max_sessions, idle_timeout, host)
            async with listening(server.app(), port, host) as address:
                with anyio.open_signal_receiver(signal.SIGINT, signal.SIGTERM) as signals:
                    show(f"Serving at {address}")
                    await anext(signals)

    anyio.run(run)
    raise typer.Exit(INTERRUPTED)


def _weight(text: str) -> tuple[str, float]:
    name, _, number = text.partition("=")
    try:
        return name, float(number)
    except ValueError:
        raise typer.BadParameter(f"--weight takes NAME=X, as in timing=0.5, not {text!r}") from None
