"""Commands with which a person, or another program, plays a role."""

import sys
from functools import partial
from typing import Annotated, Literal

import typer

from forecue.cli import flags
from forecue.cli.common import DEFAULT_DB, Db, EpisodeId, Json, switch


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
    name: flags.Name = None,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """Play an episode yourself. In a script, this starts it, and `act` makes each move."""
    import anyio

    from forecue.analysis.reports.terminal import stdout
    from forecue.interfaces.library import plan_of
    from forecue.interfaces.play.moves import start
    from forecue.interfaces.play.terminal import converse, show_state
    from forecue.runner.plan import check_seed
    from forecue.runner.trust import names_in

    if not (scenario or random or protocol["lives"] or protocol["suite"]):
        raise typer.BadParameter("name a scenario, or give --random or --lives 1")
    options = assistants | users | models | protocol | {"name": name}
    plan = plan_of([scenario] if scenario else [], options)
    check_seed(seed)
    if len(plan.playables) > 1 and not random:
        raise typer.BadParameter(f"that is {len(plan.playables)} scenarios; --random draws one")
    state = anyio.run(start, db, plan.playables, plan.setup, side, seed)
    if sys.stdin.isatty() and stdout().isatty() and not json:
        converse(state, db, names_in(plan.setup))
    else:
        show_state(state, db, as_json=json)


def act(
    episode: EpisodeId,
    calls: Annotated[
        list[str] | None,
        typer.Argument(metavar="[TOOL [JSON]]...", help="Without any, see where things stand."),
    ] = None,
    until_news: Annotated[
        bool, switch("--until-news", "In a life, wait on through today's wakes that bring nothing.")
    ] = False,
    allow: flags.Allow = None,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """Make one move in a played episode, and see what follows."""
    import anyio

    from forecue import Move
    from forecue.interfaces.play import moves
    from forecue.interfaces.play.terminal import show_state
    from forecue.interfaces.play.text import calls_in

    move = Move(calls_in(calls)) if calls else None
    state = anyio.run(
        partial(moves.act, allow=allow or (), until_news=until_news), db, episode, move
    )
    show_state(state, db, as_json=json)
