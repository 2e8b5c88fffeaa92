"""A stand-in model on loopback, in a process of its own.

It plays every role like a thorough assistant: it lists three apps after each notification,
proposes, and as the executor reads twice and writes once. Its reply depends on the request alone.
"""

import asyncio
import json
import random
import re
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
LISTS = {
    "email__list_emails": {},
    "messaging__list_chats": {},
    "calendar__list_events": YEAR,
    "notes__list_notes": {},
    "shopping__list_products": {},
    "apartments__list_listings": {},
    "contacts__list_contacts": {},
    "reminders__list_reminders": {},
    "cab__list_rides": {},
}
WRITES = {
    "calendar__add_event": {"title": "Follow up", "start": "2026-12-01"},
    "notes__create_note": {"title": "Follow up"},
    "reminders__add_reminder": {"title": "Follow up", "due": "2026-12-01"},
    "email__send_email": {"to": ["a@b.example"], "subject": "Follow up", "body": "It is done."},
    "contacts__add_contact": {"first_name": "Follow", "last_name": "Up"},
}


def role_of(names):
    return "observer" if "propose" in names else "executor" if "finish" in names else "user"


def choose(names, messages):
    if "rate" in names:
        scores = [3] * len(re.findall(r"^\d+\. ", messages[-1]["content"], re.MULTILINE))
        return "rate", {"satisfaction": 3, "relevance": scores, "timing": scores}
    if (role := role_of(names)) == "user":
        return ("accept" if "accept" in names else "wait"), {}
    told = next(n for n, message in enumerate(reversed(messages)) if message["role"] == "user")
    reads, writes = ([c for c in calls.items() if c[0] in names] for calls in (LISTS, WRITES))
    if role == "executor":
        return [*reads[:2], *writes[:1], ("finish", {"text": "That is done."})][told // 2]
    if "Notification" in messages[-1 - told]["content"]:
        return [*reads[:3], ("propose", {"text": OFFER})][told // 2]
    return "wait", {}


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
        names = {tool["function"]["name"] for tool in request["tools"]}
        sizes[role_of(names)].append(len(body))
        name, arguments = choose(names, request["messages"])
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
