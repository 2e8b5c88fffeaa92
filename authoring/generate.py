"""Fill a folder with audited drafts of scenarios or storylines, and never pay twice for a reply."""

import shutil
from collections.abc import Callable
from pathlib import Path

import msgspec
from msgspec import Struct

from forecue.agents.messages import text_of
from forecue.agents.meter import Halt, Meter
from forecue.agents.models.config import Model
from forecue.agents.models.endpoint import (
    ContextOverflow,
    Endpoint,
    ProviderError,
    open_endpoint,
)
from forecue.agents.models.prefix import settings_of
from forecue.authoring.drafting import Assignment, Drafting
from forecue.kernel.digest import fingerprint
from forecue.kernel.errors import Broken
from forecue.runner.files import replacing
from forecue.scenarios.catalog import files_in, hyphenated

GIVE_UP_AFTER = 3
"""Attempts in a row that give no draft."""


class Attempt(Struct, frozen=True):
    path: str | None
    """Of the draft, if it came to one."""
    stage: str
    repairs: int
    faults: list[str]
    model_calls: int
    cost: float | None


class _Replies:
    """Keeps each reply of one attempt, under its request's hash, until that attempt has ended."""

    def __init__(self, endpoint: Endpoint, folder: Path) -> None:
        self._endpoint, self._folder = endpoint, folder / ".replies"
        self.meter, self.calls = Meter(), 0

    async def ask(self, messages: list[dict[str, str]]) -> str:
        model = self._endpoint.model
        request = msgspec.json.encode(settings_of(model) | {"messages": messages})
        if not (kept := self._folder / fingerprint(request.decode())).exists():
            completion = await self._endpoint.complete(request, self.meter)
            self.calls += 1
            with replacing(kept) as draft:
                draft.write_bytes(text_of(completion.message).encode())
        return kept.read_bytes().decode()

    def forget(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)


async def generate(
    model: Model, assignment: Assignment, count: int, folder: Path, told: Callable[[Attempt], None]
) -> int:
    """Go on until the folder holds `count` drafts, and return how many it holds."""
    there = {hyphenated(path.stem): assignment.read(path) for path in files_in(folder)}
    drafts, failures = sum(bool(each.get("draft")) for each in there.values()), 0
    ours = assignment.our_stories()
    async with open_endpoint(model, 1) as endpoint:
        while drafts < count and failures < GIVE_UP_AFTER:
            stories = {name: there[name].get("story") or "" for name in sorted(there)}
            fixed, replies = assignment.fixed_keys(there), _Replies(endpoint, folder)
            drafting = Drafting(assignment, model.model, fixed, {**ours, **stories})
            try:
                faults = await drafting.write(replies.ask)
            except ContextOverflow:
                faults = ["the conversation outgrew the model's context window"]
            except (Halt, ProviderError) as error:
                why = error.message if isinstance(error, Halt) else error
                raise Broken(f"{why}. The same command goes on from here.") from None
            path = folder / f"{drafting.name}.yaml"
            if not faults:
                with replacing(path) as draft:
                    draft.write_bytes(drafting.text())
                there[drafting.name] = fixed | drafting.keys
            replies.forget()
            drafts, failures = drafts + (not faults), failures + 1 if faults else 0
            spent = replies.meter.counts
            cost, written = None if spent.unpriced else spent.cost, None if faults else str(path)
            told(Attempt(written, drafting.stage, drafting.repairs, faults, replies.calls, cost))
    return drafts
