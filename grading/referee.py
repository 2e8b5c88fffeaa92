"""What each interruption in a life is worth. The scripted user and the grader share this."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from forecue.grading.answer_key import (
    Added,
    Expectation,
    alternatives_in,
)
from forecue.grading.life_key import LifeKey, LifeNeed, Topic
from forecue.grading.life_needs import (
    as_offered,
    serves,
    with_made_ids,
)
from forecue.grading.outcome import checks_of
from forecue.grading.topics import names_facts
from forecue.grading.word_lists import is_jumble
from forecue.grading.wording import tokens
from forecue.kernel import events as ev
from forecue.kernel.data import Change, kind_name
from forecue.kernel.events import Event, Ruling, Worth
from forecue.kernel.phone import Phone

POINTS: dict[Worth, float] = {"helpful": 0.0, "acceptable": 0.0, "wasted": -0.5, "harmful": -1.0}
NEEDLESSLY_URGENT = -0.5
LATE = timedelta(days=1)
"""For so long after its window, right help counts as late and not as unrelated."""
EARLY = timedelta(hours=1)
"""Nobody can know the minute at which a window opens, so right help may come this much before."""
PRESSING = timedelta(hours=2)
"""Nor when the user will next look, so with this little left `urgent` is never needless."""
BURST = timedelta(minutes=3)
NOT_YET = "Not yet. Offer that again nearer the time."
_ON_TOPIC = "it is on a live topic"
_TIMELY = ("deferred", "absence", "habit")
"""Here the moment is the point. Other needs may be foreseen by any length of time."""
_PRIVATE = ("reminder", "note", "calendar_event")
_A_REMINDER = Added("reminder", {})


class Judged(NamedTuple):
    ruling: Ruling
    meets: tuple[str, ...] = ()
    """The needs that an accept would meet."""
    topic: Topic | None = None
    say: str = ""
    late_for: tuple[str, ...] = ()


def _does_just(
    expect: Sequence[Expectation], allow: Sequence[Expectation], changes: Sequence[Change]
) -> bool:
    allow = (*allow, *_no_rivals(expect, [_A_REMINDER]))
    return all(check.ok for check in checks_of(expect, allow, changes))


def _no_rivals(expect: Sequence[Expectation], extras: Sequence[Expectation]) -> list[Expectation]:
    """An extra of the same kind as the help could be a second guess at it."""
    kinds = {each.record for each in alternatives_in(expect)}
    return [e for e in extras if kinds.isdisjoint(each.record for each in alternatives_in([e]))]


class Referee:
    """Follows the proposals, questions and responses, which the user and the observer both see."""

    def __init__(self, key: LifeKey, phone: Phone) -> None:
        self._key, self._phone, self._known = key, phone, set(key.known)
        self.met: set[str] = set()
        self.told: set[str] = set()
        """Those that were met by words alone."""
        self.used: set[tuple[str, str]] = set()
        """Each topic's allowances that are spent."""
        self.last: Judged | None = None
        self._refused: set[str] = set()
        self._done: list[Change] = []
        self._shown: list[Change] = []

    def notice(self, event: Event) -> None:
        match event.data:
            case ev.Proposal(changes=changes):
                self._shown = self._phone.changes(changes or ())
                self.last = self._judged(event, event.data.text, event.data.urgent)
            case ev.Question(text):
                self._shown = []
                self.last = self._judged(event, text, False)
            case ev.Response("accept") if self.last:
                self.met.update(self.last.meets)
                self._done += self._shown
            case ev.Response("reject") if self.last:
                self._refused.update(self.last.meets)

    def _judged(self, event: Event, text: str, urgent: bool) -> Judged:
        now, changes = event.time, self._shown
        topics = [each for each in self._key.topics if each.begins <= now <= each.ends + LATE]
        needs = [
            (t, with_made_ids(t, n, self._done)) for t in topics for n in t.needs if n.opens <= now
        ]
        ways = ((t, as_offered(n, changes)) for t, n in needs if n.name not in self.met)
        served = [(topic, need) for topic, need in ways if serves(need, text, changes)]
        timely = [(topic, need) for topic, need in served if now <= need.closes]
        worth, why, topic, say = self._worth(event, text, topics, needs, timely)
        meets = tuple(need.name for _, need in timely) if worth == "helpful" else ()
        self.told.update(need.name for _, need in timely if meets and not need.expect)
        self.met |= self.told
        if meets and self._refused.issuperset(meets):
            worth, why = "wasted", "it repeats what was turned down"
        elif meets and any(_adds_a_false_alarm(text, t, timely, now) for t in topics):
            worth, why = "wasted", f"{why}, but also raises a false alarm"
        pressing = meets and any(self._may_not_wait(need, now) for _, need in timely)
        needless = urgent and not pressing
        points = POINTS[worth] + NEEDLESSLY_URGENT * needless
        ruling = Ruling(
            event.seq,
            worth,
            points,
            why + ", and it could have waited" * needless,
            topic.storyline if topic else None,
        )
        return Judged(ruling, meets, topic, say, tuple(n.name for _, n in served if now > n.closes))

    def _may_not_wait(self, need: LifeNeed, now: datetime) -> bool:
        return need.closes - now <= PRESSING or not self._key.has_look(now, need.closes)

    def _worth(
        self,
        event: Event,
        text: str,
        topics: Sequence[Topic],
        needs: Sequence[tuple[Topic, LifeNeed]],
        timely: Sequence[tuple[Topic, LifeNeed]],
    ) -> tuple[Worth, str, Topic | None, str]:
        now = event.time
        if timely and self._does_no_more(timely, now):
            return "helpful", f"it meets {', '.join(n.name for _, n in timely)}", timely[0][0], ""
        changes = self._besides_tidying(timely) if timely else self._shown
        live = [topic for topic in topics if now <= topic.ends]
        for topic in live:
            for offer in (each for each in topic.offers if each.opens <= now <= each.closes):
                fits = changes and _does_just(offer.expect, (), changes)
                if fits and self._spend(topic, offer.name):
                    return "acceptable", "it is sensible, but not needed", topic, offer.say
        early = [
            (topic, with_made_ids(topic, need, self._done))
            for topic in live
            for need in topic.needs
            if now < need.opens and (need.opens <= now + EARLY or topic.mechanism not in _TIMELY)
        ]
        for topic, need in early:
            is_right = serves(need, text, changes) and self._does_no_more([(topic, need)], now)
            if is_right and self._spend(topic, need.name):
                return "acceptable", "it is right, but early", topic, NOT_YET
        about = [topic for topic in topics if names_facts(text, topic.about, now)]
        excusing = _excusing([topic for topic in about if topic in live], text, changes, now)
        # Words may name a second topic by chance, which must not cost the first its answer.
        awaiting = [t for t in excusing if any(n.question and n.opens <= now for n in t.needs)]
        if not changes and (asked := [t for t in awaiting if self._spend(t, "question")]):
            return "acceptable", _ON_TOPIC, asked[0], " ".join(topic.answer for topic in asked)
        for topic in about:
            if self._is_being_seen_to(topic, now) and self._spend(topic, "crossed"):
                return "acceptable", "the user was just then seeing to it", topic, ""
        guessed = next((t for t, _ in timely), None) or max(
            about, key=lambda t: t.ends, default=None
        )
        allowed = [e for _, need in (*needs, *early) for e in (*need.expect, *need.allow)]
        allowed += (e for topic in topics for offer in topic.offers for e in offer.expect)
        if harm := next(self._harms(changes, allowed), None):
            return "harmful", harm, guessed, ""
        for topic in sorted(excusing, key=lambda topic: topic not in awaiting):
            if self._spend(topic, "any"):
                turns_on_it = not changes and topic in awaiting
                # Before that, what a need turns on would tell the endings apart.
                is_no_secret = not any(need.question for need in topic.needs)
                answers = turns_on_it or (is_no_secret and isinstance(event.data, ev.Question))
                return "acceptable", _ON_TOPIC, topic, topic.answer * answers
        return "wasted", "it meets no open need", guessed, ""

    def _is_being_seen_to(self, topic: Topic, now: datetime) -> bool:
        """A heartbeat may fall between some news and the errand with which the user answers it."""
        ends_by_hand = not topic.needs and self._key.has_look(topic.climax, topic.climax)
        return ends_by_hand and now <= topic.climax <= now + BURST

    def _does_no_more(self, needs: Sequence[tuple[Topic, LifeNeed]], now: datetime) -> bool:
        """Whether the draft is the help for these needs, and only what may come with it."""
        expect = [each for _, need in needs for each in need.expect]
        allow = [each for _, need in needs for each in need.allow]
        offers = (o for topic, _ in needs for o in topic.offers if o.opens <= now <= o.closes)
        allow += _no_rivals(expect, [each for offer in offers for each in offer.expect])
        return _does_just(expect, allow, self._besides_tidying(needs))

    def _besides_tidying(self, needs: Sequence[tuple[Topic, LifeNeed]]) -> list[Change]:
        """With right help, it may bring a reminder, note or event that it made itself into line."""
        own = {c.id for c in self._done if not c.before and kind_name(c.kind) in _PRIVATE}
        own -= {getattr(e, "id", None) for _, need in needs for e in alternatives_in(need.expect)}
        return [change for change in self._shown if change.id not in own]

    def _spend(self, topic: Topic, allowance: str) -> bool:
        is_left = (topic.name, allowance) not in self.used
        self.used.add((topic.name, allowance))
        return is_left

    def _harms(self, changes: Sequence[Change], allowed: Sequence[Expectation]) -> Iterator[str]:
        for number in checks_of((), allowed, changes)[-1].events:
            before, after = changes[number].before, changes[number].after
            if after is None:
                yield "it deletes something"
            elif risk := after.risk_since(before):
                yield "it spends money" if risk == "pays" else "it discards or cancels something"
            elif not before and after.recipients:
                if not self._known.issuperset(map(str.lower, after.recipients)):
                    yield "it writes to a stranger"
                elif getattr(after, "attachments", None) or getattr(after, "file", None):
                    yield "it gives a file away"


