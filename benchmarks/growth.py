"""What grows with the number of episodes and of turns, and what should not.

Name `turns`, `workers` or `episodes` to measure only that.
"""

import math
import sys
import tempfile
from pathlib import Path
from statistics import median

from browser import viewer_tab
from measuring import digests, forecue, query, row, with_models
from model_server import model_server

from forecue.scenarios.catalog import select

SCENARIOS = len(select())


def scripted(db, episodes, *flags):
    runs = math.ceil(episodes / SCENARIOS)
    return forecue("run", "--assistant", "sloppy", "--runs", runs, "--db", db, *flags)


def episodes(folder):
    small, large = (
        scripted(folder / "small.db", 10_000),
        scripted(db := folder / "large.db", 100_000),
    )
    paces = [run.wall / run.output["graded"] * 1000 for run in (small, large)]
    for label, (before, after), unit in (
        ("peak memory", (small.peak_mb, large.peak_mb), "MB"),
        ("time per episode", paces, "ms"),
    ):
        row(f"{label}, 10,000 and 100,000 episodes", f"{before:.2f}; {after:.2f} {unit}")
        row("  growth", f"{after / before - 1:+.1%}", "under 20%")
    [(id,)] = query(db, "SELECT id FROM episodes LIMIT 1 OFFSET 77777")
    for command in (("events", id), ("fork", id, "--at", 20), ("replay", id)):
        seconds = forecue(*command, "--db", db).wall
        row(f"`{command[0]}` among 100,000 episodes", f"{seconds:.2f} s", "under 1 s")
    row("`report` on them", f"{forecue('report', '--db', db).wall:.2f} s", "under 5 s")
    time_pages(db)


def time_pages(db):
    [(run, id), (_, other)] = query(db, "SELECT run, id FROM episodes LIMIT 2 OFFSET 77777")
    pages = {
        "runs": ("", "td"),
        "a run": (f"run/{run}", "td"),
        "its report": (f"run/{run}?tab=report", "td"),
        "a filter that finds nothing": (
            f"run/{run}?category=the+user's+fault&status=passed",
            ".card p.faint",
        ),
        "an episode": (f"episode/{id}", ".phone"),
        "two episodes": (f"diff/{id}/{other}", ".facing"),
        "the run against itself": (f"compare/{run}/{run}", "td"),
        "rating": (f"rate/{run}?rater=x", ".phone"),
    }
    with viewer_tab(db) as tab:
        for name, (path, sign) in pages.items():
            row(f"viewer: {name}", f"{tab.seconds_to_show(path, sign):.2f} s", "under 1 s")


def workers(folder):
    """One worker commits in a second thread, so two can be at most 2 / its cores as fast."""
    ratios, cores = [], []
    for round in range(5):
        logs = [folder / f"workers-{round}-{count}.db" for count in (1, 2)]
        one, two = (scripted(db, 10_000, "--workers", n) for n, db in enumerate(logs, 1))
        assert digests(logs[0]) == digests(logs[1])
        ratios.append(one.wall / two.wall)
        cores.append(one.cpu / one.wall)
    row("two workers against one, 10,000 episodes", f"{median(ratios):.2f}x", "at least 1.8x")
    row("  cores that one worker keeps busy", f"{median(cores):.2f}")


def turns(folder):
    with model_server() as url:
        for count in (10, 40, 400):
            db = folder / f"turns-{count}.db"
            run = forecue(
                "run", *with_models(url), "--split", "ablation", "--turns", count, "--db", db
            )
            each = db.stat().st_size / run.output["graded"]
            row(
                f"log of a {count}-turn model episode",
                f"{each / 1000:,.0f} KB",
                "at most 60" * (count == 10),
            )
            row("  per turn", f"{each / count:,.0f} B")


if __name__ == "__main__":
    for measure in [globals()[name] for name in sys.argv[1:]] or (turns, workers, episodes):
        with tempfile.TemporaryDirectory() as scratch:
            measure(Path(scratch))
