"""Email: four folders, newest first."""

from forecue.apps.email import layouts, preload, reads, screens, world, writes
from forecue.apps.email.records import app

# Each module declares its part of the app as it is imported.
__all__ = ["app", "layouts", "preload", "reads", "screens", "world", "writes"]
