"""The tokens of a call, as each provider counts them, and what they cost."""

from itertools import repeat
from typing import NamedTuple

from forecue.agents.messages import BYTES_PER_TOKEN
from forecue.agents.models.config import Price

CACHE_WRITE = 1.25
"""Times the price of input, with the providers that count what they write to a cache."""


class Tokens(NamedTuple):
    read: int
    written: int
    """With the model's thinking."""
    cached: int = 0
    stored: int = 0
    """Of those read, the ones that were put in the cache."""
    hidden: int = 0
    """Of those written, the ones that the provider bills but leaves out of `completion_tokens`."""

    def cost(self, price: Price) -> float:
        fresh = self.read - self.cached + (CACHE_WRITE - 1) * self.stored
        cached = self.cached * (price.input if price.cached is None else price.cached)
        return (fresh * price.input + cached + self.written * price.output) / 1e6


def tokens_of(body: object) -> Tokens | None:
    counts = _counts(body.get("usage") or body.get("usageMetadata")) if type(body) is dict else {}

    def count(*names: str) -> int:
        return max(map(counts.get, names, repeat(0)))

    read = count("prompt_tokens", "input_tokens", "promptTokenCount")
    if not read:  # no request has none: that is how litellm says that the server gave no count
        return None
    written = count("completion_tokens", "output_tokens", "candidatesTokenCount")
    cached = count(
        "prompt_tokens_details.cached_tokens",
        "input_tokens_details.cached_tokens",
        "prompt_cache_hit_tokens",
        "cache_read_input_tokens",
        "cachedContentTokenCount",
    )
    stored = count("cache_creation_input_tokens", "prompt_tokens_details.cache_write_tokens")
    unlisted = count("total_tokens", "totalTokenCount") - read - written
    if cached + stored > read or 0 < unlisted == cached + stored:  # counted apart from the prompt
        read, unlisted = read + cached + stored, unlisted - cached - stored
    thinking = count("completion_tokens_details.reasoning_tokens")
    hidden = max(unlisted, thinking if thinking > written else 0)
    return Tokens(read, written + hidden, cached, stored, hidden)


def _counts(usage: object, within: str = "") -> dict[str, int]:
    """Return each sound count under its dotted path."""
    found = {}
    for name, value in usage.items() if isinstance(usage, dict) else ():
        if type(value) is int and 0 <= value < 2**40:
            found[within + name] = value
        elif isinstance(value, dict):
            found |= _counts(value, f"{within}{name}.")
    return found


def estimated_tokens(request: bytes, error: str) -> Tokens:
    """For a reply that came as an error, with no count. Such an error quotes the reply."""
    return Tokens(len(request) // BYTES_PER_TOKEN, len(error) // BYTES_PER_TOKEN)
