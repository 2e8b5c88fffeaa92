"""Throughput and memory with very many episodes waiting on a slow model."""

import resource
import tempfile
from statistics import median

from measuring import forecue, query, row
from model_server import model_server

LATENCY, ROUNDS = 2.0, 5
SCENARIO = "piano-tuner-moves-visit"  # one scenario, so that all episodes make as many calls


def play(episodes, concurrency, latency):
    """Return the measured run, the most requests under way at once, and when each was sent."""
    with model_server(latency) as url, tempfile.TemporaryDirectory() as folder:
        db = f"{folder}/log.db"
        flags = ("--runs", episodes, "--concurrency", concurrency, "--db", db)
        run = forecue("run", SCENARIO, "--assistant", "direct/m", "--api-base", url, *flags)
        edges = "SELECT started AS at, 1 AS step FROM attempts UNION ALL "
        edges += "SELECT started + seconds, -1 FROM attempts"
        [(peak,)] = query(
            db, f"SELECT max(n) FROM (SELECT sum(step) OVER (ORDER BY at) n FROM ({edges}))"
        )
        sent = [at for (at,) in query(db, "SELECT started FROM attempts ORDER BY 1")]
    return run, peak, sent


def steady_rate(sent):
    """Return calls a second, without the first and last seventh of the calls."""
    margin = len(sent) // 7
    return (len(sent) - 2 * margin) / (sent[-margin] - sent[margin])


def main():
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (1024, most))  # the usual soft limit
    rounds, ideal = [play(4000, 1000, LATENCY) for _ in range(ROUNDS)], 1000 / LATENCY
    rate = median(run.output["model_calls"] / run.wall for run, _, _ in rounds)
    peak, steady = min(peak for _, peak, _ in rounds), median(steady_rate(s) for *_, s in rounds)
    row(f"4,000 episodes, {peak:,} requests at once", f"{rate:.0f} calls/s")
    row("  of the ideal, whole process", f"{rate / ideal:.1%}", "at least 95%")
    row("  of the ideal, once under way", f"{steady / ideal:.1%}")
    run, peak, _ = play(10_000, 10_000, 4 * LATENCY)
    row(f"10,000 in flight ({peak:,} requests at once)", f"{run.peak_mb:,.0f} MB", "at most 2 GB")


if __name__ == "__main__":
    main()
