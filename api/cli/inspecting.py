"""Commands that read a log's episodes."""

from enum import StrEnum
from typing import Annotated, Literal

import typer

from forecue.cli.common import BROKE, DEFAULT_DB, Apps, Db, EpisodeId, Json, RunId, switch

Actor = StrEnum("Actor", "world kernel user observer executor gate")


def episodes(
    run: RunId = None,
    failed: Annotated[bool, switch("--failed", "Only those graded as failed.")] = False,
    forks: Annotated[bool, switch("--forks", "The log's forks instead.")] = False,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """List a run's episodes, and how each ended."""
    from forecue.analysis.reader import episodes_in, forks_in
    from forecue.analysis.reports.episodes import episode_list
    from forecue.analysis.reports.terminal import show, show_json

    if run and forks:
        raise typer.BadParameter("--forks lists the whole log's; `forecue tree` shows an episode's")
    found = forks_in(db) if forks else episodes_in(db, run, failed=failed)
    kept = (each for each in found if not failed or each.status == "failed")
    show_json(kept) if json else show(*episode_list([*kept]))


def needs(run: RunId = None, db: Db = DEFAULT_DB, json: Json = False) -> None:
    """List each need of a run's lives, or of one life, and whether it was met."""
    from forecue.analysis.needs import needs_of
    from forecue.analysis.reports.episodes import need_list
    from forecue.analysis.reports.terminal import show, show_json

    found = needs_of(db, run)
    show_json(found) if json else show(need_list(found))


def story(episode: EpisodeId, db: Db = DEFAULT_DB, json: Json = False) -> None:
    """Tell an episode in plain words: what came in, what was done, and which check failed."""
    from forecue import open_log
    from forecue.analysis.reports.terminal import Table, show, show_json

    with open_log(db) as log:
        lines = log.story(episode)
    rows = ((each.seq, each.label, each.text) for each in lines)
    show_json(lines) if json else show(Table((">seq", "", ""), rows))


def events(
    episode: Annotated[
        str | None, typer.Argument(metavar="[EPISODE]", help="Without one, a whole run's.")
    ] = None,
    run: Annotated[
        str | None, typer.Option("--run", metavar="RUN", help="By default, the latest.")
    ] = None,
    actor: Annotated[list[Actor] | None, typer.Option(help="Only this actor's.")] = None,
    kind: Annotated[list[str] | None, typer.Option(metavar="K", help="Only this kind.")] = None,
    role: Annotated[
        Literal["user", "observer", "executor"] | None,
        typer.Option("--as", help="Only what this role saw."),
    ] = None,
    grep: Annotated[str, typer.Option(metavar="TEXT", help="Only those that contain it.")] = "",
    causes: Annotated[
        int | None, typer.Option(metavar="SEQ", help="Only this one and what led to it.")
    ] = None,
    prompt: Annotated[
        int | None, typer.Option(metavar="SEQ", help="The request and reply behind this move.")
    ] = None,
    full: Annotated[bool, switch("--full", "Do not shorten long lines.")] = False,
    follow: Annotated[bool, switch("--follow", "Go on until the episode ends.")] = False,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """Read an episode as a transcript, or search a run."""
    from forecue.analysis.reports.reading import show_episode, show_exchange, show_found
    from forecue.replay.search import EventFilter
    from forecue.store.log import open_log

    if episode and run:
        raise typer.BadParameter("name an episode or give --run, not both")
    if not episode and (follow or causes is not None or prompt is not None):
        raise typer.BadParameter("--follow, --causes and --prompt need an episode")
    wanted = EventFilter([*map(str, actor or ())], kind or (), role, grep)
    with open_log(db) as log:
        if episode is None:
            show_found(wanted.search(log, log.run(run).id), full=full, as_json=json)
        elif prompt is not None:
            show_exchange(log.exchange(log.episode(episode).episode, prompt), as_json=json)
        else:
            show_episode(log, episode, wanted, causes, follow=follow, full=full, as_json=json)


def state(
    episode: EpisodeId,
    at: Annotated[int | None, typer.Option(metavar="SEQ", help="By default, the last.")] = None,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """Show the phone's data and screen just after an event."""
    from forecue import open_log
    from forecue.analysis.reports import episodes as shown
    from forecue.analysis.reports.terminal import show, show_json

    with open_log(db) as log:
        snapshot = log.state(episode, at)
    show_json([snapshot]) if json else show(*shown.state(snapshot))


def replay(
    episodes: Annotated[
        list[str] | None,
        typer.Argument(metavar="[EPISODE]...", help="By default, the latest run's."),
    ] = None,
    all: Annotated[bool, switch("--all", "Every episode and fork in the log.")] = False,
    app: Apps = None,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """Recompute episodes from their logged moves, with no model, and verify every event.

    Of an episode that other versions made, only the hash chain is checked.
    """
    from forecue.analysis.reports.replays import show_replays
    from forecue.replay.verify import verify
    from forecue.store.log import open_log

    if episodes and all:
        raise typer.BadParameter("name episodes or give --all, not both")
    with open_log(db) as log:
        named = [log.episode(each) for each in episodes or ()]
        wanted = named or log.episodes(None if all else log.run().id)
        results = (verify(log, each, tuple(app or ())) for each in wanted)
        diverged = show_replays(results, as_json=json)
    if diverged:
        raise typer.Exit(BROKE)


def diff(first: EpisodeId, second: EpisodeId, db: Db = DEFAULT_DB, json: Json = False) -> None:
    """Show where two episodes part, how each goes on, and how their ends differ."""
    from forecue import open_log
    from forecue.analysis.reports.diffs import parting
    from forecue.analysis.reports.terminal import show, show_json

    with open_log(db) as log:
        sides, found = [log.episode(first), log.episode(second)], log.diff(first, second)
    show_json([found]) if json else show(*parting(sides, found))


def tree(episode: EpisodeId, db: Db = DEFAULT_DB, json: Json = False) -> None:
    """Show an episode's family of forks."""
    from forecue.analysis.lineage import family_of
    from forecue.analysis.reports import episodes as shown
    from forecue.analysis.reports.terminal import show, show_json
    from forecue.store.log import open_log

    with open_log(db) as log:
        family = family_of(log, episode)
    show_json(each.episode for each in family) if json else show(*shown.tree(family))
