"""A request without its conversation: options, tools and system message. Episodes share these."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from forecue.agents.models import prompts
from forecue.agents.models.config import DIRECT, Model
from forecue.kernel.agent import View
from forecue.kernel.digest import fingerprint
from forecue.kernel.operation import Tool

OLLAMA_CONTEXT = 32_768


class RequestPrefix(NamedTuple):
    text: str
    hash: str
    tools: tuple[Tool, ...]
    tool_names: tuple[str, ...]
    opening: bytes
    """The request up to where the conversation's messages go."""

    def request(self, messages: Sequence[bytes]) -> bytes:
        return b",".join((self.opening, *messages)) + b"]}"


class RequestPrefixes:
    def __init__(self, model: Model | None, prompt: str | None = None) -> None:
        """Without a model, the messages are for the caller, and go to no server of ours."""
        self.model, self.is_sent, self._prompt = model or Model(), bool(model), prompt
        self._made: dict[object, RequestPrefix] = {}

    def of(self, view: View) -> RequestPrefix:
        # Each prefix keeps its tools alive, so their ids stay unique.
        key = (view.role, view.rules, view.writes, *map(id, view.tools))
        if (prefix := self._made.get(key)) is None:
            system, life = prompts.instructions(view, self._prompt), view.rules.life
            fields = opening_of(self.model, system, view.tools, life.context if life else 0)
            encoded = msgspec.json.encode(fields)
            text, opening = encoded.decode(), encoded.removesuffix(b"]}")
            names = tuple(tool.name for tool in view.tools)
            prefix = self._made[key] = RequestPrefix(
                text, fingerprint(text), view.tools, names, opening
            )
        return prefix


def settings_of(model: Model, context: int = 0) -> dict[str, Any]:
    """`context` is the most that a prompt will take, in tokens of four bytes, if that is known."""
    settings = {"model": model.model.removeprefix(DIRECT), "max_tokens": model.max_tokens}
    if model.model.startswith("ollama"):  # whose own default is too small, and cuts in silence
        settings["num_ctx"] = max(OLLAMA_CONTEXT, context * 3 // 2 + (model.max_tokens or 0))
    return settings | model.options


def opening_of(model: Model, system: str, tools: Sequence[Tool], context: int) -> dict[str, Any]:
    fields = settings_of(model, context)
    if model.tool_mode == "json":
        system += prompts.JSON_MODE + prompts.signatures(tools)
        fields["response_format"] = _response_format(tools)
    else:
        fields["tools"] = [{"type": "function", "function": tool} for tool in tools]
    return fields | {"messages": [{"role": "system", "content": system}]}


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
