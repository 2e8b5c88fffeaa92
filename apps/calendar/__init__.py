"""Calendar: events in order of their start."""

from forecue.apps.calendar import layouts, preload, reads, screens, world, writes
from forecue.apps.calendar.records import app

# Each module declares its part of the app as it is imported.
__all__ = ["app", "layouts", "preload", "reads", "screens", "world", "writes"]
