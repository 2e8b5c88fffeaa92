"""Kill runs with SIGKILL at random points, resume them, and check that nothing was lost.

Each process gets an API key of its own, by which the server tells whose requests it saw.
"""

import itertools
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from local_cluster import local_cluster
from measuring import digests, forecue, query, row, with_models
from model_server import model_server, requests_with

CONCURRENCY = 32  # the default, and so the most requests that a kill can catch under way

_keys = (f"segment-{number}" for number in itertools.count())


def launch(*arguments, key=""):
    command = [sys.executable, "-m", "forecue", *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, env=os.environ | {"OPENAI_API_KEY": key}, **pipes)


def count(db, table):
    """A run that was killed early enough has no log yet, or an empty one."""
    made = db.exists() and query(db, "SELECT * FROM sqlite_master")
    return query(db, f"SELECT count(*) FROM {table}")[0][0] if made else 0


class Trial:
    """One plan, with its digests and number of model calls when nothing goes wrong."""

    def __init__(self, url, folder, *flags):
        self.url, self.folder, self.flags = url, Path(folder), flags
        clean = self._new_log()
        self.calls = forecue("run", *with_models(url), *flags, "--db", clean).output["model_calls"]
        self.digests = digests(clean)

    def _new_log(self):
        return self.folder / f"{next(_keys)}.db"

    def _check(self, db):
        assert query(db, "PRAGMA integrity_check") == [("ok",)]
        assert digests(db) == self.digests
        assert count(db, "calls") == self.calls

    def killing_the_owner(self, rng, kills, *flags):
        """Return how many of the kills found the process still running."""
        db, landed = self._new_log(), 0
        for last in [False] * kills + [True]:
            owed, key = self.calls - count(db, "calls"), next(_keys)
            command = (
                ["resume"] if count(db, "runs") else ["run", *with_models(self.url), *self.flags]
            )
            process = launch(*command, *flags, "--db", db, key=key)
            if not last:
                if rng.random() < 0.15 or not owed:
                    time.sleep(rng.uniform(0.2, 0.9))  # while it starts, plans or catches up
                else:
                    requests_with(self.url, key, rng.randint(1, max(1, owed // 3)))
                    time.sleep(rng.uniform(0, 0.01))
                landed += process.poll() is None
                process.kill()
            _, errors = process.communicate()  # its workers hold the pipe too, so they have ended
            sent = requests_with(self.url, key)
            gained = count(db, "calls") - (self.calls - owed)
            assert gained <= sent <= gained + (0 if last else CONCURRENCY), (sent, gained, errors)
            assert process.returncode in (0, -signal.SIGKILL), errors
            assert not db.exists() or query(db, "PRAGMA integrity_check") == [("ok",)]
        assert process.returncode == 0, errors
        self._check(db)
        return landed

    def killing_a_dask_worker(self, rng, concurrency=8):
        """Return how many calls were made twice."""
        db, key = self._new_log(), next(_keys)
        with local_cluster(OPENAI_API_KEY=key) as cluster:
            doomed = cluster.add_worker()
            remote = ("--scheduler", cluster.address, "--concurrency", concurrency, "--db", db)
            process = launch("run", *with_models(self.url), *self.flags, *remote)
            requests_with(self.url, key, rng.randint(self.calls // 4, self.calls // 2))
            doomed.kill()
            cluster.add_worker()
            _, errors = process.communicate()
        assert process.returncode == 0, errors
        self._check(db)
        [(longest,)] = query(
            db, "SELECT count(*) FROM calls GROUP BY episode ORDER BY 1 DESC LIMIT 1"
        )
        again = requests_with(self.url, key) - self.calls
        assert 0 <= again <= concurrency * longest  # only episodes that were in flight
        return again

    def with_a_failing_server(self):
        """Return how many requests were sent, 30% of them to no avail."""
        db, key = self._new_log(), next(_keys)
        config = self.folder / "models.yaml"
        config.write_text("models: {direct/m: {backoff: 0.002, api_key_env: OPENAI_API_KEY}}")
        with model_server(faults=0.3) as url:
            flags = (*with_models(url), *self.flags, "--config", config, "--db", db)
            process = launch("run", *flags, key=key)
            _, errors = process.communicate()
            assert process.returncode == 0, errors
            assert requests_with(url, key) == count(db, "attempts") > self.calls
        self._check(db)
        return count(db, "attempts")


def main():
    rng = random.Random(0)
    with model_server(latency=0.005) as url, tempfile.TemporaryDirectory() as folder:
        trial = Trial(url, folder, "--split", "smoke", "--runs", 4)
        row("episodes; model calls", f"{len(trial.digests)}; {trial.calls}")
        for label, wanted, flags in (("one process", 150, ()), ("2 workers", 50, ("--workers", 2))):
            kills = 0
            while kills < wanted:
                kills += trial.killing_the_owner(rng, min(10, wanted - kills), *flags)
            row(f"kills with nothing lost or repeated, {label}", str(kills))
        again = [trial.killing_a_dask_worker(rng) for _ in range(5)]
        row("calls repeated after each kill of a Dask worker", " ".join(map(str, again)))
        row("requests, all recorded, when 30% fail", str(trial.with_a_failing_server()))


if __name__ == "__main__":
    main()
