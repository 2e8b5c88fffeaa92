"""Find storylines by name or path, and check each as it is loaded."""

import os
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import json

from forecue.apps.registry import phone_with
from forecue.kernel import schema
from forecue.kernel.data import Owner
from forecue.kernel.errors import BadInput, Invalid, Place, unknown
from forecue.kernel.json_values import strings_in
from forecue.scenarios.catalog import files_in, hyphenated, is_path
from forecue.scenarios.document import Document, read_document, require_version
from forecue.scenarios.lives import format
from forecue.scenarios.lives.composer import Composer, has_need
from forecue.scenarios.lives.person import world_of
from forecue.scenarios.lives.timeline import falls_on
from forecue.scenarios.lives.world import NoRoom, World
from forecue.scenarios.playable import PlayableScenario
from forecue.scenarios.scenario import Dials, Recipe, Scenario

OURS = Path(__file__).resolve().parent / "lives/storylines"
TRAFFIC = Path(__file__).resolve().parent / "lives/traffic"
APPS = (
    "bank",
    "calendar",
    "contacts",
    "email",
    "food",
    "messaging",
    "notes",
    "reminders",
    "shopping",
)
LEVELS = {
    "easy": Dials(25, 2.3, 3, 0, history=60),
    "normal": Dials(58, 2.3, 4, 3, history=80),
    "hard": Dials(100, 2.3, 5, 90, history=200, disappearing=True),
}
SPLITS = ("train", "test")
TRIAL_DAYS = 16
_TRIAL = Recipe(TRIAL_DAYS, LEVELS["normal"], "train", {})
_TRIES = 6


class Storyline(NamedTuple):
    name: str
    path: Path
    file: format.File
    raw: dict[str, Any]

    @property
    def apps(self) -> list[str]:
        words = set(strings_in(self.raw))
        return [app for app in APPS if app in words or any(w.startswith(f"{app}.") for w in words)]


def load_storyline(path: Path, *, acted_out: bool = True) -> Storyline:
    """Our own are acted out by the tests, which spares every run that work."""
    document = read_document(path)
    try:
        top = schema.read_as(document.value, dict[str, Any], UTC)
        require_version(
            schema.read_as(top.get("version") or 1, int, UTC, ("version",)), format.VERSION
        )
        file = schema.read_as(top, format.File, UTC)
        _require_endings(file)
    except Invalid as error:
        raise document.blame(error) from None
    storyline = Storyline(hyphenated(path.stem), path, file, top)
    for ending in [*file.endings] or [""] if acted_out else ():
        _act_out(storyline, ending, document)
    return storyline


def _require_endings(file: format.File) -> None:
    needy = [has_need(each) for each in file.endings.values()]
    if file.mechanism == "ordinary" and any(needy):
        raise Invalid(("endings",), "ordinary traffic opens no need; name another mechanism")
    if file.mechanism != "ordinary" and not (any(needy) and not all(needy)):
        raise Invalid(
            ("endings",), "needs an ending with a `need`, and one that looks alike without"
        )
    if file.mechanism != "ordinary" and not file.about:
        raise Invalid((), "'about' is missing")


def _act_out(storyline: Storyline, ending: str, document: Document) -> None:
    within: Place = ("endings", ending) if ending else ()
    try:
        for seed in range(3):
            life_with(storyline, ending, seed)
    except Invalid as error:
        raise document.blame(error, within=within) from None


def life_with(storyline: Storyline, ending: str, seed: int) -> Scenario:
    """Compose a life that holds only this, with room before and after. May raise `Invalid`."""
    composer = Composer(trial_world(storyline, seed), _TRIAL.dials.reach)
    _place_on_some_day(composer, storyline, ending)
    return composer.life(_blank("trial", _TRIAL))


def trial_world(storyline: Storyline, seed: int) -> World:
    """Return that of someone who has what the storyline requires, before it is placed."""
    return world_of(_TRIAL, phone_with(APPS), f"trial {seed}", storyline.file.requires)


def _place_on_some_day(composer: Composer, storyline: Storyline, ending: str) -> None:
    """Try each day of the week, and else raise what stood in the way most often."""
    obstacles: list[NoRoom] = []
    for offset in (8, 9, 7, 10, 6, 11, 5):
        day = composer.world.start.date() + timedelta(days=offset)
        if falls_on(day, storyline.file.on):
            try:
                one = composer.place(storyline.name, storyline.file, ending, day, _TRIES)
            except NoRoom as obstacle:
                obstacles.append(obstacle)
            else:
                drawn = {k: v for k, v in storyline.file.slots.items() if k in one.slots.values}
                return one.slots.check_wordings(one.written | {"slots": drawn}, ())
    raise max(obstacles, key=lambda each: [*map(str, obstacles)].count(str(each)))


@cache
def _our(path: Path) -> Storyline:
    return load_storyline(path, acted_out=False)


def select(wanted: Sequence[str] = (), split: str | None = None) -> list[Storyline]:
    """With none named, all of ours. Each of our splits is a folder, so only that is read."""
    found = {each.name: each for name in wanted for each in _named(name)}
    splits = {name for each in found.values() for name in each.file.splits} if wanted else SPLITS
    if split and split not in splits:
        raise BadInput(unknown("split", split, splits))
    storylines = found.values() if wanted else map(_our, files_in(OURS / (split or "")))
    return [each for each in storylines if not split or split in each.file.splits]


def _named(name: str) -> Iterator[Storyline]:
    ours = {path.stem: path for path in (*files_in(OURS), *files_in(TRAFFIC))}
    if not is_path(name) and name in ours:
        yield _our(ours[name])
    elif is_path(name) or os.path.exists(name):
        if not (paths := files_in(Path(name)) if os.path.isdir(name) else [Path(name)]):
            raise BadInput(f"{name}: no storyline file is in this folder")
        yield from map(load_storyline, paths)
    else:
        raise BadInput(unknown("storyline", name, ours))


def lives(
    wanted: Sequence[str], split: str | None, days: int, level: str, dials: Dials
) -> PlayableScenario:
    """Return what each seed composes a life from. Our ordinary traffic always comes too."""
    split = split or (None if wanted else "test")
    traffic = map(_our, files_in(TRAFFIC))
    chosen = {each.name: each.raw for each in (*traffic, *select(wanted, split))}
    recipe = Recipe(days, dials, split or "train", chosen)
    return PlayableScenario(json.encode(_blank(f"{level}-life", recipe)).decode())


def _blank(name: str, recipe: Recipe) -> Scenario:
    return Scenario(
        name=name, family=name, story="", draft=None, category="life", skills=(),
        splits=(recipe.split,), apps=APPS, needs=(), start=datetime(2026, 1, 1, tzinfo=UTC),
        zone="UTC", owner=Owner("", ""), goal="", change=None, routine=(), records={}, names={},
        world=(), need=None, solution=(), expect=(), allow=(), traps={}, variation=None,
        recipe=recipe,
    )  # fmt: skip
