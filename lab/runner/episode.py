"""Play one episode into the log, and record how it ended."""

import traceback

import structlog

from forecue.agents.cast import Cast
from forecue.agents.models.endpoint import ProviderError
from forecue.agents.models.keys import known_keys, storable
from forecue.kernel import bus
from forecue.kernel.episode import Episode
from forecue.kernel.errors import BadInput, clip
from forecue.lab.metrics.tally import tally_of
from forecue.scenarios.stage import Stage
from forecue.store.journal import Journal
from forecue.store.rows import Outcome

_log = structlog.get_logger()


async def play_out(stage: Stage, episode: Episode, cast: Cast, journal: Journal) -> Outcome:
    """Continue from the events that the journal holds. A crash costs this episode alone."""
    structlog.contextvars.bind_contextvars(episode=journal.episode, scenario=stage.scenario.name)
    try:
        await journal.append(episode.events[journal.length :])
        episode = await bus.play(episode, cast(stage, journal), journal.append)
    except BadInput:
        raise  # a wrong set-up, which no other episode could survive either
    except Exception as error:
        return _broke(error, journal)
    verdict = episode.verdict
    assert verdict
    outcome = journal.end(verdict.status, verdict.reason, tally_of(episode.events))
    _log.info("episode ended", status=outcome.status, events=outcome.events)
    return outcome


def _broke(error: Exception, journal: Journal) -> Outcome:
    keys, reason = known_keys(), str(error)
    if not isinstance(error, ProviderError):
        reason = f"{type(error).__name__}: {error}"
        journal.note(journal.length, "traceback", storable(traceback.format_exc(), keys))
    reason = clip(storable(reason, keys), 700)
    _log.info("episode broke", reason=reason)
    return journal.end("error", reason, "{}")
