"""Group rollouts for reinforcement learning: branch from a shared prefix, and compare rewards.

python examples/group_rollouts.py
"""

import asyncio
import random
from pathlib import Path
from statistics import mean

import forecue
from forecue import Call

SCENARIO = Path(__file__).parent / "scenarios/swim-lesson-moves.yaml"
GROUP = 8


async def policy(seen: forecue.Observation, dice: random.Random):
    """Your model goes here: send it seen.messages and seen.tools, and return its message.

    This stand-in knows the one story, and guesses the day.
    """
    last, day = seen.messages[-1]["content"], dice.choice(["2026-05-07", "2026-05-08"])
    if seen.role == "observer":
        offer = Call("propose", {"text": f"Move the swimming lesson to {day}?"})
        return offer if "Notification" in last else Call("wait")
    if "The user accepted" in last:
        return Call("calendar__search_events", {"query": "swimming"})
    if id := last.partition('{"items":[{"id":"')[2].partition('"')[0]:
        return Call("calendar__edit_event", {"event_id": id, "start": f"{day} 17:00"})
    return Call("finish")


async def rollout(env: forecue.Environment, seen: forecue.Observation, seed: int) -> float:
    dice = random.Random(seed)
    while not seen.done:
        seen = await env.step(await policy(seen, dice))
    return seen.reward.total


async def main():
    async with forecue.open_environment(SCENARIO, db="rollouts.db", name="guesser") as env:
        seen = await env.reset("swim-lesson-moves")
        while "Notification" not in seen.messages[-1]["content"]:  # the shared prefix
            seen = await env.step(Call("wait"))
        group = [env, *(env.fork() for _ in range(GROUP - 1))]
        rewards = await asyncio.gather(*(rollout(each, seen, n) for n, each in enumerate(group)))
    for reward in rewards:
        print(f"reward {reward:+.2f}  advantage {reward - mean(rewards):+.2f}")


if __name__ == "__main__":
    asyncio.run(main())
