import json

from tests.kit import SWIM
from tests.server import calls, serving


def split_assistant(forecue, observer, executor):
    models = {
        name: {"model": "direct/fake", "api_base": server.url}
        for name, server in (("near", observer), ("far", executor))
    }
    config = forecue.write("models.json", json.dumps({"models": models}))
    forecue.run(SWIM, "--observer", "near", "--executor", "far", "--config", config)
    return {(row["role"], row["phase"].split()[0]): row for row in forecue.json("privacy")}


def test_without_an_accept_the_executors_endpoint_receives_nothing(forecue, server):
    server.policy = lambda request: calls("propose", text="Shall I order a pizza?")
    with serving() as far:
        sent = split_assistant(forecue, server, far)
    assert (far.requests, len(server.requests) > 0) == ([], True)
    assert [sent["executor", phase]["bytes"] for phase in ("before", "after")] == [0, 0]


def test_the_account_matches_what_each_endpoint_received(forecue, server):
    with serving() as far:
        sent = split_assistant(forecue, server, far)
    for role, endpoint in (("observer", server), ("executor", far)):
        before, after = sent[role, "before"], sent[role, "after"]
        assert before["requests"] + after["requests"] == len(endpoint.requests)
        assert before["endpoint"] == endpoint.url
    assert sent["observer", "before"]["records"] == {"email": 2, "calendar_event": 2}
    assert (sent["executor", "before"]["requests"], sent["executor", "after"]["records"]) == (
        0,
        {"calendar_event": 1},
    )
    assert "drained" not in json.dumps(far.requests)
