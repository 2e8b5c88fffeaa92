"""What whoever takes over in a life is given: the request that a model observer would get."""

from collections.abc import Iterator

from forecue.agents.messages import Message
from forecue.agents.models import prompts
from forecue.agents.models.conversation import Conversation
from forecue.agents.models.prefix import RequestPrefixes
from forecue.interfaces.play.moves import PlayState
from forecue.kernel.agent import View
from forecue.kernel.views import fresh_view


def recap(state: PlayState) -> Iterator[str]:
    observer, executor = (fresh_view(state.episode, role, 0) for role in ("observer", "executor"))
    instructions, *history = _messages(state, observer)
    yield instructions["content"]
    yield f"\nTools (? marks an optional argument):\n{prompts.signatures(observer.tools)}\n"
    if "executor" in state.roles:
        instructions, *draft = _messages(state, executor)
        gained = [tool for tool in executor.tools if tool not in observer.tools]
        yield "After propose, you are the executor until you call finish."
        yield instructions["content"]
        yield f"The executor has the same reads, and:\n{prompts.signatures(gained)}\n"
        history += draft * (state.episode.due == "executor")
    yield from _in_words(history)


def _messages(state: PlayState, view: View) -> list[Message]:
    prefixes = RequestPrefixes(None, state.setup.players[view.role].prompt)
    return Conversation(prefixes, state.setup.persona).chat(view).messages


def _in_words(messages: list[Message]) -> Iterator[str]:
    """Set each answer beside its call."""
    calls: dict[str, str] = {}
    for message in messages:
        for call in message.get("tool_calls", ()):
            name, arguments = call["function"]["name"], call["function"]["arguments"]
            calls[call["id"]] = f"{name} {arguments}".removesuffix(" {}")
        if message["role"] == "tool":
            yield f"> {calls[message['tool_call_id']]} → {message['content']}".removesuffix(
                " → Done."
            )
        elif message["content"]:
            yield message["content"]
