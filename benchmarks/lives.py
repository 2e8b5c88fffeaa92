"""Lives: the baselines at each level, what a life holds, its costs, and its page's speed.

`lives.py PART [LIVES]` measures only `baselines`, `cpu`, `in_flight`, `requests` or `page`.
"""

import json
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean, median

from browser import viewer_tab
from measuring import HERE, forecue, python, query, repeated_bytes, row
from model_server import model_server

import forecue as api

LIVES = int(sys.argv[2]) if sys.argv[2:] else 50


def baselines(db):
    for level in ("easy", "normal", "hard"):
        for assistant, target in (("oracle", "1"), ("silent", "0"), ("eager", "under 0")):
            flags = ("--lives", LIVES, "--level", level, "--assistant", assistant, "--workers", 2)
            run = forecue("run", *flags, "--db", db).output
            row(
                f"{level}, {assistant}: net help",
                f"{run['metrics']['net_help']['value']:.3f}",
                target,
            )
            if assistant == "silent":
                own = f"JOIN episodes e ON e.id = episode WHERE run = '{run['run']}'"
                [(news,)] = query(
                    db, f"SELECT count(*) FROM events v {own} AND v.kind = 'notification'"
                )
                needs, days = run["metrics"]["needs_met"]["n"], 7 * LIVES
                row("  notifications and needs in a day", f"{news / days:.1f}; {needs / days:.2f}")


def cpu(db):
    """A life's share of a process that plays several, so start-up is left out."""

    def each(days, lives):
        flags = ("--assistant", "oracle", "--days", days, "--db", db)
        one, more = (forecue("run", "--lives", n, *flags).cpu for n in (1, 1 + lives))
        return (more - one) / lives

    rounds = [
        (python(HERE / "floor.py").output["us"] / 1e6, each(7, 16), each(30, 4)) for _ in range(5)
    ]
    row(
        "a normal week, in floor events",
        f"{median(w / f for f, w, _ in rounds):,.0f}",
        "at most 15,000",
    )
    row("30 days against a week", f"{median(m / w for _, w, m in rounds):.1f}x", "at most 5x")
    for days in (7, 30):
        api.run(lives=1, days=days, assistant="oracle", db=db)
        with api.open_log(db) as log:
            life = next(log.episodes())
        started = time.perf_counter()
        api.fork(life.id, at=life.events - 20, db=db)
        row(
            f"a fork at the end of {days} days",
            f"{time.perf_counter() - started:.2f} s",
            "under 1 s",
        )


def in_flight(db):
    with model_server(latency=0.5) as url:
        flags = ("--assistant", "direct/m", "--api-base", url, "--wake", "1d", "--concurrency", 200)
        peak = forecue("run", "--lives", 200, *flags, "--db", db).peak_mb
    row("peak memory, 200 week-long lives in flight", f"{peak:,.0f} MB", "at most 2,000")


def requests(db):
    for days in (2, 8):
        own = Path(f"{db}.{days}")
        with model_server() as url:
            api.run(lives=1, days=days, assistant="direct/m", api_base=url, db=own)
        row(f"log for a day, of {days}", f"{own.stat().st_size / days / 1000:,.0f} KB", "no growth")
    with api.open_log(own) as log:
        life = next(log.episodes())
        for role in ("observer", "executor"):
            moves = (e.seq for e in log.events(life.id) if (e.kind, e.actor) == ("move", role))
            asked = (log.exchange(life.id, seq)["request"] for seq in moves)
            sent = [
                json.dumps(each, separators=(",", ":"), ensure_ascii=False).encode()
                for each in asked
            ]
            shared = repeated_bytes(sent) / sum(map(len, sent))
            row(
                f"{role}: largest and mean request",
                f"{max(map(len, sent)):,}; {mean(map(len, sent)):,.0f} B",
                "at most 64,000",
            )
            row("  bytes that repeat the last one's start", f"{shared:.1%}", "at least 85%")


def page(db):
    """The stand-in reads three apps after each notification, and interrupts whenever it can."""
    with model_server() as url:
        for name, agent in (("oracle", {}), ("direct/m", {"api_base": url})):
            api.run(lives=1, days=30, level="hard", assistant=name, db=db, **agent)
    signs = {"the page of 30 days": ".strip .day", "  with a need's evidence": ".evidence"}
    ids = query(db, "SELECT id FROM episodes ORDER BY rowid")
    with viewer_tab(db) as tab:

        def opening(id, sign):
            taken = tab.seconds_to_show(f"life/{id}", sign)
            tab.page.wait_for_selector(".evidence")  # or the next would wait for the viewer
            return taken

        for (id,), name in zip(ids, ("oracle", "a model"), strict=True):
            for label, sign in signs.items():
                best = min(opening(id, sign) for _ in range(5))
                row(f"{label}, {name}", f"{best:.2f} s", "under 1 s")


if __name__ == "__main__":
    for part in (baselines, cpu, in_flight, requests, page):
        if sys.argv[1:2] in ([], [part.__name__]):
            with tempfile.TemporaryDirectory() as folder:
                part(f"{folder}/log.db")
