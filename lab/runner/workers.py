"""`--workers N`: a shift in each of N processes, all writing to the one log.

A worker's stdin carries its shift and then any halts; its stdout carries its counts. When stdin
closes, the owner has died, and the worker ends at once.
"""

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

from forecue.agents.cast import open_cast
from forecue.agents.meter import Counts, Halt, Meter
from forecue.kernel.errors import BadInput, Broken, sole_error
from forecue.lab import diagnostics
from forecue.lab.runner.shift import Shift, grace_on_halt, work
from forecue.lab.runner.signals import halter, halting_on_signals

PULSE_SECONDS = 0.2

_log = structlog.get_logger()


class _Orders(msgspec.Struct):
    shift: Shift
    diagnostics: diagnostics.Settings


class _Pulse(msgspec.Struct):
    counts: Counts
    halted: Halt | None


def _line(message: object) -> bytes:
    return msgspec.json.encode(message) + b"\n"


async def in_worker(shift: Shift, meter: Meter, on_counts: Callable[[Counts], None]) -> bool:
    """Play a shift in a new process. Return whether it left work that another could take up."""
    # -P keeps files in the working folder from shadowing modules. In a session of its own, the
    # worker hears of a terminal's Ctrl-C once, from us.
    command = [sys.executable, "-P", "-m", __name__]
    pulse = _Pulse(Counts(), None)
    async with await anyio.open_process(command, stderr=None, start_new_session=True) as process:
        assert process.stdin
        assert process.stdout
        stdin, stdout = process.stdin, BufferedByteReceiveStream(process.stdout)

        async def send(message: object) -> None:
            with suppress(anyio.BrokenResourceError, ConnectionError):  # it has ended
                await stdin.send(_line(message))

        def pass_on(halt: Halt) -> None:
            tasks.start_soon(send, halt)

        await send(_Orders(shift, diagnostics.current()))
        with sole_error():
            async with anyio.create_task_group() as tasks:
                meter.on_halt.append(pass_on)
                if meter.halted:
                    pass_on(meter.halted)
                try:
                    with suppress(anyio.IncompleteRead), grace_on_halt(meter, more=2) as overdue:
                        while True:
                            line = await stdout.receive_until(b"\n", 2**20)
                            pulse = msgspec.json.decode(line, type=_Pulse)
                            on_counts(pulse.counts)
                            if pulse.halted and pulse.halted.why != "budget" and not meter.halted:
                                meter.halt(pulse.halted)
                finally:
                    meter.on_halt.remove(pass_on)
        if overdue.cancelled_caught:  # an agent is blocking its loop
            process.kill()
        status = await process.wait()
    on_counts(msgspec.structs.replace(pulse.counts, running=0))
    if status and not meter.halted:
        _log.warning("a worker died; its episodes stay in the queue", status=status)
    return bool(status or pulse.halted)


async def _serve(shift: Shift, halts: BinaryIO, out: BinaryIO) -> None:
    meter = Meter(shift.allowance)

    def report() -> None:
        with suppress(BrokenPipeError):  # `listen` is about to end the process
            out.write(_line(_Pulse(meter.counts, meter.halted)))

    async def keep_reporting() -> None:
        while True:
            report()
            await anyio.sleep(PULSE_SECONDS)

    def listen(halt: Callable[[Halt], object]) -> None:
        for line in halts:
            with suppress(RuntimeError):  # the loop has closed
                halt(msgspec.json.decode(line, type=Halt))
        os._exit(1)

    threading.Thread(target=listen, args=(halter(meter),), daemon=True).start()
    async with anyio.create_task_group() as tasks:
        tasks.start_soon(keep_reporting)
        priced = shift.allowance is not None
        try:
            async with open_cast(shift.setup.players, shift.concurrency, priced=priced) as cast:
                with halting_on_signals(meter):
                    await work(shift, cast, meter)
        except (BadInput, Broken) as error:
            meter.halt(Halt("setup" if isinstance(error, BadInput) else "broken", str(error)))
        tasks.cancel_scope.cancel()
    report()


def _main() -> None:
    # Agents may read or print, so the two pipes move off the standard descriptors.
    from_owner, to_owner = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    if line := from_owner.readline():
        orders = msgspec.json.decode(line, type=_Orders)
        diagnostics.configure(orders.diagnostics)
        structlog.contextvars.bind_contextvars(run=orders.shift.segment.run)
        anyio.run(_serve, orders.shift, from_owner, to_owner)


if __name__ == "__main__":
    _main()
