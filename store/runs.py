"""Start a run in the log, and own it. A run has one owner at a time."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

import filelock

from forecue.kernel.errors import Broken
from forecue.store.file import BUSY_SECONDS, WRITING, LogError, ensure_log, writing_to
from forecue.store.rows import EpisodeRow, Segment


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


@contextmanager
def _transaction(path: Path) -> Iterator[sqlite3.Connection]:
    with writing_to(path), closing(sqlite3.connect(path, timeout=BUSY_SECONDS)) as db, db:
        db.executescript(f"{WRITING} BEGIN IMMEDIATE;")
        yield db


def record_run(
    path: Path,
    setup: str,
    blobs: Mapping[str, str],
    episodes: Iterable[EpisodeRow],
    run: str,
    pace: str,
) -> Segment:
    """Write the whole plan in one transaction, so that a run is never there in part."""
    with _transaction(path) as db:
        db.executemany("INSERT OR IGNORE INTO blobs VALUES (?, ?)", blobs.items())
        db.execute("INSERT INTO runs VALUES (?, ?, ?)", (run, _now(), setup))
        marks = ", ".join("?" * len(EpisodeRow._fields))
        db.executemany(f"INSERT INTO episodes VALUES ({marks})", episodes)
        return _add_segment(db, run, pace)


def record_segment(path: Path, run: str, pace: str) -> Segment:
    with _transaction(path) as db:
        return _add_segment(db, run, pace)


def _add_segment(db: sqlite3.Connection, run: str, pace: str) -> Segment:
    cursor = db.execute("INSERT INTO segments VALUES (NULL, ?, ?, ?)", (run, _now(), pace))
    return Segment(run, cursor.lastrowid or 0)


@contextmanager
def owning(path: Path, run: str) -> Iterator[None]:
    """Hold a lock that the system releases however this process ends."""
    ensure_log(path)
    lock_file = Path(f"{path.resolve()}-{run}.lock")
    lock = filelock.FileLock(lock_file)
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        raise Broken(f"another process is playing run {run}; a run has one owner") from None
    except OSError as error:
        raise LogError(f"{lock_file}: cannot lock the run: {error.strerror}") from None
    try:
        yield
    finally:
        with suppress(OSError):
            lock_file.unlink()
        lock.release()
