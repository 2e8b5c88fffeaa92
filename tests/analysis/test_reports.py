import csv
import io
import json

import pytest
from explanations import CATEGORY_OF

from tests.kit import ROOT, SMOKE, SWIM
from tests.server import calls, competent, first, refusal

HOSTILE = "=1+1<script>alert(1)</script>|*_$&%#\\input{x}\x1b[2J"


def run_id(forecue, *arguments):
    return forecue.json("run", *arguments)[0]["run"]


def test_a_report_sums_the_runs_episodes(forecue):
    episodes = forecue.run(SWIM)
    [report] = forecue.json("report")
    assert report["metrics"]["proposal_rate"]["value"] == 1 / 20
    assert report["events"] == sum(episode["events"] for episode in episodes)
    assert (report["model_calls"], report["cost"], report["complete"]) == (0, 0, True)


def test_figures_are_rebuilt_from_the_events_when_the_cache_is_stale(forecue):
    forecue.run(*SMOKE, "--assistant", "sloppy", "--runs", 2)
    before = forecue.json("report", "--by", "app")
    assert forecue.json("report", "--by", "app", "--recount") == before
    forecue.sql("UPDATE outcomes SET tally = json_set(tally, '$.version', 0, '$.counts.hit', 9)")
    assert forecue.json("report", "--by", "app") == before


@pytest.mark.parametrize("flag", ["--assistant", "--observer", "--executor"])
def test_every_report_says_when_an_agent_reads_the_answer_key(forecue, flag):
    episode, _ = forecue.run(SWIM, flag, "oracle")
    formats = (["report", "--format", each] for each in ("terminal", "markdown", "latex"))
    about = [[name, episode["id"]] for name in ("events", "tree")]
    others = (["runs"], ["episodes"], ["compare", episode["run"], episode["run"]])
    for command in (*formats, *about, *others, ["fork", episode["id"], "--at", 0]):
        assert "answer key" in forecue(*command).stdout
    assert forecue.json("report")[0]["reads_answer_key"]
    assert "answer key" not in forecue("run", SWIM).stdout


def test_an_error_is_neither_a_failure_nor_dropped(forecue, server):
    server.policy = first(lambda: refusal(400, "no"))
    forecue("run", *forecue.model(server), "--runs", 2, "--concurrency", 1, status=1)
    [report] = forecue.json("report")
    assert (report["graded"], report["errors"], report["complete"]) == (3, 1, False)
    assert (report["metrics"]["success"]["value"], report["metrics"]["success"]["n"]) == (1, 1)
    assert report["bounds"]["success"] == {"worst": 0.5, "best": 1}
    assert "Incomplete: the figures cover 75.0%" in forecue("report").stdout


def test_a_cost_that_is_known_in_part_is_marked(forecue, server):
    server.policy = competent
    free = {"model": "direct/fake", "api_base": server.url}
    models = {"priced": free | {"price": {"input": 1000, "output": 0}}, "unpriced": free}
    config = forecue.write("models.json", json.dumps({"models": models}))
    forecue("run", SWIM, "--observer", "priced", "--executor", "unpriced", "--config", config)
    [report] = forecue.json("report")
    assert report["cost"] is None
    assert report["known_cost"] == pytest.approx(0.1 * len(server.of("observer")))
    assert "partial" in forecue("report").stdout


def test_breakdowns_divide_the_same_episodes(forecue):
    forecue.run(*SMOKE, "--assistant", "sloppy", "--runs", 2)
    [report] = forecue.json("report", "--by", "category", "--by", "scenario", "--by", "persona")
    whole = report["metrics"]["success"]
    for groups in report["breakdowns"].values():
        parts = [each["success"] for each in groups.values() if each["success"]["n"]]
        assert sum(p["value"] * p["n"] for p in parts) == pytest.approx(whole["value"] * whole["n"])
    assert len(report["breakdowns"]["category"]) == 4


def test_savings_can_be_measured_against_the_same_user_alone(forecue):
    alone = (SWIM, "--persona", "independent", "--turns", 20)
    control = run_id(forecue, *alone, "--assistant", "silent")
    helped = run_id(forecue, *alone, "--assistant", "oracle")
    saved = forecue.json("report", "--control", control)[0]["metrics"]["actions_saved"]
    assert saved["n"] == 1
    assert saved["value"] > 0
    assert "no control" in forecue.error("report", control, "--control", helped)


def test_the_category_is_sloppys_recorded_mistake(forecue):
    failed = [
        e for e in forecue.run(*SMOKE, "--assistant", "sloppy", "--runs", 12) if e["category"]
    ]
    noted = dict(forecue.sql("SELECT episode, text FROM notes"))
    right = sum(each["category"] == CATEGORY_OF[noted[each["id"]]] for each in failed)
    assert right >= 0.95 * len(failed) > 40


