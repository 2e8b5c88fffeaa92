"""Messages as any chat template takes them, and how many tokens they may come to."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil

from msgspec import json

from forecue.agents.messages import Message
from forecue.agents.models.dialects import call_id

BYTES_PER_TOKEN = 2
"""Low enough for every template and tokenizer in docs/exports.md."""


def portable(messages: Sequence[Message], moves: Sequence[int]) -> list[Message]:
    """Drop all that a provider added, even its ids, in which some hide a signature.

    `moves` ends with the numbers of the moves that the assistant's messages stand for.
    """
    spoken = sum(each["role"] == "assistant" for each in messages)
    numbers, ids = iter(moves[len(moves) - spoken :]), iter(list[str]())
    plain: list[Message] = []
    for each in messages:
        plain.append({"role": each["role"], "content": each["content"] or ""})
        if each["role"] == "tool":
            plain[-1]["tool_call_id"] = next(ids)
        elif each["role"] == "assistant":
            move, given = next(numbers), each.get("tool_calls", ())
            if calls := [_call(call, call_id(move, n)) for n, call in enumerate(given)]:
                plain[-1]["tool_calls"], ids = calls, iter([call["id"] for call in calls])
    return plain


def _call(call: Message, id: str) -> Message:
    """Chat templates take arguments as an object, and would quote JSON text a second time."""
    name, arguments = call["function"]["name"], json.decode(call["function"]["arguments"])
    return {"id": id, "type": "function", "function": {"name": name, "arguments": arguments}}


def one_call_each(messages: Iterable[Message]) -> Iterator[Message]:
    """Give each call a message of its own, before its result. Llama 3's template takes no more."""
    later: dict[str, Message] = {}
    for each in messages:
        if call := later.pop(each.get("tool_call_id", ""), None):
            yield {"role": "assistant", "content": "", "tool_calls": [call]}
        if calls := each.get("tool_calls"):
            later = {call["id"]: call for call in calls[1:]}
        yield each | {"tool_calls": calls[:1]} if calls else each


def most_tokens(messages: Sequence[Message], tools: Sequence[Message]) -> int:
    return ceil(len(json.encode((messages, tools))) / BYTES_PER_TOKEN)
