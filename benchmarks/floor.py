"""What an event costs on this stack with no product at all.

An agent task and a sequencer trade messages over anyio streams. Each event is encoded, chained
and inserted; a wave of episodes shares one commit. Start-up is not counted.
"""

import asyncio
import json
import tempfile
import time
from hashlib import blake2b

import aiosqlite
import anyio
import msgspec

WAVES, WIDTH, EXCHANGES = 20, 50, 30
MESSAGE = {"recipient": "ada@example.com", "topic": "Tuesday", "text": "word " * 24}


class Event(msgspec.Struct, frozen=True):
    seq: int
    actor: str
    kind: str
    data: dict[str, str]


async def echo(views, moves):
    async for _ in views:
        await moves.send(MESSAGE)


async def episode(number, rows):
    show, views = anyio.create_memory_object_stream(1)
    moves, submitted = anyio.create_memory_object_stream(1)
    digest = b""

    def log(seq, data):
        nonlocal digest
        text = msgspec.json.encode(event := Event(seq, "user", "move", data))
        digest = blake2b(digest + text, digest_size=16).digest()
        rows.append((number, seq, text.decode(), digest))
        return event

    async with anyio.create_task_group() as tasks, show:
        tasks.start_soon(echo, views, moves)
        for seq in range(0, 2 * EXCHANGES, 2):
            await show.send(log(seq, MESSAGE))
            log(seq + 1, await submitted.receive())


async def microseconds_per_event(path):
    async with aiosqlite.connect(path) as db:
        await db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
        await db.execute("CREATE TABLE log (episode, seq, data, hash, PRIMARY KEY (episode, seq))")
        started = time.process_time()
        for wave in range(WAVES):
            rows = []
            async with anyio.create_task_group() as tasks:
                for number in range(WIDTH):
                    tasks.start_soon(episode, wave * WIDTH + number, rows)
            await db.executemany("INSERT INTO log VALUES (?, ?, ?, ?)", rows)
            await db.commit()
        return (time.process_time() - started) * 1e6 / (WAVES * WIDTH * EXCHANGES * 2)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps({"us": asyncio.run(microseconds_per_event(f"{folder}/floor.db"))}))
