"""The apps that a scenario can install. Each is one module, or a package if it is large."""
