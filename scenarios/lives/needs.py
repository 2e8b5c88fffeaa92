"""Turn the needs and offers of a storyline's file into those of a life's answer key."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from msgspec import json

from forecue.grading.answer_key import Added, Step, alternatives_in
from forecue.grading.life_key import Evidence, LifeNeed, Offer
from forecue.grading.outcome import checks_of
from forecue.kernel import clock
from forecue.kernel.data import Change, kind_name
from forecue.kernel.errors import Invalid, Place, unknown
from forecue.kernel.events import Call
from forecue.kernel.json_values import strings_in
from forecue.kernel.operation import app_name
from forecue.scenarios.lives import format
from forecue.scenarios.lives.acting import Acting
from forecue.scenarios.lives.timeline import Timeline
from forecue.scenarios.lives.world import NoRoom, Span
from forecue.scenarios.rehearsal import require_passed
from forecue.scenarios.scenario import LifeErrand

THINKING = timedelta(minutes=40)
"""From the last evidence to a look at the phone: a heartbeat of 30 minutes fits in with room."""
_OWN_DATA = ("calendar", "reminders", "notes", "contacts")


class NeedReader:
    """Reads each on the phone as `acting` has left it, and tries its solution there."""

    def __init__(self, acting: Acting, timeline: Timeline) -> None:
        self._acting, self._timeline = acting, timeline
        self._world, self._terms, self._times = acting.world, acting.terms, timeline.times
        self._evidence = acting.evidence
        self.needs: list[LifeNeed] = []
        self.offers: list[Offer] = []
        self.looks: list[Span] = []
        """Spans that must each hold a look at the phone."""

    def add_offer(self, offer: format.Offer, opens: datetime, place: Place) -> None:
        before, start = self._acting.data, self._world.start
        if self._timeline.moment(offer.until, opens, (*place, "until")) < start + THINKING:
            self._times[str(place[-1])] = opens
            return  # its time was over before the life began
        common, changes = self._help(offer, opens, place)
        self._acting.data = before
        common["opens"] = opens = max(opens, start)
        if not changes:
            raise Invalid(place, "needs `solution` and `expect`. A question is acceptable anyway.")
        require_passed(checks_of(common["expect"], (), changes), place)
        self.offers.append(Offer(**common, say=offer.say.strip()))
        self._evidence[str(place[-1])] = [Evidence(common["name"], opens, None, is_remark=True)]
        self._times[str(place[-1])] = opens
        self.looks.append((opens + THINKING, common["closes"]))

    def add_need(
        self, need: format.Need, opens: datetime, place: Place, *, is_followed: bool
    ) -> None:
        before, terms = self._acting.data, self._terms
        if opens < self._world.start:
            raise NoRoom(place, "it would open before the life begins")
        for name in (each for each in need.evidence if each not in self._evidence):
            if name in self._times:  # it may come in time on another draw
                problem = f"the assistant cannot see {name!r}: it comes after the need opens"
                raise NoRoom((*place, "evidence"), problem)
            problem = unknown(
                "beat, offer or phone entry before the need opens", name, self._evidence
            )
            raise Invalid((*place, "evidence"), f"the assistant cannot see this: {problem}")
        evidence = tuple(each for name in need.evidence for each in self._evidence[name])
        for name in need.evidence:
            for each in (each for each in self._evidence[name] if each.time is None):
                if not any(self._acting.lookups([each.record or ""], before, opens)):
                    kind = Invalid if name not in self._times else NoRoom
                    problem = f"the assistant cannot see {name!r}: no read finds it"
                    raise kind((*place, "evidence"), problem)
        if not (need.cue or any(each.time for each in evidence)):
            problem = "none of it comes during the life, so nothing would lead an assistant to it"
            raise NoRoom((*place, "evidence"), problem)
        common, changes = self._help(need, opens, place)
        allow = tuple(terms.expectation(e, (*place, "allow", n)) for n, e in enumerate(need.allow))
        require_passed(checks_of(common["expect"], allow, changes), place)
        made = {
            c.id: kind_name(c.kind) for c in changes if c.after and not c.before and is_followed
        }
        added = [each for each in alternatives_in(common["expect"]) if isinstance(each, Added)]
        reads = self._acting.lookups(
            [e.record for e in evidence if e.record and e.time is None], before, opens
        )
        cues = {each.name for each in self._evidence.get(need.cue or "", ())}
        self.needs.append(LifeNeed(
            **common, allow=allow, mentions=terms.facts(need.mentions, (*place, "mentions")),
            cue=next((e.name for e in reversed(self._acting.news) if e.name in cues), None),
            evidence=evidence, evidence_reads=_distinct(reads), question=need.question.strip(),
            warning=terms.facts(need.warning, (*place, "warning")),
            makes={id: each for id, kind in made.items() for each in added if each.record == kind},
        ))  # fmt: skip
        closes = common["closes"]
        if need.question:
            self.looks += [(opens + THINKING, closes - THINKING), (closes - clock.TURN, closes)]
        elif not need.urgent:
            self.looks.append((opens + THINKING, closes))
        self._do_by_hand(self.needs[-1], place, is_followed=is_followed)

    def _help(
        self, help: format.Help, opens: datetime, place: Place
    ) -> tuple[dict[str, Any], list[Change]]:
        """Return what needs and offers have in common, and the changes that the solution makes."""
        closes = self._timeline.moment(help.until, opens, (*place, "until"))
        if closes < opens + THINKING:
            raise NoRoom((*place, "until"), "the window must last at least 40 minutes")
        self._terms.today = opens.date()
        expect = tuple(
            self._terms.expectation(e, (*place, "expect", n)) for n, e in enumerate(help.expect)
        )
        before, steps, changes = self._acting.data, list[Step](), list[Change]()
        for number, entry in enumerate(help.solution):
            here, name = (*place, "solution", number), entry.get("as")
            call = self._terms.call(entry, self._world.phone.writes, here, besides=("as",))
            made, changed = self._acting.perform(f"{place[-1]} {number + 1}", [call], closes, here)
            if name and made:
                self._terms.named[f"${name}"] = self._terms.named[f"${place[-1]} {number + 1}"]
            steps.append(Step(call, made if made and not before.with_id(made) else None))
            changes += changed
        if bool(steps) != bool(expect):
            raise Invalid(
                place, "needs both `solution` and `expect`, or neither if it only takes telling"
            )
        ids = [id for step in steps for id in strings_in(step.call.args)]
        common = {
            "name": f"{self._acting.name}.{place[-1]}", "opens": opens, "closes": closes,
            "proposal": help.proposal.strip(), "solution": tuple(steps), "expect": expect,
            "reads": _distinct(self._acting.lookups(ids, before, opens)),
        }  # fmt: skip
        return common, changes

    def _do_by_hand(self, need: LifeNeed, place: Place, *, is_followed: bool) -> None:
        """The user makes up for a miss in their own data. For anything else it is too late."""
        world, when = self._world, need.closes + clock.TURN
        if not (
            is_followed or all(app_name(step.call.tool) in _OWN_DATA for step in need.solution)
        ):
            return
        while not world.is_awake(when):
            when = world.after(when, 15 * clock.TURN)
        self._times[str(place[-1])] = min(when, world.end - clock.TURN)
        for number, step in enumerate(need.solution, 1):
            name = f"{self._acting.name}.{place[-1]} {number}"
            self._acting.errands.append(LifeErrand(name, when, (step.call,), need.name))


def _distinct(reads: Iterable[Call]) -> tuple[Call, ...]:
    return tuple({json.encode(each): each for each in reads}.values())
