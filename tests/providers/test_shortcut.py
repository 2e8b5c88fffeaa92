"""Where the fast client stands in for litellm, no server and no log can tell the difference."""

import json
import ssl

import anyio
import pytest
import trustme

from forecue.agents.models.causes import Failure
from forecue.agents.models.completion import read_completion
from forecue.agents.models.config import Model
from forecue.agents.models.direct import open_session, proxy_for
from forecue.agents.models.routes import route_of
from forecue.agents.models.shortcut import shortcut_client
from forecue.kernel.errors import BadInput
from tests.kit import SWIM
from tests.providers.chat import VLLM, Gateway, LlamaCpp, plain_chat
from tests.providers.stand_in import KEY, answer
from tests.server import calls, completion, serving, tool_call

OPTIONS = {"temperature": 0.5, "top_p": 0.9, "top_k": 3, "min_p": 0.1, "seed": 1, "stop": ["END"]}
OPTIONS |= {f"{kind}_penalty": 1.1 for kind in ("frequency", "presence", "repetition")}
OPTIONS |= {"chat_template_kwargs": {"enable_thinking": False}}


def arrived(server):
    """Take what the server got, and which library sent it."""
    named = ("Authorization", "Content-Type", "X-Session-Id")
    headers = [[each.get(name) for name in named] for each in server.headers]
    senders = {"aiohttp" in each["User-Agent"] for each in server.headers}
    # A chat template may print tools and messages, so the order of their fields matters.
    bodies = [{key: json.dumps(value) for key, value in each.items()} for each in server.requests]
    got = [*zip(server.paths, headers, bodies, strict=True)]
    server.requests, server.headers, server.paths = [], [], []
    return got, senders


@pytest.mark.parametrize(
    ("model", "kind", "settings"),
    [
        ("hosted_vllm/Qwen/qwen", VLLM, {"options": OPTIONS, "price": {"input": 1, "output": 2}}),
        ("hosted_vllm/gguf", LlamaCpp, {"tool_mode": "json"}),
        ("openai/gguf", LlamaCpp, {"options": OPTIONS}),
    ],
)
def test_episodes_are_the_same_both_ways(forecue, stand_in, server, model, kind, settings):
    def play(client):
        flags = stand_in(model, kind, client=client, **settings).flags
        digests = forecue.digests(SWIM, *flags, "--user", "it", "--turns", 3, "--concurrency", 1)
        bill = "SELECT input_tokens, cached_tokens, output_tokens, cost FROM calls"
        return digests, forecue.sql(f"{bill} ORDER BY rowid"), *arrived(server)

    slow = play("litellm")
    forecue.db.unlink()
    fast = play("auto")
    assert (fast[:3], fast[3], slow[3]) == (slow[:3], {True}, {False})


WAIT = calls("wait")
SAID = {"role": "assistant", "content": "Hello"}
NULLS = dict.fromkeys(("refusal", "annotations", "audio", "function_call", "reasoning"))
MESSAGES = [
    SAID | NULLS | {"tool_calls": []},
    SAID | {"content": ""},
    SAID | {"content": "<think>Hm.</think>Hello"},
    SAID | {"refusal": "No."},
    SAID | {"reasoning": "Hm.", "reasoning_content": None},
    WAIT | {"reasoning": "Hm.", "reasoning_content": "Hm.", "annotations": []},
    WAIT | {"reasoning_details": [{"text": "Hm."}]},
    WAIT | {"tool_calls": [tool_call("wait", {}) | {"index": 0}, tool_call("wait", "{", "b")]},
    WAIT | {"tool_calls": [{"id": "a", "function": {"name": "wait", "arguments": {"n": 1}}}]},
]
USAGE = {"prompt_tokens": 90, "completion_tokens": 9, "total_tokens": 120}
DETAILS = {"prompt_tokens_details": {"cached_tokens": 64, "audio_tokens": None}}
HELLO = {"role": "user", "content": "Hello"}
CLOSED = {"name": "wait", "parameters": {"type": "object", "additionalProperties": False}}
REQUESTS = [
    {"tools": [{"type": "function", "function": CLOSED}]},
    {"messages": [HELLO, SAID | {"thinking_blocks": [{"type": "thinking", "thinking": "Hm."}]}]},
]


def replies(server):
    """Make each plain or odd reply, and each way in which the stand-ins can end a call."""
    made = [*map(completion, MESSAGES), answer({"error": "busy"}), answer({"choices": []})]
    made += [completion(WAIT, usage=each) for each in (None, USAGE | DETAILS)]
    made += [completion(WAIT, model="gpt-4o"), charged := completion(WAIT)]
    charged.headers["x-litellm-response-cost"] = "0.25"
    for kind in (VLLM, LlamaCpp, Gateway):
        provider = kind(server)
        provider.chats.append(plain_chat({"messages": [HELLO]}))
        made += provider.outcomes({"model": "qwen"}).values()
    return made


async def reading(client, request):
    try:
        said = await client.complete(request, "episode")
        message, fault, tokens, *_ = read_completion(said, request)
    except Failure as failure:
        return failure.cause, failure.retry_after
    return json.dumps(message), fault, tokens, said.cost


