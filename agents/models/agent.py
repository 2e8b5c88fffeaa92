"""An agent that asks a model. The same class plays the user, the observer and the executor."""

from forecue.agents.context import AgentContext
from forecue.agents.models.conversation import Conversation
from forecue.agents.models.endpoint import ContextOverflow, Endpoint
from forecue.agents.models.prefix import RequestPrefixes
from forecue.agents.models.prompt_gauge import PromptGauge
from forecue.agents.models.replies import has_own_fields
from forecue.agents.models.source import Prompt, ReplySource
from forecue.agents.models.tool_calls import read_calls
from forecue.kernel.agent import View
from forecue.kernel.events import Move
from forecue.store.rows import CUT_PROMPT

CUT_PROMPTS = (
    "the server cuts prompts: they grow, and its count of their tokens does not. "
    "Give it a larger context; `forecue doctor` checks that."
)
OUTGROWN = Move((), gave_up="its prompt outgrew the model's context window")


class ModelAgent:
    def __init__(
        self, endpoint: Endpoint, prefixes: RequestPrefixes, context: AgentContext
    ) -> None:
        self._endpoint, self._prefixes, self._journal = endpoint, prefixes, context.journal
        self._source = ReplySource(endpoint, context)
        self._conversation = Conversation(prefixes, context.persona)
        self._gauge: PromptGauge | None = PromptGauge()

    async def decide(self, view: View) -> Move:
        prefix, conversation = self._prefixes.of(view), self._conversation
        request, link = conversation.request(view), conversation.link or ""
        prompt = Prompt(request, request, prefix.hash, prefix.text, link, conversation.unsaved)
        try:
            message, fault, tokens, *_ = await self._source.reply(view, prompt)
        except ContextOverflow:
            return OUTGROWN
        size, start = len(prefix.opening) + conversation.plain_size, conversation.context_from
        if self._gauge and tokens and not fault and self._gauge.is_cut(size, tokens.read, start):
            self._gauge = None
            self._endpoint.warn(CUT_PROMPTS)
            self._journal.note(self._source.seq(view), CUT_PROMPT, view.role)
        return Move(
            read_calls(message, prefix.tool_names, fault),
            message,
            context_from=start,
            fault=fault,
            origin=conversation.origin(view) if has_own_fields(message) else None,
        )
