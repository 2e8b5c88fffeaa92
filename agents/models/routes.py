"""Which client carries a model's calls: ours wherever litellm would only pass them on."""

import os
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from forecue.agents.models.config import DIRECT, Model

_BASE_VARIABLES = {
    "hosted_vllm": ("HOSTED_VLLM_API_BASE",),
    "openai": ("OPENAI_BASE_URL", "OPENAI_API_BASE"),
}
_PLAIN_OPTIONS = frozenset(
    ("temperature", "top_p", "top_k", "min_p", "seed", "stop", "chat_template_kwargs")
) | {f"{kind}_penalty" for kind in ("frequency", "presence", "repetition")}
_OWN_RULES = re.compile(r"gpt(?!-oss)|\bo\d|codex|^ft:|claude|responses/|chat_completions/", re.I)
_LITELLM_SETTING = re.compile(
    r"LITELLM_(?!LOCAL_|MODE$|LOG$)|OPENAI_(ORG|PROJECT|CUSTOM)"
    r"|(ALL_PROXY|all_proxy|USE_LITELLM_PROXY|DISABLE_AIOHTTP_TRUST_ENV)$"
)
_TLS_SETTING = re.compile(r"SSL_(VERIFY|CERTIFICATE|SECURITY_LEVEL|ECDH_CURVE)$")


class Route(NamedTuple):
    base: str | None = None
    """Where the fast client sends."""
    obstacle: str | None = None
    """Why it takes litellm."""

    def __str__(self) -> str:
        return f"litellm, as {self.obstacle}" if self.obstacle else "the fast client"


def route_of(model: Model) -> Route:
    if model.is_service or model.model.startswith(DIRECT):
        return Route(model.api_base)
    provider, _, name = model.model.partition("/")
    if provider not in _BASE_VARIABLES:
        return Route(obstacle="only it knows this provider")
    base = model.api_base or next(filter(None, map(os.getenv, _BASE_VARIABLES[provider])), "")
    if model.client == "litellm":
        return Route(obstacle="the config asks for it")
    if not base.startswith(("http://", "https://")) or "openai.com" in base.lower():
        return Route(obstacle="it names no server of your own")
    if re.search(r"//[^/]*@|\?", base):  # `api_base` cannot, but one from a variable may
        return Route(obstacle="its address holds a password or a query")
    if options := model.options.keys() - _PLAIN_OPTIONS:
        return Route(obstacle=f"it may rewrite the option {min(options)}")
    settings = [*filter(_LITELLM_SETTING.match, os.environ)]
    settings += filter(_TLS_SETTING.match, os.environ) if base.startswith("https:") else ()
    if settings:
        return Route(obstacle=f"{min(settings)} is set")
    if _OWN_RULES.search(name) or (provider == "openai" and is_listed(name)):
        return Route(obstacle="it has rules or a price for this name")
    return Route(base)


@cache
def is_listed(name: str) -> bool:
    """Whether litellm may have a price for `openai/NAME`. It has none for `hosted_vllm/`."""
    if _OWN_RULES.search(name) or not ((spec := find_spec("litellm")) and spec.origin):
        return True
    try:
        prices = Path(spec.origin).with_name("model_prices_and_context_window_backup.json")
        listed, name = prices.read_text("utf-8").lower(), name.lower()
    except OSError:
        return True
    return f'"{name}"' in listed or f'"openai/{name}"' in listed
