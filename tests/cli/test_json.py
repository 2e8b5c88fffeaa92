"""`--json` on the commands that write files, and with paths that are no text."""

from forecue.authoring.starter import STARTER
from tests.kit import SWIM

HELD_OUT = "kiln-cones-with-guild-code"


def test_export_says_what_it_wrote_and_left_out(forecue):
    episode, *_ = forecue.run(SWIM, HELD_OUT, "--assistant", "oracle")
    [done] = forecue.json("export", "--format", "csv", "--out", "a.csv")
    assert done == {"path": "a.csv", "format": "csv", "lines": 4, "left_out": {}}
    [done] = forecue.json("export", "--format", "sft", "--out", "a.jsonl")
    assert done["lines"] == len((forecue.folder / "a.jsonl").read_text().splitlines())
    assert sum(done["left_out"].values()) > 0
    [done] = forecue.json("export", "--episode", episode["id"], "--out", "a\udcff.db")
    assert (done["format"], done["lines"]) == ("log", None)


def test_a_path_that_is_no_text_is_spelt_out(forecue):
    [made] = forecue.json("storylines", "new", "caf\udce9/mine")
    assert made["path"] == r"caf\udce9/mine.yaml"
    [missing] = forecue.json("import", "caf\udce9.json", "--out", "out", status=2)
    assert missing["source"] == r"caf\udce9.json"


def test_new_names_its_files_and_schema_is_the_same_either_way(forecue):
    [made] = forecue.json("scenarios", "new", "mine")
    assert made == {"path": "mine.yaml", "schema": ".forecue-schema.json"}
    assert forecue("scenarios", "schema", "--json").stdout == forecue("scenarios", "schema").stdout


def test_review_gives_each_scenario_with_its_audit(forecue):
    shown = forecue.json("scenarios", "review", SWIM)
    assert [(each["ok"], "resolved" in each) for each in shown] == [(True, True)] * 2
    weak = forecue.write("weak.yaml", STARTER.read_text().replace("until: 7m", "until: 9m"))
    first, _ = forecue.json("scenarios", "review", weak, "--approve", "Ada", status=1)
    assert (first["ok"], bool(first["faults"]), "Ada" in weak.read_text()) == (False, True, False)
