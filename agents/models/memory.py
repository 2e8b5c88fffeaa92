"""What an observer in a life keeps when its history is dropped."""

from forecue.agents.narration import compact
from forecue.kernel import clock
from forecue.kernel import events as ev
from forecue.kernel.errors import clip
from forecue.kernel.events import Event

WARN_AT, KEEP = 0.8, 0.35
"""Shares of the room for history: where the warning comes, and what stays after a drop."""
WARNING = "Your oldest history will soon be dropped. Put what you still need in your notes now."


class Memory:
    def __init__(self) -> None:
        self.notes = ""
        self.timers: list[ev.Timer] = []
        self._open: dict[str, str] = {}

    def copy(self) -> "Memory":
        other = Memory()
        other.notes, other.timers, other._open = self.notes, [*self.timers], {**self._open}
        return other

    def notice(self, event: Event) -> None:
        match event.data:
            case ev.Notes(text):
                self.notes = text
            case ev.Timer() as timer:
                self.timers.append(timer)
            case ev.Wake():
                self.timers = [each for each in self.timers if each.at > event.time]
            case ev.Queued(id, text):
                self._open[id] = text
            case ev.Withdrawn(id) | ev.Proposal(id=id) | ev.Question(id=id):
                self._open.pop(id, None)

    def in_words(self) -> str:
        timers = "; ".join(f"{clock.spoken(t.at)} {compact(t.why)}" for t in self.timers)
        tray = "; ".join(f"{id} {compact(clip(text, 160))}" for id, text in self._open.items())
        return (
            "Your earlier history has been dropped. This held then; what follows is newer.\n"
            f"Your notes: {self.notes or 'none.'}\n"
            f"Your timers: {timers or 'none.'}\nIn the tray: {tray or 'nothing.'}"
        )
