"""`hosted_vllm/` and `openai/` through the fast client, with the very effect that litellm has.

A plain request or reply needs only the small changes here. Any other is left to litellm, which is
imported only then. tests/providers/test_shortcut.py holds the two ways to the same result.
"""

import os
import re
import ssl
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal

import aiohttp
import anyio
import certifi
import msgspec
from msgspec import UNSET, Raw, Struct, UnsetType, json

from forecue.agents.models.client import Answer, Client
from forecue.agents.models.config import Model, Price
from forecue.agents.models.direct import chat_client
from forecue.agents.models.keys import key_from
from forecue.agents.models.routes import is_listed
from forecue.kernel.errors import BadInput

if TYPE_CHECKING:
    from forecue.agents.models.via_litellm import LiteLLM

_NULL = Raw(b"null")
_PLAIN_FIELDS = frozenset(("role", "content", "tool_calls", "tool_call_id", "reasoning_content"))
_PLAIN_FIELDS |= {"provider_specific_fields"}
_REWRITTEN = (b'"additionalProperties":false', b'"strict"')
_THINKING = re.compile(r"<(budget:)?think")


class _Function(Struct, forbid_unknown_fields=True):
    arguments: str
    name: str


class _Call(Struct, forbid_unknown_fields=True, kw_only=True):
    """The order of fields is litellm's, here and below, since a move's digest depends on it."""

    index: int | UnsetType = UNSET
    function: _Function
    id: str
    type: Literal["function"]


class _Message(Struct, forbid_unknown_fields=True, kw_only=True, omit_defaults=True):
    content: str | None = None
    role: Literal["assistant"]
    tool_calls: list[_Call] | None = None
    reasoning_content: str | None = None
    reasoning: str | UnsetType | None = UNSET
    provider_specific_fields: Any = None
    annotations: tuple[()] | None = None
    refusal: None = None
    audio: None = None
    function_call: None = None


class _Choice(Struct):
    message: _Message
    finish_reason: Literal["stop", "tool_calls", "length"]
    error: None = None
    native_finish_reason: None = None
    provider_specific_fields: None = None


class _Reply(Struct):
    model: str
    choices: tuple[_Choice]
    usage: dict[str, int | dict[str, int | None] | None]
    error: None = None


_fields = json.Decoder(dict[str, Raw]).decode
_objects = json.Decoder(list[dict[str, Raw]]).decode
_reply = json.Decoder(_Reply).decode


def _as_litellm_sends(request: bytes, name: str) -> bytes | None:
    fields = _fields(request)
    messages, tools = _objects(fields["messages"]), bytes(fields.get("tools", b""))
    if (
        not all(map(_PLAIN_FIELDS.issuperset, messages))
        or any(each in tools for each in _REWRITTEN)
        or b"__thought__" in request
    ):
        return None
    messages = [{k: v for k, v in each.items() if v != _NULL} for each in messages]
    return json.encode({**fields, "model": name, "messages": messages})


def _as_litellm_reads(body: str) -> _Reply | None:
    try:
        reply = _reply(body)
    except (msgspec.DecodeError, RecursionError):
        return None
    message = reply.choices[0].message
    if (
        message.provider_specific_fields is not None
        or _THINKING.search(message.content or "")
        or "multi_tool_use" in body
        or "cost" in reply.usage
    ):
        return None
    if message.reasoning is not UNSET:
        if '"reasoning_content"' in body and message.reasoning_content != message.reasoning:
            return None
        message.provider_specific_fields = {"reasoning": message.reasoning}
        message.reasoning_content, message.reasoning = message.reasoning, UNSET
    message.tool_calls = message.tool_calls or None
    return reply


def _as_litellm_trusts() -> ssl.SSLContext:
    own = os.getenv("SSL_CERT_FILE", "")
    try:
        return ssl.create_default_context(cafile=own if os.path.exists(own) else certifi.where())
    except OSError as error:
        raise BadInput(f"SSL_CERT_FILE: cannot read certificates from {own}: {error}") from None


def _with_message(body: str, message: _Message) -> str:
    fields = _fields(body)
    [choice] = _objects(fields["choices"])
    return json.encode({**fields, "choices": [{**choice, "message": message}]}).decode()


@dataclass
class _Shortcut:
    fast: Client
    pool: aiohttp.ClientSession
    model: Model
    key: str
    slow: "LiteLLM | None" = None
    price: Price | None = None
    retires: str | None = None

    async def complete(self, request: bytes, session: str) -> Answer:
        provider, _, name = self.model.model.partition("/")
        sent = _as_litellm_sends(request, name)
        answer = await self.fast.complete(sent, "") if sent else None
        if answer is None or 300 <= answer.status < 400:  # litellm follows a redirect
            return await (await self._litellm()).complete(request, session)
        if answer.status != 200:
            return answer
        reply = _as_litellm_reads(answer.body)
        # A gateway may say what it charged, or which model stood behind the name.
        if reply is None or (provider == "openai" and is_listed(reply.model)):
            return (await self._litellm()).read(answer)
        return Answer(_with_message(answer.body, reply.choices[0].message), cost=answer.charged)

    async def _litellm(self) -> "LiteLLM":
        if self.slow is None:
            await anyio.to_thread.run_sync(import_module, f"{__package__}.via_litellm")
            from forecue.agents.models.via_litellm import litellm_client

            self.slow = litellm_client(self.pool, self.model, self.key)
        return self.slow


def shortcut_client(
    pool: aiohttp.ClientSession, model: Model, base: str, key: str | None
) -> Client:
    if model.model.startswith("hosted_vllm/"):
        key = key or key_from("HOSTED_VLLM_API_KEY") or "fake-api-key"
    elif not (key := key or key_from("OPENAI_API_KEY")):
        raise BadInput(f"{model.model} needs an API key: set OPENAI_API_KEY")
    tls = _as_litellm_trusts() if base.startswith("https:") else None
    return _Shortcut(chat_client(pool, base, key, tls), pool, model, key)
