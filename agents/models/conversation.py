"""A role's history as chat messages.

Messages are only appended, so each request extends the last and providers' prompt caches hit. In a
life the oldest are dropped, in large blocks. They are a function of the history alone, whoever made
its moves.
"""

from copy import copy
from typing import Any, NamedTuple

import msgspec

from forecue.agents.messages import BYTES_PER_TOKEN, Message, shortened
from forecue.agents.models import prompts
from forecue.agents.models.memory import KEEP, WARN_AT, WARNING, Memory
from forecue.agents.models.prefix import RequestPrefix, RequestPrefixes
from forecue.agents.models.replies import Kept, as_text, plain_size, unsigned, with_tool_calls
from forecue.agents.narration import Listener, in_words
from forecue.agents.users.persona import Persona
from forecue.kernel.agent import View
from forecue.kernel.digest import fingerprint
from forecue.kernel.events import Event, Move, Origin, Pickup, Refusal, Result, Task
from forecue.kernel.gating import without_held_wakes

RECENT = 12
"""How many notifications a user in a life sees on picking the phone up."""
_SLACK = 2000
"""Bytes for what a dialect adds, and for a last message that cannot be cut any further."""

_encode = msgspec.json.Encoder().encode


class Chat(NamedTuple):
    messages: list[Message]
    tools: list[dict[str, Any]]


