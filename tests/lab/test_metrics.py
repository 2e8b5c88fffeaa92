import pytest

from forecue.lab.metrics.estimate import Ratio
from tests.kit import SWIM


def test_a_report_counts_what_happened(forecue):
    # The heuristic reads the calendar once in each episode, and proposes only in the first.
    episodes = forecue.run(SWIM)
    [report] = forecue.json("report")
    assert {name: (each["value"], each["n"]) for name, each in report["metrics"].items()} == {
        "success": (1, 1),
        "restraint": (1, 1),
        "proposal_rate": (1 / 20, 20),
        "acceptance_rate": (1, 1),
        "read_actions": (3 / 2, 2),
    }
    assert report["events"] == sum(episode["events"] for episode in episodes)
    assert (report["model_calls"], report["cost"]) == (0, 0)


@pytest.mark.parametrize("flag", ["--assistant", "--observer", "--executor"])
def test_every_report_says_when_an_agent_reads_the_answer_key(forecue, flag):
    episode, _ = forecue.run(SWIM, flag, "oracle")
    for command in (
        ["report"],
        ["runs"],
        ["events", episode["id"]],
        ["fork", episode["id"], "--at", 0],
    ):
        assert "answer key" in forecue(*command).stdout
    assert forecue.json("report")[0]["reads_answer_key"]
    assert "answer key" not in forecue("run", SWIM).stdout


def rate(passes, scenarios, repeats=1):
    ratio = Ratio()
    for number in range(scenarios):
        ratio.add(str(number), repeats * (number < passes), repeats)
    return ratio.as_rate()


def test_a_perfect_score_has_wilsons_interval_over_the_scenarios():
    assert (rate(12, 12).low, rate(12, 12).high) == (pytest.approx(12 / (12 + 1.96**2)), 1)


@pytest.mark.parametrize("passes", [0, 5])
def test_repeating_the_same_outcomes_does_not_narrow_an_interval(passes):
    assert rate(passes, 12, 100).high == pytest.approx(rate(passes, 12).high)
