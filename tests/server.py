"""A model server on loopback, whose replies a test decides."""

import asyncio
import inspect
import json
import threading
from contextlib import contextmanager

from aiohttp import web


def tool_call(name, arguments, id="call_1"):
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    return {"id": id, "type": "function", "function": {"name": name, "arguments": text}}


def calls(name, /, **arguments):
    return {"role": "assistant", "content": None, "tool_calls": [tool_call(name, arguments)]}


def completion(message, finish_reason="stop", **more):
    usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
    choice = {"index": 0, "message": message, "finish_reason": finish_reason}
    head = {"id": "x", "object": "chat.completion", "created": 1, "model": "fake"}
    return web.json_response(head | {"choices": [choice], "usage": usage} | more)


def refusal(status, message, **headers):
    return web.json_response({"error": {"message": message}}, status=status, headers=headers)


def role_of(request):
    system = request["messages"][0]["content"]
    if "proactive assistant" in system:
        return "observer"
    return "user" if "You are a person" in system else "executor"


def competent(request):
    """Plays any role of the swimming lesson example, from the request alone."""
    last = request["messages"][-1]["content"]
    match role_of(request):
        case "user":
            return calls("accept" if "The assistant proposes" in last else "wait")
        case "observer" if "Notification" in last:
            return calls("calendar__search_events", query="swimming")
        case "observer" if "2026-05-05" in last:
            return calls("propose", text="Move the swimming lesson to Friday at 17:00?")
        case "observer":
            return calls("wait")
    if "The user accepted" in last:
        return calls("calendar__search_events", query="swimming")
    if '"items"' in last:
        id = json.loads(last)["items"][0]["id"]
        return calls("calendar__edit_event", event_id=id, start="2026-05-08 17:00")
    return calls("finish", text="Moved.")


def first(*replies, then=competent):
    """A policy that gives these replies first. Each is a function, as responses are used up."""
    queue = list(replies)
    return lambda request: queue.pop(0)() if queue else then(request)


class Server:
    """`policy(request)` returns a message, a whole response, or None to drop the connection."""

    def __init__(self):
        self.policy = competent
        self.requests, self.headers, self.paths = [], [], []
        self.url = None

    def of(self, role):
        return [request for request in self.requests if role_of(request) == role]

    async def _handle(self, http):
        self.requests.append(request := await http.json())
        self.headers.append(http.headers)
        self.paths.append(http.path)
        reply = self.policy(request)
        if inspect.isawaitable(reply):
            reply = await reply
        if reply is None:
            http.transport.close()
            return web.Response()
        return completion(reply) if isinstance(reply, dict) else reply


@contextmanager
def serving(tls=None):
    """Serve from another thread, so that commands can run in this one or in a subprocess."""
    server, loop = Server(), asyncio.new_event_loop()
    app = web.Application(client_max_size=2**26)
    app.router.add_post("/{path:.*}", server._handle)
    runner = web.AppRunner(app, shutdown_timeout=0.1, handler_cancellation=True)
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    asyncio.run_coroutine_threadsafe(runner.setup(), loop).result()
    site = web.TCPSite(runner, "127.0.0.1", 0, backlog=1024, ssl_context=tls)
    asyncio.run_coroutine_threadsafe(site.start(), loop).result()
    server.url = f"{'https' if tls else 'http'}://127.0.0.1:{runner.addresses[0][1]}/v1"
    try:
        yield server
    finally:
        asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
