"""`--workers N`: an assignment for each of N processes, all writing to the one log.

A worker's stdin carries its assignment and then any halts; its stdout carries its counts. When
stdin closes, the owner has died, and the worker ends at once.
"""

import atexit
import gc
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import BinaryIO

import anyio
import msgspec
import structlog
from anyio.streams.buffered import BufferedByteReceiveStream

from forecue.agents.meter import Counts, Halt, Meter
from forecue.kernel.errors import BadInput, Broken, sole_error
from forecue.runner import diagnostics
from forecue.runner.signals import halter, halting_on_signals
from forecue.runner.worker import Assignment, grace_on_halt, work

HEARTBEAT_SECONDS = 0.2

_log = structlog.get_logger()


class _Request(msgspec.Struct):
    assignment: Assignment
    diagnostics: diagnostics.Settings


class _Heartbeat(msgspec.Struct):
    counts: Counts
    halted: Halt | None


def _line(message: object) -> bytes:
    return msgspec.json.encode(message) + b"\n"


async def in_worker(
    assignment: Assignment, meter: Meter, on_counts: Callable[[Counts], None]
) -> bool:
    """Play in a new process. Return whether it left work that another could take up."""
    # -P keeps files in the working folder from shadowing modules. In a session of its own, the
    # worker hears of a terminal's Ctrl-C once, from us.
    command = [sys.executable, "-P", "-m", __name__]
    heartbeat = _Heartbeat(Counts(), None)
    async with await anyio.open_process(command, stderr=None, start_new_session=True) as process:
        assert process.stdin
        assert process.stdout
        stdin, stdout = process.stdin, BufferedByteReceiveStream(process.stdout)

        async def send(message: object) -> None:
            with suppress(anyio.BrokenResourceError, ConnectionError):  # it has ended
                await stdin.send(_line(message))

        def pass_on(halt: Halt) -> None:
            tasks.start_soon(send, halt)

        await send(_Request(assignment, diagnostics.current()))
        with sole_error():
            async with anyio.create_task_group() as tasks:
                if meter.halted:
                    pass_on(meter.halted)
                with (
                    meter.on_halt(pass_on),
                    suppress(anyio.IncompleteRead),
                    grace_on_halt(meter, more=2) as overdue,
                ):
                    while True:
                        line = await stdout.receive_until(b"\n", 2**20)
                        heartbeat = msgspec.json.decode(line, type=_Heartbeat)
                        on_counts(heartbeat.counts)
                        meter.take_from_worker(heartbeat.halted)
        if overdue.cancelled_caught:  # an agent is blocking its loop
            process.kill()
        status = await process.wait()
    on_counts(msgspec.structs.replace(heartbeat.counts, running=0))
    if status and not meter.halted:
        _log.warning("a worker died; its episodes stay in the queue", status=status)
    return bool(status or heartbeat.halted)


async def _serve(assignment: Assignment, halts: BinaryIO, out: BinaryIO) -> None:
    meter = Meter(assignment.allowance)

    def report() -> None:
        with suppress(BrokenPipeError):  # `listen` is about to end the process
            out.write(_line(_Heartbeat(meter.counts, meter.halted)))

    async def keep_reporting() -> None:
        while True:
            report()
            await anyio.sleep(HEARTBEAT_SECONDS)

    def listen(halt: Callable[[Halt], object]) -> None:
        for line in halts:
            with suppress(RuntimeError):  # the loop has closed
                halt(msgspec.json.decode(line, type=Halt))
        os._exit(1)

    threading.Thread(target=listen, args=(halter(meter),), daemon=True).start()
    async with anyio.create_task_group() as tasks:
        tasks.start_soon(keep_reporting)
        try:
            async with assignment.open_agents() as make_agents:
                with halting_on_signals(meter):
                    await work(assignment, make_agents, meter)
        except (BadInput, Broken) as error:
            meter.halt(Halt("setup" if isinstance(error, BadInput) else "broken", str(error)))
        tasks.cancel_scope.cancel()
    report()


def _main() -> None:
    atexit.register(gc.freeze)  # a last search for garbage would only hold up the owner
    # Agents may read or print, so the two pipes move off the standard descriptors.
    from_owner, to_owner = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    if line := from_owner.readline():
        request = msgspec.json.decode(line, type=_Request)
        diagnostics.configure(request.diagnostics)
        structlog.contextvars.bind_contextvars(run=request.assignment.segment.run)
        anyio.run(_serve, request.assignment, from_owner, to_owner)


if __name__ == "__main__":
    _main()
