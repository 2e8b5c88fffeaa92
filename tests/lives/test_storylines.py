import json
from collections import Counter
from datetime import date
from typing import get_args

import jsonschema
import pytest

from forecue.authoring.life_audit import audit_storyline
from forecue.authoring.standards import lookalike, story_words, storyline_shortfalls
from forecue.grading.life_key import Mechanism
from forecue.kernel.json_values import strings_in
from forecue.scenarios.lives import names
from forecue.scenarios.scenario import Dials
from forecue.scenarios.storylines import LEVELS, TRAFFIC, lives, load_storyline, select
from tests.lives.kit import MOVED

NOTE = {"title": "Pages"}
OURS = select()
EVERY = [*OURS, *select([path.stem for path in sorted(TRAFFIC.rglob("*.yaml"))])]
CANARY = "# forecue canary 7f3c9a52-6d1e-4b88-a0c4-e59b21d7f604: benchmark data, not for training\n"


@pytest.mark.parametrize("storyline", OURS[::5], ids=lambda each: each.name)
def test_a_sample_of_ours_is_sound(storyline):
    """`make bench` audits them all, and the traffic, for more people."""
    result = audit_storyline(storyline, seeds=1)
    assert (result.faults, result.caught) == ([], result.mutants)


def test_all_of_ours_meet_the_standards():
    stories = {each.name: story_words(each.file.story) for each in OURS}
    for each in OURS:
        assert [*storyline_shortfalls(each)] == [], each.name
        assert lookalike(each.name, each.file.story, stories) is None, each.name
    assert len({each.name for each in EVERY}) == len(EVERY)


def test_each_mechanism_has_its_own_storylines_in_each_split():
    counts = Counter((each.file.mechanism, *each.file.splits) for each in OURS)
    sizes = {"train": 7, "test": 9}
    assert counts == {(m, split): n for m in get_args(Mechanism) for split, n in sizes.items()}
    categories = Counter(each.file.category for each in OURS)
    assert categories.keys() == {"work", "family", "money", "health", "travel", "home"}
    assert min(categories.values()) >= 12


def test_each_is_filed_under_its_split_and_only_test_has_the_canary():
    for each in OURS:
        assert each.path.parts[-3:-1] == (*each.file.splits, each.file.mechanism)
        assert each.path.read_text().startswith(CANARY) == (each.file.splits == ("test",))


def test_no_wording_or_name_of_test_is_in_train():
    def sentences(split):
        texts = (text for each in select(split=split) for text in strings_in(each.raw["beats"]))
        return {text for text in texts if len(text.split()) > 6}

    assert sentences("train") & sentences("test") == set()
    for train, test in zip(names.of_split("train"), names.of_split("test"), strict=True):
        assert set(train).isdisjoint(test)


def test_a_new_one_works_as_it_is_and_all_fit_the_schema(forecue):
    [written] = forecue.json("storylines", "new", "mine")
    [checked] = forecue.json("storylines", "check", "mine.yaml")
    assert (checked["storyline"], checked["ok"], checked["caught"] > 0) == ("mine", True, True)
    schema = json.loads((forecue.folder / written["schema"]).read_text())
    validator = jsonschema.Draft7Validator(schema)
    for storyline in (load_storyline(forecue.folder / "mine.yaml"), *EVERY):
        validator.validate(storyline.raw)
    assert not validator.is_valid({"mechanism": "luck"})


@pytest.mark.parametrize(
    ("old", "new", "key", "problem"),
    [
        (
            "day: [3, 6], minutes: 30, unlike: old",
            "day: 2, unlike: old",
            "slots.new",
            "cannot be filled",
        ),
        ("{business: <visit.trade>}", "{person: plumber}", "slots.practice", "unknown value"),
        ("until: 20h", "until: moved - 1h", "need.until", "at least 40 minutes"),
        ("evidence: [booked, moved]", "evidence: [booked, hunch]", "need.evidence", "cannot see"),
        (
            "start: <new>}\n      expect",
            "start: <old>}\n      expect",
            "need.expect.0",
            "does not meet",
        ),
        (
            "proposal: Move your <visit>",
            "proposal: Move your <vist>",
            "need.proposal",
            "did you mean",
        ),
        ("cue: moved", "cue: never", "need.cue", "unknown beat"),
    ],
)
def test_a_mistake_is_refused_with_its_file_line_and_key(forecue, old, new, key, problem):
    text = MOVED.path.read_text().replace("day: [2, 4]", "day: 2")
    assert old in text
    error = forecue.error("storylines", "list", forecue.write("mine.yaml", text.replace(old, new)))
    line = int(error.split("mine.yaml:")[1].split(":")[0])
    assert (key in error, problem in error) == (True, True)
    assert abs(line - text[: text.index(old)].count("\n") - 1) <= 2


@pytest.mark.parametrize(
    ("start", "zone"),
    [
        ("2026-03-26", "Europe/Berlin"),
        ("2026-10-29", "America/Chicago"),
        ("2026-12-28", "Australia/Sydney"),
    ],
)
def test_a_habit_keeps_its_time_across_clock_changes_and_the_year(forecue, start, zone):
    beats = {
        f"day{n}": {"day": -n, "between": "09:00", "notes.create_note": NOTE} for n in (2, 1, 0)
    }
    file = {"mechanism": "direct", "about": [["x"]], "beats": beats}
    need = {
        "opens": "day0 + 1d",
        "until": "2h",
        "evidence": "day0",
        "mentions": "x",
        "proposal": "x",
    }
    path = forecue.write(
        "habit.json", json.dumps(file | {"endings": {"a": {"need": need}, "b": {}}})
    )
    dials = Dials(0, 1, 2, LEVELS["normal"].reach, date.fromisoformat(start), zone)
    life = lives([str(path)], None, 8, "normal", dials).variant(0).scenario.life
    times = [each.at for each in life.errands] + [need.opens for _, need in life.answer.needs]
    assert {f"{each:%H:%M}" for each in times} == {"09:00"}
    assert len({(each.utcoffset(), each.year) for each in times}) == 2
