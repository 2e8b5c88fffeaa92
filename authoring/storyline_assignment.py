"""How `storylines generate` asks for a storyline, and checks each stage."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, get_args

from forecue.authoring import storyline_prompts as prompts
from forecue.authoring.drafting import Assignment, Drafting, Files, StagePrompt
from forecue.authoring.life_audit import audit_storyline
from forecue.authoring.storyline_prompts import PROMPTS
from forecue.grading.life_key import Mechanism
from forecue.kernel.errors import BadInput, unknown
from forecue.scenarios.lives import format
from forecue.scenarios.storylines import Storyline, load_storyline, select


class StorylineAssignment(Assignment):
    stages = PROMPTS

    def __init__(self, field: str | None, mechanism: str | None) -> None:
        if mechanism is not None and mechanism not in get_args(Mechanism):
            raise BadInput(unknown("mechanism", mechanism, get_args(Mechanism)))
        if field is not None and not field.strip():
            raise BadInput("--field is blank")
        self._field, self._mechanisms = field, [mechanism] if mechanism else get_args(Mechanism)

    def read(self, path: Path) -> Mapping[str, Any]:
        return load_storyline(path, acted_out=False).raw

    def our_stories(self) -> Mapping[str, str]:
        return {each.name: each.file.story for each in select()}

    def fixed_keys(self, there: Files) -> dict[str, Any]:
        """The mechanism is the one that the folder has least of, so a deleted draft is made up."""
        counts = Counter(each["mechanism"] for each in there.values())
        mechanism = min(self._mechanisms, key=counts.__getitem__)
        return {"version": format.VERSION, "mechanism": mechanism, "splits": ["test"]}

    def instructions(self) -> str:
        return prompts.instructions()

    def facts(self, prompt: StagePrompt, draft: Drafting) -> str:
        if prompt is PROMPTS[0]:
            return prompts.for_story(self._field, draft.fixed["mechanism"], draft.stories)
        return prompts.for_beats() if prompt is PROMPTS[1] else prompts.for_endings()

    def faults(self, prompt: StagePrompt, draft: Drafting) -> list[str]:
        if prompt is PROMPTS[-1]:
            return audit_storyline(_loaded(draft.name, draft.text())).faults
        _loaded(draft.name, draft.text(mechanism="ordinary"))  # which needs no ending
        return []


def _loaded(name: str, text: bytes) -> Storyline:
    with TemporaryDirectory() as folder:
        (path := Path(folder, f"{name}.yaml")).write_bytes(text)
        try:
            return load_storyline(path)
        except BadInput as error:  # a request that held the path would never be the same again
            raise BadInput(str(error).replace(str(path), "draft")) from None
