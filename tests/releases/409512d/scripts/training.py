"""One role of a life, from a later day, with weights and dials."""

import asyncio

import forecue


async def play():
    options = {"lives": 1, "days": 2, "level": "easy", "dials": {"notifications": 5}}
    async with forecue.open_environment(**options, executor="oracle", weights={"timing": 0}) as env:
        seen, earned = await env.reset(seed=1, day=2), 0
        while not seen.done:
            seen = await env.step("Hmm." if earned == 0 else forecue.Call("wait"))
            earned += seen.earned
    assert earned == seen.reward.total < 0


asyncio.run(play())
