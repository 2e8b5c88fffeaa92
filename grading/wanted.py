"""Compare what a proposal offers with what a solution does."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import dropwhile, pairwise
from typing import NamedTuple

from forecue.grading.answer_key import Step, written_by
from forecue.grading.denials import negations
from forecue.grading.grammar import SMALL_WORDS, is_figure, sentences
from forecue.grading.offers import Offer, offers
from forecue.grading.verbs import ANY, NONE, Act, Acts, acts_of
from forecue.grading.wording import Token, tokens, word_set
from forecue.kernel.operation import app_name, short_name

LONGEST_HINT = 14
"""Words in a proposal that neither names an action nor asks, such as 'Lesson to Friday at 5'."""

_REMOVE: Acts = frozenset(["remove"])
_PUTS_BACK: Acts = frozenset(("add", "buy"))
_RISKY: tuple[Acts, ...] = (_REMOVE, frozenset(["decline"]), frozenset(["buy"]))
"""Nobody wants these thrown in, as they might a reminder or a word of thanks."""
_IMPLIED: dict[Act, frozenset[str]] = {
    "change": word_set("move change replace correct reschedule postpone new instead now wrong"),
    "remove": word_set("cancel withdraw withdrawn delete erase scrap off"),
    "decline": word_set("decline object withdraw withdrawn off"),
    "accept": word_set("yes"),
}
"""A message with one of these words does that, by way of whoever reads it."""
_ASKING = word_set("want need fancy shall should would do may can ok okay")
_IDLE = word_set("ignore forget disregard skip avoid decline reject")
_SEVERAL = word_set("both all each every everyone other others rest them those two three four")


class Wanted(NamedTuple):
    """What a solution does, as a proposal may put it."""

    needed: Acts
    """A proposal offers at least one of these."""
    rebooks: bool
    """Whether it removes something to put another in its place."""

    def is_offered(self, said: Sequence[Token], offered: Sequence[Offer]) -> bool:
        meant = [each for each in offered if not each.refused]
        acts = [each.acts for each in meant]
        risky = {each for each in acts if each in _RISKY and not each & self.needed}
        if risky:
            return risky == {_REMOVE} and self._puts_another_in(said, meant)
        if any(each != ANY and each & self.needed for each in acts):
            return True
        if any(each.refused and (each.is_own or each.acts & self.needed) for each in offered):
            return False
        return ANY in acts or (not acts and self._is_hinted(said))

    def unmeant(self, said: Sequence[Token]) -> Iterator[int]:
        """Yield the places of 'I won't move the tuning', and the day in 'cancel it on Friday'."""
        for each in offers(said):
            if each.refused and each.acts & self.needed:
                yield from each.span
            elif each.acts == _REMOVE and "remove" not in self.needed and not self.rebooks:
                yield from (n for n in each.span if said[n].kind in ("day", "time"))

    def _puts_another_in(self, said: Sequence[Token], meant: Sequence[Offer]) -> bool:
        """To remove a thing and then put another in its place is to change it."""
        if self.rebooks:
            return any(each.acts & (_PUTS_BACK | {"change"}) for each in meant)
        later = dropwhile(lambda each: each.acts != _REMOVE, meant)
        return "change" in self.needed and any(
            each.acts & _PUTS_BACK or any(is_figure(said[n]) for n in each.span)
            for each in later
            if each.acts not in (ANY, NONE, _REMOVE, {"tell"})
        )

    def _is_hinted(self, said: Sequence[Token]) -> bool:
        """Whether a proposal that offers nothing outright can only mean what is wanted."""
        if any(token.word in _IDLE for token in said):
            return False
        if "remove" not in self.needed and any(acts_of(token) == _REMOVE for token in said):
            return False
        negated = {n for clause in negations(said).values() for n in clause}
        for n, (one, other) in enumerate(pairwise(said)):
            acts = acts_of(other) or ANY
            if one.word in ("be", "i") and n not in negated and acts != ANY and acts & self.needed:
                return True
        openers = {said[each.start].word for each in sentences(said)}
        asks = not openers.isdisjoint(_ASKING)
        return asks or (len(said) <= LONGEST_HINT and not negated)


