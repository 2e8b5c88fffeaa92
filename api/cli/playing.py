"""Commands with which a person, or another program, plays a role."""

import sys
from contextlib import redirect_stdout
from typing import Annotated, Literal

import typer

from forecue.cli import flags
from forecue.cli.common import DEFAULT_DB, Db, EpisodeId, Json, Scenarios, switch


def play(
    scenario: Annotated[str | None, typer.Argument(metavar="[SCENARIO|PATH]")] = None,
    *,
    random: Annotated[bool, switch("--random", "Draw one, and name it only at the end.")] = False,
    side: Annotated[Literal["user", "assistant"], typer.Option("--as", help="Your side.")] = "user",
    assistants: flags.Assistants,
    users: flags.Users,
    models: flags.Models,
    seed: Annotated[int, flags.rule("The variant and the luck.")] = 0,
    protocol: flags.Protocol,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """Play an episode yourself. In a script, this starts it, and `act` makes each move."""
    import anyio

    from forecue.lab.library.running import plan_of
    from forecue.lab.play.moves import least_played, start
    from forecue.lab.play.terminal import converse, show_situation

    if not (scenario or random):
        raise typer.BadParameter("name a scenario, or give --random")
    options = assistants | users | models | protocol | {"seed": seed}
    plan = plan_of([scenario] if scenario else [], options)
    if len(plan.stages) > 1 and not random:
        raise typer.BadParameter(f"that is {len(plan.stages)} scenarios; --random draws one")
    with redirect_stdout(sys.stderr):
        situation = anyio.run(start, db, least_played(db, plan.stages), plan.setup, side, seed)
    if sys.stdin.isatty() and sys.stdout.isatty() and not json:
        converse(situation, db)
    else:
        show_situation(situation, db, as_json=json)


def act(
    episode: EpisodeId,
    calls: Annotated[
        list[str] | None,
        typer.Argument(metavar="[TOOL [JSON]]...", help="Without any, see all so far again."),
    ] = None,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """Make one move in a played episode, and see what follows."""
    import anyio

    from forecue import Move
    from forecue.lab.play import moves
    from forecue.lab.play.telling import calls_in
    from forecue.lab.play.terminal import show_situation

    move = Move(calls_in(calls)) if calls else None
    with redirect_stdout(sys.stderr):
        situation = anyio.run(moves.act, db, episode, move)
    show_situation(situation, db, as_json=json)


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

    from forecue.lab.library.options import ModelOptions, casting_of, given
    from forecue.lab.viewer.desk import Desk
    from forecue.lab.viewer.server import serving
    from forecue.store.file import ensure_log

    desk = Desk(db, scenarios or (), allow or (), casting_of(given(models, ModelOptions)))
    ensure_log(db)

    async def serve() -> None:
        async with serving(desk, port) as address:
            print(f"Open {address}", flush=True)
            await anyio.sleep_forever()

    anyio.run(serve)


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
    db: Db = DEFAULT_DB,
) -> None:
    """Let any MCP client play the assistant."""
    from forecue.lab.extras import require_extra
    from forecue.lab.library.running import plan_of

    require_extra("mcp", "forecue mcp")
    from forecue.lab.integrations.mcp_server import server_for

    server = server_for(plan_of(scenarios or (), users | models | protocol), db)
    if port:
        print(f"Serving at http://127.0.0.1:{port}/mcp", file=sys.stderr)
        server.run("streamable-http", host="127.0.0.1", port=port, stateless_http=True)
    else:
        server.run("stdio")
