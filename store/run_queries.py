"""What a log says of one run as a whole: its plan, its listings and its totals."""

import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import msgspec

from forecue.kernel.digest import StoredEvent
from forecue.kernel.events import Role
from forecue.store.rows import CUT_PROMPT, Rating, Spending, Status


class EpisodeGroup(NamedTuple):
    """Episodes of one scenario that ended with the same counts."""

    script: str
    seed: int
    status: Status
    tally: str | None
    episodes: int
    events: float


@dataclass
class RunQueries:
    _db: sqlite3.Connection
    _run: str
    _is_format_1: bool

    def first_seed(self) -> int | None:
        query = "SELECT seed FROM episodes WHERE run = ? ORDER BY rowid LIMIT 1"
        return next((seed for (seed,) in self._db.execute(query, (self._run,))), None)

    def planned(self) -> set[tuple[str, int, int]]:
        """Return each scenario's hash, with its first seed and its number of episodes."""
        query = "SELECT script, min(seed), count(*) FROM episodes WHERE run = ? GROUP BY script"
        return {*self._db.execute(query, (self._run,))}

    def seeds(self) -> set[tuple[str, int]]:
        """Return the scenario and seed of each episode."""
        return {
            *self._db.execute("SELECT scenario, seed FROM episodes WHERE run = ?", (self._run,))
        }

    def scripts(self) -> dict[str, str]:
        """Return the hash of each scenario, by its name."""
        query = "SELECT DISTINCT scenario, script FROM episodes WHERE run = ?"
        return dict(self._db.execute(query, (self._run,)))

    def matching(
        self, status: str, category: str, scenario: str, skip: int, most: int
    ) -> tuple[list[str], int]:
        """Return a page of its episodes' ids, and how many match. A blank filter admits all.

        A life has the category of each need that it missed.
        """
        filters = {
            "coalesce(status, 'unfinished') = :status": status,
            "instr(lower(scenario), lower(:scenario))": scenario,
            """status = 'failed' AND instr(tally,
                iif(kind = 'life', '"failed: ', '"category":"') || :category || '"')""": category,
        }
        join = "LEFT JOIN outcomes ON episode = id" * bool(status or category)
        given = (test for test, value in filters.items() if value)
        source = f"FROM episodes e {join} WHERE {' AND '.join(('run = :run', *given))}"
        values = {"run": self._run, "status": status, "category": category, "scenario": scenario}
        query = f"SELECT id {source} ORDER BY e.rowid LIMIT {most:d} OFFSET {skip:d}"
        ids = [id for (id,) in self._db.execute(query, values)]
        if len(ids) < most and (ids or not skip):
            return ids, skip + len(ids)
        return ids, self._db.execute(f"SELECT count(*) {source}", values).fetchone()[0]

    def passes(self) -> Iterator[tuple[str, str, int, bool]]:
        """Yield each graded episode's id, scenario and seed, and whether it passed."""
        query = """
            SELECT id, scenario, seed, status = 'passed' FROM episodes JOIN outcomes ON episode = id
            WHERE run = ? AND status IN ('passed', 'failed') ORDER BY episodes.rowid
        """
        return self._db.execute(query, (self._run,))

    def drawn(self, counted: str, most: int) -> list[str]:
        """Return a fixed, arbitrary few of its episodes whose tallies count something."""
        query = """
            SELECT id FROM episodes JOIN outcomes ON episode = id
            WHERE run = ? AND instr(tally, '"' || ? || '":') ORDER BY substr(id, -5) LIMIT ?
        """
        return [row[0] for row in self._db.execute(query, (self._run, counted, most))]

    def scan(
        self, actors: Sequence[str], kinds: Sequence[str]
    ) -> Iterator[tuple[str, StoredEvent]]:
        """Yield its events with their episodes' ids. An empty list of choices admits all."""
        query = """
            SELECT v.* FROM episodes e JOIN events v ON v.episode = e.id WHERE run = ?1
                AND (?2 = '[]' OR actor IN (SELECT value FROM json_each(?2)))
                AND (?3 = '[]' OR v.kind IN (SELECT value FROM json_each(?3)))
            ORDER BY e.rowid, seq
        """
        choices = (msgspec.json.encode(each).decode() for each in (actors, kinds))
        return (
            (row[0], StoredEvent(*row[1:]))
            for row in self._db.execute(query, (self._run, *choices))
        )

    def ratings(self) -> list[Rating]:
        """Oldest first."""
        query = """
            SELECT episode, seq, rater, accept FROM ratings CROSS JOIN episodes ON id = episode
            WHERE run = ? ORDER BY rated, rater
        """
        return [Rating(*row) for row in self._db.execute(query, (self._run,))]

    def tallies(self, *, by_seed: bool = False) -> Iterator[EpisodeGroup]:
        query = f"""
            SELECT script, {"seed" if by_seed else 0}, coalesce(status, 'unfinished'), tally,
                count(*), total(coalesce(events, (SELECT count(*) FROM events WHERE episode = id)))
            FROM episodes LEFT JOIN outcomes ON episode = id AND status != 'unfinished'
            WHERE run = ? GROUP BY 1, 2, 3, 4
        """
        return map(EpisodeGroup._make, self._db.execute(query, (self._run,)))

    def spending(self) -> dict[Role, Spending]:
        rows = self._db.execute("SELECT * FROM spending WHERE run = ?", (self._run,))
        return {role: Spending(*sums) for _, role, *sums in rows}

    def reused(self) -> dict[str, int]:
        """Return, for each role, the replies that came from a cache."""
        query = """
            SELECT role, count(*) FROM episodes CROSS JOIN reused ON id = episode
            WHERE run = ? AND EXISTS (SELECT 1 FROM reused) GROUP BY role
        """
        return {} if self._is_format_1 else dict(self._db.execute(query, (self._run,)))

    def cut_prompts(self) -> dict[str, int]:
        """Return, for each role, the episodes in which a server cut its prompts."""
        query = """
            SELECT text, count(DISTINCT id) FROM notes CROSS JOIN episodes ON id = episode
            WHERE topic = ? AND run = ? GROUP BY text
        """
        return dict(self._db.execute(query, (CUT_PROMPT, self._run)))

    def assistants_tokens(self) -> dict[str, float]:
        """Return those of each life. A log from before their sums were kept has only its calls."""
        if self._db.execute("SELECT 1 FROM sqlite_master WHERE name = 'life_tokens'").fetchone():
            query = "SELECT id, tokens FROM episodes JOIN life_tokens ON episode = id WHERE run = ?"
        else:
            query = """
                SELECT id, total(input_tokens + output_tokens) FROM episodes
                CROSS JOIN calls ON episode = id WHERE run = ? AND role != 'user' GROUP BY id
            """
        return dict(self._db.execute(query, (self._run,)))
