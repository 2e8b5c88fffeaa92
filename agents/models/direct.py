"""`direct/NAME`: an OpenAI-compatible server or a service, for far less CPU than litellm."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from ssl import SSLContext
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp

from forecue.agents.models.causes import Failure
from forecue.agents.models.client import Answer, Client
from forecue.agents.models.config import Price

MAX_REPLY_BYTES = 4_000_000


def proxy_for(url: str) -> str | None:
    parts = urlsplit(url)
    if proxy_bypass(parts.netloc) or proxy_bypass(parts.hostname or ""):  # as for [::1]:8000
        return None
    proxy = getproxies().get(parts.scheme)
    return f"http://{proxy}" if proxy and "://" not in proxy else proxy


@asynccontextmanager
async def open_session() -> AsyncIterator[aiohttp.ClientSession]:
    """A pool with no limit of its own, and no deadline but the caller's."""
    connector = aiohttp.TCPConnector(limit=0)
    timeout = aiohttp.ClientTimeout(total=None, sock_connect=30)
    jar = aiohttp.DummyCookieJar()
    async with aiohttp.ClientSession(connector=connector, timeout=timeout, cookie_jar=jar) as pool:
        yield pool


@dataclass
class _Direct:
    pool: aiohttp.ClientSession
    url: str
    headers: dict[str, str]
    proxy: str | None
    tls: SSLContext | None
    price: Price | None = None
    retires: str | None = None

    async def complete(self, request: bytes, session: str) -> Answer:
        try:
            async with self.pool.post(
                self.url,
                data=request,
                headers=self.headers | {"X-Session-Id": session} if session else self.headers,
                proxy=self.proxy,
                ssl=self.tls or True,
                allow_redirects=False,
            ) as response:
                body = bytearray()
                while not response.content.at_eof():
                    body += await response.content.readany()
                    if len(body) > MAX_REPLY_BYTES:
                        raise Failure("bad request", f"the reply is over {MAX_REPLY_BYTES:,} bytes")
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError) as error:
            raise Failure("unreachable", str(error)) from None
        except aiohttp.ClientError as error:
            raise Failure("outage", f"{type(error).__name__}: {error}") from None
        text = body.decode(errors="replace")
        retry_after = response.headers.get("Retry-After")
        charged = _dollars(response.headers.get("x-litellm-response-cost"))
        return Answer(text, response.status, retry_after, charged=charged)


def _dollars(text: str | None) -> float | None:
    try:
        return float(text or 0) or None
    except ValueError:
        return None


def chat_client(
    pool: aiohttp.ClientSession, base: str, key: str | None, tls: SSLContext | None = None
) -> Client:
    base = base.rstrip("/").removesuffix("/chat/completions")
    return direct_client(pool, f"{base}/chat/completions", key, tls)


def direct_client(
    pool: aiohttp.ClientSession, url: str, key: str | None, tls: SSLContext | None = None
) -> Client:
    """Without `tls` it trusts the system's certificates."""
    headers = {"Content-Type": "application/json"}
    if key:
        headers["Authorization"] = f"Bearer {key}"
    return _Direct(pool, url, headers, proxy_for(url), tls)
