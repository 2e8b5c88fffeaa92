"""Send recorded requests with a client and nothing else. Only the calls themselves are timed."""

import asyncio
import itertools
import json
import os
import sys
import time
from pathlib import Path

import aiohttp
import msgspec


async def with_aiohttp(session, url, body):
    headers = {"Content-Type": "application/json"}
    data = msgspec.json.encode(body)
    async with session.post(f"{url}/chat/completions", data=data, headers=headers) as response:
        return msgspec.json.decode(await response.read())["choices"]


async def main(client, url, bodies, count, concurrency):
    send = with_aiohttp
    if client == "litellm":
        for name in ("LITELLM_LOCAL_MODEL_COST_MAP", "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS"):
            os.environ[name] = "True"
        os.environ["LITELLM_MODE"] = "PRODUCTION"
        import litellm

        def send(session, url, body):
            return litellm.acompletion(**body, api_base=url, shared_session=session, max_retries=0)

    async def lane():
        for body in queue:
            await send(session, url, body)

    queue = itertools.islice(itertools.cycle(bodies), count)
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        started = time.process_time()
        await asyncio.gather(*(lane() for _ in range(concurrency)))
        print(json.dumps({"start_up": started, "calls": time.process_time() - started}))


if __name__ == "__main__":
    client, url, file, count, concurrency = sys.argv[1:]
    bodies = json.loads(Path(file).read_text())
    asyncio.run(main(client, url, bodies, int(count), int(concurrency)))