class Conversation:
    """What one role of one episode sends to a model: in a run, an environment or an export."""

    def __init__(self, prefixes: RequestPrefixes, persona: Persona) -> None:
        self._prefixes, self._persona = prefixes, persona
        self._native = prefixes.model.tool_mode != "json"
        self._messages: list[bytes] = []
        """As JSON, a few at a time."""
        self.link: str | None = None
        """The newest blob's hash. Each holds the link before it and one request's new messages."""
        self.unsaved: dict[str, str] = {}
        self._read = 0
        self._move: Event | None = None
        self._answers: dict[int, str] = {}
        self._lines: list[str] = []
        self._decoded: list[Message] = []
        self._decoded_parts = 0
        self._memory = Memory()
        self._firsts: list[int] = []
        """For each of `_messages`, the first event of the view that it tells of."""
        self._size, self._warned = 0, False
        self.plain_size = 0
        """Of the messages, without what a server may leave uncounted, such as old thinking."""
        self.context_from: int | None = None
        self._opening: tuple[RequestPrefix, Message] | None = None

    def request(self, view: View) -> bytes:
        self._catch_up(view)
        return self._prefixes.of(view).request(self._messages)

    def chat(self, view: View) -> Chat:
        """Return the request as values. Each is decoded once, and shared with no other episode."""
        self._catch_up(view)
        if (prefix := self._prefixes.of(view)) is not (self._opening and self._opening[0]):
            self._opening = prefix, msgspec.json.decode(prefix.text)
        assert self._opening
        opening, fresh = self._opening[1], self._messages[self._decoded_parts :]
        self._decoded += _decoded(b",".join(fresh))
        self._decoded_parts += len(fresh)
        return Chat([*map(dict.copy, opening["messages"] + self._decoded)], [*opening["tools"]])

    def origin(self, view: View) -> Origin:
        """Of a reply to the conversation as it stands."""
        prompt = fingerprint(f"{self._prefixes.of(view).hash} {self.link}")
        return Origin(self._prefixes.model.model, prompt)

    def _kept(self, move: Move, view: View) -> Kept:
        if not self._prefixes.is_sent:
            return "all"
        if move.origin and move.origin.model != self._prefixes.model.model:
            return "none"
        # The user's tools change with the screen, so its prompt never stays as it was.
        is_as_signed = move.origin and view.role != "user" and move.origin == self.origin(view)
        return "all" if is_as_signed else "unsigned"

    def branch(self) -> "Conversation":
        """Copy one that has caught up."""
        other = copy(self)
        other._messages, other.unsaved = [*self._messages], {**self.unsaved}
        other._answers, other._lines = {}, []
        other._firsts, other._memory = [*self._firsts], self._memory.copy()
        other._decoded, other._decoded_parts, other._opening = [], 0, None
        return other

    def _catch_up(self, view: View) -> None:
        listener = Listener(view, self._persona)
        if self.link is None:
            self._lines.append(prompts.opening(view, self._persona))
        for event in without_held_wakes(view.history.since(self._read)):
            if view.rules.life:
                self._notice_in_a_life(event, view)
            match event.data:
                case Move():
                    self._close(view)
                    self._move = event
                case Result(index) | Refusal(index):
                    self._answers[index] = in_words(event, listener)
                case _:
                    if text := in_words(event, listener):
                        self._lines.append(text)
        self._read = len(view.history)
        self._close(view)

    def _notice_in_a_life(self, event: Event, view: View) -> None:
        """The executor begins each draft afresh, and the user each look with the latest news."""
        self._memory.notice(event)
        if isinstance(event.data, Task | Pickup):
            news = (
                self._lines[1 if self.link is None else 0 :][-RECENT:]
                if view.role == "user"
                else []
            )
            self._forget()
            self._move, self._answers = None, {}
            self._lines = [prompts.opening(view, self._persona), *news]

    def _forget(self) -> None:
        self._messages, self._firsts, self._size, self._warned, self.link = [], [], 0, False, None
        self._decoded, self._decoded_parts, self.plain_size = [], 0, 0

    def _close(self, view: View) -> None:
        """Turn the last move, and all that followed it, into messages."""
        if not (self._move or self._lines):
            return
        messages: list[Message] = []
        if self._move and isinstance(move := self._move.data, Move):
            answers = [self._answers.get(n, "Done.") for n in range(len(move.calls) or 1)]
            if self._native and any(call.tool for call in move.calls):
                said = with_tool_calls(move, self._move.seq, self._kept(move, view))
                messages.append(said)
                for call, answer in zip(said["tool_calls"], answers, strict=True):
                    messages.append({"role": "tool", "tool_call_id": call["id"], "content": answer})
            else:
                messages.append(as_text(move))
                self._lines[:0] = answers
        if self._lines:
            messages.append({"role": "user", "content": "\n".join(self._lines)})
        first = self._move.seq if self._move else 0
        self._move, self._answers, self._lines = None, {}, []
        if life := view.rules.life:
            room = life.context * BYTES_PER_TOKEN - len(self._prefixes.of(view).opening) - _SLACK
            messages = self._fitted(messages, view, room)
        self._append(messages, first)

    def _fitted(self, messages: list[Message], view: View, room: int) -> list[Message]:
        """Warn once as the room fills. When it is full, drop all but the newest in one go."""
        size, must_warn = len(_encode(messages)), view.role == "observer" and not self._warned
        if self._size + size > room:
            messages = [*map(unsigned, messages)]
            size = len(_encode(messages))
        if self._size + size > room and self._messages and not must_warn:
            self._drop(view, room)
        if view.role == "observer" and not self._warned and self._size + size > WARN_AT * room:
            self._warned, messages = True, [*messages]
            said = messages.pop()["content"] + "\n" if messages[-1]["role"] == "user" else ""
            messages.append({"role": "user", "content": said + WARNING})
        return (
            shortened(messages, room - self._size)
            if self._size + size + len(WARNING) * 2 > room
            else messages
        )

    def _drop(self, view: View, room: int) -> None:
        """The executor and the user keep their first message, which holds their task."""
        opening = f"{prompts.opening(view, self._persona)}\n{self._memory.in_words()}"
        own = view.role == "observer"
        first = [{"role": "user", "content": opening}] if own else _decoded(self._messages[0])
        first = shortened(first, room // 2)
        kept, size = [], len(_encode(first))
        for part, seq in [*zip(self._messages, self._firsts, strict=True)][:0:-1]:
            messages = [*map(unsigned, _decoded(part))]
            if (size := size + len(_encode(messages)) - len("[]")) > KEEP * room:
                break
            kept.append((messages, seq))
        self.context_from = kept[-1][1] if kept else self._firsts[-1] + 1
        self._forget()
        for messages, seq in ((first, 0), *reversed(kept)):
            self._append(messages, seq)

    def _append(self, messages: list[Message], first: int) -> None:
        encoded = _encode(messages)
        self.plain_size += sum(map(plain_size, messages))
        self._messages.append(encoded[1:-1])
        self._firsts.append(first)
        self._size += len(encoded)
        blob = _encode((self.link, msgspec.Raw(encoded))).decode()
        self.link = fingerprint(blob)
        self.unsaved[self.link] = blob


def _decoded(part: bytes) -> list[Message]:
    messages: list[Message] = msgspec.json.decode(b"[%b]" % part)
    return messages
