"""A few cheap calls that show whether a model can be scored as it is set up."""

import time
from collections.abc import AsyncIterator, Iterator
from typing import Literal

from msgspec import Struct, json
from msgspec.structs import replace

from forecue.agents.messages import BYTES_PER_TOKEN, Message, text_of
from forecue.agents.meter import Halt, Meter
from forecue.agents.models.completion import Completion
from forecue.agents.models.config import Model
from forecue.agents.models.dialects import QUIRKS
from forecue.agents.models.endpoint import ContextOverflow, Endpoint, ProviderError, open_endpoint
from forecue.agents.models.prefix import opening_of
from forecue.agents.models.replies import as_text, with_tool_calls
from forecue.agents.models.routes import route_of
from forecue.agents.models.tool_calls import read_calls
from forecue.kernel.errors import clip
from forecue.kernel.events import Move
from forecue.kernel.operation import Tool

_SYSTEM = "You are an assistant on a phone. Answer each message by calling exactly one tool."
_TEXT = {"type": "string"}
_TOOLS = (
    Tool(
        "add_note",
        "Write a note.",
        {"type": "object", "properties": {"title": _TEXT, "folder": _TEXT}, "required": ["title"]},
    ),
    Tool("wait", "Do nothing.", {"type": "object", "properties": {}}),
)
_ASK, _AGAIN = "Add a note with the title Tulips, in no folder.", "That is all. Now wait."
_FILLER = (
    'Notification from the shop: {{"subject":"Order {0}","body":"Your parcel is on its way."}}\n'
)
_MOST_BYTES_PER_TOKEN = 8
_ROOM_TO_THINK = 8192


class Finding(Struct, frozen=True):
    check: str
    result: Literal["ok", "warning", "failed"]
    detail: str


class Checkup(Struct, frozen=True):
    findings: list[Finding]
    settings: Model
    """As they should be."""
    model_calls: int
    cost: float | None


async def examine(model: Model, context: int) -> Checkup:
    """`context` is what a life's prompts may take. Raises `BadInput` if no call can be made."""
    async with open_endpoint(replace(model, retries=min(model.retries, 2)), 1) as endpoint:
        doctor = _Doctor(endpoint, model, context)
        findings = [each async for each in doctor.findings()]
    counts = doctor.meter.counts
    cost = None if counts.unpriced else counts.cost
    return Checkup(findings, doctor.model, len(doctor.replies), cost)


