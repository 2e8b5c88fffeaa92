"""The one writer of a process: rows gather in memory, and go to disk in shared commits."""

import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager
from itertools import chain
from pathlib import Path

import aiosqlite
import anyio

from forecue.kernel.errors import sole_error
from forecue.store.file import BUSY_SECONDS, LogError, ensure_log
from forecue.store.rows import Row, Table

LINGER = 0.1
"""Seconds that rows wait for company, unless someone waits for them."""
BATCH = 4096
"""Rows that are worth a commit at once. With twice as many waiting, episodes are held back."""

_VERBS: dict[Table, str] = {"blobs": "INSERT OR IGNORE", "outcomes": "REPLACE"}


class Writer:
    def __init__(self, db: aiosqlite.Connection, path: Path) -> None:
        self._db, self._path = db, path
        self._rows: dict[Table, list[Row]] = {}
        self._count = 0
        self._wanted = anyio.Event()
        self._done = anyio.Event()
        self._closing = False

    def add(self, table: Table, rows: Sequence[Row]) -> None:
        """Queue rows. All that are added with no `await` between them share a transaction."""
        if rows:
            self._rows.setdefault(table, []).extend(rows)
        self._count += len(rows)
        if self._count >= BATCH:
            self._wanted.set()

    async def committed(self) -> None:
        """Wait until everything added so far is on disk."""
        self._wanted.set()
        await self._done.wait()

    async def room(self) -> None:
        if self._count >= 2 * BATCH:
            await self.committed()

    async def _serve(self) -> None:
        # Shielded: when a run is interrupted, what it has done must still reach the disk.
        with anyio.CancelScope(shield=True):
            last = False
            while not last:
                with anyio.move_on_after(LINGER):
                    await self._wanted.wait()
                rows, done, last = self._rows, self._done, self._closing
                self._rows, self._count = {}, 0
                self._wanted, self._done = anyio.Event(), anyio.Event()
                if rows:
                    await self._commit(rows)
                done.set()

    def _close(self) -> None:
        self._closing = True
        self._wanted.set()

    async def _commit(self, tables: dict[Table, list[Row]]) -> None:
        try:
            await self._db.execute("BEGIN IMMEDIATE")
            for table, rows in tables.items():
                for statement, values in _inserts(table, rows):
                    await self._db.execute(statement, values)
            await self._db.commit()
        except sqlite3.Error as error:
            raise LogError(f"{self._path}: cannot write the log: {error}") from error


def _inserts(table: Table, rows: list[Row]) -> Iterator[tuple[str, list[object]]]:
    """Put many rows in each statement.

    `executemany` gives up the GIL for every row, and must win it back from a busy event loop each
    time. Sizes are powers of two, so that a few prepared statements serve for all.
    """
    marks = f"({','.join('?' * len(rows[0]))})"
    first = 0
    while first < len(rows):
        size = min(1024, 1 << (len(rows) - first).bit_length() - 1)
        statement = f"{_VERBS.get(table, 'INSERT')} INTO {table} VALUES {','.join([marks] * size)}"
        yield statement, list(chain.from_iterable(rows[first : first + size]))
        first += size


@asynccontextmanager
async def open_writer(path: Path) -> AsyncIterator[Writer]:
    """Open or start a log. However the block ends, all that was added is committed."""
    ensure_log(path)
    db = await aiosqlite.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
    try:
        try:
            await db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")
        except sqlite3.Error as error:
            raise LogError(f"{path}: cannot write the log: {error}") from error
        writer = Writer(db, path)
        with sole_error():
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(writer._serve)
                try:
                    yield writer
                finally:
                    writer._close()
    finally:
        with anyio.CancelScope(shield=True):
            await db.close()
