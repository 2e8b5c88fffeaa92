"""The parts of a chat completion that we use, read without trusting its shape."""

from typing import Any, NamedTuple

from forecue.agents.models.client import Answer, Failure, http_failure, lenient_json
from forecue.agents.models.config import Price
from forecue.store.rows import Usage


class Completion(NamedTuple):
    message: dict[str, Any]
    cut_off: bool
    usage: Usage
    body: str
    seconds: float = 0.0


def read_completion(answer: Answer, price: Price | None) -> Completion:
    """Raise `Failure` if there is no reply at all: that is the provider's fault, not a model's."""
    try:
        body = lenient_json(answer.body)
    except ValueError:
        raise Failure("transient", f"the reply is not JSON: {answer.body}") from None
    match body:
        case {"choices": [{"message": dict(message)} as choice, *_]}:
            cut_off = choice.get("finish_reason") in ("length", "max_tokens")
            return Completion(message, cut_off, _usage(body, answer.cost, price), answer.body)
        case {"error": {"code": int(status)}} if 400 <= status < 600:
            raise http_failure(status, answer.body)
    raise http_failure(200, f"the reply has no message: {answer.body}")


def _usage(body: dict[str, Any], cost: float | None, price: Price | None) -> Usage:
    usage: Any = body.get("usage")
    match usage:
        # No request has zero tokens. That is how litellm reports that the server gave no count.
        case {"prompt_tokens": int(read), "completion_tokens": int(written)} if (
            0 < read < 2**40 and 0 <= written < 2**40
        ):
            cached = 0
            match usage.get("prompt_tokens_details"):
                case {"cached_tokens": int(count)} if 0 <= count <= read:
                    cached = count
            if price:
                cached_price = price.input if price.cached is None else price.cached
                fresh = (read - cached) * price.input + written * price.output
                cost = (fresh + cached * cached_price) / 1e6
            return Usage(read, cached, written, cost)
    return Usage()
