"""Fork and blame."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

import anyio
from msgspec import Meta, Struct, json
from msgspec.structs import replace

from forecue.analysis import blame as blaming
from forecue.analysis.plain import plain_need, plain_words
from forecue.analysis.reports.blames import blame_page, budget_line
from forecue.analysis.titles import Titles, titles_after
from forecue.interfaces.viewer.routes.kinds import Count, Routes
from forecue.interfaces.viewer.settings import ViewerSettings
from forecue.interfaces.viewer.what_ifs import what_ifs_at
from forecue.kernel.errors import BadInput
from forecue.kernel.events import Call, Role
from forecue.replay.state import verdict_of
from forecue.runner import fork as forking
from forecue.runner.agent_choices import LONGEST_PROMPT, AgentChoices
from forecue.runner.fork_options import ForkOptions
from forecue.runner.pace import Pace
from forecue.store.log import Log, read


class _At(Struct):
    episode: str
    at: Count = 0


class _Prompt(Struct):
    role: Role
    text: str


class _Fork(Struct):
    episode: str
    at: int
    agents: dict[str, str] = {}
    prompt: _Prompt | None = None
    do: tuple[Call, ...] = ()
    propose: str | None = None
    undo_failure: bool = False
    inject: tuple[Call, ...] = ()
    drop: tuple[str, ...] = ()
    runs: Annotated[int, Meta(le=100)] | None = None
    luck: Count | None = None


class _Blame(Struct):
    episode: str
    assistant: str
    need: str | None = None
    pay: bool = False


async def what_ifs(viewer: ViewerSettings, asked: _At) -> object:
    return await read(
        viewer.db, lambda log: what_ifs_at(log, asked.episode, asked.at, viewer.permit)
    )


async def fork(viewer: ViewerSettings, asked: _Fork) -> object:
    choices = viewer.choices(asked.agents)
    viewer.permit(choices.applied_to(await viewer.setup_of(asked.episode)))
    inject = (json.encode({c.tool.replace("__", "."): c.args}).decode() for c in asked.inject)
    options = ForkOptions(
        asked.do, asked.propose, asked.undo_failure, (*inject,), asked.drop, asked.runs, asked.luck
    )
    async with _prompted(choices, asked.prompt) as chosen:
        return await forking.fork(viewer.db, [asked.episode], asked.at, chosen, options, Pace())


@asynccontextmanager
async def _prompted(choices: AgentChoices, prompt: _Prompt | None) -> AsyncIterator[AgentChoices]:
    """Choices take a prompt as a file. A page gives the text, since it may never name a path."""
    if prompt is None:
        yield choices
        return
    if not prompt.text.strip() or len(prompt.text) > LONGEST_PROMPT:
        raise BadInput(f"a prompt has 1 to {LONGEST_PROMPT:,} characters")
    async with anyio.TemporaryDirectory() as folder:
        await (file := anyio.Path(folder, "prompt")).write_text(prompt.text, encoding="utf-8")
        yield replace(choices, prompt=(*choices.prompt, f"{prompt.role}={file}"))


def missed_needs(viewer: ViewerSettings, log: Log, asked: _At) -> object:
    verdict = verdict_of(log, log.episode(asked.episode))
    needs = verdict.review.needs if verdict else ()
    return [[n.need, f"{plain_need(n)}: {n.category}"] for n in needs if n.category]


async def blame(viewer: ViewerSettings, asked: _Blame) -> object:
    """If it takes model calls, only the budget comes back until the page says `pay`."""
    reference = viewer.choices({"assistant": asked.assistant})
    budgets: list[blaming.Budget] = []

    def go_on(budget: blaming.Budget) -> bool:
        budgets.append(budget)
        return asked.pay or not budget.model_calls

    def titles_of(log: Log) -> Titles:
        row = log.episode(asked.episode).episode
        return titles_after(log, row, log.stored_events(row))

    found = await blaming.blame(
        viewer.db,
        [asked.episode],
        reference,
        need=asked.need,
        on_budget=go_on,
        permit=viewer.permit,
    )
    if not found:
        return {"budget": budget_line(budgets[0])}
    titles, words = await read(viewer.db, titles_of), found[0].flags
    flags = {
        flag.removeprefix("--"): value for flag, value in zip(words[::2], words[1::2], strict=True)
    }
    return {
        "seq": found[0].seq,
        "agents": {what: name for what, name in flags.items() if what in viewer.offered},
        "page": blame_page(found, viewer.db, lambda event: plain_words(event, titles)),
    }


ROUTES = Routes(reads=(missed_needs,), actions=(what_ifs, fork, blame))
