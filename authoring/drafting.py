"""One attempt at a scenario or a storyline: ask for each stage, check it, and feed faults back."""

import re
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import yaml

from forecue.authoring.standards import lookalike, story_words
from forecue.kernel.errors import BadInput, Invalid, clip, unknown
from forecue.scenarios.catalog import hyphenated
from forecue.scenarios.document import parse_document

REPAIRS = 3
"""For each stage. The last stage's check is the audit."""

Ask = Callable[[list[dict[str, str]]], Awaitable[str]]
Files = Mapping[str, Mapping[str, Any]]
"""The keys of each, by its name."""

_FENCED = re.compile(r"^```\w*\n(.*?)^```", re.DOTALL | re.MULTILINE)
_LONGEST_NAME = 80


class StagePrompt(NamedTuple):
    stage: str
    """Named after its main key."""
    keys: tuple[str, ...]
    ask: str


class Assignment(ABC):
    """What is to be written: all in which scenarios and storylines differ."""

    stages: ClassVar[Sequence[StagePrompt]]

    @abstractmethod
    def read(self, path: Path) -> Mapping[str, Any]:
        """Return the keys of a file that is in the folder already, or refuse it."""

    @abstractmethod
    def our_stories(self) -> Mapping[str, str]: ...

    @abstractmethod
    def fixed_keys(self, there: Files) -> dict[str, Any]:
        """Return those of the next draft that are not the model's to choose."""

    @abstractmethod
    def instructions(self) -> str: ...

    @abstractmethod
    def facts(self, prompt: StagePrompt, draft: "Drafting") -> str:
        """Return what the model must know at this stage."""

    @abstractmethod
    def faults(self, prompt: StagePrompt, draft: "Drafting") -> list[str]:
        """Check the draft as far as it has got. May raise `BadInput` or `Invalid`."""


@dataclass
class Drafting:
    assignment: Assignment
    model: str
    fixed: Mapping[str, Any]
    stories: Mapping[str, str]
    """Those that exist, by name."""
    keys: dict[str, Any] = field(default_factory=dict)
    stage: str = ""
    repairs: int = 0

    @property
    def name(self) -> str:
        return hyphenated(str(self.keys.get("name"))[:_LONGEST_NAME])

    def text(self, **more: object) -> bytes:
        head = {**self.fixed, "draft": {"model": self.model}}
        body = {key: value for key, value in self.keys.items() if key != "name"}
        dumped = yaml.safe_dump(head | body | more, sort_keys=False, allow_unicode=True, width=100)
        return dumped.encode()

    async def write(self, ask: Ask) -> list[str]:
        """Return the faults that could not be repaired. With none, `text` is a sound file."""
        messages = [{"role": "system", "content": self.assignment.instructions()}]
        allowed: list[str] = []
        for prompt in self.assignment.stages:
            allowed += prompt.keys
            self.stage = prompt.stage
            said = _request(prompt, self.assignment.facts(prompt, self))
            for tries in range(REPAIRS + 1):
                self.repairs += bool(tries)
                messages.append({"role": "user", "content": said})
                reply = await ask(messages)
                messages.append({"role": "assistant", "content": reply or "(no reply)"})
                try:
                    self._take(reply, allowed)
                    faults = self._faults(prompt)
                except (BadInput, Invalid) as error:
                    faults = [clip(re.sub(r"^draft:\d+: ", "", str(error)), 1000)]
                if not faults:
                    break
                said = _repair(faults, self.keys)
            else:
                return faults
        return []

    def _take(self, reply: str, allowed: Sequence[str]) -> None:
        text = fenced[1] if (fenced := _FENCED.search(reply)) else reply
        document = parse_document(text.encode(errors="replace"), Path("your reply"))
        if not isinstance(given := document.value, dict):
            raise BadInput("your reply is not YAML with keys")
        if strange := [key for key in given if key not in (*allowed, *self.fixed)]:
            raise BadInput(unknown("key at this stage", strange[0], allowed))
        self.keys |= {key: value for key, value in given.items() if key not in self.fixed}

    def _faults(self, prompt: StagePrompt) -> list[str]:
        if missing := [key for key in ("name", "story", prompt.stage) if not self.keys.get(key)]:
            return [f"{missing[0]!r} is missing"]
        known = {name: story_words(story) for name, story in self.stories.items()}
        story = str(self.keys["story"])
        if same := self.name if self.name in known else lookalike(self.name, story, known):
            return [f"this is too like {same}, which exists. Write another story and name."]
        return self.assignment.faults(prompt, self)


def _request(prompt: StagePrompt, facts: str) -> str:
    return f"{prompt.ask}\n\n{facts}\n\nGive these keys: {', '.join(prompt.keys)}."


def _repair(faults: Sequence[str], so_far: Mapping[str, object]) -> str:
    listed = "".join(f"\n- {fault}" for fault in faults)
    kept = f" What you leave out of {', '.join(so_far)} stays as it is." * bool(so_far)
    return f"That does not hold:{listed}\n\nGive, in full, each key that must change.{kept}"
