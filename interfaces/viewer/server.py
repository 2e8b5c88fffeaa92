"""The viewer's routes, and the guard that keeps other web pages out."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, get_type_hints

import anyio
import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from forecue.analysis.reports.terminal import to_json
from forecue.interfaces.serving import is_foreign, listening
from forecue.interfaces.viewer.routes import (
    comparisons,
    episodes,
    experiments,
    life,
    play,
    rating,
    runs,
    share,
)
from forecue.interfaces.viewer.settings import ViewerSettings
from forecue.interfaces.viewer.standalone import STATIC
from forecue.kernel.errors import BadInput, Broken
from forecue.store.log import open_log

_PAGES = (runs, comparisons, episodes, life, experiments, play, rating, share)
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def _answer(value: object, status: int = 200) -> web.Response:
    return web.Response(body=to_json(value), status=status, content_type="application/json")


def _guard(token: str) -> Any:
    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        sent = request.headers.get("Authorization", "")
        if is_foreign(request):
            return _answer({"error": "the viewer answers only its own pages, on loopback"}, 403)
        is_known = secrets.compare_digest(sent.encode(errors="replace"), f"Bearer {token}".encode())
        if request.path.startswith("/api/") and not is_known:
            return _answer({"error": "Open the address that `forecue view` printed."}, 401)
        try:
            response = await handler(request)
        except (BadInput, msgspec.DecodeError, RecursionError) as error:
            response = _answer({"error": str(error)}, 400)
        except Broken as error:
            response = _answer({"error": str(error)}, 409)
        return response

    return guard


def _reader(viewer: ViewerSettings, read: Callable[..., object]) -> Handler:
    """The query becomes the argument `asked`. Reading takes a thread, to hold up nothing else."""

    def answer(query: dict[str, str]) -> web.Response:
        asked = msgspec.convert(query, get_type_hints(read)["asked"], strict=False)
        with open_log(viewer.db) as log:
            return _answer(read(viewer, log, asked))

    return lambda request: anyio.to_thread.run_sync(answer, dict(request.query))


def _actor(viewer: ViewerSettings, act: Callable[..., Awaitable[object]]) -> Handler:
    async def handle(request: web.Request) -> web.Response:
        asked = msgspec.json.decode(await request.read(), type=get_type_hints(act)["asked"])
        return _answer(await act(viewer, asked))

    return handle


def _streamer(viewer: ViewerSettings, act: Callable[..., Awaitable[object]]) -> Handler:
    """Answers in JSON Lines. A page that has left stops nothing."""

    async def handle(request: web.Request) -> web.StreamResponse:
        asked = msgspec.json.decode(await request.read(), type=get_type_hints(act)["asked"])
        response = web.StreamResponse(headers={"Content-Type": "application/jsonl"})

        async def send(value: object) -> None:
            with suppress(ConnectionError):
                await response.prepare(request)
                await response.write(to_json(value) + b"\n")

        try:
            await send(await act(viewer, asked, send))
        except (BadInput, Broken) as error:
            if not response.prepared:
                raise
            await send({"error": str(error)})
        return response

    return handle


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


def _file(path: Path) -> Handler:
    async def handle(request: web.Request) -> web.FileResponse:
        return web.FileResponse(path)

    return handle


@asynccontextmanager
async def serving(viewer: ViewerSettings, port: int) -> AsyncIterator[str]:
    """Yield the address to open. Its token is in the fragment, which browsers send to no server."""
    token = secrets.token_urlsafe(24)
    app = web.Application(middlewares=[_guard(token)])
    app.router.add_get("/", _file(STATIC / "index.html"))
    app.add_routes(web.get(f"/{path.name}", _file(path)) for path in STATIC.iterdir())
    for reads, actions, streams in (page.ROUTES for page in _PAGES):
        app.add_routes(web.get(f"/api/{f.__name__}", _reader(viewer, f)) for f in reads)
        app.add_routes(web.post(f"/api/{f.__name__}", _actor(viewer, f)) for f in actions)
        app.add_routes(web.post(f"/api/{f.__name__}", _streamer(viewer, f)) for f in streams)
    app.on_response_prepare.append(_add_headers)
    async with listening(app, port) as address:
        await anyio.to_thread.run_sync(viewer.summaries.warm)
        yield f"{address}/#token={token}"
