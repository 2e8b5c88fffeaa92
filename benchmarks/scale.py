"""Many week-long lives on a local Dask cluster: what each costs the owner, memory, and reports.

`scale.py [LIVES]` plays 10,000 by default, which takes over an hour on two cores.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil
from local_cluster import local_cluster
from measuring import python, query, row
from model_server import model_server

LIVES = int(sys.argv[1]) if sys.argv[1:] else 10_000
CONCURRENCY = 4
ROOM = 2.5e6
"""Bytes of free disk that are asked for each life."""


class Sample(NamedTuple):
    done: int
    owners_cpu: float
    memory: dict[str, float]


def play(db, lives, *agents):
    """Return samples from the first life's end on, so that start-up is left out."""
    with local_cluster() as cluster:
        others = {"scheduler": cluster.scheduler}
        others |= {f"worker {number}": cluster.add_worker() for number in (1, 2)}
        flags = ("--lives", lives, "--concurrency", CONCURRENCY, "--scheduler", cluster.address)
        command = [sys.executable, "-m", "forecue", "run", *map(str, flags), *agents, "--db", db]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as owner:
            watched = {
                name: psutil.Process(p.pid) for name, p in ({"owner": owner} | others).items()
            }
            samples = []
            while owner.poll() is None:
                time.sleep(max(0.2, lives / 2000))
                with suppress(psutil.NoSuchProcess):
                    samples.append(sample(db, watched))
        if owner.returncode:
            sys.exit(f"the run ended with status {owner.returncode}")
    return [each for each in samples if 0 < each.done < lives]


def sample(db, watched):
    is_planned = db.exists() and query(db, "PRAGMA user_version") != [(0,)]
    [(done,)] = query(db, "SELECT count(*) FROM outcomes") if is_planned else [(0,)]
    memory = {name: each.memory_info().rss / 2**20 for name, each in watched.items()}
    return Sample(done, sum(watched["owner"].cpu_times()[:2]), memory)


def cost(name, db, lives, samples):
    first, last = samples[0], samples[-1]
    cpu = (last.owners_cpu - first.owners_cpu) / (last.done - first.done)
    size = db.stat().st_size / lives
    row(f"a week under {name}: log; owner's CPU", f"{size / 1e6:.1f} MB; {cpu * 1000:,.0f} ms")


def memory(lives, samples):
    """Early is the second fifth of the run, when the caches have filled, and late is the last."""
    early, late = ([s for s in samples if s.done * 5 // lives == fifth] for fifth in (1, 4))
    for name in samples[0].memory:
        before, after = (median(each.memory[name] for each in part) for part in (early, late))
        row(f"{name}'s memory, early and late", f"{before:,.0f}; {after:,.0f} MB")
        row("  growth", f"{after / before - 1:+.1%}", "flat")


def reports(db, lives):
    """The run is compared with itself, which takes as much reading as another would."""
    [(run,)] = query(db, "SELECT id FROM runs")
    for command in (("report",), ("needs",), ("compare", run, run)):
        seconds = median(python("-m", "forecue", *command, "--db", db).wall for _ in range(5))
        row(f"`{command[0]}` on {lives:,} lives", f"{seconds:.2f} s", "under 5 s")


def with_a_model(db, lives=2 * CONCURRENCY):
    with model_server() as url:
        cost("a model", db, lives, play(db, lives, "--assistant", "direct/m", "--api-base", url))


def at_scale(db):
    if (lives := min(LIVES, int(shutil.disk_usage(db.parent).free / ROOM))) < LIVES:
        print(f"{db.parent} has room for only {lives:,} lives, not {LIVES:,}")
    samples = play(db, lives, "--assistant", "oracle")
    [(passed,)] = query(db, "SELECT count(*) FROM outcomes WHERE status = 'passed'")
    row("lives in which the oracle met every need", f"{passed:,}", f"all {lives:,}")
    cost("oracle", db, lives, samples)
    memory(lives, samples)
    reports(db, lives)


if __name__ == "__main__":
    for measure in (at_scale, with_a_model):
        with tempfile.TemporaryDirectory() as scratch:
            measure(Path(scratch, "forecue.db"))
