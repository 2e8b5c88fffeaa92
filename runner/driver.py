"""The one driver of an episode, whoever starts it: a run, a fork, a player or an environment."""

import os
import traceback
from collections.abc import Callable, Sequence
from copy import copy
from typing import NamedTuple

import structlog
from msgspec import json

from forecue.agents.context import AgentContext
from forecue.agents.custom import AgentError
from forecue.agents.factory import AgentFactory
from forecue.agents.meter import Halt, Meter
from forecue.agents.models.endpoint import ProviderError
from forecue.agents.models.keys import known_keys, storable
from forecue.grading.tally import Tally, tally_of
from forecue.kernel import bus
from forecue.kernel.episode import Episode
from forecue.kernel.errors import clip
from forecue.kernel.events import Event, Move
from forecue.replay.recording import Recording, recording_of, restore
from forecue.runner.provenance import code_of
from forecue.runner.setup import Setup
from forecue.scenarios.playable import PlayableScenario
from forecue.store.batch import Batch, Discarded
from forecue.store.journal import Journal
from forecue.store.log import EpisodeEntry, Log
from forecue.store.rows import EpisodeRow, PaidReplies
from forecue.store.starts import Start

_log = structlog.get_logger()


class Job(NamedTuple):
    """All that is needed of the log to play an episode, here or on another machine."""

    recording: Recording
    paid: PaidReplies = {}
    was_in_error: bool = False
    move: Move | None = None
    """To be made for the role that is due, before its agent takes over."""
    cut: int | None = None
    """How many of the recording's events are kept, if not all."""


def job_of(log: Log, entry: EpisodeEntry) -> Job:
    row, outcome = entry
    recording = recording_of(log, row)
    paid = log.paid_replies(row.id) if recording.events else {}
    return Job(recording, paid, outcome.status == "error")


class Driver:
    """Takes an episode up from its last kept event, and puts its subscribers on its bus."""

    def __init__(
        self,
        job: Job,
        setup: Setup,
        make_agents: AgentFactory,
        batch: Batch,
        meter: Meter,
        *viewers: bus.Subscriber,
    ) -> None:
        self.row, self._job, self._setup, self._viewers = job.recording.episode, job, setup, viewers
        self._make_agents, self._batch, self._meter = make_agents, batch, meter
        self._journal = Journal(batch, self.row.id, job.recording.events[: job.cut], job.paid)
        self._is_logged = not isinstance(batch, Discarded)
        self.tally: Tally | None = None

    def begin(
        self, playable: PlayableScenario | None = None, episode: Episode | None = None
    ) -> None:
        """Take the job's scenario and its restored episode, if they are at hand."""
        recording, journal = self._job.recording, self._journal
        if self._job.was_in_error:
            journal.mark("unfinished")
        self.playable = playable or recording.playable(self._setup, self._setup.code)
        self.episode = episode or restore(recording, self.playable, self._setup, journal.length)
        self._connect(journal.length)

    def branch(self, row: EpisodeRow) -> "Driver":
        """Fork as things stand, without going through the log."""
        other = copy(self)
        other.row, other._journal = row, copy(self._journal)
        other._journal.episode = row.id
        other._connect(len(self.episode.events))
        return other

    def _connect(self, published: int) -> None:
        if self._is_logged:
            self._record_start(published)
        self._published = published
        context = AgentContext(
            self.playable,
            self._journal,
            self._meter,
            self._setup.persona,
            self.row.seed,
            self._setup.forks,
        )
        self._agents, self._gate = self._make_agents(context)

    def _record_start(self, seq: int) -> None:
        playable, last = self.playable, self._job.recording.start
        code, blobs = code_of(playable.phone, self._setup.rules)
        if last and (last.episode, last.code) == (self.row.id, code):
            return
        variant, correction = (last.variant, last.correction) if last else (None, None)
        if playable.drawn:
            variant = json.encode(playable.drawn[0]).decode()
            self._batch.add_shared_blob(*playable.drawn[1])
        for blob in blobs.items():
            self._batch.add_shared_blob(*blob)
        self._journal.start(Start(self.row.id, seq, code, variant, correction))

    async def play(self, move: Move | None = None) -> Episode:
        """Go on to the verdict, or until a role that is played from outside is due."""
        first = move if self.episode.due else None
        # Kept on the driver, the bus would form a cycle, and leave each episode to the collector.
        own = bus.Bus(self._store, self._meter.hear, *self._viewers, published=self._published)
        try:
            self.episode = await bus.play(self.episode, self._agents, own, first, self._gate)
        finally:
            self._published = own.published
        return self.episode

    async def _store(self, episode: Episode, events: Sequence[Event]) -> None:
        if self._is_logged and events:
            self._journal.append(events)
        if episode.due is None and (verdict := episode.verdict):
            self.tally = tally_of(episode.events, self.playable.key)
            self._journal.mark(verdict.status, verdict.reason, self.tally.text)
        await self._batch.room()

    def record_error(self, error: Exception) -> None:
        """The note stays, even after a resume has replaced the outcome."""
        keys = known_keys(*(os.environ.get(each.api_key_env or "") for each in self._setup.models))
        reason = account = str(error)
        if not isinstance(error, ProviderError):
            account = traceback.format_exc()
            reason = reason if isinstance(error, AgentError) else f"{type(error).__name__}: {error}"
        self._journal.note(self._journal.length, "error", storable(account, keys))
        reason = clip(storable(reason, keys), 700)
        self._journal.mark("error", reason)
        _log.info("episode broke", reason=reason)

    async def run(
        self,
        playable: PlayableScenario | None = None,
        episode: Episode | None = None,
        next_move: Callable[[Episode], Move | None] = lambda _: None,
    ) -> Episode | None:
        """Return None after a crash, which costs only this episode, or a `Halt`.

        `next_move` may move for a role that is played from outside, so as to go on.
        """
        meter, counts = self._meter, self._meter.counts
        structlog.contextvars.bind_contextvars(episode=self.row.id, scenario=self.row.scenario)
        counts.running += 1
        try:
            self.begin(playable, episode)
            episode = await self.play(self._job.move)
            while episode.due and (move := next_move(episode)):
                episode = await self.play(move)
        except Halt as halt:
            if halt != meter.halted:
                meter.halt(halt)
            return None
        except Exception as error:
            self.record_error(error)
            counts.done, counts.errors = counts.done + 1, counts.errors + 1
            return None
        finally:
            counts.running -= 1
        if verdict := episode.verdict:
            _log.info("episode ended", status=verdict.status, events=len(episode.events))
        return episode