def test_compare_pairs_scenarios_and_gates_on_a_regression(forecue):
    good, bad = (run_id(forecue, *SMOKE, "--assistant", each) for each in ("oracle", "silent"))
    changes = {each["metric"]: each for each in forecue.json("compare", good, bad)}
    assert changes["success"]["difference"] == -1
    assert changes["success"]["high"] < 0 < changes["restraint"]["high"]
    assert changes["acceptance_rate"]["difference"] is None
    shown = forecue("compare", good, bad, "--fail-on-regression", status=1).stdout
    assert "piano-tuner-moves-visit" in shown
    forecue("compare", bad, good, "--fail-on-regression")


@pytest.mark.parametrize("flags", [("--turns", 9), ("--persona", "busy"), ("--noise", 2)])
def test_compare_refuses_other_conditions_until_forced(forecue, flags):
    runs = run_id(forecue, SWIM), run_id(forecue, SWIM, *flags)
    assert flags[0].strip("-") in forecue.error("compare", *runs)
    assert flags[0].strip("-") in forecue("compare", *runs, "--force").stdout


def test_compare_refuses_an_edited_scenario(forecue):
    edited = forecue.write(SWIM.name, SWIM.read_text().replace("drained", "cleaned"))
    runs = run_id(forecue, SWIM), run_id(forecue, edited)
    assert "scenario swim-lesson-moves" in forecue.error("compare", *runs)


def test_a_models_name_stays_text_in_every_format(forecue, server):
    config = {"models": {HOSTILE: {"model": "direct/fake", "api_base": server.url}}}
    path = forecue.write("models.json", json.dumps(config))
    forecue("run", SWIM, "--assistant", HOSTILE, "--config", path)
    shown = {f: forecue("report", "--format", f).stdout for f in ("markdown", "latex", "csv")}
    assert "\x1b" not in "".join(shown.values()) + forecue("report", "--html", "r.html").stdout
    assert "<script>" not in shown["markdown"] + (forecue.folder / "r.html").read_text()
    assert "\\input" not in shown["latex"]
    assert next(csv.DictReader(io.StringIO(shown["csv"])))["assistant"].startswith("'=1+1")


def test_a_sweep_gives_plots_and_a_page_that_needs_no_other_file(forecue):
    forecue("run", SWIM, "--tool-failure", "0,0.4", "--noise", "0,2", "--assistant", "sloppy")
    forecue("report", "--sweep", "--plots", "plots", "--html", "report.html")
    drawn = sorted(each.stem for each in (forecue.folder / "plots").glob("*.png"))
    assert drawn == ["acceptance", "failures", "noise", "responses", "tool-failure"]
    page = (forecue.folder / "report.html").read_text()
    assert page.count('src="data:image/png') == page.count("src=") == 5
    assert "is a database" in forecue.error("report", "--html", forecue.db)


def test_lives_are_plotted_only_by_the_breakdowns_that_were_asked_for(forecue, monkeypatch):
    monkeypatch.setattr("forecue.analysis.reports.plots._saved", lambda *_: b"")
    forecue("run", "--lives", 1, "--days", 1, "--level", "easy", "--assistant", "silent")
    for by, is_drawn in (("storyline", False), ("day", True)):
        assert ("needs.png" in forecue("report", "--by", by, "--plots", by).stderr) == is_drawn


def test_a_dry_run_counts_the_papers_protocol_and_plays_nothing(forecue):
    cells = forecue.json("run", "--config", ROOT / "examples/paper.yaml", "--dry-run")
    stresses = {(each["tool_failure"], each["noise"]) for each in cells}
    assert stresses == {(0, 0), (0.1, 0), (0.2, 0), (0.4, 0), (0, 2), (0, 4), (0, 6)}
    assert {each["episodes"] for each in cells[1:]} == {50 * 4}
    assert all(0 < each["model_calls"] < each["most_model_calls"] for each in cells)
    assert all(each["cost"] > 0 for each in cells)
    assert not forecue.db.exists()


def test_a_missing_verdict_does_not_lower_the_k_of_a_comparison(forecue):
    runs = [forecue.run(SWIM, "--assistant", "sloppy", "--runs", 3) for _ in range(2)]
    forecue.sql("DELETE FROM outcomes WHERE episode = ?", runs[1][-1]["id"])
    assert "success@3" in forecue("compare", *(run[0]["run"] for run in runs)).stdout


def test_a_leaderboard_tells_like_named_runs_apart(forecue):
    for runs in (1, 2, 2):
        [episode, *_] = forecue.run(SWIM, "--assistant", "silent", "--runs", runs, "--noise", 2)
    shown = forecue("report", "--all").output
    assert ("assistant  runs  id" in shown, "All have noise 2." in shown) == (True, True)
    assert shown.count(episode["run"]) > 3


def test_a_model_that_never_makes_a_call_is_pointed_out(forecue, server):
    server.policy = lambda request: calls("no_such_tool")
    assert "--tool-mode json may help" in forecue("run", *forecue.model(server)).output
