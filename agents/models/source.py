"""Where an agent's next reply comes from: its episode's log, the cache, or else the endpoint."""

from functools import partial
from typing import NamedTuple

from forecue.agents.context import AgentContext
from forecue.agents.models.client import Answer
from forecue.agents.models.completion import Completion
from forecue.agents.models.endpoint import Endpoint
from forecue.kernel.agent import View
from forecue.store.rows import Usage

UNASKED_SERVICE = "the cache answers for the service. If its code has changed, give a new --name."


class Prompt(NamedTuple):
    request: bytes
    meaning: bytes
    """All of it that bears on the reply."""
    prefix_hash: str
    prefix: str
    """The part that episodes share."""
    link: str
    blobs: dict[str, str]
    """The parts that the log lacks so far. It is emptied once they are stored."""


class ReplySource:
    def __init__(self, endpoint: Endpoint, context: AgentContext) -> None:
        self._endpoint, self._context = endpoint, context

    def seq(self, view: View) -> int:
        """The log's own, which a view in a life does not give."""
        return self._context.journal.length if view.rules.life else view.seq

    async def reply(self, view: View, prompt: Prompt) -> Completion:
        """Return only once it is in the log."""
        endpoint, context, seq = self._endpoint, self._context, self.seq(view)
        cache, journal, key = endpoint.cache, context.journal, ""
        if cache:
            # One episode may send the same prompt twice, but never with a history as long.
            trial = (context.playable.scenario.name, context.seed, view.role, len(view.history))
            key = cache.key(endpoint.model, trial, prompt.meaning)
        if paid := journal.paid.get((view.role, seq)):
            completion = endpoint.read(Answer(paid), prompt.request)
        elif cache and (kept := await cache.get(key)):
            completion = endpoint.read(Answer(kept), prompt.request)._replace(cost=0.0)
            if endpoint.model.is_service:
                endpoint.warn(UNASKED_SERVICE)
            await self._record(view, seq, prompt, completion)
            return completion
        else:
            on_attempt = partial(journal.attempt, seq, view.role)
            completion = await endpoint.complete(
                prompt.request, context.meter, on_attempt, journal.episode
            )
            await self._record(view, seq, prompt, completion)
        if cache:  # also after a kill that came between the log and the cache
            await cache.put(key, completion.body)
        return completion

    async def _record(self, view: View, seq: int, prompt: Prompt, completion: Completion) -> None:
        journal, usage = self._context.journal, Usage(cost=completion.cost)
        if tokens := completion.tokens:
            usage = Usage(tokens.read, tokens.cached, tokens.written, completion.cost)
        journal.shared_blob(prompt.prefix_hash, prompt.prefix)
        if not completion.is_fresh:
            journal.reused(seq, view.role)
        blobs, parts = {**prompt.blobs}, (prompt.prefix_hash, prompt.link)
        prompt.blobs.clear()
        await journal.reply(
            seq, view.role, parts, blobs, usage, completion.seconds, completion.body
        )
