import json
from http.client import HTTPConnection

import pytest

from tests.kit import SWIM


def ask(address, path, body=None, **headers):
    host, _, token = address.removeprefix("http://").partition("/#token=")
    connection = HTTPConnection(host)
    headers = {"Authorization": f"Bearer {token}"} | headers
    connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
    response = connection.getresponse()
    return response.status, response.read().decode()


def test_only_its_own_pages_get_in(forecue, view):
    episode, _ = forecue.run(SWIM)
    address, fork = view(), {"episode": episode["id"], "at": 3}
    assert address.startswith("http://127.0.0.1:")
    for headers, status in [
        ({"Authorization": ""}, 401),
        ({"Authorization": "Bearer é"}, 401),
        ({"Host": "rebound.example"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({}, 200),
    ]:
        assert ask(address, "/api/runs", **headers)[0] == status
        assert ask(address, "/api/fork", fork, **headers)[0] == status
    assert len(forecue.json("episodes", "--forks")) == 1
    assert ask(address, "/api/fork", fork | {"at": "x"})[0] == 400
    assert ask(address, "/../server.py")[0] == 404


@pytest.mark.parametrize("allowed", [False, True])
def test_a_model_runs_only_if_the_command_line_allows_it(forecue, server, view, allowed):
    flags = ("direct/fake", "--api-base", server.url)
    episode, _ = forecue.run(SWIM, "--observer", *flags, "--executor", "silent")
    address, fork = view(*("--allow", *flags) * allowed), {"episode": episode["id"], "at": 3}
    server.requests.clear()
    answers = [
        ask(address, "/api/blame", {"episode": episode["id"], "assistant": "oracle", "pay": True}),
        ask(address, "/api/fork", fork),
        ask(address, "/api/fork", fork | {"agents": {"executor": "direct/fake"}}),
    ]
    assert [status for status, _ in answers] == [200 if allowed else 400] * 3
    assert bool(server.requests) == allowed
    assert ask(address, "/api/fork", fork | {"agents": {"user": "py:x.py:y"}})[0] == 400


def test_a_damaged_episode_is_listed_and_says_that_it_is_damaged(forecue, view):
    episode, _ = forecue.run(SWIM, "--assistant", "silent")
    forecue.sql("DROP TRIGGER events_stay_as_written")
    forecue.sql("UPDATE events SET data = '{' WHERE kind IN ('notification', 'verdict')")
    address, id = view(), episode["id"]
    status, listed = ask(address, f"/api/episodes?id={episode['run']}")
    assert (status, id in listed) == (200, True)
    for path in (f"episode?id={id}", f"episode_day?id={id}&day=1", f"missed_needs?episode={id}"):
        status, said = ask(address, f"/api/{path}")
        assert (status, "is damaged" in said) == (409, True)
