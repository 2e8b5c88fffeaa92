"""Ctrl-C and SIGTERM stop a run in good order."""

import signal
import sys
import threading

import anyio
from anyio.abc import TaskStatus

from forecue.agents.meter import Halt, Meter


async def halt_on_signals(meter: Meter, *, task_status: TaskStatus[None]) -> None:
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        task_status.started()  # Ctrl-C then cancels the run, which still commits what it has
        return
    with anyio.open_signal_receiver(signal.SIGINT, signal.SIGTERM) as signals:
        task_status.started()
        async for number in signals:
            meter.halt(Halt("interrupted", f"interrupted by {signal.Signals(number).name}"))
