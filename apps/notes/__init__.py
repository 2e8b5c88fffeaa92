"""Notes in folders: pinned ones first, then the most recently edited."""

from forecue.apps.notes import layouts, preload, reads, screens, world, writes
from forecue.apps.notes.records import app

# Each module declares its part of the app as it is imported.
__all__ = ["app", "layouts", "preload", "reads", "screens", "world", "writes"]