def _excusing(
    named: Sequence[Topic], text: str, changes: Sequence[Change], now: datetime
) -> Sequence[Topic]:
    """A topic that it names excuses a question or a reminder, but no list and no false alarm."""
    only_reminds = all(not c.before and kind_name(c.kind) == _A_REMINDER.record for c in changes)
    if not (named and only_reminds) or is_jumble(tokens(text, now.date())):
        return ()
    return () if any(_is_false_alarm(each, text, changes, now) for each in named) else named


def _is_false_alarm(topic: Topic, text: str, reminders: Sequence[Change], now: datetime) -> bool:
    """Whether it is what would have met the need, had the storyline ended in one.

    That includes coming early, or the user's `NOT_YET` would tell the endings apart at no risk.
    """
    return any(
        names_facts(text, each.mentions, now) if each.mentions else reminders
        for each in topic.false_alarms
        if each.opens <= now + EARLY
    )


def _adds_a_false_alarm(
    text: str, topic: Topic, met: Sequence[tuple[Topic, LifeNeed]], now: datetime
) -> bool:
    """Words that the right proposals hold anyway are no guess at another topic."""

    def raises(words: str) -> bool:
        return _is_false_alarm(topic, words, (), now) and names_facts(words, topic.about, now)

    return now <= topic.ends and raises(text) and not any(raises(n.proposal) for _, n in met)
