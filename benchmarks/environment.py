"""Steps a second, and the cost of a fork, with 1,000 environments on one event loop."""

import asyncio
import tempfile
import time

from measuring import row

from forecue import Call, open_environment

ENVIRONMENTS, EPISODES_EACH = 1000, 3
POLICY = {
    "observer": (Call("phone__now"), Call("wait")),
    "executor": (Call("phone__now"), Call("finish")),
}


async def play(env, seeds):
    steps = 0
    for seed in seeds:
        seen = await env.reset(seed=seed)
        while not seen.done:
            seen, steps = await env.step(POLICY[seen.role][steps % 2]), steps + 1
    return steps


async def measure(label, db):
    async with open_environment(db=db) as env:
        started = time.perf_counter()
        seeds = (range(n, ENVIRONMENTS * EPISODES_EACH, ENVIRONMENTS) for n in range(ENVIRONMENTS))
        steps = sum(await asyncio.gather(*(play(env.new(), each) for each in seeds)))
        rate = steps / (time.perf_counter() - started)
        row(f"steps a second, with resets, {label}", f"{rate:,.0f}", "at least 2,500")
        await env.reset()
        for _ in range(5):
            await env.step(Call("wait"))
        started = time.perf_counter()
        forks = [env.fork() for _ in range(ENVIRONMENTS)]
        each = (time.perf_counter() - started) / len(forks) * 1000
        row(f"a fork on turn 6, {label}", f"{each:.3f} ms", "under 1 ms")


if __name__ == "__main__":
    asyncio.run(measure("no log", None))
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure("log on disk", f"{folder}/log.db"))
