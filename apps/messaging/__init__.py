"""Messaging: one-to-one chats and groups. The owner is in every chat, and is called "me"."""

from forecue.apps.messaging import layouts, preload, reads, screens, world, writes
from forecue.apps.messaging.records import app

# Each module declares its part of the app as it is imported.
__all__ = ["app", "layouts", "preload", "reads", "screens", "world", "writes"]
