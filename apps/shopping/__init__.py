"""Shopping: products in variants, a cart, discount codes and orders."""

from forecue.apps.shopping import layouts, preload, reads, screens, world, writes
from forecue.apps.shopping.records import app

# Each module declares its part of the app as it is imported.
__all__ = ["app", "layouts", "preload", "reads", "screens", "world", "writes"]
