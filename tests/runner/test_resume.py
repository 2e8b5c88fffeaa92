import asyncio
import json
import shlex
import signal
import threading

import pytest

from forecue.store.file import LogError
from forecue.store.rows import RunRow
from forecue.store.runs import record_segment
from forecue.store.writer import open_writer
from tests.kit import SMOKE, SWIM
from tests.server import calls, competent, refusal, serving

PRICE = {"input": 100, "output": 0}  # a cent a call


def after(count, then):
    """A policy that is competent for some requests, and then is not."""
    served = iter(range(count))
    return lambda request: competent(request) if next(served, None) is not None else then(request)


class Gate:
    """Serves some requests, and then holds all others until it is opened."""

    def __init__(self, server, count):
        self.reached, self._open = threading.Event(), threading.Event()
        self.open = self._open.set
        server.policy = after(count, self._hold)

    async def _hold(self, request):
        self.reached.set()
        while not self._open.is_set():  # noqa: ASYNC110 - it is set from another thread
            await asyncio.sleep(0.01)
        return competent(request)


def go_on(forecue, stderr, *flags):
    """Run the command that a stopped run printed."""
    _, *arguments = shlex.split(stderr.partition("To go on: ")[2])
    return forecue.json(*arguments, *flags)[0]


def latest_digests(forecue):
    return [episode["digest"] for episode in forecue.json("episodes")]


def test_errored_episodes_go_on_from_their_last_event_and_totals_cover_it_all(forecue, server):
    arguments = (*forecue.model(server, retries=0, price=PRICE), "--concurrency", 1)
    [clean] = forecue.json("run", *arguments)
    digests = latest_digests(forecue)
    server.policy = after(5, lambda request: refusal(500, "oops"))
    stderr = forecue.error("run", *arguments, status=1)
    server.policy, server.requests = competent, []
    resumed = go_on(forecue, stderr)
    assert len(server.requests) == clean["model_calls"] - 5
    assert all(resumed[key] == clean[key] for key in ("graded", "events", "model_calls", "cost"))
    assert latest_digests(forecue) == digests
    assert all(each["ok"] for each in forecue.json("replay", "--all"))
    assert forecue.json("resume") == [resumed]


def test_a_reply_that_was_committed_but_not_acted_on_is_not_paid_for_again(forecue, server):
    digests = forecue.digests(*forecue.model(server))
    [(episode, seq)] = forecue.sql("SELECT episode, seq FROM calls WHERE role = 'executor' LIMIT 1")
    forecue.sql("DROP TRIGGER events_stay")
    forecue.sql("DELETE FROM outcomes WHERE episode = ?", episode)
    forecue.sql("DELETE FROM events WHERE episode = ? AND seq >= ?", episode, seq)
    later = forecue.sql("DELETE FROM calls WHERE episode = ? AND seq > ? RETURNING 1", episode, seq)
    server.requests = []
    forecue("resume")
    assert (len(server.requests), latest_digests(forecue)) == (len(later), digests)


@pytest.mark.parametrize(
    ("failure", "message"),
    [
        (lambda request: refusal(503, "gone"), "is down"),
        (lambda request: refusal(401, "key revoked"), "is down"),
        (lambda request: refusal(429, "You exceeded your current quota"), "is spent"),
        (lambda request: refusal(429, "come back", **{"Retry-After": "86400"}), "is spent"),
    ],
)
@pytest.mark.parametrize("client", ["direct/fake", "hosted_vllm/fake"])
def test_a_dead_endpoint_or_spent_quota_stops_the_run_early(
    forecue, server, client, failure, message
):
    server.policy = after(3, failure)
    flags = ("--runs", 5, "--turns", 2, "--concurrency", 2)
    stderr = forecue.error("run", *forecue.model(server, client, retries=1), *flags, status=1)
    assert (message in stderr, len(server.requests) <= 3 + 5 * 2) == (True, True)
    assert forecue.json("episodes")[-1]["events"] == 0
    server.policy = competent
    assert go_on(forecue, stderr)["graded"] == 10


def test_episodes_that_always_break_do_not_hold_up_the_rest(forecue, server):
    server.policy = after(3, lambda request: refusal(500, "oops"))
    _, *flags = forecue.model(server, retries=0)
    scenarios = (SWIM, "piano-tuner-moves-visit", "--runs", 3, "--concurrency", 1)
    forecue("run", *scenarios, *flags, status=1)
    server.policy = lambda r: refusal(500, "oops") if "Dana" in str(r) else calls("wait")
    forecue("resume", status=1)
    assert [e["status"] for e in forecue.json("episodes")][3:] == ["error", "error", "failed"] * 2


def test_a_model_that_has_moved_is_resumed_at_its_new_address(forecue, server):
    server.policy = lambda request: refusal(500, "oops")
    forecue("run", *forecue.model(server, retries=0), status=1)
    with serving() as moved:
        moved.policy = after(3, server.policy)
        forecue("resume", "--api-base", moved.url, status=1)
        moved.policy = competent
        assert forecue.json("resume")[0]["graded"] == 2


@pytest.mark.parametrize("workers", [1, 2])
def test_max_cost_stops_within_the_calls_in_flight_and_holds_across_resumes(
    forecue, server, workers
):
    flags = ("--runs", 4, "--turns", 5, "--concurrency", 4, "--workers", workers, "--max-cost", 0.3)
    result = forecue("run", *forecue.model(server, price=PRICE), *flags, "--json", status=1)
    assert 0.2999 < json.loads(result.stdout)["cost"] < 0.3401
    assert "--max-cost is 0.3" in result.stderr
    sent = len(server.requests)
    forecue("resume", status=1)
    assert len(server.requests) == sent
    [done] = forecue.json("resume", "--max-cost", 5)
    assert (done["graded"], done["model_calls"]) == (8, len(server.requests))


