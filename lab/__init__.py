"""Experiments: running episodes, measuring them, and showing the results."""
