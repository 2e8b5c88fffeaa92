"""One model at one address: the retry policy that all clients share."""

import random
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import anyio
import structlog

from forecue.agents.models.client import Client, Failure
from forecue.agents.models.completion import Completion, read_completion
from forecue.agents.models.config import Model
from forecue.agents.models.keys import key_from, known_keys, storable
from forecue.kernel.errors import BadInput, clip

DIRECT = "direct/"
LONGEST_PAUSE = 120
CONNECT_SECONDS = 5

OnAttempt = Callable[[float, float, str | None], None]
"""Takes an attempt's start, its length, and its error if it had one."""

_log = structlog.get_logger()


class ProviderError(Exception):
    """A provider's failure that retries did not cure. It makes the episode an error."""


class ContextOverflow(Exception):
    """The prompt does not fit the model. That is the agent's failure."""


class Endpoint:
    def __init__(self, model: Model, client: Client, key: str | None) -> None:
        self.model, self._client = model, client
        self.wire_name = model.model.removeprefix(DIRECT)
        self._has_answered = False
        self._keys = known_keys(key)
        # A reply may well contain a placeholder key such as "anything", and must keep it.
        self._long_keys = {each for each in self._keys if len(each) >= 12}

    async def complete(self, request: bytes, on_attempt: OnAttempt) -> Completion:
        attempt = 0
        while True:
            started = time.time()
            try:
                completion = await self._once(request)
            except Failure as failure:
                message = clip(" ".join(storable(str(failure), self._keys).split()), 500)
                on_attempt(started, time.time() - started, message)
                attempt += 1
                pause = self._pause_after(failure, message, attempt)
            else:
                self._has_answered = True
                on_attempt(started, time.time() - started, None)
                return completion
            _log.info("retrying", model=self.model.model, error=message, seconds=round(pause, 2))
            await anyio.sleep(pause)

    async def _once(self, request: bytes) -> Completion:
        with anyio.move_on_after(self.model.timeout):
            answer = await self._client.complete(request)
            answer = answer._replace(body=storable(answer.body, self._long_keys))
            return read_completion(answer, self.model.price)
        raise Failure("transient", f"no reply within {self.model.timeout:g} s")

    def _pause_after(self, failure: Failure, message: str, attempts: int) -> float:
        """Return how long to wait before the next attempt, or raise if there is to be none."""
        model = self.model
        asks_too_much = "max_tokens" in message and not self._has_answered
        if failure.trouble == "overflow" and not asks_too_much:
            raise ContextOverflow from None
        if failure.trouble != "transient" and not self._has_answered:
            # The set-up is wrong, and every other episode would fail in the same way.
            raise BadInput(f"{_label(model)} cannot be used: {message}") from None
        if failure.trouble == "rejected" or attempts > model.retries:
            raise ProviderError(f"{_label(model)}, attempt {attempts}: {message}") from None
        backoff = model.backoff * 2.0 ** (attempts - 1) * random.uniform(0.5, 1)
        return min(max(backoff, failure.retry_after or 0), LONGEST_PAUSE)


def _label(model: Model) -> str:
    return f"{model.model} at {model.api_base}" if model.api_base else model.model


@asynccontextmanager
async def open_endpoint(model: Model) -> AsyncIterator[Endpoint]:
    """Check all that can be checked without a completion call, and raise `BadInput`."""
    # Imported here, because a run without a model should not pay for aiohttp or litellm.
    from forecue.agents.models.direct import direct_client, open_session, proxy_for

    key = _key(model)
    if model.api_base and not proxy_for(model.api_base):
        await _knock(model, model.api_base)
    async with open_session() as session:
        if not model.model.startswith(DIRECT):
            from forecue.agents.models.via_litellm import litellm_client

            yield Endpoint(model, litellm_client(session, model, key), key)
        elif model.api_base:
            yield Endpoint(model, direct_client(session, model.api_base, key), key)
        else:
            raise BadInput(f"{model.model} needs --api-base, or api_base in the --config file")


def _key(model: Model) -> str | None:
    if model.api_key_env is None:
        return key_from("OPENAI_API_KEY") if model.model.startswith(DIRECT) else None
    if (key := key_from(model.api_key_env)) is None:
        raise BadInput(f"{model.model} needs an API key: set {model.api_key_env}")
    return key


async def _knock(model: Model, api_base: str) -> None:
    parts = urlsplit(api_base)
    port = parts.port or (443 if parts.scheme == "https" else 80)
    try:
        with anyio.fail_after(CONNECT_SECONDS):
            stream = await anyio.connect_tcp(parts.hostname or "", port)
            await stream.aclose()
    except OSError as error:
        reason = str(error.__cause__ or error) or f"no connection within {CONNECT_SECONDS} s"
        raise BadInput(f"{_label(model)} cannot be reached: {reason}") from None
