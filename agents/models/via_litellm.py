"""Every other provider, through litellm. Importing this module takes seconds."""

import os
import warnings
from dataclasses import dataclass
from typing import Any

import aiohttp
import msgspec

from forecue.agents.models.client import Answer, Client, Failure, http_failure
from forecue.agents.models.config import Model, Price
from forecue.kernel.errors import BadInput, unknown

# Without these, importing litellm calls out to the network and loads any stray .env file.
os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")
os.environ.setdefault("LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS", "True")
os.environ.setdefault("LITELLM_MODE", "PRODUCTION")

import litellm

litellm.suppress_debug_info = True  # it would print to stdout, which may be JSON
warnings.filterwarnings("ignore", "Pydantic serializer warnings")  # one for each off-spec reply


@dataclass
class _LiteLLM:
    settings: dict[str, Any]
    knows_price: bool

    async def complete(self, request: bytes) -> Answer:
        details: dict[str, Any] = {}
        try:
            response = await litellm.acompletion(
                **msgspec.json.decode(request), **self.settings, logger_fn=details.update
            )
            body = response.model_dump_json(exclude_none=True, warnings=False)
        except Exception as error:
            # The server did answer, off-spec. litellm gives up on such a body, or blames the
            # request; we can still read it, or tell whose fault it is.
            raw = details.get("original_response")
            if isinstance(raw, str) and raw.lstrip().startswith("{"):
                return Answer(raw)
            raise _failure(error) from None
        # For a model with no price litellm says None or 0.0. Neither means free.
        return Answer(body, response._hidden_params.get("response_cost") or None)


def _failure(error: Exception) -> Failure:
    if isinstance(error, litellm.ContextWindowExceededError):
        return Failure("overflow", str(error))
    cause: BaseException | None = error
    for _ in range(20):
        if isinstance(cause, aiohttp.ClientConnectorError | aiohttp.ConnectionTimeoutError):
            return Failure("unreachable", str(cause))
        cause = cause and (cause.__cause__ or cause.__context__)
    headers = getattr(error, "litellm_response_headers", None) or {}
    return http_failure(getattr(error, "status_code", 500), str(error), headers.get("retry-after"))


def litellm_client(session: aiohttp.ClientSession, model: Model, key: str | None) -> Client:
    try:
        _, provider, found_key, _ = litellm.get_llm_provider(model.model, api_base=model.api_base)
    except litellm.BadRequestError:
        prefix, slash, _ = model.model.partition("/")
        if slash:
            providers = ["direct", *(each.value for each in litellm.provider_list)]
            raise BadInput(f"{model.model}: {unknown('provider', prefix, providers)}") from None
        raise BadInput(
            f"unknown agent {model.model!r}. Name a built-in one, or a model with its provider, "
            "such as anthropic/claude-sonnet-4-5 or direct/NAME."
        ) from None
    wanted = litellm.validate_environment(model.model, key or found_key, model.api_base)
    # Other missing settings may come from elsewhere, such as a cloud's own credential chain.
    missing = [name for name in wanted["missing_keys"] if name.endswith("_API_KEY")]
    if missing and not wanted["keys_in_environment"] and provider != "hosted_vllm":
        raise BadInput(f"{model.model} needs an API key: set {' or '.join(missing)}")
    settings: dict[str, Any] = {
        "api_base": model.api_base,
        "api_key": key,
        "timeout": model.timeout,
    }
    settings |= {"max_retries": 0, "shared_session": session}
    return _LiteLLM(settings, bool(listed_price(model)))


def listed_price(model: Model) -> Price | None:
    try:
        each = litellm.cost_per_token(model.model, prompt_tokens=1, completion_tokens=1)
    except Exception:  # a bare Exception is what it raises for a model that it does not know
        return None
    return Price(each[0] * 1e6, each[1] * 1e6) if any(each) else None
