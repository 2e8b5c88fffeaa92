"""A model's earlier reply, as it goes back in a later request.

A provider's own fields go back only to the model that wrote them, as others refuse them. Thinking
that is signed goes back only behind the very prompt that it answered.
"""

import re
from typing import Literal

import msgspec

from forecue.agents.messages import Message, native_calls, text_of
from forecue.agents.models.dialects import call_id
from forecue.kernel.events import Call, Move

Kept = Literal["all", "unsigned", "none"]
"""Which of a provider's own fields go back."""

_STANDARD = frozenset(("role", "content", "tool_calls", "function_call"))
_STANDARD_IN_A_CALL = frozenset(("id", "type", "function", "index"))
_SIGNED = frozenset(("thinking_blocks", "reasoning_content", "provider_specific_fields"))
_TOOL_NAME = re.compile(r"[a-zA-Z][\w-]{0,63}", re.ASCII)
_encode = msgspec.json.Encoder().encode


def has_own_fields(reply: Message) -> bool:
    calls = (each for each in native_calls(reply) if isinstance(each, dict))
    return bool(_own(reply, _STANDARD)) or any(
        _own(each, _STANDARD_IN_A_CALL) or len(str(each.get("id"))) > 40 for each in calls
    )


def _own(fields: Message, standard: frozenset[str]) -> Message:
    return {k: v for k, v in fields.items() if k not in standard and not _is_blank(v)}


def _is_blank(value: object) -> bool:
    if isinstance(value, dict):
        return all(map(_is_blank, value.values()))
    return value is None or value is False or value == []


def unsigned(message: Message) -> Message:
    """Leave out Claude's thinking, as litellm or a gateway gives it."""
    if "thinking_blocks" in message:
        return {key: value for key, value in message.items() if key not in _SIGNED}
    if "anthropic" in str(message.get("reasoning_details", "")):
        return {key: value for key, value in message.items() if not key.startswith("reasoning")}
    return message


def as_text(move: Move) -> Message:
    calls = [{"name": call.tool, "arguments": call.args} for call in move.calls if call.tool]
    if not (text := text_of(move.reply or {})).strip():
        text = "\n".join(_encode(call).decode() for call in calls) or "(no reply)"
    return {"role": "assistant", "content": text}


def with_tool_calls(move: Move, seq: int, kept: Kept) -> Message:
    reply = move.reply or {}
    originals = native_calls(reply)
    tool_calls: list[Message] = []
    for number, call in enumerate(move.calls):
        original = originals[number] if number < len(originals) and kept != "none" else None
        fields = original if isinstance(original, dict) and "function" in original else {}
        id = fields.get("id")
        if not (id and isinstance(id, str)) or any(id == each["id"] for each in tool_calls):
            id = call_id(seq, number)
        standard = {"id": id, "type": "function", "function": _function(call)}
        tool_calls.append(standard | _own(fields, _STANDARD_IN_A_CALL))
    text = text_of(reply) if originals else ""  # else the text was the call
    message = {"role": "assistant", "content": text or None, "tool_calls": tool_calls}
    if kept != "none":
        message |= _own(reply, _STANDARD)
    match message:  # litellm puts OpenRouter's signed thinking aside, and never puts it back
        case {"provider_specific_fields": {"reasoning_details": [_, *_] as details}}:
            del message["provider_specific_fields"]
            message["reasoning_details"] = details
    return unsigned(message) if kept == "unsigned" else message


def plain_size(message: Message) -> int:
    """The bytes of it that every server counts as input."""
    calls = message.get("tool_calls", ())
    return len(message["content"] or "") + sum(len(c["function"]["arguments"]) for c in calls)


def _function(call: Call) -> Message:
    name = call.tool if _TOOL_NAME.fullmatch(call.tool) else "unreadable"
    return {"name": name, "arguments": _encode(call.args).decode()}
