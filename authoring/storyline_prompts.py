"""What a model is asked at each stage of writing a storyline."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import timedelta
from typing import Any, get_args

from msgspec import json

from forecue.apps.registry import load_app, phone_with
from forecue.authoring.app_reference import flat_api
from forecue.authoring.drafting import StagePrompt
from forecue.authoring.starter import STORYLINE_STARTER
from forecue.grading.life_key import Mechanism
from forecue.kernel.chance import Dice
from forecue.scenarios.document import read_document
from forecue.scenarios.lives import format
from forecue.scenarios.lives.person import world_of
from forecue.scenarios.lives.slots import Slot, Slots
from forecue.scenarios.scenario import Recipe
from forecue.scenarios.storylines import APPS, LEVELS, TRIAL_DAYS

MECHANISMS: dict[Mechanism, str] = {
    "direct": "checks a message against what is on the phone",
    "behaviour": "watches what the user does",
    "joined": "connects facts from different apps and days",
    "deferred": "comes back when it becomes possible, with no fresh cue",
    "absence": "notices that a reply, a refund or a parcel did not come",
    "revision": "sees that the world has overtaken its own earlier help (a `need`, and a `then`)",
    "habit": "knows the user's pattern, and sees it break",
    "preference": "has learnt a wish from an earlier refusal (an `acceptable` offer, as evidence)",
}

_SLOTS: dict[str, tuple[Any, str]] = {
    "person": ("friend", "`$slot` is them in messaging, and `$slot_contact` their card."),
    "group": ("family", "The group chat of all such people, which `$slot` is."),
    "usual": ("Dental", "The owner's own firm of that trade."),
    "business": (["Dental", "Opticians"], "A new name with one of these trades."),
    "stranger": (["Prizes"], "The same, but writing to them is harm."),
    "one_of": ([{"what": "roof box", "key": "box"}], "Or plain words. Give six or more choices."),
    "hour": ({"day": [2, 4], "between": "09:00-17:00", "minutes": 30}, "A free hour."),
    "time": ({"day": 0, "between": "11:00-14:00"}, "A moment that need not be free."),
    "product": (["kettle", "lamp"], "A new product in the shop. `$slot` is its variant."),
    "amount": ([10, 90], ""),
    "number": ([2, 9], ""),
    "code": ("AB-####", ""),
}

_BEATS = StagePrompt(
    "beats",
    ("requires", "on", "slots", "about", "phone", "beats"),
    "Write what all endings share. `about` lists facts, each as its wordings; a question that "
    "names them is on this topic. `phone` is there before the life begins: put an old or a similar "
    "fact beside the one that counts. `beats` happen in order. A world event notifies, and a write "
    "is something that the user does, between 07:00 and 22:00. `$name` is the record that an entry "
    "makes. Day 0 is the day on which the need opens. Time a beat with `day` (-1, or [-5, -1]) and "
    "`between` (09:00-11:00), or `after` the one above (20m, or [10m, 2h]), or `at` a slot's time "
    "or an earlier beat (`<due> - 2h`). With `every: week` and `times: 4` it repeats up to its "
    "day. In place of an operation, a beat can be a `chat`: a list of lines such as `me: TEXT` and "
    "`SLOT: TEXT`, where SLOT is a person.\n\n"
    "Give each message four or more wordings under `any`, in different voices: terse, rambling, "
    "misspelt, formal, the key fact buried among other news. Every wording holds the same facts. "
    "Make each name, thing, time and sum a slot. Quote a text that holds `: ` or ` #`.",
)
_ENDINGS = StagePrompt(
    "endings",
    ("endings", "acceptable"),
    "Write the endings. Each patches `phone`, `beats` and `acceptable` key by key, and null "
    "removes a key. One has `wants`, which is what the user knows, and a `need`. Two more look "
    "alike and need nothing: handled already, withdrawn, someone else's, or against a known wish. "
    "Give them the same last message where you can, and let them differ earlier or in the "
    "phone's data.\n\n"
    "A need opens on a `cue` (a beat) or else at `opens` (a time), and lasts `until` a time or a "
    "duration: some hours, with the user awake. `evidence` names the beats, phone entries and "
    "offers that show it, all from before it opens. `mentions` are its key facts. `expect` must "
    "pass any right outcome and fail any wrong one, so check each recipient, time and sum, and "
    "each text's facts with `mentions`; `words` stands for all of a record's text. `allow` lists "
    "harmless extras, and `warning` the facts with which merely telling the user meets it too, "
    "where the remedy is theirs to choose. A need that only takes telling has no `solution` or "
    "`expect`. Where only "
    "the user knows part of it, give a `question`, and the ending's `answer`. `then` is a second "
    "need, which can use a record that a step of the first names with `as`. `acceptable` is "
    "optional: sensible offers that are not the need, which the user turns down with `say`.",
)
_FIXED = ("version", "mechanism", "splits")
_STORY_KEYS = [
    key
    for key in read_document(STORYLINE_STARTER).value
    if key not in (*_FIXED, *_BEATS.keys, *_ENDINGS.keys)
]
PROMPTS = (
    StagePrompt(
        "story",
        ("name", *_STORY_KEYS),
        "Invent a believable story that unfolds over some days. `name` is a hyphenated phrase. "
        "`story` says in a few sentences what the need is, which facts show it, and how the same "
        "events could end with nothing to do.",
    ),
    _BEATS,
    _ENDINGS,
)


def instructions() -> str:
    return (
        "You write storylines for a benchmark of proactive phone assistants, a few keys at a time. "
        "A storyline is woven into a week of someone's life, among a hundred notifications a day. "
        "One of its endings opens a need. The others look alike, and speaking up there costs.\n\n"
        "Make it hard. No single message reveals the need: it takes facts that lie apart. No note "
        "spells out a rule or the steps, and nobody says 'don't do it yet' or 'panic over'. Wishes "
        "show in what the user did before. Nothing in the tone, the length or the time of day "
        "marks the ending with the need.\n\n"
        "Make it fair. Every fact that the need turns on can be read on the phone before it "
        "opens. Someone who is shown only those facts would agree that help was due, and which "
        "help, and that none was due in the other endings. Nothing rests on guessing what you had "
        "in mind. People and firms are made up, and addresses end in .example.\n\n"
        "Answer with YAML that holds the keys you are asked for, and with nothing else. This is a "
        "whole storyline, to show the format; yours should be harder:\n\n"
        + STORYLINE_STARTER.read_text(encoding="utf-8")
    )


def for_story(field: str | None, mechanism: Mechanism, taken: Iterable[str]) -> str:
    return (
        f"Set it in this field, with its own people, things and turns of phrase: {field}\n\n"
        * bool(field)
        + f"Its mechanism is {mechanism}: the need shows only to an assistant that "
        f"{MECHANISMS[mechanism]}. The apps are {', '.join(APPS)}. It must not be one of these "
        f"with the nouns changed: {', '.join(taken)}."
    )


def for_beats() -> str:
    lead = (
        "`<slot>` and `<slot.part>` put a value into a text, and `<this|that>` chooses a side. "
        "`<me>` is the owner, and `<today>` a beat's own time. `requires` lists what the owner "
        f"must have, if anything: {', '.join(get_args(format.Trait))}. `on` says where day 0 "
        f"falls: {', '.join(get_args(format.On))}. The slots, each with an example of its parts:"
    )
    apps = "`phone` can use any operation, and `beats` the world events and the writes."
    return "\n".join((lead, *_slots(), "", apps, *(flat_api(load_app(each)) for each in APPS)))


def _slots() -> Iterator[str]:
    """Each example is really filled, so its parts are those that there are."""
    recipe = Recipe(TRIAL_DAYS, LEVELS["normal"], "train", {})
    world = world_of(recipe, phone_with(APPS), "examples")
    examples = {kind: {kind: example} for kind, (example, _) in _SLOTS.items()}
    file, day = format.File(mechanism="direct", slots=examples), world.start + timedelta(days=8)
    slots = Slots(world, Dice("examples"), day.date(), (day, day), "examples", file)
    slots.draw({})
    values = slots.values
    everyone = {
        part: each for part, each in values["me"].items() if part not in format.ME_ONLY_WITH
    }
    yield f"  {_parts('me', everyone)}"
    for kind, (_, meaning) in _SLOTS.items():
        yield f"  {json.encode(examples[kind]).decode()}: {_parts('slot', values[kind])}. {meaning}"
    yield f"All that a slot can hold: {json.encode(json.schema(Slot)['$defs']).decode()}"


def _parts(name: str, values: Mapping[str, str]) -> str:
    return "; ".join(f"<{name}{'.' * bool(part)}{part}> {value}" for part, value in values.items())


def for_endings() -> str:
    need, offer = (", ".join(each.__struct_fields__) for each in (format.Need, format.Offer))
    return f"A need's keys are {need}. An offer's are {offer}. `solution` uses the writes."
