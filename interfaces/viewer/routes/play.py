"""A person plays the user."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Annotated

import anyio
from msgspec import Meta, Struct

from forecue.analysis.plain import plain_plans, plain_verdict
from forecue.analysis.titles import Titles
from forecue.interfaces.play import moves
from forecue.interfaces.viewer.outline import outline
from forecue.interfaces.viewer.routes.kinds import Count, Routes, Send
from forecue.interfaces.viewer.screens import forms_in, in_use
from forecue.interfaces.viewer.settings import ViewerSettings
from forecue.interfaces.viewer.shown import shown
from forecue.interfaces.viewer.values import as_time
from forecue.kernel.episode import Episode
from forecue.kernel.errors import BadInput, Broken, unknown
from forecue.kernel.events import Call, Event, Goal, Move, Refusal, Result, Rules
from forecue.kernel.views import user_dialog
from forecue.replay.state import scenario_of
from forecue.runner.setup import Setup, read_setup
from forecue.store.log import Log, read

MOST_LISTED = 20


class _Nothing(Struct):
    pass


class _Play(Struct):
    assistant: str
    scenario: str | None = None
    turns: Annotated[int, Meta(ge=1, le=1000)] = Rules().turns


class _Act(Struct):
    episode: str
    call: Call | None = None
    seen: Count | None = None


def scenarios(viewer: ViewerSettings, log: Log, asked: _Nothing) -> object:
    return sorted(viewer.playables)


def unfinished(viewer: ViewerSettings, log: Log, asked: _Nothing) -> object:
    """Each goes by its goal, since the name of its scenario would give the need away."""
    setups = {run.id: read_setup(log, run.setup) for run in log.runs()}
    rows = [
        (entry.episode, setup)
        for run, setup in setups.items()
        if setup.external_roles == moves.ROLES_OF["user"]
        for entry in log.episodes(run)
        if entry.outcome.status in ("unfinished", "error")
    ]
    return [
        {
            "id": row.id,
            "goal": next(each.data.text for each in events if isinstance(each.data, Goal)),
            "assistant": setup.players["observer"].agent,
            "turn": events[-1].turn,
        }
        for row, setup in reversed(rows[-MOST_LISTED:])
        if (events := log.events(row))
    ]


async def play(viewer: ViewerSettings, asked: _Play) -> object:
    players = viewer.choices({"assistant": asked.assistant}).players()
    playables = await anyio.to_thread.run_sync(lambda: viewer.playables)
    if asked.scenario and asked.scenario not in playables:
        raise BadInput(unknown("scenario", asked.scenario, playables))
    wanted = [playables[asked.scenario]] if asked.scenario else [*playables.values()]
    setup = Setup(rules=Rules(turns=asked.turns), players=players)
    return (await moves.start(viewer.db, wanted, setup, "user", 0)).entry.episode.id


async def act(viewer: ViewerSettings, asked: _Act, send: Send) -> object:
    """While a model or someone's code thinks, the page gets the phone from the episode's bus."""
    viewer.permit(setup := await viewer.setup_of(asked.episode))
    slow = {role for role, each in setup.players.items() if role != "user" and not each.is_built_in}
    scenario = await read(
        viewer.db, lambda log: scenario_of(log, log.episode(asked.episode).episode)
    )

    def state(episode: Episode, **more: object) -> object:
        return _as_the_user_sees(episode, Titles(scenario)) | more

    async def show(episode: Episode, events: Sequence[Event]) -> None:
        if episode.due in slow:
            await send(state(episode, thinking=True))

    move, allow = Move((asked.call,)) if asked.call else None, viewer.models.trusted
    try:
        after = await moves.act(
            viewer.db, asked.episode, move, "user", show, allow=allow, seen=asked.seen
        )
    except Broken as error:
        stuck = await moves.look(viewer.db, asked.episode, "user", allow)
        return state(stuck.episode, trouble=str(error))
    return state(after.episode)


def _as_the_user_sees(episode: Episode, titles: Titles) -> dict[str, object]:
    for event in episode.events:
        titles.follow(event)
    seen, shell, is_due = episode.seen["user"], episode.shell, episode.due == "user"
    answers = [
        *takewhile(lambda data: not isinstance(data, Move), (e.data for e in reversed(seen)))
    ]
    results = {each.effect: each.value for each in answers if isinstance(each, Result)}
    forms = forms_in(episode)
    goal = next(each.data for each in reversed(seen) if isinstance(each.data, Goal))
    return {
        "seen": episode.events.length,
        "title": _title(episode),
        "is_life": bool(episode.rules.life),
        "goal": goal.text,
        "plans": [titles.named(each) for each in plain_plans(goal.plans)],
        "events": [*shown(titles, seen)],
        "screen": episode.display and in_use(episode),
        "shell": {
            "back": len(shell.stack) > 1,
            "open": [app for app in shell.stacks if app != shell.front],
        },
        "dialog": [*user_dialog(episode)] if is_due else [],
        "result": outline(found, titles.within(found), forms.about if forms else None)
        if (found := results.get("read")) is not None
        else None,
        "changed": "write" in results,
        "refused": next((each.reason for each in answers if isinstance(each, Refusal)), None),
        "survey": [text for _, text in episode.interventions]
        if is_due and episode.surveyed
        else None,
        "verdict": episode.verdict and plain_verdict(episode.verdict, titles),
    }


def _title(episode: Episode) -> str:
    if episode.verdict:
        return "The episode is over"
    if episode.rules.life:
        return as_time(episode.time.isoformat(), episode.time.date())
    return "Time is up" if episode.surveyed else f"Turn {episode.turn} of {episode.rules.turns}"


ROUTES = Routes(reads=(scenarios, unfinished), actions=(play,), streams=(act,))
