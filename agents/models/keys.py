"""API keys: where they come from, and keeping them out of all that is stored or shown."""

import os
import re
from collections.abc import Iterable

from forecue.kernel.errors import BadInput

_KEY_VARIABLE = re.compile(r"(API_KEY|ACCESS_KEY|TOKEN|SECRET)$")
_SHORTEST = 8
"""Shorter ones are placeholders such as EMPTY, and blanking them would garble messages."""


def key_from(variable: str) -> str | None:
    key = os.environ.get(variable, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise BadInput(f"{variable} holds characters that no API key has")
    return key or None


def known_keys(*more: str | None) -> set[str]:
    keys = [*more, *(value for name, value in os.environ.items() if _KEY_VARIABLE.search(name))]
    return {key.strip() for key in keys if key and len(key.strip()) >= _SHORTEST}


def storable(text: str, keys: Iterable[str]) -> str:
    """Blank out keys, and replace what UTF-8 cannot hold."""
    for key in keys:
        text = text.replace(key, "[key]")
    return text.encode(errors="replace").decode()