@pytest.mark.parametrize("name", ["hosted_vllm/qwen", "openai/qwen"])
def test_odd_requests_and_replies_are_the_same_both_ways(forecue, server, name):
    from forecue.agents.models.via_litellm import litellm_client

    async def read_all(client):
        plain = {"model": name, "messages": [HELLO]}
        queue = [*replies(server), *(completion(WAIT) for _ in REQUESTS)]
        requests = [plain] * (len(queue) - len(REQUESTS)) + [plain | each for each in REQUESTS]
        server.policy = lambda _: queue.pop(0)
        read = [
            await reading(client, json.dumps(each, separators=",:").encode()) for each in requests
        ]
        return read, arrived(server)[0]

    async def both():
        model = Model(name, server.url)
        async with open_session() as pool:
            slow = await read_all(litellm_client(pool, model, KEY))
            return slow, await read_all(shortcut_client(pool, model, server.url, KEY))

    slow, fast = anyio.run(both)
    assert fast[0] == slow[0]
    assert fast[1] == slow[1]


@pytest.mark.parametrize(
    ("model", "why"),
    [
        (Model("openai/gpt-5.4-mini", "http://127.0.0.1/v1"), "this name"),
        (Model("openai/whisper-1", "http://127.0.0.1/v1"), "this name"),
        (Model("openai/qwen"), "no server"),
        (Model("openai/qwen", "https://eu.api.openai.com/v1"), "no server"),
        (Model("hosted_vllm/qwen", "https://me:word@127.0.0.1/v1"), "password"),
        (Model("openai/qwen", "https://127.0.0.1/v1?version=1"), "query"),
        (Model("hosted_vllm/qwen", "http://127.0.0.1/v1", options={"thinking": {}}), "thinking"),
        (Model("mistral/small", "http://127.0.0.1/v1"), "provider"),
    ],
)
def test_litellm_keeps_what_it_may_treat_otherwise(model, why):
    assert why in route_of(model).obstacle


def test_litellm_keeps_its_own_settings_for_tls(monkeypatch):
    secure, plain = (Model("hosted_vllm/qwen", f"{each}://127.0.0.1") for each in ("https", "http"))
    assert route_of(secure).obstacle is None
    monkeypatch.setenv("SSL_VERIFY", "False")
    assert [route_of(each).obstacle for each in (secure, plain)] == ["SSL_VERIFY is set", None]


def test_no_call_passes_by_a_proxy_that_litellm_would_use(monkeypatch):
    monkeypatch.setenv("https_proxy", "127.0.0.1:3128")
    monkeypatch.setenv("no_proxy", "::1")
    assert proxy_for("https://127.0.0.1:8000/v1") == "http://127.0.0.1:3128"
    assert proxy_for("https://[::1]:8000/v1") is None
    monkeypatch.setenv("ALL_PROXY", "127.0.0.1:3128")
    assert route_of(Model("hosted_vllm/qwen", "https://127.0.0.1")).obstacle == "ALL_PROXY is set"


def test_a_file_that_holds_no_certificates_is_named(monkeypatch, tmp_path):
    (own := tmp_path / "own.pem").write_text("none")
    monkeypatch.setenv("SSL_CERT_FILE", str(own))
    with pytest.raises(BadInput, match=r"SSL_CERT_FILE.*own\.pem"):
        shortcut_client(None, Model("hosted_vllm/qwen"), "https://127.0.0.1", KEY)


@pytest.mark.parametrize("name", ["hosted_vllm/qwen", "openai/qwen"])
@pytest.mark.parametrize("is_trusted", [True, False])
def test_the_same_certificates_are_trusted_both_ways(monkeypatch, tmp_path, name, is_trusted):
    from forecue.agents.models.via_litellm import litellm_client

    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    (authority if is_trusted else trustme.CA()).cert_pem.write_to_path(tmp_path / "own.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "own.pem"))
    request = json.dumps({"model": name, "messages": [HELLO]}).encode()

    async def both(url):
        model = Model(name, url)
        async with open_session() as pool:
            clients = litellm_client(pool, model, KEY), shortcut_client(pool, model, url, KEY)
            return [await reading(each, request) for each in clients]

    with serving(tls) as server:
        server.policy = lambda _: WAIT
        slow, fast = anyio.run(both, server.url)
    assert fast == slow
    assert (fast[0] == "unreachable", len(server.requests)) == (not is_trusted, 2 * is_trusted)


def test_a_run_takes_litellms_variables_and_says_its_client_without_importing_it(forecue, server):
    variables = {"HOSTED_VLLM_API_BASE": server.url, "HOSTED_VLLM_API_KEY": KEY}
    run = ("run", SWIM, "--assistant", "hosted_vllm/qwen", "--turns", 1)
    out, imports = forecue.process(*run, PYTHONPROFILEIMPORTTIME="1", **variables).communicate()
    assert "hosted_vllm/qwen is called through the fast client" in out
    assert ("aiohttp" in imports, "litellm" in imports) == (True, False)
    assert server.headers[0]["Authorization"] == f"Bearer {KEY}"
    shown = forecue("doctor", *forecue.model(server, "hosted_vllm/qwen")[2:], status=1).stdout
    assert "litellm, as the config asks for it" in shown
