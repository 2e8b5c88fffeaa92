"""What the pages can do to the log. The desk permits each set-up before any of it is loaded."""

from functools import partial
from typing import Annotated

import anyio
from msgspec import Meta, Struct

from forecue.kernel.errors import BadInput, unknown
from forecue.kernel.events import Call, Move, Rules
from forecue.kernel.views import view_of
from forecue.lab import blame as blaming
from forecue.lab import rating
from forecue.lab.play import moves
from forecue.lab.reports.blames import blame_page, budget_line
from forecue.lab.runner import fork as forking
from forecue.lab.runner.pace import Pace
from forecue.lab.runner.setup import Setup, read_setup
from forecue.lab.runner.what_if import WhatIf
from forecue.lab.viewer.desk import Desk
from forecue.lab.viewer.reading import shown
from forecue.store.log import open_log


class _Fork(Struct):
    episode: str
    at: int
    agents: dict[str, str] = {}
    propose: str | None = None
    runs: Annotated[int, Meta(le=100)] | None = None


class _Blame(Struct):
    episode: str
    assistant: str
    pay: bool = False


class _Play(Struct):
    assistant: str
    scenario: str | None = None


class _Act(Struct):
    episode: str
    call: Call | None = None


class _Rate(Struct):
    episode: str
    seq: int
    rater: str
    accept: bool


def _recorded(desk: Desk, episode: str) -> Setup:
    with open_log(desk.db) as log:
        return read_setup(log, log.episode(episode).episode.setup)


async def fork(desk: Desk, asked: _Fork) -> object:
    casting = desk.casting(asked.agents)
    desk.permit(casting.applied_to(_recorded(desk, asked.episode)))
    what_if = WhatIf(propose=asked.propose, runs=asked.runs)
    return await forking.fork(desk.db, [asked.episode], asked.at, casting, what_if, Pace())


async def blame(desk: Desk, asked: _Blame) -> object:
    """If it takes model calls, only the budget comes back until the page says `pay`."""
    reference = desk.casting({"assistant": asked.assistant})
    budgets: list[blaming.Budget] = []

    def go_on(budget: blaming.Budget) -> bool:
        budgets.append(budget)
        return asked.pay or not budget.model_calls

    found = await blaming.blame(
        desk.db, [asked.episode], reference, on_budget=go_on, permit=desk.permit
    )
    if not found:
        return {"budget": budget_line(budgets[0])}
    return {"seq": found[0].seq, "page": blame_page(found, desk.db)}


async def play(desk: Desk, asked: _Play) -> object:
    setup = Setup(rules=Rules(), players=desk.casting({"assistant": asked.assistant}).players())
    stages = await anyio.to_thread.run_sync(lambda: desk.stages)
    if asked.scenario and asked.scenario not in stages:
        raise BadInput(unknown("scenario", asked.scenario, stages))
    wanted = [stages[asked.scenario]] if asked.scenario else [*stages.values()]
    started = await moves.start(desk.db, moves.least_played(desk.db, wanted), setup, "user", 0)
    return started.listed.episode.id


async def act(desk: Desk, asked: _Act) -> object:
    desk.permit(_recorded(desk, asked.episode))
    move = Move((asked.call,)) if asked.call else None
    episode = (await moves.act(desk.db, asked.episode, move, "user")).episode
    return {
        "events": [*shown(list(episode.seen["user"]))],
        "tools": view_of(episode).tools if episode.due else (),
        "turns": episode.rules.turns,
        "verdict": episode.verdict,
    }


async def rate(desk: Desk, asked: _Rate) -> object:
    record = partial(rating.rate, desk.db, asked.episode, asked.seq, asked.rater, asked.accept)
    await anyio.to_thread.run_sync(record)
    return {}


ROUTES = (fork, blame, play, act, rate)
