"""An agent that asks a model. The same class plays the user, the observer and the executor."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import msgspec

from forecue.agents.models import prompts
from forecue.agents.models.conversation import Conversation
from forecue.agents.models.endpoint import ContextOverflow, Endpoint
from forecue.agents.models.tool_calls import read_calls
from forecue.kernel.digest import fingerprint
from forecue.kernel.events import Move
from forecue.kernel.operation import Tool
from forecue.kernel.views import View
from forecue.scenarios.scenario import Errand
from forecue.store.journal import Journal

_encode = msgspec.json.Encoder().encode


class ModelAgent:
    def __init__(self, endpoint: Endpoint, journal: Journal, routine: Sequence[Errand]) -> None:
        self._endpoint, self._journal, self._routine = endpoint, journal, routine
        self._native = endpoint.model.tool_mode != "json"
        self._conversation: Conversation | None = None

    async def decide(self, view: View) -> Move:
        if self._conversation is None:
            opening = prompts.opening(view, self._routine)
            self._conversation = Conversation(opening, native=self._native)
        conversation = self._conversation
        conversation.catch_up(view)
        head = self._head(view)
        request = _encode(head | {"messages": head["messages"] + conversation.messages})
        try:
            on_attempt = partial(self._journal.attempt, view.seq, view.role)
            completion = await self._endpoint.complete(request, on_attempt)
        except ContextOverflow:
            return Move((), gave_up="its prompt outgrew the model's context window")
        head_text = _encode(head).decode()
        head_hash = fingerprint(head_text)
        blobs, conversation.unsaved = conversation.unsaved | {head_hash: head_text}, {}
        prompt = (head_hash, conversation.link or "")
        usage, body = completion.usage, completion.body
        await self._journal.reply(view.seq, view.role, prompt, blobs, usage, body)
        names = [tool.name for tool in view.tools]
        calls = read_calls(completion.message, names, cut_off=completion.cut_off)
        return Move(calls, completion.message)

    def _head(self, view: View) -> dict[str, Any]:
        """Return the request without its conversation."""
        model = self._endpoint.model
        head = {"model": self._endpoint.wire_name, "max_tokens": model.max_tokens, **model.options}
        system = prompts.instructions(view)
        if self._native:
            head["tools"] = [{"type": "function", "function": tool} for tool in view.tools]
        else:
            system += prompts.tools_in_words(view.tools)
            head["response_format"] = _response_format(view.tools)
        return head | {"messages": [{"role": "system", "content": system}]}


def _response_format(tools: Sequence[Tool]) -> dict[str, Any]:
    schema = {
        "type": "object",
        "properties": {
            "name": {"type": "string", "enum": [tool.name for tool in tools]},
            "arguments": {"type": "object"},
        },
        "required": ["name", "arguments"],
    }
    return {"type": "json_schema", "json_schema": {"name": "tool_call", "schema": schema}}
