"""Recompute episodes from their logged moves, and compare them."""
