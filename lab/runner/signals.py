"""Ctrl-C and SIGTERM: the first stops a run in good order, and the second at once."""

import asyncio
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from forecue.agents.meter import Halt, Meter

_SIGNALS = (signal.SIGINT, signal.SIGTERM)
_FORCED = b"\nstopped: the run did not respond. To go on: forecue resume\n"


@contextmanager
def halting_on_signals(meter: Meter) -> Iterator[None]:
    """These are plain handlers, not the loop's, so they work while an agent blocks the loop."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    loop, received = asyncio.get_running_loop(), 0

    def handle(number: int, frame: object) -> None:
        nonlocal received
        received += 1
        if received > 2 or (received == 2 and not meter.halted):
            os.write(2, _FORCED)
            os._exit(130)  # as safe for the log as any other crash
        why = f"interrupted by {signal.Signals(number).name}"
        loop.call_soon_threadsafe(
            meter.halt, Halt("aborted" if received > 1 else "interrupted", why)
        )

    previous = {number: signal.signal(number, handle) for number in _SIGNALS}
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
