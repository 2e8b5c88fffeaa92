"""The functions and classes that `forecue` exports. The commands call them too."""
