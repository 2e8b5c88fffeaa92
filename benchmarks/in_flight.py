"""Throughput and memory with very many episodes waiting on a slow model."""

import resource
import tempfile

from measuring import forecue, query, row
from model_server import model_server

LATENCY = 2.0
SCENARIO = "piano-tuner-moves-visit"  # one scenario, so that all episodes make as many calls


def play(episodes, concurrency, latency):
    """Return the measured run, and the most requests that were under way at one moment."""
    with model_server(latency) as url, tempfile.TemporaryDirectory() as folder:
        db = f"{folder}/log.db"
        flags = ("--runs", episodes, "--concurrency", concurrency, "--db", db)
        run = forecue("run", SCENARIO, "--assistant", "direct/m", "--api-base", url, *flags)
        edges = "SELECT started AS at, 1 AS step FROM attempts UNION ALL "
        edges += "SELECT started + seconds, -1 FROM attempts"
        [(peak,)] = query(
            db, f"SELECT max(n) FROM (SELECT sum(step) OVER (ORDER BY at) n FROM ({edges}))"
        )
    return run, peak


def main():
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (1024, most))  # the usual soft limit
    for episodes in (2000, 5000):  # start-up and the ramp weigh less in the longer run
        run, peak = play(episodes, 1000, LATENCY)
        rate = run.output["model_calls"] / run.wall
        row(f"{episodes:,} episodes, {peak:,} requests at once", f"{rate:.0f} calls/s")
        row("  of the ideal", f"{rate / (1000 / LATENCY):.1%}", "at least 90%")
    run, peak = play(10_000, 10_000, 4 * LATENCY)
    row(f"10,000 in flight ({peak:,} requests at once)", f"{run.peak_mb:,.0f} MB", "at most 2 GB")


if __name__ == "__main__":
    main()
