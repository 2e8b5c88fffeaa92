"""Recognise a log file, or start one. Any other file is refused and left as it is."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path

from forecue.kernel.errors import BadInput, Broken

APPLICATION_ID = 0x46437565  # "FCue"
FORMAT = 1
BUSY_SECONDS = 60
"""How long to wait for another process's write."""
WRITING = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
"""FULL, so that a committed reply survives a loss of power too."""


class LogError(Broken):
    """The log cannot be read or written."""


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        hint = " (is the disk full?)" if "I/O" in str(error) else ""
        raise LogError(f"{path}: cannot write the log: {error}{hint}") from error


def uri(path: Path, options: str) -> str:
    return f"{path.absolute().as_uri()}?{options}"


def require_log(path: Path) -> None:
    if not _is_log(path):
        raise BadInput(f"{path}: there is no log here yet. `forecue run` starts one.")


def ensure_log(path: Path) -> None:
    try:
        if not _is_log(path):
            _create(path)
    except sqlite3.Error as error:
        reason = error if path.absolute().parent.is_dir() else "its folder does not exist"
        raise BadInput(f"{path}: cannot start a log: {reason}") from None


def _is_log(path: Path) -> bool:
    """Return False for a missing or empty file, and raise for one that we must not touch."""
    if os.path.isdir(path):
        raise BadInput(f"{path}: this is a folder, not a log")
    if not os.path.exists(path) or path.stat().st_size == 0:
        return False
    # Even a read-only connection leaves files beside a database, unless told that none is in use.
    in_use = any(Path(f"{path.resolve()}-{suffix}").exists() for suffix in ("wal", "journal"))
    address = uri(path, "mode=ro" if in_use else "immutable=1")
    try:
        with closing(sqlite3.connect(address, uri=True, timeout=BUSY_SECONDS)) as db:
            [(application,)] = db.execute("PRAGMA application_id")
            [(version,)] = db.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        raise BadInput(f"{path}: cannot be read as a forecue log: {error}") from None
    if application != APPLICATION_ID:
        raise BadInput(f"{path}: this SQLite database is not a forecue log")
    if version > FORMAT:
        raise BadInput(
            f"{path}: this log has format {version}, and this forecue reads up to {FORMAT}. "
            "Upgrade forecue."
        )
    return True


def _create(path: Path) -> None:
    schema = (files(__package__) / "schema.sql").read_text()
    stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT};"
    with closing(sqlite3.connect(path, timeout=BUSY_SECONDS)) as db:
        try:
            db.executescript(f"BEGIN IMMEDIATE; {schema} {stamp} COMMIT;")
        except sqlite3.OperationalError:
            db.rollback()
            if not _is_log(path):  # else another process has just made it
                raise
