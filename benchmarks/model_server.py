"""A stand-in model on loopback, in a process of its own.

It plays every role like a thorough assistant: it reads all three apps after each notification,
proposes, and as the executor reads twice and writes once. Its reply depends on the request alone.
"""

import asyncio
import json
import random
import resource
import subprocess
import sys
from collections import Counter, defaultdict
from contextlib import contextmanager
from urllib.request import urlopen

import msgspec
from aiohttp import web

YEAR = {"start": "2026-01-01", "end": "2027-12-31"}
OFFER = (
    "Something came in that affects your plans this week. Shall I sort it out and let them know?"
)
NEXT = {
    "observer": {
        "email__list_emails": ("messaging__list_chats", {}),
        "messaging__list_chats": ("calendar__list_events", YEAR),
        "calendar__list_events": ("propose", {"text": OFFER}),
    },
    "executor": {
        "calendar__list_events": ("email__list_emails", {}),
        "email__list_emails": (
            "calendar__add_event",
            {"title": "Follow up", "start": "2026-12-01"},
        ),
        "calendar__add_event": ("finish", {"text": "That is done."}),
    },
}


def role_of(request):
    names = {tool["function"]["name"] for tool in request["tools"]}
    return "observer" if "propose" in names else "executor" if "finish" in names else "user"


def choose(role, messages):
    last = messages[-1]
    if last["role"] == "tool":
        return NEXT[role][messages[-2]["tool_calls"][0]["function"]["name"]]
    if role == "executor":
        return "calendar__list_events", YEAR
    if role == "observer" and "Notification" in last["content"]:
        return "email__list_emails", {}
    return ("accept" if "The assistant proposes" in last["content"] else "wait"), {}


def application(latency, faults):
    sizes, by_key = defaultdict(list), Counter()
    arrived, rng = asyncio.Condition(), random.Random(0)

    async def complete(http):
        body = await http.read()
        by_key[http.headers.get("Authorization", "").removeprefix("Bearer ")] += 1
        async with arrived:
            arrived.notify_all()
        if rng.random() < faults:
            if (status := rng.choice([429, 500, None])) is None:
                http.transport.close()
            return web.json_response({"error": {"message": "try again"}}, status=status or 500)
        request = msgspec.json.decode(body)
        sizes[role := role_of(request)].append(len(body))
        name, arguments = choose(role, request["messages"])
        function = {"name": name, "arguments": json.dumps(arguments)}
        call = {"id": f"call_{len(request['messages'])}", "type": "function", "function": function}
        message = {"role": "assistant", "content": None, "tool_calls": [call]}
        reply = {
            "id": "chatcmpl-0",
            "object": "chat.completion",
            "created": 0,
            "model": request["model"],
            "choices": [{"index": 0, "message": message, "finish_reason": "tool_calls"}],
            "usage": {
                "prompt_tokens": len(body) // 4,
                "completion_tokens": 20,
                "total_tokens": len(body) // 4 + 20,
            },
        }
        await asyncio.sleep(latency)
        return web.Response(body=msgspec.json.encode(reply), content_type="application/json")

    async def report(http):
        return web.json_response(sizes)

    async def count(http):
        key, least = http.query["key"], int(http.query["least"])
        async with arrived:
            await arrived.wait_for(lambda: by_key[key] >= least)
        return web.json_response(by_key[key])

    app = web.Application(client_max_size=2**26)
    app.router.add_post("/v1/chat/completions", complete)
    app.add_routes([web.get("/v1/sizes", report), web.get("/v1/count", count)])
    return app


async def serve(latency, faults):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 2**16), most))
    runner = web.AppRunner(application(latency, faults), access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=20_000).start()
    print(f"http://127.0.0.1:{runner.addresses[0][1]}/v1", flush=True)
    await asyncio.Event().wait()


@contextmanager
def model_server(latency=0.0, faults=0.0):
    """Yield the server's URL. It answers a share `faults` with 429, 500 or a disconnect."""
    command = [sys.executable, __file__, str(latency), str(faults)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.kill()


def request_sizes(url):
    """Return the size of each request so far, by role."""
    with urlopen(f"{url}/sizes") as response:
        return json.load(response)


def requests_with(url, key, at_least=0):
    """Return how many requests carried this API key, once there have been `at_least`."""
    with urlopen(f"{url}/count?key={key}&least={at_least}", timeout=60) as response:
        return json.load(response)


if __name__ == "__main__":
    asyncio.run(serve(*map(float, sys.argv[1:])))
