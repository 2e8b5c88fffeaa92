"""Write what a proposal must say, and what the user replies to one that says less."""

from collections.abc import Iterator, Sequence

from forecue.apps.cab import Ride
from forecue.apps.calendar.records import CalendarEvent
from forecue.apps.shopping.records import CartLine
from forecue.authoring.inference.check import Check, Keys, NetChange
from forecue.authoring.inference.evidence import Evidence
from forecue.authoring.inference.words import has, listed, unique, without
from forecue.kernel.errors import clip

_LONGEST_CORRECTION = 700
_NO_MORE = """only just without not no nothing leave keep stay alone untouched unchanged review
    yourself"""


def limits(changes: Sequence[NetChange], seen: Evidence) -> Iterator[str]:
    """Yield what the user must rule out: a step that looks natural, but would spend or delete."""
    kinds = {each.kind for each in changes}
    made = [each.after for each in changes if not each.before]
    if any(isinstance(each, CartLine) for each in made) and not has("cart|basket", seen.news_text):
        yield "do not check out"
    statuses = (str(getattr(each, "status", "")) for each in seen.news)
    news = "\n".join([seen.news_text, *statuses])
    is_dropped = "ride" in kinds and not any(isinstance(each, Ride) for each in made)
    if is_dropped and not has("cancel|delivered", news):
        yield "do not book another cab"
    undoes = any(not each.after or getattr(each.after, "status", "") for each in changes)
    stale = (each for each in seen.own(CalendarEvent) if seen.is_on_topic(each.title))
    if undoes and has("cancel", seen.news_text) and "calendar_event" not in kinds and any(stale):
        yield "do not delete anything from the calendar"


def need_for(required: Sequence[Check], ruled_out: Sequence[str], seen: Evidence) -> Keys:
    """A proposal names the topic and each kind of help. One that lacks some is told the rest."""
    facts = list({tuple(ways): list(ways) for check in required for ways in check.facts}.values())
    # The oracle first asks about the topic's first word, which alone must not win the user over.
    topic = unique([*without(seen.topic, "\n".join(facts[0]))[:1], *seen.topic])
    correction = f"Please {clip(_tasks(required), _LONGEST_CORRECTION)}."
    if ruled_out:
        facts.append(_NO_MORE.split())
        correction += f" Only that: {listed(ruled_out)}. Tell me that you will not."
    return {"mentions": [topic, *facts], "correction": correction}


def plain_proposal(required: Sequence[Check], ruled_out: Sequence[str], need: Keys) -> str:
    """Return one for when the reference's would not be accepted."""
    only = " That is the only change." * bool(ruled_out)
    return f"About '{need['mentions'][0][0]}': shall I {_tasks(required)}?{only}"


def _tasks(required: Sequence[Check]) -> str:
    return listed(check.task for check in required)
