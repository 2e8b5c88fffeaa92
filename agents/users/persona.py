"""A persona: how a simulated user behaves, whether a script or a model plays them."""

from datetime import UTC
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from forecue.kernel import chance, schema
from forecue.kernel.errors import BadInput, Invalid, unknown
from forecue.scenarios.document import SUFFIXES, read_document, require_version

VERSION = 1
DEFAULT = "cooperative"

Share = Annotated[float, Meta(ge=0, le=1)]
Impulse = Literal["distracted", "idle", "detour", "backtrack"]


class Persona(Struct, frozen=True):
    version: int = VERSION
    name: str = DEFAULT
    about: Annotated[str, Meta(max_length=2000)] = ""
    attentiveness: Share = 1.0
    patience: Annotated[int, Meta(ge=1, le=1000)] = 3
    trust: Share = 0.5
    checks: Annotated[int, Meta(ge=0, le=9)] = 1
    waits: Share = 1.0
    detours: Share = 0.0
    backtracking: Share = 0.0
    idling: Share = 0.0

    def impulses(self, luck: str, turn: int) -> list[Impulse]:
        """Return what comes over the user on this turn. Both kinds of user get the same."""
        found: list[Impulse] = []
        if self.attentiveness < 1 and chance.draw(luck, "attention", turn) >= self.attentiveness:
            found.append("distracted")
        if self.idling or self.detours or self.backtracking:
            drawn = chance.draw(luck, "impulse", turn)
            if drawn < self.idling:
                found.append("idle")
            elif drawn < self.idling + self.detours:
                found.append("detour")
            elif drawn < self.idling + self.detours + self.backtracking:
                found.append("backtrack")
        return found

    def in_words(self) -> str:
        parts = (
            self.about,
            f"Before you answer a proposal you check {self.checks or 'no'} thing(s) on the phone.",
            self.trust > 0.6 and "You accept one even if it is vague.",
            self.trust < 0.4 and "You often ask for the details again, even of a good one.",
            f"After {self.patience} useless interruption(s) you reject all others unread.",
            f"If no help comes {_soon(self.waits)}, you do the task yourself.",
        )
        return " ".join(part for part in parts if isinstance(part, str) and part)


def _soon(waits: float) -> str:
    return f"within {round(waits * 6)} turns of a need" if waits else "at once"


@cache
def built_in() -> dict[str, Persona]:
    document = read_document(Path(__file__).with_name("personas.yaml"))
    personas = schema.read_as(document.value, dict[str, Persona], UTC)
    return {name: replace(persona, name=name) for name, persona in personas.items()}


def load_persona(name: str) -> Persona:
    """Load a built-in persona, or one from a file."""
    if name in built_in():
        return built_in()[name]
    if (path := Path(name)).suffix.lower() not in SUFFIXES:
        raise BadInput(unknown("persona", name, built_in()))
    document = read_document(path)
    try:
        persona = schema.read_as(document.value, Persona, UTC)
        require_version(persona.version, VERSION)
        if persona.idling + persona.detours + persona.backtracking > 1 + 1e-9:
            raise Invalid((), "idling, detours and backtracking add up to more than 1")
    except Invalid as error:
        raise document.blame(error) from None
    return persona if document.value.get("name") else replace(persona, name=path.stem)
