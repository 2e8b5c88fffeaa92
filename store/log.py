"""Read a log. Any number of readers can work beside a run."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import anyio
import msgspec
import structlog

from forecue.kernel.digest import StoredEvent, fingerprint
from forecue.kernel.errors import BadInput, clip
from forecue.kernel.events import Event
from forecue.store.file import LogError, connect_to_read, format_of, side_file
from forecue.store.format1 import Rebuilder
from forecue.store.packing import unpacked
from forecue.store.rows import (
    AnyTable,
    EpisodeRow,
    Grade,
    Note,
    Outcome,
    PaidReplies,
    RunRow,
)
from forecue.store.run_queries import RunQueries
from forecue.store.starts import Code, Start, Variant, Versions

T = TypeVar("T")

_log = structlog.get_logger()


class EpisodeEntry(NamedTuple):
    episode: EpisodeRow
    outcome: Outcome


class RunProgress(NamedTuple):
    """How far a run has got."""

    planned: int
    unfinished: int
    errors: int
    events: int
    known_cost: float

    @property
    def pending(self) -> int:
        return self.unfinished + self.errors


_ENTRIES = """
    SELECT e.*, coalesce(o.status, 'unfinished'), o.reason, o.digest,
        coalesce(o.events, (SELECT max(seq) + 1 FROM events WHERE episode = e.id), e.cut), o.tally
    FROM episodes e LEFT JOIN outcomes o ON o.episode = e.id AND o.status != 'unfinished'
