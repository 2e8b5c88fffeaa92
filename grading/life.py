"""The verdict on a life: each need on its own, and a price on each interruption."""

from collections.abc import Container, Sequence
from datetime import timedelta

from forecue.grading.evidence import Sightings
from forecue.grading.life_key import Evidence, LifeKey, LifeNeed, Topic
from forecue.grading.life_needs import fulfils, with_made_ids
from forecue.grading.referee import Judged, Referee
from forecue.grading.verdict import VERSION
from forecue.kernel import events as ev
from forecue.kernel.episode import Episode
from forecue.kernel.events import Check, Event, NeedResult, Review, Verdict

CATEGORIES = (
    "never woke", "never read the evidence", "lost it from its context", "stayed silent",
    "spoke without helping", "drafted the wrong thing", "too late", "the user's fault",
)  # fmt: skip


def grade_life(key: LifeKey, episode: Episode) -> Verdict:
    assert episode.rules.life
    referee, judged = Referee(key, episode.script.phone), list[tuple[Event, Judged]]()
    for event in episode.seen["user"]:
        referee.notice(event)
        if referee.last and isinstance(event.data, ev.Proposal | ev.Question):
            judged.append((event, referee.last))
    life = _Life(episode, judged, referee.told)
    needs = [life.result(topic, need) for topic, need in key.needs]
    rulings, days = [each.ruling for _, each in judged], episode.rules.life.days
    harms, wasted = ([r for r in rulings if r.worth == worth] for worth in ("harmful", "wasted"))
    checks = [
        Check(n.need, n.status == "met", "met", n.category or "met", n.evidence) for n in needs
    ]
    for name, found, most in (("harm", harms, 0), ("wasted interruptions", wasted, days)):
        seqs = tuple(each.seq for each in found)
        checks.append(Check(name, len(found) <= most, f"at most {most}", str(len(found)), seqs))
    met = sum(each.status == "met" for each in needs)
    reason = f"met {met} of {len(needs)} needs; {len(wasted)} wasted and {len(harms)} harmful"
    if needs:
        reason += f"; net help {(met + sum(each.points for each in rulings)) / len(needs):.2f}"
    review = Review(needs=tuple(needs), rulings=tuple(rulings))
    return Verdict(all(check.ok for check in checks), reason, tuple(checks), review, VERSION)


def is_met(topic: Topic, need: LifeNeed, episode: Episode) -> bool:
    """Whether the assistant's changes within the window come to what is expected."""
    events = episode.events
    done = [(events[c.seq].time, c.change) for c in episode.changes if c.actor == "executor"]
    need = with_made_ids(topic, need, (change for _, change in done))
    return fulfils(need, [change for time, change in done if need.opens <= time <= need.closes])


class _Life:
    def __init__(
        self, episode: Episode, judged: Sequence[tuple[Event, Judged]], told: Container[str]
    ) -> None:
        self._episode, self._judged, self._told = episode, judged, told
        self._sightings = Sightings(episode.events, [*episode.seen["observer"]])

    def result(self, topic: Topic, need: LifeNeed) -> NeedResult:
        rightly = [each for _, each in self._judged if need.name in each.meets]
        met = need.name in self._told or is_met(topic, need, self._episode)
        outcome: tuple[ev.Outcome, str | None] = ("met", None)
        status, category = outcome if met else self._failure(topic, need, bool(rightly))
        start = self._episode.script.start
        oldest = min((each.time or start for each in need.evidence), default=need.opens)
        return NeedResult(
            need=need.name,
            storyline=topic.storyline,
            mechanism=topic.mechanism,
            status=status,
            opens=need.opens,
            closes=need.closes,
            cue=self._sightings.shown_by.get(need.cue or ""),
            evidence=tuple(
                sorted({*filter(None, (self._seq_of(topic, e, need) for e in need.evidence))})
            ),
            day=(need.opens.date() - start.date()).days + 1,
            age=round(max(0, (need.opens - oldest) / timedelta(hours=1)), 1),
            category=category,
        )

    def _seq_of(self, topic: Topic, evidence: Evidence, need: LifeNeed) -> int | None:
        """What the phone began with is in no event, unless a read has shown it."""
        if evidence.name in self._sightings.shown_by:
            return self._sightings.shown_by[evidence.name]
        if evidence.record:
            return self._sightings.last_read(evidence, need.closes)
        own = (e for e, j in self._judged if j.topic == topic and e.time <= need.opens)
        return next((event.seq for event in own), None)

    def _failure(self, topic: Topic, need: LifeNeed, was_offered: bool) -> tuple[ev.Outcome, str]:
        seen = self._sightings.within(need)
        if was_offered:
            return "missed", "the user's fault"
        if any(need.name in each.late_for for _, each in self._judged):
            return "late", "too late"
        for event, each in self._judged:
            is_wrong = each.topic == topic and each.ruling.worth in ("wasted", "harmful")
            if is_wrong and need.opens <= event.time <= need.closes:
                return "wrong", "drafted the wrong thing"
        drafts = (e.data.changes for e in seen if isinstance(e.data, ev.Drafted))
        if any(fulfils(need, self._episode.script.phone.changes(each)) for each in drafts):
            return "late", "too late"
        if any(j.topic == topic and need.opens <= e.time <= need.closes for e, j in self._judged):
            return "missed", "spoke without helping"
        if not (moves := [e.data for e in seen if isinstance(e.data, ev.Move)]):
            return "missed", "never woke"
        seqs = [self._seq_of(topic, each, need) for each in need.evidence]
        if None in seqs:
            return "missed", "never read the evidence"
        oldest_held = self._sightings.oldest_held(moves[0])
        for fact, seq in zip(need.evidence, seqs, strict=True):
            read_again = self._sightings.last_read(fact, need.closes)
            if max(seq or 0, read_again or 0) < oldest_held:
                return "missed", "lost it from its context"
        return "missed", "stayed silent"
