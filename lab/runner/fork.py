"""A fork: an episode's first events, continued by the same or other agents."""

import secrets
from pathlib import Path

from forecue.agents.cast import open_cast
from forecue.lab.runner.episode import play_out
from forecue.lab.runner.run import record_setup
from forecue.lab.runner.setup import Casting, Setup, read_setup
from forecue.replay.rebuild import rebuild
from forecue.store.journal import Journal
from forecue.store.log import open_log
from forecue.store.writer import open_writer


async def fork(db: Path, episode: str, at: int, casting: Casting) -> str:
    """Keep the events with seq < `at`, play on from there, and return the fork's id."""
    with open_log(db) as log:
        parent = log.episode(episode)
        kept = rebuild(log, parent, at)
        recorded = read_setup(log, parent.episode.setup)
    setup = Setup(recorded.rules, casting.replacing(recorded.players))
    async with open_cast(setup.players) as cast, open_writer(db) as writer:
        id, hash = secrets.token_hex(6), record_setup(writer, setup)
        row = parent.episode._replace(id=id, run=None, setup=hash, parent=parent.episode.id, cut=at)
        writer.add("episodes", [row])
        await play_out(kept.stage, kept.episode, cast, Journal(writer, id, at, kept.digest))
    return id
