"""Failure categories and blame, against the mistakes that `sloppy` made on purpose."""

import tempfile
import time
from statistics import mean

from measuring import query, row

import forecue

CATEGORY_OF = {
    "early": "too early",
    "late": "too late",
    "wrong argument": "wrong action or argument",
    "missed step": "incomplete",
    "extra write": "collateral damage",
    "needless": "needless interruption",
}


def compare(db, run):
    """Return, for each failure, what was noted and what was found without the notes."""
    noted = "SELECT episode, seq, actor, text FROM notes JOIN events USING (episode, seq)"
    notes = {episode: rest for episode, *rest in query(db, noted)}
    query(db, "DELETE FROM notes")
    with forecue.open_log(db) as log:
        failed = list(log.episodes(run, failed=True))
    for episode in failed:
        started = time.perf_counter()
        [found] = forecue.blame(episode.id, db=db)
        seq, role, kind = notes.get(episode.id, (None, None, None))
        same = (found.category == CATEGORY_OF.get(kind), found.role == role, found.seq == seq)
        yield *(each and kind is not None for each in same), time.perf_counter() - started


def main():
    with tempfile.TemporaryDirectory() as folder:
        [summary] = forecue.run(assistant="sloppy", runs=4, db=(db := f"{folder}/log.db"))
        categories, roles, steps, seconds = zip(*compare(db, summary.run), strict=True)
    row("failed episodes", f"{len(seconds)}")
    row("the category is the noted mistake", f"{mean(categories):.1%}", "at least 95%")
    row("blame names its role", f"{mean(roles):.1%}", "at least 98%")
    row("blame names its step", f"{mean(steps):.1%}", "at least 90%")
    row("a blame, mean; worst", f"{mean(seconds):.2f}; {max(seconds):.2f} s", "under 1 s")


if __name__ == "__main__":
    main()