"""


class Log:
    def __init__(self, db: sqlite3.Connection, path: Path) -> None:
        self._db, self.path = db, path
        self._rebuilder = Rebuilder(self.blob)
        self._pieces = lru_cache(maxsize=512)(partial(self.decoded, kind=list[str | int]))

    @cached_property
    def _is_format_1(self) -> bool:
        return bool(self._db.execute("PRAGMA user_version").fetchone()[0] == 1)

    def rows(self, table: AnyTable, episode: str) -> list[Any]:
        """Return all that a table holds of one episode."""
        if self._is_format_1 and table in ("starts", "grades", "reused"):
            return []
        return self._db.execute(f"SELECT * FROM {table} WHERE episode = ?", (episode,)).fetchall()

    def has_approval(self, signature: str) -> bool:
        """The signature stays out of the query, since a view in the log could echo it back."""
        query = "SELECT signature FROM approvals"
        return not self._is_format_1 and (signature,) in self._db.execute(query)

    def seems_cut_off(self) -> bool:
        """Given that it has no WAL: whether it was copied without one while being written."""
        if self._is_format_1:
            query = "SELECT 1 FROM segments WHERE NOT EXISTS (SELECT 1 FROM events)"
            return bool(self._db.execute(query).fetchone())
        query = "SELECT 1 FROM writing WHERE inode != ?"
        return bool(self._db.execute(query, (str(self.path.stat().st_ino),)).fetchone())

    def runs(self) -> list[RunRow]:
        return [RunRow(*row) for row in self._db.execute("SELECT * FROM runs ORDER BY rowid")]

    def run(self, given: str | None = None) -> RunRow:
        """Return the run with this name, or whose id begins so, or else the latest."""
        first, *others = self.runs_called(given)
        if others:
            ids = clip(", ".join(each.id for each in (first, *others)), 200)
            raise BadInput(f"{given!r} names a sweep. Give one of its runs: {ids}")
        return first

    def runs_called(self, given: str | None) -> list[RunRow]:
        """A name stands for the latest runs that were given it together."""
        if given is None:
            if not (runs := self.runs()):
                raise BadInput(f"{self.path}: this log holds no run")
            return runs[-1:]
        if row := self._db.execute("SELECT * FROM runs WHERE id = ?", (given,)).fetchone():
            return [RunRow(*row)]
        query = """
            SELECT runs.* FROM runs JOIN blobs ON hash = setup
            WHERE json_valid(text) AND json_extract(text, '$.name') = ? ORDER BY runs.rowid
        """
        if named := [RunRow(*row) for row in self._db.execute(query, (given,))]:
            return [each for each in named if each.experiment == named[-1].experiment]
        return [RunRow(*self._named("run", "SELECT * FROM runs", given))]

    def of(self, run: str) -> RunQueries:
        return RunQueries(self._db, run, self._is_format_1)

    def experiment(self, run: RunRow) -> list[RunRow]:
        """Return a run with the others of its sweep."""
        return [each for each in self.runs() if each.experiment == run.experiment]

    def episode(self, prefix: str) -> EpisodeEntry:
        return _entry(self._named("episode", _ENTRIES, prefix))

    def _named(self, what: str, select: str, prefix: str) -> Any:
        start = prefix.strip().lower()
        query = f"{select} WHERE id >= ?1 AND id < ?1 || 'g' ORDER BY id LIMIT 5"
        rows = self._db.execute(query, (start,)).fetchall() if start.isalnum() else []
        if len(rows) == 1:
            return rows[0]
        if rows:
            some = ", ".join(row[0] for row in rows)
            raise BadInput(f"{prefix!r} could name several {what}s, such as {some}")
        problem = f"no {what} {'is named or ' * (what == 'run')}starts with {clip(prefix, 40)!r}"
        raise BadInput(f"{self.path}: {problem}. `forecue {what}s` lists them.")

    def episodes(self, run: str | None = None) -> Iterator[EpisodeEntry]:
        """Yield a run's episodes in their planned order, or else every episode and fork."""
        where, values = ("WHERE run = ?", (run,)) if run else ("", ())
        return map(_entry, self._db.execute(f"{_ENTRIES} {where} ORDER BY e.rowid", values))

    def pending(self, run: str, share: int = 0, shares: int = 1) -> Iterator[EpisodeEntry]:
        """Yield one share of a run's unfinished episodes, and then of those that were in error.

        It reads a page at a time, because an open query would keep the WAL from being emptied.
        """
        mine = "run = ? AND e.rowid % ? = ?"
        values = (run, shares, share)
        query = f"{_ENTRIES} WHERE {mine} AND o.status = 'error' ORDER BY e.rowid"
        broken = [row[0] for row in self._db.execute(query, values)]
        start = "coalesce((SELECT rowid FROM episodes WHERE id = ?), 0)"
        query = f"{_ENTRIES} WHERE {mine} AND o.status IS NULL AND e.rowid > {start}"
        last = ""
        while page := self._db.execute(
            f"{query} ORDER BY e.rowid LIMIT 256", (*values, last)
        ).fetchall():
            yield from map(_entry, page)
            last = page[-1][0]
        yield from map(self.episode, broken)

    def paid_replies(self, episode: str) -> PaidReplies:
        query = "SELECT role, max(seq), response FROM calls WHERE episode = ? GROUP BY role"
        return {(role, seq): reply for role, seq, reply in self._db.execute(query, (episode,))}

    def progress(self, run: str) -> RunProgress:
        episodes = f"""
            WITH listed (id, run, scenario, family, kind, seed, script, setup, parent, cut,
                status, reason, digest, events, tally) AS ({_ENTRIES} WHERE run = ?1)
            SELECT count(*), total(status = 'unfinished'), total(status = 'error'), total(events)
            FROM listed
        """
        [counts] = self._db.execute(episodes, (run,))
        spent = sum(each.known_cost for each in self.of(run).spending().values())
        planned, unfinished, errors, events = map(int, counts)
        return RunProgress(planned, unfinished, errors, events, spent)

    def forks(self, parent: str | None = None) -> Iterator[EpisodeEntry]:
        where, values = ("parent = ?", (parent,)) if parent else ("parent IS NOT NULL", ())
        return map(_entry, self._db.execute(f"{_ENTRIES} WHERE {where} ORDER BY e.rowid", values))

    def descendants(self, root: EpisodeEntry) -> list[EpisodeEntry]:
        """Return an episode, its forks, theirs, and so on."""
        found = [root]
        for row, _ in found:
            found += self.forks(row.id)
        return found

    def events(self, episode: EpisodeRow, start: int = 0) -> list[Event]:
        stored_events = self.stored_events(episode, start)
        if stored_events and stored_events[-1].seq != start + len(stored_events) - 1:
            raise self._damaged(episode.id, "some of its events are missing")
        return self.decoded_events(episode.id, stored_events)

    def decoded_events(self, episode: str, stored: Iterable[StoredEvent]) -> list[Event]:
        try:
            return [each.event() for each in stored]
        except ValueError as error:
            raise self._damaged(episode, error) from error

    def _damaged(self, episode: str, how: object) -> LogError:
        return LogError(f"{self.path}: episode {episode} is damaged: {how}")

    def stored_events(self, episode: EpisodeRow, start: int = 0) -> list[StoredEvent]:
        """Return an episode's events as stored, those that a fork inherits included."""
        query = "SELECT * FROM events WHERE episode = ? AND seq >= ? AND seq < ? ORDER BY seq"
        events: list[StoredEvent] = []
        for owner, before in self._lineage(episode):
            rows = self._db.execute(query, (owner.id, start, before))
            events[:0] = [StoredEvent(*row[1:]) for row in rows]
        return events

    def dialog(self, episode: EpisodeRow) -> list[Event]:
        """Return only its proposals, questions and responses, which is quick in a long life."""
        query = """
            SELECT * FROM events WHERE episode = ? AND seq < ?
                AND kind IN ('proposal', 'question', 'response') ORDER BY seq
        """
        shares = reversed([*self._lineage(episode)])
        rows = (row for owner, end in shares for row in self._db.execute(query, (owner.id, end)))
        return self.decoded_events(episode.id, (StoredEvent(*row[1:]) for row in rows))

    def ancestry(self, episode: EpisodeRow) -> list[EpisodeRow]:
        """Return an episode, its parent, and so on."""
        met = {episode.id: episode}
        while episode.parent and episode.parent not in met:
            episode = self.episode(episode.parent).episode
            met[episode.id] = episode
        return list(met.values())

    def _lineage(self, episode: EpisodeRow) -> Iterator[tuple[EpisodeRow, int]]:
        """Yield an episode and its ancestors, each with the seq at which its share ends."""
        before = 2**62
        for each in self.ancestry(episode):
            yield each, before
            before = min(before, each.cut)

    def starts(self, episode: EpisodeRow) -> list[Start]:
        """Return what its events were played on, in order, and nothing if it has none yet."""
        found: list[Start] = []
        for owner, before in self._lineage(episode):
            found[:0] = (each for each in self._own_starts(owner) if each.seq < before)
        return found

    def _own_starts(self, episode: EpisodeRow) -> list[Start]:
        rows = self.rows("starts", episode.id)
        if (own := [Start(*row[:-1]) for row in rows]) and [each.row for each in own] != rows:
            raise self._damaged(episode.id, "its start is altered")
        begun = "SELECT 1 FROM events WHERE episode = ?"
        is_old_fork = self._is_format_1 and episode.cut  # a later one has its parent's start
        if own or not (is_old_fork or self._db.execute(begun, (episode.id,)).fetchone()):
            return own
        return [self._rebuilder.start(episode)]

    def played(self, episode: EpisodeRow, start: Start | None = None) -> dict[str, Any]:
        """Return the variant of its scenario that an episode played, as JSON values."""
        start = start or next(reversed(self.starts(episode)), None)
        if start and start.variant:
            variant = msgspec.json.decode(start.variant, type=Variant)
            # A life's template is large and its own, so keeping it would only fill memory.
            pieces = self._pieces.__wrapped__ if episode.kind == "life" else self._pieces
            scenario = msgspec.json.decode(variant.text(pieces(variant.template)))
            return {**scenario, "records": variant.kept(scenario["records"])}
        return self.decoded(episode.script, dict[str, Any])

    def versions(self, run: str) -> list[Versions]:
        """Return those under which any part of a run was played."""
        if self._is_format_1:
            return [Versions(1, {})]
        query = "SELECT DISTINCT code FROM episodes CROSS JOIN starts ON episode = id WHERE run = ?"
        return [self.decoded(code, Code).versions for (code,) in self._db.execute(query, (run,))]

    def grades(self, episode: str) -> list[Grade]:
        """Return those given after the episode's own verdict, the one that counts last."""
        return [*map(Grade._make, self.rows("grades", episode))]

    def decoded(self, hash: str, kind: type[T]) -> T:
        return msgspec.json.decode(self.blob(hash), type=kind)

    def has_blob(self, hash: str) -> bool:
        return bool(self._db.execute("SELECT 1 FROM blobs WHERE hash = ?", (hash,)).fetchone())

    def blob(self, hash: str) -> str:
        if rebuilt := self._rebuilder.blobs.get(hash):
            return rebuilt
        row = self._db.execute("SELECT text FROM blobs WHERE hash = ?", (hash,)).fetchone()
        if (text := row and unpacked(row[0])) is None or fingerprint(text) != hash:
            raise LogError(f"{self.path}: the log is damaged: blob {hash} is missing or altered")
        return str(text)

    def exchange(self, episode: EpisodeRow, seq: int) -> dict[str, Any]:
        """Return the request behind a model's move, as it was sent, and the text that came back."""
        owners = [row.id for row, end in self._lineage(episode) if seq < end or row == episode]
        query = """
            SELECT head, messages, response FROM events e JOIN calls c USING (episode)
            WHERE episode = ? AND e.seq = ? AND kind = 'move' AND role = actor
                AND c.seq > cause AND c.seq <= e.seq ORDER BY c.seq
        """
        if (row := self._db.execute(query, (owners[-1], seq)).fetchone()) is None:
            hint = "`forecue events --as ROLE` shows what a role saw."
            raise BadInput(f"no model decided event {seq} of episode {episode.id}. {hint}")
        request: dict[str, Any] = msgspec.json.decode(self.blob(row[0]))
        link, system = row[1], len(request.get("messages", ()))
        while link:
            link, part = msgspec.json.decode(self.blob(link))
            if isinstance(part, dict):  # the rest of a request to a service
                request |= part
            else:
                request["messages"][system:system] = part
        return {"request": request, "response": row[2]}

    def noted(self, topic: str, text: str) -> str | None:
        """Return an episode that has this note."""
        query = "SELECT episode FROM notes WHERE (topic, text) = (?, ?) LIMIT 1"
        return next((id for (id,) in self._db.execute(query, (topic, text))), None)

    def notes(self, episode: str) -> list[Note]:
        query = "SELECT seq, topic, text FROM notes WHERE episode = ? ORDER BY rowid"
        return [Note(*row) for row in self._db.execute(query, (episode,))]


def _entry(row: Any) -> EpisodeEntry:
    width = len(EpisodeRow._fields)
    return EpisodeEntry(EpisodeRow(*row[:width]), Outcome(*row[width:]))


@contextmanager
def open_log(path: Path) -> Iterator[Log]:
    if not format_of(path):
        raise BadInput(f"{path}: there is no log here yet. `forecue run` starts one.")
    has_wal = side_file(path, "wal").exists()
    try:
        with closing(connect_to_read(path)) as db:
            db.execute("PRAGMA query_only = ON")
            log = Log(db, path)
            if not has_wal and log.seems_cut_off():
                _warn_of_missing_wal(path.absolute())
            yield log
    except sqlite3.Error as error:
        raise LogError(f"{path}: cannot read the log: {error}") from error


@cache
def _warn_of_missing_wal(path: Path) -> None:
    _log.warning(
        f"this seems to be a copy of a log that was being written, without {path.name}-wal. "
        "Episodes may be missing: copy both files, or copy again once the run has ended."
    )


async def read(path: Path, reader: Callable[[Log], T]) -> T:
    """Read in a thread, so that no episode waits for the disk."""

    def opened() -> T:
        with open_log(path) as log:
            return reader(log)

    return await anyio.to_thread.run_sync(opened)
