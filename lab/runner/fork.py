"""A fork: an episode's first events, continued by the same or other agents."""

import secrets
from pathlib import Path

from msgspec.structs import replace

from forecue.agents.cast import open_cast
from forecue.agents.meter import Meter
from forecue.agents.users.persona import load_persona
from forecue.apps.registry import code_in
from forecue.kernel.errors import BadInput, Broken
from forecue.lab.runner.episode import Job, play
from forecue.lab.runner.setup import Casting, blob_of, read_setup
from forecue.replay.rebuild import rebuild
from forecue.store.log import open_log
from forecue.store.writer import open_writer


async def fork(
    db: Path, episode: str, at: int, casting: Casting, persona: str | None = None
) -> str:
    """Keep the events with seq < `at`, play on from there, and return the fork's id."""
    with open_log(db) as log:
        parent = log.episode(episode).episode
        logged = log.sealed(parent)
        if not 0 <= at <= len(logged):
            raise BadInput(f"episode {parent.id} has {len(logged)} events, so {at} is out of range")
        recorded, script = read_setup(log, parent.setup), log.blob(parent.script)
        # A divergence stops the fork before it exists.
        rebuild(log, parent, logged[:at], code_in(recorded.apps))
    setup = replace(recorded, players=casting.replacing(recorded.players))
    setup = replace(setup, persona=load_persona(persona)) if persona else setup
    meter = Meter()
    id, blob = secrets.token_hex(6), blob_of(setup)
    row = parent._replace(id=id, run=None, setup=blob[0], parent=parent.id, cut=at)
    async with open_cast(setup.players) as cast, open_writer(db) as writer:
        writer.add("blobs", [blob])
        writer.add("episodes", [row])
        await play(Job(row, script, logged[:at]), setup, cast, writer, meter)
    if halted := meter.halted:
        kind = BadInput if halted.why == "setup" else Broken
        raise kind(f"fork {id} is unfinished: {halted.message}")
    return id
