"""Commands that ask what would have happened otherwise."""

from functools import partial
from typing import Annotated

import typer

from forecue.cli import flags
from forecue.cli.common import BROKE, DEFAULT_DB, Db, Json, option_in, switch

EpisodeOrRun = Annotated[
    str | None, typer.Argument(metavar="EPISODE", help="With --failed, a run; else the latest.")
]
Failed = Annotated[bool, switch("--failed", "Take all failed episodes of a run.")]
_change = partial(option_in, "What if")


def _named(episode: str | None) -> str:
    if episode is None:
        raise typer.BadParameter("name an episode, or give --failed for those of a run")
    return episode


def fork(
    episode: EpisodeOrRun = None,
    *,
    at: Annotated[
        str, typer.Option(metavar="SEQ|accept", help="Keep the events before this point.")
    ],
    failed: Failed = False,
    do: Annotated[
        list[str] | None, _change("Make this call in place of the move.", "'TOOL [JSON]'")
    ] = None,
    propose: Annotated[str | None, _change("Propose this in place of the move.", "TEXT")] = None,
    undo_failure: Annotated[
        bool, _change("Let the move's failed calls work.", None, "--undo-failure")
    ] = False,
    inject: Annotated[list[str] | None, _change("Add a world event.", "YAML")] = None,
    drop: Annotated[list[str] | None, _change("Leave out a world event.", "NAME")] = None,
    runs: Annotated[int | None, _change("So many branches, with fresh luck.", "K")] = None,
    luck: Annotated[int | None, _change("The first one's luck; 0 is the parent's.", "N")] = None,
    assistants: flags.Assistants,
    gate: Annotated[str | None, flags.agent("In a life, another wake gate.", flags.GATE)] = None,
    users: flags.Users,
    models: flags.Models,
    concurrency: flags.Concurrency = None,
    max_cost: flags.MaxCost = None,
    allow: flags.Allow = None,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """Play an episode on from any event. Roles that you do not name keep their agents."""
    import forecue
    from forecue.analysis.reports.episodes import fork_results
    from forecue.analysis.reports.terminal import show, show_json
    from forecue.interfaces.play.text import calls_in
    from forecue.runner.fork import rescuable
    from forecue.runner.fork_options import cut_of
    from forecue.store.log import open_log

    cut = cut_of(at)
    with open_log(db) as log:
        parents, failures = (
            rescuable(log, log.run(episode).id, cut) if failed else ([_named(episode)], None)
        )
    calls = calls_in([word for each in do or () for word in each.split(maxsplit=1)])
    made = forecue.fork(
        *parents, at=cut, db=db, do=calls, propose=propose, undo_failure=undo_failure,
        inject=inject or (), drop=drop or (), runs=runs, luck=luck, concurrency=concurrency,
        max_cost=max_cost, allow=allow, gate=gate, **assistants, **users, **models,
    )  # fmt: skip
    show_json(made) if json else show(*fork_results(made, failures))
    if any(each.status == "error" for each in made):
        raise typer.Exit(BROKE)


def blame(
    episode: EpisodeOrRun = None,
    *,
    failed: Failed = False,
    assistants: flags.Assistants,
    models: flags.Models,
    need: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="In a life, which; by default the first missed."),
    ] = None,
    repeats: Annotated[
        int | None, typer.Option(metavar="K", min=1, max=100, help="Forks at each move.")
    ] = None,
    max_cost: flags.MaxCost = None,
    allow: flags.Allow = None,
    dry_run: Annotated[bool, switch("--dry-run", "Only show the budget.")] = False,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """Find the move that lost an episode: the last from which a reference assistant still wins.

    The reference is `oracle` unless you name another.
    """
    import anyio

    from forecue import open_log
    from forecue.analysis import blame as blaming
    from forecue.analysis.reports.blames import blame_page, budget_line
    from forecue.analysis.reports.formats import show_page
    from forecue.analysis.reports.terminal import plain, show, show_json
    from forecue.interfaces.library import reference_of

    def go_on(budget: blaming.Budget) -> bool:
        show(plain(budget_line(budget)), stderr=True)
        return not dry_run

    with open_log(db) as log:
        ids = [e.id for e in log.episodes(episode, failed=True)] if failed else [_named(episode)]
    reference = reference_of(assistants | models | {"allow": allow})
    search = partial(blaming.blame, need=need, repeats=repeats, max_cost=max_cost, on_budget=go_on)
    found = anyio.run(search, db, ids, reference)
    if not dry_run:
        show_json(found) if json else show_page(blame_page(found, db))
