"""forecue: a simulator and benchmark for proactive assistants.

These names are all that a custom agent needs.
"""

from forecue.kernel.events import Call, Event, Move
from forecue.kernel.views import View

__all__ = ["Call", "Event", "Move", "View"]
