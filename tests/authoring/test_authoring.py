import json

import jsonschema
import pytest
import yaml

from forecue.authoring.scenario_prompts import PROMPTS
from forecue.authoring.starter import STARTER
from forecue.scenarios.catalog import BENCHMARK, benchmark_stories
from forecue.scenarios.document import read_document
from tests.server import refusal

SOUND = read_document(STARTER).value | {"name": "Teapot is early"}


def answer(stage, **changes):
    [keys] = (prompt.keys for prompt in PROMPTS if prompt.stage == stage)
    return f"```yaml\n{yaml.dump({k: SOUND[k] for k in keys if k in SOUND} | changes)}```"


STORY, PHONE, WORLD, SOLUTION = (answer(prompt.stage) for prompt in PROMPTS)
WEAK = answer("solution", expect=[SOUND["expect"][0], {"added": {"message": {"to": "$bruno"}}}])


@pytest.fixture
def generate(forecue, server):
    def generate(*replies, status=0, more=()):
        queue = list(replies)
        server.policy = lambda request: (
            {"role": "assistant", "content": queue.pop(0)} if queue else refusal(401, "no more")
        )
        model = ("--model", "direct/writer", "--api-base", server.url)
        return forecue.json("scenarios", "generate", *model, *more, status=status)

    return generate


def asked(server):
    return [request["messages"][-1]["content"] for request in server.requests]


def test_a_starter_is_sound_and_never_overwrites(forecue):
    for name in ("one", "two.yaml"):
        forecue("scenarios", "new", f"mine/{name}")
    audits = forecue.json("scenarios", "check", "--strict", "mine/one.yaml")
    assert [each["scenario"] for each in audits] == ["one", "one-twin"]
    assert len(forecue.json("scenarios", "list", "mine")) == 4
    assert "exists already" in forecue.error("scenarios", "new", "mine/one")


def test_the_schema_admits_our_files_and_catches_misspellings(forecue):
    validator = jsonschema.Draft7Validator(json.loads(forecue("scenarios", "schema").stdout))
    validator.check_schema(validator.schema)
    for path in (STARTER, *BENCHMARK.rglob("*.yaml")):
        validator.validate(read_document(path).value)
    for right, wrong in [("until:", "untill:"), ("title:", "titel:"), ("{to: $bruno", "{too: a")]:
        text = STARTER.read_text().replace(right, wrong)
        assert not validator.is_valid(yaml.load(text, yaml.CBaseLoader))


def test_a_repeated_story_and_a_weak_check_are_fed_back_and_repaired(forecue, server, generate):
    old = answer("story", story=benchmark_stories()["piano-tuner-moves-visit"])
    [attempt] = generate(old, STORY, PHONE, WORLD, WEAK, SOLUTION, more=("--apps", "messaging"))
    assert (attempt["path"], attempt["repairs"]) == ("drafts/teapot-is-early.yaml", 2)
    assert "too like piano-tuner-moves-visit" in asked(server)[1]
    assert "a wrong solution passes" in asked(server)[5]
    forecue("scenarios", "check", "--strict", "drafts")
    [listed] = forecue.json("scenarios", "list", "drafts")
    assert listed["draft"] == {"model": "direct/writer", "approved_by": ""}


def test_an_interrupted_draft_goes_on_without_asking_again(server, generate):
    assert generate(STORY, PHONE, status=1) == []
    [attempt] = generate(WORLD, SOLUTION)
    assert attempt["path"]
    assert attempt["model_calls"] == 2
    assert generate() == []


STRANGE = [f"odd{number}" for number in range(300)]


@pytest.mark.parametrize("change", [dict.fromkeys(STRANGE, 1), {"apps": STRANGE}])
def test_a_repair_names_the_first_unknown_so_that_a_resume_asks_the_same(server, generate, change):
    generate(answer("story", **change), status=1)
    assert "'odd0'" in asked(server)[1]


def test_a_draft_that_cannot_be_repaired_is_not_written(forecue, generate):
    attempts = generate(STORY, PHONE, WORLD, *[WEAK] * 4, *["I like teapots."] * 8, status=1)
    assert [(each["stage"], each["repairs"]) for each in attempts] == [
        ("solution", 3), ("story", 3), ("story", 3),
    ]  # fmt: skip
    assert not list(forecue.folder.rglob("*.yaml"))


@pytest.mark.parametrize("change", [{"apps": ["py:a.py:app"]}, {"twins": {}}, {"draft": {}}])
def test_a_model_can_neither_name_code_nor_approve_itself(forecue, generate, change):
    forecue.write("a.py", "open('ran', 'w')")
    attempts = generate(*[answer("story", **change)] * 12, status=1)
    assert all("unknown" in each["faults"][0] for each in attempts)
    assert not (forecue.folder / "ran").exists()


@pytest.mark.parametrize("mark", ["draft: {model: é}", "draft:\r\n  model: é"])
def test_approval_changes_nothing_else(forecue, mark):
    path, rest = forecue.folder / "it.yaml", f"  # mine\r\n{STARTER.read_text()}"
    path.write_bytes(f"\ufeff# 茶\r\n{mark}{rest}".encode())
    assert "by é, unreviewed" in forecue("scenarios", "review", path).stdout
    assert "nobody has reviewed" in forecue("run", path).stderr
    forecue("scenarios", "review", path, "--approve", "a: b")
    approved = 'draft: {"model": "é", "approved_by": "a: b"}'
    assert path.read_bytes().decode() == f"# 茶\r\n{approved}{rest}"
    assert "nobody has reviewed" not in forecue("run", path).stderr


def test_a_varied_word_leaves_the_name_and_the_zone_alone(forecue):
    text = STARTER.read_text().replace("men: [Bruno]", "values: [[teapot, vase], [Lisbon, Porto]]")
    path = forecue.write("teapot.yaml", text.replace("Out of the kiln", "From Lisbon"))
    episodes = forecue.run(path, "--assistant", "oracle", "--runs", 6)
    assert {each["status"] for each in episodes} == {"passed"}
    assert all(each["ok"] for each in forecue.json("replay"))