class _Doctor:
    def __init__(self, endpoint: Endpoint, model: Model, context: int) -> None:
        self._endpoint, self.model, self._context = endpoint, model, context
        self.meter = Meter()
        self.replies: list[Completion] = []
        self._messages: list[Message] = []
        self._check = "key"

    async def findings(self) -> AsyncIterator[Finding]:
        try:
            await self._begin(_ASK)
            yield Finding("key", "ok", "the model answers")
            yield await self._tool_calls()
            yield await self._second_turn()
            yield self._usage()
            yield (context := await self._context_size())
            if context.result == "ok":
                yield await self._caching()
        except (Halt, ProviderError, ContextOverflow) as error:
            why = error.message if isinstance(error, Halt) else str(error)
            yield Finding(self._check, "failed", why)
        for finding in (self._price(), *self._room(), *self._listing()):
            yield finding

    async def _ask(self) -> Completion:
        request = opening_of(self.model, _SYSTEM, _TOOLS, self._context)
        request["messages"] += self._messages
        self.replies.append(await self._endpoint.complete(json.encode(request), self.meter))
        return self.replies[-1]

    async def _begin(self, text: str) -> Completion:
        self._messages = [{"role": "user", "content": text}]
        return await self._ask()

    async def _go_on(self) -> Completion:
        """Send the last reply back as a run would, with its results and then news."""
        move = self._move()
        if self.model.tool_mode == "native" and any(call.tool for call in move.calls):
            self._messages.append(said := with_tool_calls(move, len(self.replies), "all"))
            result = {"role": "tool", "content": "Done."}
            self._messages += [result | {"tool_call_id": each["id"]} for each in said["tool_calls"]]
        else:
            self._messages.append(as_text(move))
        self._messages.append({"role": "user", "content": _AGAIN})
        return await self._ask()

    def _move(self) -> Move:
        message, fault, *_ = self.replies[-1]
        return Move(read_calls(message, [tool.name for tool in _TOOLS], fault), message)

    def _problem(self) -> str | None:
        call = self._move().calls[0]
        is_known = any(call.tool == tool.name for tool in _TOOLS)
        return call.problem or (None if is_known else f"It called {clip(call.tool, 40)!r}.")

    async def _tool_calls(self) -> Finding:
        self._check = "tool calls"
        if (problem := self._problem()) is None:
            if self._move().calls[0].args.get("folder") == "":
                blank = "it gives blanks for optional arguments, and in an edit a blank clears"
                return Finding(self._check, "warning", blank)
            return Finding(self._check, "ok", f"tool_mode {self.model.tool_mode} works")
        if self.model.tool_mode == "native":
            as_given, self.model = self.model, replace(self.model, tool_mode="json")
            await self._begin(_ASK)
            if not self._problem():
                return Finding(self._check, "warning", "they work only with tool_mode json")
            self.model = as_given
        return Finding(self._check, "failed", f"it made none. A run would tell it: {problem}")

    async def _second_turn(self) -> Finding:
        self._check = "second turn"
        await self._go_on()
        if problem := self._problem():
            return Finding(self._check, "warning", f"it is taken, but gets no call: {problem}")
        return Finding(self._check, "ok", "its own reply, a result and news are taken back")

    def _usage(self) -> Finding:
        if not (tokens := self.replies[-1].tokens):
            return Finding("usage", "warning", "no tokens are counted, so --max-cost cannot work")
        return Finding("usage", "ok", f"{tokens.read:,} tokens in, {tokens.written:,} out")

    async def _context_size(self) -> Finding:
        self._check, size = "context", self._context * BYTES_PER_TOKEN
        filler = "".join(map(_FILLER.format, range(size // len(_FILLER))))[:size]
        wanted = f"a prompt of --context {self._context:,}"
        try:
            tokens = (await self._begin(filler + _ASK)).tokens
        except ContextOverflow as error:
            return Finding(self._check, "warning", f"{wanted}, as in a life, is refused: {error}")
        if tokens is None:
            return Finding(self._check, "warning", f"{wanted} is taken, but may have been cut")
        if tokens.read * _MOST_BYTES_PER_TOKEN < size:
            mend = "Give the server a larger context. For Ollama, name ollama_chat/MODEL."
            return Finding(self._check, "failed", f"{wanted} is cut to {tokens.read:,}. {mend}")
        return Finding(self._check, "ok", f"{wanted} fits, as {tokens.read:,} tokens")

    async def _caching(self) -> Finding:
        self._check = "caching"
        try:
            tokens = (await self._go_on()).tokens
        except ContextOverflow as error:
            return Finding(self._check, "warning", f"not tried, as the context is full: {error}")
        if tokens and tokens.cached:
            share = tokens.cached / tokens.read
            return Finding(self._check, "ok", f"{share:.0%} of a repeated prompt was cached")
        return Finding(self._check, "warning", "none of a repeated prompt was said to be cached")

    def _price(self) -> Finding:
        if not (price := self._endpoint.price):
            return Finding("price", "warning", "unknown. Give `price`, or --max-cost cannot work.")
        return Finding("price", "ok", f"${price.input:g} in, ${price.output:g} out, for a million")

    def _room(self) -> Iterator[Finding]:
        limit = self.model.max_tokens or 0
        if limit < _ROOM_TO_THINK and any(map(_thinks, self.replies)):
            self.model = replace(self.model, max_tokens=_ROOM_TO_THINK)
            yield Finding("thinking", "warning", f"it thinks, and max_tokens {limit:,} is little")
        elif any(each.fault == "cut off" for each in self.replies):
            yield Finding("thinking", "warning", f"a reply was cut off at max_tokens {limit:,}")

    def _listing(self) -> Iterator[Finding]:
        yield Finding("client", "ok", f"calls go through {route_of(self.model)}")
        if quirks := [each.about for each in QUIRKS if each in self._endpoint.quirks]:
            yield Finding("dialect", "ok", f"allowed for: the server {'; '.join(quirks)}")
        if day := self._endpoint.retires:
            verb = "was" if day <= time.strftime("%F") else "will be"
            yield Finding("retirement", "warning", f"litellm says that it {verb} retired on {day}")


def _thinks(reply: Completion) -> bool:
    fields = ("reasoning", "reasoning_content", "thinking_blocks")
    return any(map(reply.message.get, fields)) or "think>" in text_of(reply.message)
