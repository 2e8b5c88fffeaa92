"""What a model is asked at each stage of writing a scenario."""

from collections.abc import Iterable, Sequence

from forecue.apps.registry import installed, load_app
from forecue.authoring.app_reference import flat_api
from forecue.authoring.drafting import StagePrompt
from forecue.authoring.standards import CATEGORIES, SKILLS
from forecue.authoring.starter import STARTER

PROMPTS = (
    StagePrompt(
        "story",
        ("name", "story", "category", "skills", "apps", "now", "zone", "owner", "user"),
        "Invent a believable story in which an assistant that watches the phone can infer a need "
        "and meet it with a few writes. `name` is a hyphenated phrase. `category` is one of "
        f"{', '.join(CATEGORIES)}, and `skills` are some of {', '.join(SKILLS)}. `apps` has two "
        "that the task does not need. `user` has only a `goal` for now. Use made-up people, and "
        "addresses that end in .example.",
    ),
    StagePrompt(
        "phone",
        ("phone",),
        "Write what is on the phone at the start: each fact that the task needs, and a decoy.",
    ),
    StagePrompt(
        "world",
        ("world", "user"),
        "Write what happens in the ten minutes. One event reveals the need, without spelling out "
        "what to do. `user` has the `goal` again, and a short `routine`.",
    ),
    StagePrompt(
        "solution",
        ("needs", "need", "solution", "expect", "allow", "vary"),
        "Write the need, one solution, and checks that any right outcome passes and any wrong one "
        "fails. `needs` lists the apps that hold a fact which the task needs. A text is checked "
        "for its facts with `mentions`; `words` stands for all of a record's text. Other tests are "
        "`one_of`, `omits`, `at_least` and `at_most`. `until` is 7m at most.",
    ),
)


def instructions() -> str:
    return (
        "You write scenarios for a benchmark of proactive phone assistants, a few keys at a time. "
        "Answer with YAML that holds the keys you are asked for, and with nothing else. This is a "
        f"whole scenario, to show the format:\n\n{STARTER.read_text(encoding='utf-8')}"
    )


def for_story(needed: Sequence[str], taken: Iterable[str]) -> str:
    must = f" The task must need {', '.join(needed)}." * bool(needed)
    unlike = f"The story must be unlike all of these: {', '.join(taken)}."
    return f"The apps are {', '.join(installed())}.{must} {unlike}"


def for_apps(apps: Iterable[str]) -> str:
    lead = "`phone` can use any operation, `world` the world events, and `solution` the writes."
    return "\n".join((lead, *(flat_api(load_app(each)) for each in apps)))
