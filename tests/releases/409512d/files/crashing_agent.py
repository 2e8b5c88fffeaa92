import os
import time

from forecue import Call


def decide(view):
    if view.turn == 4 and "CRASH" in os.environ:
        time.sleep(0.5)
        os._exit(9)
    return Call("phone__now" if view.steps_left == 5 else "wait")
