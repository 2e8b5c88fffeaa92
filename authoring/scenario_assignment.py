"""How `scenarios generate` asks for a scenario, and checks each stage."""

from collections.abc import Mapping, Sequence
from datetime import UTC
from pathlib import Path
from typing import Any

from forecue.apps.registry import installed
from forecue.authoring import scenario_prompts as prompts
from forecue.authoring.audit import audit
from forecue.authoring.drafting import Assignment, Drafting, Files, StagePrompt
from forecue.authoring.scenario_prompts import PROMPTS
from forecue.authoring.standards import shortfalls
from forecue.kernel import schema
from forecue.kernel.errors import BadInput, unknown
from forecue.scenarios import format
from forecue.scenarios.catalog import benchmark_stories, load_document, load_file
from forecue.scenarios.document import parse_document


class ScenarioAssignment(Assignment):
    stages = PROMPTS

    def __init__(self, needed: Sequence[str]) -> None:
        """The task must need these apps."""
        self._needed = _installed(needed)

    def read(self, path: Path) -> Mapping[str, Any]:
        scenario = load_file(path)[0].playable.scenario
        return {"story": scenario.story, "draft": scenario.draft}

    def our_stories(self) -> Mapping[str, str]:
        return benchmark_stories()

    def fixed_keys(self, there: Files) -> dict[str, Any]:
        return {"version": format.VERSION}

    def instructions(self) -> str:
        return prompts.instructions()

    def facts(self, prompt: StagePrompt, draft: Drafting) -> str:
        if prompt is PROMPTS[0]:
            return prompts.for_story(self._needed, draft.stories)
        return prompts.for_apps(_apps_of(draft)) if prompt is PROMPTS[1] else ""

    def faults(self, prompt: StagePrompt, draft: Drafting) -> list[str]:
        is_whole, apps = prompt is PROMPTS[-1], _apps_of(draft)
        text = draft.text() if is_whole else draft.text(kind="silence")
        [(_, playable)] = load_document(parse_document(text, Path("draft")), draft.name)
        used = playable.scenario.needs if is_whole else apps
        faults = [f"the task must need {app}" for app in self._needed if app not in used]
        return faults + ([*audit(playable).faults, *shortfalls(playable)] if is_whole else [])


def _apps_of(draft: Drafting) -> Sequence[str]:
    return _installed(schema.read_as(draft.keys.get("apps"), tuple[str, ...], UTC, ("apps",)))


def _installed(apps: Sequence[str]) -> Sequence[str]:
    """Refuse any other, so that a model cannot name code to run."""
    known = installed()
    if strange := [app for app in apps if app not in known]:
        raise BadInput(unknown("app", strange[0], known))
    return apps