def test_max_cost_says_up_front_that_a_model_has_no_price(forecue, server, client):
    assert "no known price" in forecue.error("run", *forecue.model(server, client), "--max-cost", 1)
    assert not server.requests


@pytest.mark.parametrize(("number", "workers"), [(signal.SIGINT, 1), (signal.SIGTERM, 2)])
def test_a_signal_flushes_keeps_replies_under_way_and_prints_how_to_resume(
    forecue, server, number, workers
):
    arguments = (*forecue.model(server), "--runs", 4, "--turns", 4, "--concurrency", 2)
    digests = forecue.digests(*arguments)
    calls_in_all, server.requests = len(server.requests), []
    gate = Gate(server, 20)
    process = forecue.process("run", *arguments, "--workers", workers)
    gate.reached.wait()
    process.send_signal(number)
    gate.open()
    _, stderr = process.communicate()
    assert (process.returncode, "Traceback" in stderr) == (130, False)
    go_on(forecue, stderr, "--workers", 1)
    assert (latest_digests(forecue), len(server.requests)) == (digests, calls_in_all)


def test_a_run_has_one_owner_and_others_can_read_and_write_beside_it(forecue, server):
    gate = Gate(server, 3)
    owner = forecue.process("run", *forecue.model(server), "--concurrency", 1)
    gate.reached.wait()
    live, waiting = forecue.json("episodes")
    assert (live["status"], live["events"] > 0, waiting["events"]) == ("unfinished", True, 0)
    assert "one owner" in forecue.error("resume", status=1)
    assert forecue.json("run", SWIM)[0]["graded"] == 2
    follower = forecue.process("events", live["id"], "--follow", "--json")
    seen = [follower.stdout.readline()]
    gate.open()
    seen += follower.stdout.readlines()
    assert (owner.communicate()[1], follower.communicate()[1]) == ("", "")
    assert [json.loads(line) for line in seen] == forecue.events(live)
    assert sorted(path.name for path in forecue.folder.iterdir()) == ["forecue.db", "models.json"]


async def test_the_workers_of_an_earlier_owner_are_shut_out(forecue):
    run = RunRow("run", "", "", "", "")

    async def write_late():
        async with open_writer(forecue.db):
            earlier = record_segment(forecue.db, run, "{}")
        async with open_writer(forecue.db, earlier) as writer:
            record_segment(forecue.db, run._replace(id="another"), "{}")
            writer.add("notes", [("episode", 1, "", "")])
            await writer.committed()
            record_segment(forecue.db, run, "{}")
            writer.add("notes", [("episode", 2, "", "")])

    with pytest.raises(LogError, match="taken over"):
        await write_late()
    assert forecue.sql("SELECT seq FROM notes") == [(1,)]


@pytest.mark.parametrize("workers", [1, 2])
def test_a_full_disk_stops_the_run_clearly_and_the_log_resumes(forecue, workers):
    arguments = ("run", *SMOKE, "--assistant", "sloppy", "--runs", 4, "--workers", workers)
    process = forecue.process(*arguments, ulimit="-f 900")  # too little for the log and its WAL
    _, stderr = process.communicate()
    assert (process.returncode, "Traceback" in stderr) == (1, False)
    assert "cannot write the log" in stderr
    resumed = go_on(forecue, stderr, "--workers", 1)
    assert resumed["graded"] == resumed["episodes"]
    assert forecue.sql("PRAGMA integrity_check") == [("ok",)]
    assert latest_digests(forecue) == forecue.digests(*arguments[1:7])


def test_more_episodes_in_flight_than_open_files_allow(forecue, server):
    flags = ("--runs", 150, "--turns", 1, "--concurrency", 300, "--json")
    process = forecue.process("run", *forecue.model(server), *flags, ulimit="-n 128")
    assert json.loads(process.communicate()[0])["graded"] == 300
    assert forecue.sql("SELECT count(error) FROM attempts") == [(0,)]


def test_a_request_that_is_always_refused_is_its_episodes_error_even_on_resume(forecue, server):
    async def prudish(request):
        if "Dana" in str(request):
            return refusal(400, "blocked by the content filter")
        await asyncio.sleep(0.01)
        return calls("wait")

    server.policy = prudish
    episodes = forecue.run("piano-tuner-moves-visit", *forecue.model(server), status=1)
    assert [episode["status"] for episode in episodes] == ["failed", "error", "error"]
    assert "cannot be used" not in forecue.error("resume", status=1)


@pytest.mark.parametrize("workers", [1, 2])
def test_two_signals_end_a_run_whose_agent_blocks(forecue, workers):
    source = "import sys, time\ndef decide(view): print('stuck', flush=True); time.sleep(60)"
    agent = f"py:{forecue.write('stuck.py', source)}:decide"
    process = forecue.process("run", SWIM, "--observer", agent, "--workers", workers)
    process.stderr.readline()
    process.send_signal(signal.SIGINT)
    process.send_signal(signal.SIGTERM)
    _, stderr = process.communicate(timeout=30)  # which also waits for the workers
    assert (process.returncode, "forecue resume" in stderr) == (130, True)
