"""The rules of an episode, free of I/O, and the bus that runs agents against them.

The log is the episode. An agent's move is the only input; `step` derives every other event
from it. So feeding the logged moves back gives the same episode, and feeding other moves from
some point on gives a fork. The kernel knows no app, model or database.
"""
