"""Agents that a language model drives, and the clients that reach it."""
