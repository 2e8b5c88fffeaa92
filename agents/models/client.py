"""What a model client does, and how its failures are told apart."""

import json
import re
import time
from email.utils import parsedate_to_datetime
from typing import Any, Literal, NamedTuple, Protocol

import msgspec

Trouble = Literal[
    "transient", "throttled", "unreachable", "denied", "rejected", "quota", "overflow"
]

_OVERFLOW = re.compile(
    r"context.(length|window|size)|maximum context|prompt is too long|too many (input )?tokens"
    r"|maximum model length|exceeds the maximum number of tokens",
    re.IGNORECASE,
)


_NO_MODEL = re.compile(r"(invalid|unknown) model|model.{0,80}not (found|exist)", re.IGNORECASE)
_QUOTA = re.compile(r"insufficient.quota|credit balance|exceeded your current quota", re.IGNORECASE)


class Answer(NamedTuple):
    body: str
    """A chat completion in OpenAI's shape, unchecked."""
    cost: float | None = None


class Client(Protocol):
    knows_price: bool

    async def complete(self, request: bytes) -> Answer:
        """Send one JSON request, once. Raises `Failure`."""
        ...


class Failure(Exception):
    def __init__(self, trouble: Trouble, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.trouble, self.retry_after = trouble, retry_after


def http_failure(status: int, text: str, retry_after: str | None = None) -> Failure:
    trouble: Trouble = "transient"
    if status in (200, 400, 413, 422) and _OVERFLOW.search(text):
        trouble = "overflow"
    elif status == 402 or (_QUOTA.search(text) and not retry_after and "retry" not in text.lower()):
        trouble = "quota"  # some providers word a passing limit alike, but then say when to retry
    elif status in (429, 529):
        trouble = "throttled"
    elif status in (401, 403, 404, 405) or (status == 400 and _NO_MODEL.search(text)):
        trouble = "denied"  # whatever the request holds
        text += " (--api-base often ends in /v1)" * (status == 404 and "model" not in text.lower())
    elif 300 <= status < 500 and status not in (408, 409, 425):
        trouble = "rejected"
    return Failure(trouble, f"HTTP {status}: {text}", _seconds(retry_after))


def _seconds(retry_after: str | None) -> float | None:
    if retry_after is None:
        return None
    if re.fullmatch(r"\d+(\.\d+)?", retry_after):
        return float(retry_after)
    try:
        return max(0.0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    except ValueError:
        return None


def lenient_json(text: str) -> Any:
    """Decode JSON as models and servers write it, into values that a log can hold.

    That includes raw line breaks in strings, NaN, and half of an emoji where a reply was cut off.
    Raises `ValueError`.
    """
    try:
        try:
            value = msgspec.json.decode(text)
        except msgspec.DecodeError:
            loose = json.loads(text, strict=False, parse_constant=lambda _: None)
            value = msgspec.json.decode(
                json.dumps(loose, ensure_ascii=False).encode(errors="replace")
            )
    except RecursionError:
        raise ValueError("nested too deeply") from None
    if text.count("[") + text.count("{") > _MAX_DEPTH and _too_deep(value, _MAX_DEPTH):
        raise ValueError("nested too deeply")
    return value


_MAX_DEPTH = 32


def _too_deep(value: object, room: int) -> bool:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return any(room == 0 or _too_deep(item, room - 1) for item in items)
