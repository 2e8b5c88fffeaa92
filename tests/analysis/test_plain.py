import json

import pytest

from forecue.analysis.exchange import Message, readable
from forecue.analysis.titles import Titles
from forecue.interfaces.viewer.shown import shown
from forecue.kernel.events import Call
from forecue.replay.state import scenario_of
from forecue.store.log import open_log
from tests.kit import JARGON, SMOKE
from tests.server import calls

WAIT = (Call("wait"),)


@pytest.mark.parametrize(
    "played", [SMOKE, (*SMOKE, "--consent", "draft"), ("--lives", 1, "--days", 1)]
)
def test_no_event_change_or_check_is_shown_in_jargon(forecue, played):
    forecue.run(*played, "--assistant", "sloppy", "--tool-failure", 0.1)
    said = []
    with open_log(forecue.db) as log:
        for row, _ in log.episodes():
            events = [*shown(Titles(scenario_of(log, row)), log.events(row))]
            said += (str(x) for each in events for x in (each["words"], *each.get("changes", ())))
            verdict = events[-1]["data"]
            said += (verdict.reason, *(f"{c.name} {c.expected} {c.actual}" for c in verdict.checks))
    assert [each for each in said if JARGON.search(each)] == []


@pytest.mark.parametrize(
    "fields",
    [
        {"reasoning": "Hm."},
        {"reasoning_content": "Hm.", "thinking_blocks": [{"thinking": "Hm.", "signature": "s"}]},
        {"provider_specific_fields": {"reasoning_details": [{"text": "Hm."}, {"data": "sealed"}]}},
        {"content": [{"thinking": [{"text": "Hm."}]}, {"type": "text", "text": 'A "b"'}]},
        {"content": '<think>Hm.</think>A "b"'},
    ],
)
def test_a_reply_reads_alike_from_every_provider(fields):
    response = json.dumps({"choices": [{"message": calls("wait") | {"content": 'A "b"'} | fields}]})
    reply = readable({"request": {}, "response": response}).reply
    assert reply == Message("assistant", 'A "b"', "Hm.", WAIT)


def test_a_services_exchange_is_read_too():
    event = {"actor": "kernel", "kind": "goal", "data": {"kind": "goal", "text": "Tea"}}
    request = {"instructions": "Help.", "tools": [{"name": "wait"}], "events": [event]}
    found = readable({"request": request, "response": '{"calls": [{"tool": "wait"}]}'})
    assert [each.text for each in found.messages] == ["Help.", '{"text":"Tea"}']
    assert ([each.name for each in found.tools], found.reply.calls) == (["wait"], WAIT)
