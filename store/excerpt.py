"""Copy one episode and its ancestors into a log of their own."""

import sqlite3
from contextlib import closing
from pathlib import Path

from msgspec import json

from forecue.store.file import BUSY_SECONDS, ensure_log, uri, writing_to
from forecue.store.log import Log
from forecue.store.rows import EpisodeRow

_WANTED = "(SELECT value FROM json_each(:ids))"
_BY_EPISODE = ("events", "outcomes", "calls", "attempts", "notes")
_STATEMENTS = (
    f"INSERT INTO episodes SELECT * FROM whole.episodes WHERE id IN {_WANTED} ORDER BY rowid",
    "INSERT INTO runs SELECT * FROM whole.runs WHERE id IN (SELECT run FROM main.episodes)",
    *(f"INSERT INTO {t} SELECT * FROM whole.{t} WHERE episode IN {_WANTED}" for t in _BY_EPISODE),
    """
    WITH RECURSIVE links (hash) AS (
        SELECT messages FROM main.calls
        UNION SELECT json_extract(text, '$[0]') FROM whole.blobs JOIN links USING (hash)
    )
    INSERT INTO blobs SELECT * FROM whole.blobs WHERE hash IN (
        SELECT hash FROM links UNION SELECT head FROM main.calls
        UNION SELECT script FROM main.episodes UNION SELECT setup FROM main.episodes
        UNION SELECT setup FROM main.runs
    )
    """,
)


def write_excerpt(log: Log, episode: EpisodeRow, path: Path) -> None:
    ids = json.encode([each.id for each in log.ancestry(episode)]).decode()
    ensure_log(path)
    address = uri(path, "mode=rw")
    with writing_to(path), closing(sqlite3.connect(address, BUSY_SECONDS, uri=True)) as db, db:
        db.execute("ATTACH ? AS whole", (uri(log.path, "mode=rw"),))
        for statement in _STATEMENTS:
            db.execute(statement, {"ids": ids})
