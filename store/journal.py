"""One episode's way into the log."""

from collections.abc import Mapping, Sequence

from forecue.kernel.digest import seal
from forecue.kernel.events import Event, Role
from forecue.store.rows import Outcome, Status, Usage
from forecue.store.writer import Writer


class Journal:
    def __init__(self, writer: Writer, episode: str, length: int = 0, digest: str = "") -> None:
        """`length` and `digest` describe the events that the log already holds."""
        self._writer, self.episode = writer, episode
        self.length, self.digest = length, digest

    async def append(self, events: Sequence[Event]) -> None:
        if sealed := seal(events, self.digest):
            self.length, self.digest = self.length + len(sealed), sealed[-1].digest
            self._writer.add("events", [(self.episode, *each) for each in sealed])
        await self._writer.room()

    def attempt(
        self, seq: int, role: Role, started: float, seconds: float, error: str | None
    ) -> None:
        self._writer.add("attempts", [(self.episode, seq, role, started, seconds, error)])

    async def reply(
        self,
        seq: int,
        role: Role,
        prompt: tuple[str, str],
        blobs: Mapping[str, str],
        usage: Usage,
        response: str,
    ) -> None:
        """Keep a paid reply, and return only once it is on disk."""
        self._writer.add("blobs", list(blobs.items()))
        self._writer.add("calls", [(self.episode, seq, role, *prompt, *usage, response)])
        await self._writer.committed()

    def note(self, seq: int, topic: str, text: str) -> None:
        self._writer.add("notes", [(self.episode, seq, topic, text)])

    def end(self, status: Status, reason: str, tally: str) -> Outcome:
        outcome = Outcome(status, reason, self.digest, self.length, tally)
        self._writer.add("outcomes", [(self.episode, *outcome)])
        return outcome
