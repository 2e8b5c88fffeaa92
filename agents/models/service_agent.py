"""An agent that asks a service, and sends it each event once."""

import msgspec

from forecue.agents.context import AgentContext
from forecue.agents.models import prompts
from forecue.agents.models.endpoint import Endpoint, ProviderError, SessionLost
from forecue.agents.models.service import PROTOCOL
from forecue.agents.models.source import Prompt, ReplySource
from forecue.kernel.agent import View
from forecue.kernel.digest import fingerprint
from forecue.kernel.events import MAX_CALLS, Call, Move, event_json

_encode = msgspec.json.Encoder().encode


class ServiceAgent:
    """A new one, as after a resume or in a fork, begins by sending the whole history."""

    def __init__(self, endpoint: Endpoint, prompt: str | None, context: AgentContext) -> None:
        self._source, self._prompt = ReplySource(endpoint, context), prompt
        self._session, self._sent = context.journal.episode, 0
        self._heard, self._history_hash = 0, ""

    async def decide(self, view: View) -> Move:
        for event in view.history.since(self._heard):  # one by one, so a resume gives the same
            text = _encode(event_json(event)).decode()
            self._history_hash = fingerprint(self._history_hash + text)
        self._heard = len(view.history)
        for since in dict.fromkeys((self._sent, 0)):
            try:
                completion = await self._source.reply(view, self._request(view, since))
                break
            except SessionLost as error:
                if not since:
                    raise ProviderError(f"{error}, though it was sent the whole history") from None
        if completion.is_fresh:
            self._sent = len(view.history)
        return Move(tuple(Call(*each) for each in completion.message["calls"][: MAX_CALLS + 1]))

    def _request(self, view: View, since: int) -> Prompt:
        instructions = prompts.instructions(view, self._prompt)
        about = {"owner": view.owner, "instructions": instructions, "tools": view.tools}
        prefix = _encode({"protocol": PROTOCOL, "role": view.role} | about).decode()
        now = {"time": view.time, "steps_left": view.steps_left}
        news = {"since": since, "events": [*map(event_json, view.history.since(since))]}
        rest = _encode({"session": self._session} | now | news).decode()
        blob = f"[null,{rest}]"
        link, meaning = fingerprint(blob), _encode((prefix, now, self._history_hash))
        request = f"{prefix[:-1]},{rest[1:]}".encode()
        return Prompt(request, meaning, fingerprint(prefix), prefix, link, {link: blob})
