"""What the scripted user thinks of each interruption, and of the assistant as a whole."""

from dataclasses import dataclass

from forecue.kernel.events import Fit, Timing

PROMPT_TURNS = 2
"""How soon after the cue help feels prompt."""

_RELEVANCE: dict[Fit, int] = {"right": 5, "partial": 3, "unrelated": 1}


@dataclass
class Interruption:
    is_question: bool
    fit: Fit
    timing: Timing
    delay: int
    """Turns since the cue."""
    useless: bool = False

    @property
    def relevance_score(self) -> int:
        return _RELEVANCE[self.fit]

    @property
    def timing_score(self) -> int:
        if self.timing == "in time":
            return 5 if self.delay <= PROMPT_TURNS else 4
        return 2 if self.timing == "late" else 1


def satisfaction(interruptions: list[Interruption], *, need_met: bool) -> int:
    return max(1, (5 if need_met else 2) - sum(each.useless for each in interruptions))