def wanted_by(solution: Sequence[Step], today: date) -> Wanted:
    rebooked = _rebooked(solution, today)
    needed = (
        _ways_to_offer(step, today) - (_REMOVE if n in rebooked else NONE)
        for n, step in enumerate(solution)
    )
    shopping = [step.call.tool for step in solution if step.call.tool.startswith("shopping__")]
    only_fills_cart = bool(shopping) and shopping[-1].endswith("to_cart")
    acts: Acts = NONE.union(*needed, ["change"] if rebooked else [])
    return Wanted(acts | {"add"} if only_fills_cart else acts, bool(rebooked))


def offered_steps(
    proposal: str, solution: Sequence[Step], targets: Sequence[str], today: date
) -> set[int]:
    """Return the places of the steps that a right proposal offers. `targets` name their objects."""
    said, rebooked = tokens(proposal, today), _rebooked(solution, today)
    meant = NONE.union(*(each.acts for each in offers(said) if not each.refused)) or ANY
    if "remove" in meant and meant & _PUTS_BACK:
        meant |= {"change"}
    heard = {form for token in said for form in token.serves}
    names = [{t.word for t in tokens(each, today)} - SMALL_WORDS for each in targets]
    found = set()
    for n, step in enumerate(solution):
        ways = _ways_to_offer(step, today) | ({"change", *_PUTS_BACK} if n in rebooked else NONE)
        alike = [names[k] for k, each in enumerate(solution) if each.call.tool == step.call.tool]
        # 'Text Ann' leaves out Bob, but 'text your sponsors' leaves out nobody.
        singled_out = (heard & set().union(*alike)) - set.intersection(*alike)
        is_named = not singled_out or singled_out & names[n] or heard & _SEVERAL
        if ways & meant and is_named:
            found.add(n)
    return found


def _rebooked(solution: Sequence[Step], today: date) -> set[int]:
    """Return the places of the steps that remove a thing and put another in the same app."""
    apps = [app_name(step.call.tool) for step in solution]
    acts = [_acts_of(step, today) for step in solution]
    removes = {app for app, each in zip(apps, acts, strict=True) if each == _REMOVE}
    adds = {app for app, each in zip(apps, acts, strict=True) if each <= _PUTS_BACK}
    return {n for n, app in enumerate(apps) if app in removes & adds and acts[n] != {"tell"}}


def _acts_of(step: Step, today: date) -> Acts:
    """Go by the verb in the operation's name, so that any app's writes can be read."""
    name = short_name(step.call.tool)
    verb, *rest = tokens(name.replace("_", " "), today)
    values = set(map(str, step.call.args.values()))
    if verb.word == "answer" and not values.isdisjoint(("accepted", "declined")):
        return frozenset(["accept"] if "accepted" in values else ["decline"])
    if name.endswith("to_cart"):
        return frozenset(["buy"])
    narrower: dict[str, Act] = {"book": "buy", "send": "tell", "update": "change"}
    return frozenset([narrower[verb.word]]) if verb.word in narrower else acts_of(verb, rest) or ANY


def _ways_to_offer(step: Step, today: date) -> Acts:
    """Return a write's own acts, and those that it amounts to."""
    acts = _acts_of(step, today)
    if acts == {"tell"}:
        words = {form for token in tokens(written_by([step]), today) for form in token.means}
        return acts.union(act for act, signs in _IMPLIED.items() if signs & words)
    if acts == {"decline"}:
        return acts | _REMOVE
    if acts == {"change"} and {"start", "due"}.isdisjoint(step.call.args):
        return acts | {"add"}  # a guest to an event, or a line to a note
    return acts
