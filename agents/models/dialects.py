"""Where servers want a request written otherwise. Each quirk is made good as a request is sent.

A few are known from a model's name. Any server can ask for one, by the way it refuses a request.
"""

import re
from collections.abc import Callable, Collection
from typing import Any, NamedTuple

import msgspec

from forecue.agents.messages import Message
from forecue.agents.models.config import Model

Request = dict[str, Any]


class Quirk(NamedTuple):
    about: str
    adapt: Callable[[Request], None]
    models: str | None = None
    """A pattern for the names that are known to need it."""
    refusal: str | None = None


def _rename_max_tokens(request: Request) -> None:
    request.setdefault("max_completion_tokens", request.pop("max_tokens"))


def _join_news_to_results(request: Request) -> None:
    joined: list[Message] = []
    for message in request["messages"]:
        if message["role"] == "user" and joined and joined[-1]["role"] in ("tool", "user"):
            joined[-1]["content"] += f"\n\n{message['content']}"
        else:
            joined.append(message)
    request["messages"] = joined


def _shorten_call_ids(request: Request) -> None:
    ids: dict[str, str] = {}
    for position, message in enumerate(request["messages"]):
        for number, call in enumerate(message.get("tool_calls", ())):
            ids[call["id"]] = call_id(position, number)
            call["id"] = ids[call["id"]]
        if message["role"] == "tool":
            message["tool_call_id"] = ids[message["tool_call_id"]]


def _mark_for_caching(request: Request) -> None:
    """Mark what episodes share, where the last request ended, and where this one does."""
    if request.keys() & {"cache_control", "cache_control_injection_points"}:
        return
    messages = request["messages"]
    replies = [n for n, message in enumerate(messages) if message["role"] == "assistant"]
    for n in {0, *(n - 1 for n in replies[-1:]), len(messages) - 1}:
        marked = messages[n]
        if marked["role"] != "tool":  # a result is marked as a whole
            marked["content"] = [{"type": "text", "text": marked["content"]}]
            [marked] = marked["content"]
        marked["cache_control"] = {"type": "ephemeral"}


def _keep_arguments_optional(request: Request) -> None:
    for tool in request.get("tools", ()):
        tool["function"]["strict"] = False


def _drop_schema(request: Request) -> None:
    """Only ours, for which the prompt asks too. One from `options` stays."""
    match request:
        case {"response_format": {"json_schema": {"name": "tool_call"}}}:
            del request["response_format"]


def _drop_own_fields(request: Request) -> None:
    for message in request["messages"]:
        for name in ("reasoning_content", "provider_specific_fields"):
            message.pop(name, None)


QUIRKS = (
    Quirk("takes max_completion_tokens", _rename_max_tokens, refusal="max_completion_tokens"),
    Quirk(
        "takes no user message after a tool result",
        _join_news_to_results,
        models="^mistral/",
        refusal=r"role\W+user\W+after role\W+tool|roles must alternate",
    ),
    Quirk(
        "takes only call ids of nine letters and digits",
        _shorten_call_ids,
        models="^mistral/",
        refusal="tool call id.{0,200}length (of )?9",
    ),
    Quirk(
        "fills in optional arguments unless told",
        _keep_arguments_optional,
        models=r"gpt-\d|\bo\d|/responses/",
    ),
    Quirk(
        "takes no schema that leaves the arguments open",
        _drop_schema,
        models=r"^anthropic/|[/.]claude-",
        refusal="response_format type is unavailable",
    ),
    Quirk(
        "takes no thinking back",
        _drop_own_fields,
        refusal=r"(reasoning_content|provider_specific_fields)\W+is unsupported",
    ),
    Quirk("caches only what is marked", _mark_for_caching, models="claude|^anthropic/"),
)


def call_id(move: int, number: int) -> str:
    """Nine letters and digits, as the strictest provider asks."""
    return f"c{move:05}{number:03}"


def known_quirks(model: Model) -> frozenset[Quirk]:
    return frozenset(each for each in QUIRKS if each.models and re.search(each.models, model.model))


def quirks_asked_for(refusal: str) -> frozenset[Quirk]:
    return frozenset(q for q in QUIRKS if q.refusal and re.search(q.refusal, refusal, re.I))


def adapted(request: bytes, quirks: Collection[Quirk]) -> bytes:
    if not quirks:
        return request
    value = msgspec.json.decode(request)
    for quirk in QUIRKS:
        if quirk in quirks:
            quirk.adapt(value)
    return msgspec.json.encode(value)
