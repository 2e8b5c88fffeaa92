"""What is written outside episodes: plans, ratings, and a run's one owner at a time."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import filelock

from forecue.kernel.errors import Broken
from forecue.store.file import BUSY_SECONDS, WRITING, LogError, ensure_log, writing_to
from forecue.store.rows import EpisodeRow, Rating, RunRow, Segment


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


@contextmanager
def _transaction(path: Path) -> Iterator[sqlite3.Connection]:
    with writing_to(path), closing(sqlite3.connect(path, timeout=BUSY_SECONDS)) as db, db:
        db.executescript(f"{WRITING} BEGIN IMMEDIATE;")
        yield db


class NewRun(NamedTuple):
    id: str
    setup: str
    blobs: Mapping[str, str]
    episodes: Iterable[EpisodeRow]


def record_experiment(path: Path, runs: Sequence[NewRun], pace: str) -> None:
    """Write all the plans in one transaction, so that an experiment is never there in part."""
    ensure_log(path)
    marks = ", ".join("?" * len(EpisodeRow._fields))
    with _transaction(path) as db:
        for run in runs:
            db.executemany("INSERT OR IGNORE INTO blobs VALUES (?, ?)", run.blobs.items())
            row = (run.id, _now(), run.setup, runs[0].id, pace)
            db.execute("INSERT OR IGNORE INTO runs VALUES (?, ?, ?, ?, ?)", row)
            db.executemany(f"INSERT INTO episodes VALUES ({marks})", run.episodes)


def record_segment(path: Path, run: RunRow, pace: str) -> Segment:
    with _transaction(path) as db:
        db.execute("UPDATE runs SET pace = ? WHERE experiment = ?", (pace, run.experiment))
        cursor = db.execute("INSERT INTO segments VALUES (NULL, ?, ?)", (run.id, _now()))
        return Segment(run.id, cursor.lastrowid or 0)


def record_rating(path: Path, rating: Rating) -> None:
    with _transaction(path) as db:
        db.execute("REPLACE INTO ratings VALUES (?, ?, ?, ?, ?)", (*rating, _now()))


@contextmanager
def owning(path: Path, id: str, what: str = "run") -> Iterator[None]:
    """Hold a lock that the system releases however this process ends."""
    ensure_log(path)
    lock_file = Path(f"{path.resolve()}-{id}.lock")
    lock = filelock.FileLock(lock_file)
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        raise Broken(f"another process is playing {what} {id}, which has one owner") from None
    except OSError as error:
        raise LogError(f"{lock_file}: cannot lock the {what}: {error.strerror}") from None
    try:
        yield
    finally:
        with suppress(OSError):
            lock_file.unlink()
        lock.release()
