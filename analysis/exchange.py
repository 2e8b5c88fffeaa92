"""The request behind a move and its reply, read into one shape, whoever served them."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from forecue.agents.messages import native_calls, text_of
from forecue.agents.models.lenient import lenient_json
from forecue.agents.models.tool_calls import read_calls
from forecue.agents.narration import compact
from forecue.kernel.events import Call
from forecue.kernel.operation import Tool

_NO_SETTINGS = ("messages", "events", "tools", "instructions", "response_format")
_THINKING_FIELDS = (
    "reasoning_content", "reasoning", "thinking", "thinking_blocks", "reasoning_details",
)  # fmt: skip
_THINKING = re.compile(r"\A\s*(?:<think>)?(.*)</think>|<think>(.*)\Z", re.DOTALL)


class Message(Struct, frozen=True):
    role: str
    text: str = ""
    thinking: str = ""
    calls: tuple[Call, ...] = ()


class Exchange(Struct, frozen=True):
    settings: dict[str, Any]
    tools: list[Tool]
    messages: list[Message]
    reply: Message


def readable(logged: dict[str, Any]) -> Exchange:
    """Take the `request` and `response` that a log has."""
    request = logged["request"]
    settings = {key: value for key, value in request.items() if key not in _NO_SETTINGS}
    tools = _tools(request)
    return Exchange(settings, tools, [*_messages(request)], _reply(logged["response"]))


def _tools(request: dict[str, Any]) -> list[Tool]:
    match request.get("response_format"):
        case {"json_schema": {"schema": {"properties": {"name": {"enum": [*names]}}}}}:
            return [Tool(name, "Described in the system message.", {}) for name in names]
    declared = (each.get("function", each) for each in request.get("tools", ()))
    return [Tool(t["name"], t.get("description", ""), t.get("parameters", {})) for t in declared]


def _messages(request: dict[str, Any]) -> Iterator[Message]:
    if "instructions" in request:
        yield Message("instructions", request["instructions"])
    for event in request.get("events", ()):
        yield Message(f"{event['actor']} {event['kind']}", compact(event["data"] | {"kind": None}))
    for each in request.get("messages", ()):
        is_own = each["role"] == "assistant"
        yield _said(each) if is_own else Message(each["role"], text_of(each))


def _reply(response: str) -> Message:
    try:
        body = lenient_json(response)
    except ValueError:
        body = None
    match body:
        case {"choices": [{"message": dict(message)}, *_]}:
            return _said(message)
        case {"calls": [*calls]}:
            return Message(
                "service", calls=tuple(Call(c["tool"], c.get("args") or {}) for c in calls)
            )
        case {"error": {"message": str(why)}}:
            return Message("error", why)
        case {"output": [*output]}:
            return Message("assistant", thinking=_prose(output))
    return Message("unreadable", response)


def _said(message: dict[str, Any]) -> Message:
    """Providers often give the same thinking in several fields, so the first of them serves."""
    aside = message.get("provider_specific_fields")
    fields = (aside if isinstance(aside, dict) else {}) | {k: v for k, v in message.items() if v}
    text, content = text_of(message), message.get("content")
    blocks = content if isinstance(content, list) else []
    thoughts = (
        *(_prose(fields.get(name)) for name in _THINKING_FIELDS),
        _prose([each for each in blocks if isinstance(each, dict) and "thinking" in each]),
        *("".join(found) for found in _THINKING.findall(text)),
    )
    calls = read_calls(message, ())
    if not native_calls(message):  # then the text is all there is, unless it reads as calls
        calls = tuple(each for each in calls if not each.problem)
    said = _THINKING.sub("", text).strip() or _prose(fields.get("refusal"))
    return Message("assistant", said, next(filter(None, thoughts), "").strip(), calls)


def _prose(value: object) -> str:
    """Leave out signatures and what is encrypted."""
    match value:
        case str():
            return value
        case [*items]:
            return "\n".join(filter(None, map(_prose, items)))
        case dict():
            return _prose([value.get(key) for key in ("thinking", "text", "summary")])
    return ""
