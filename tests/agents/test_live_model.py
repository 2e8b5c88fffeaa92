"""Opt-in: prove the wire against any real OpenAI-compatible server. See docs/architecture.md."""

import os

import pytest

from tests.kit import SWIM

URL, MODEL = os.environ.get("FORECUE_LIVE_URL"), os.environ.get("FORECUE_LIVE_MODEL")
KEY = {"api_key_env": "FORECUE_LIVE_KEY"} if "FORECUE_LIVE_KEY" in os.environ else {}

pytestmark = pytest.mark.skipif(
    not (URL and MODEL), reason="set FORECUE_LIVE_URL and FORECUE_LIVE_MODEL to use a real server"
)


class Live:
    url = URL


@pytest.mark.parametrize("mode", ["native", "json"])
@pytest.mark.parametrize("prefix", ["direct", "hosted_vllm"])
def test_episodes_against_a_real_server_are_graded_and_replay(forecue, prefix, mode):
    _, *flags = forecue.model(Live, f"{prefix}/{MODEL}", tool_mode=mode, max_tokens=96, **KEY)
    short = ("--turns", 2, "--observer-steps", 2, "--executor-steps", 2, "--concurrency", 1)
    episodes = forecue.run(SWIM, *flags, "--user", "it", *short)
    [report] = forecue.json("report")
    assert report["graded"] == len(episodes)
    assert all(report["roles"][role]["output_tokens"] > 0 for role in ("user", "observer"))
    assert all(each["ok"] for each in forecue.json("replay"))
