"""Chat messages: their text and calls, their size, and how they are cut to fit."""

from typing import Any

from msgspec import json

Message = dict[str, Any]
BYTES_PER_TOKEN = 4
_CUT = " [cut: it does not fit in your context]"


def shortened(messages: list[Message], most: int) -> list[Message]:
    """Cut the middle out of the longest texts until the messages take at most so many bytes."""
    messages = [*map(dict, messages)]
    while (excess := len(json.encode(messages)) - most) > 0:
        longest = max(messages, key=lambda each: len(each["content"] or ""))
        if len(text := longest["content"] or "") < 4 * len(_CUT):  # the calls themselves are long
            if len(messages) == 1:
                break
            messages = [
                {"role": "user", "content": f"Your last step{_CUT}\n{messages[-1]['content']}"}
            ]
            continue
        kept = max(len(text) - excess - 2 * len(_CUT), len(text) // 2) // 2
        longest["content"] = f"{text[:kept]}{_CUT} {text[-kept:]}"
    return messages


def text_of(message: Message) -> str:
    """Return the text of a model's message."""
    match message.get("content"):
        case str(text):
            return text
        case list(parts):
            texts = (part.get("text") if isinstance(part, dict) else part for part in parts)
            return "".join(text for text in texts if isinstance(text, str))
    return ""


def native_calls(message: Message) -> list[Any]:
    found = message.get("tool_calls") or message.get("function_call") or []
    return found if isinstance(found, list) else [found]
