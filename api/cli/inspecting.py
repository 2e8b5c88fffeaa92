"""Commands that read a log."""

from enum import StrEnum
from typing import Annotated, Literal

import typer

from forecue.cli.common import BROKE, DEFAULT_DB, Db, EpisodeId, Json, RunId

Actor = StrEnum("Actor", "world kernel user observer executor")


def runs(db: Db = DEFAULT_DB, json: Json = False) -> None:
    """List the runs in a log."""
    from forecue.lab.metrics.summary import summarise
    from forecue.lab.reports.runs import run_list
    from forecue.lab.reports.terminal import show, show_json
    from forecue.store.log import open_log

    with open_log(db) as log:
        summaries = [summarise(log, run) for run in log.runs()]
    show_json(summaries) if json else show(*run_list(summaries))


def report(
    runs: Annotated[
        list[str] | None, typer.Argument(metavar="[RUN]...", help="By default, the latest.")
    ] = None,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """Show a run's scores."""
    from forecue.lab.metrics.summary import summarise
    from forecue.lab.reports import runs as shown
    from forecue.lab.reports.terminal import show, show_json
    from forecue.store.log import open_log

    with open_log(db) as log:
        summaries = [summarise(log, run) for run in (map(log.run, runs) if runs else [log.run()])]
    if json:
        show_json(summaries)
    else:
        show(*[part for each in summaries for part in ("", *shown.report(each))][1:])


def privacy(
    run: RunId = None,
    episode: Annotated[str | None, typer.Option(metavar="ID", help="Only this episode.")] = None,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """Show what of the user's data went to each role's endpoint, before and after consent."""
    from forecue.lab.metrics.privacy import exposures
    from forecue.lab.reports.privacy import exposure_table
    from forecue.lab.reports.terminal import show, show_json
    from forecue.store.log import open_log

    with open_log(db) as log:
        listed = [log.episode(episode)] if episode else log.episodes(log.run(run).id)
        found = exposures(log, (each.episode for each in listed))
    show_json(found) if json else show(exposure_table(found))


def episodes(
    run: RunId = None,
    failed: Annotated[bool, typer.Option("--failed", help="Only those graded as failed.")] = False,
    forks: Annotated[bool, typer.Option("--forks", help="The log's forks instead.")] = False,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """List a run's episodes, and how each ended."""
    from forecue.lab.reports.episodes import episode_json, episode_list
    from forecue.lab.reports.terminal import show, show_json
    from forecue.store.log import open_log

    with open_log(db) as log:
        found = log.forks() if forks else log.episodes(log.run(run).id)
        kept = (each for each in found if not failed or each.outcome.status == "failed")
        show_json(map(episode_json, kept)) if json else show(episode_list(kept))


def events(
    episode: EpisodeId,
    actor: Annotated[list[Actor] | None, typer.Option(help="Only this actor's.")] = None,
    kind: Annotated[list[str] | None, typer.Option(metavar="K", help="Only this kind.")] = None,
    role: Annotated[
        Literal["user", "observer", "executor"] | None,
        typer.Option("--as", help="Only what this role saw."),
    ] = None,
    full: Annotated[bool, typer.Option("--full", help="Do not shorten long lines.")] = False,
    follow: Annotated[bool, typer.Option("--follow", help="Go on until the episode ends.")] = False,
    prompt: Annotated[
        int | None, typer.Option(metavar="SEQ", help="Instead, the request behind this move.")
    ] = None,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """Read an episode as a transcript."""
    from forecue.lab.reports.episodes import heading, notes
    from forecue.lab.reports.terminal import show, show_json
    from forecue.lab.reports.transcript import chosen, event_json, transcript
    from forecue.store.log import open_log

    with open_log(db) as log:
        listed = log.episode(episode)
        if prompt is not None:
            show_json([log.request(listed.episode, prompt)])
            return
        framed = not (json or role)  # the heading and the notes are no part of any role's view
        if framed:
            show(*heading(log, listed), "")
        batches = log.follow(listed.episode.id) if follow else [log.events(listed.episode)]
        for number, batch in enumerate(batches):
            kept = chosen(batch, actor or (), kind or (), role)
            if json:
                show_json(map(event_json, kept))
            else:
                show(transcript(kept, full=full, titled=number == 0))
        if framed:
            show(*notes(log, listed))


def state(
    episode: EpisodeId,
    at: Annotated[int | None, typer.Option(metavar="SEQ", help="By default, the last.")] = None,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """Show the phone's data and screen just after an event."""
    from forecue.lab.reports import episodes as shown
    from forecue.lab.reports.terminal import show, show_json
    from forecue.replay.state import state_at
    from forecue.store.log import open_log

    with open_log(db) as log:
        snapshot = state_at(log, log.episode(episode).episode, at)
    show_json([snapshot]) if json else show(*shown.state(snapshot))


def replay(
    episodes: Annotated[
        list[str] | None,
        typer.Argument(metavar="[EPISODE]...", help="By default, the latest run's."),
    ] = None,
    all: Annotated[bool, typer.Option("--all", help="Every episode and fork in the log.")] = False,
    app: Annotated[
        list[str] | None, typer.Option(metavar="py:FILE:NAME", help="An app of your own to load.")
    ] = None,
    db: Db = DEFAULT_DB,
    json: Json = False,
) -> None:
    """Recompute episodes from their logged moves, with no model, and verify every event."""
    from forecue.lab.metrics.tally import tally_of
    from forecue.lab.reports.replays import show_replays
    from forecue.replay.rebuild import verify
    from forecue.store.log import open_log

    if episodes and all:
        raise typer.BadParameter("name episodes or give --all, not both")
    with open_log(db) as log:
        named = [log.episode(each) for each in episodes or ()]
        wanted = named or log.episodes(None if all else log.run().id)
        diverged = show_replays(
            ((each, verify(log, each, tally_of, tuple(app or ()))) for each in wanted), as_json=json
        )
    if diverged:
        raise typer.Exit(BROKE)


def diff(first: EpisodeId, second: EpisodeId, db: Db = DEFAULT_DB, json: Json = False) -> None:
    """Find the first event at which two episodes differ."""
    from forecue.lab.reports.episodes import parting
    from forecue.lab.reports.terminal import show, show_json
    from forecue.replay.diff import first_difference
    from forecue.store.log import open_log

    with open_log(db) as log:
        sides = [(each, log.events(each.episode)) for each in map(log.episode, (first, second))]
        seq = first_difference(sides[0][1], sides[1][1])
        show_json([{"first_difference": seq}]) if json else show(*parting(log, sides, seq))
