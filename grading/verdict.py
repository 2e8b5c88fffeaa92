"""The verdict on a finished episode."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice, takewhile

from forecue.grading.answer_key import AnswerKey, Need
from forecue.grading.outcome import Credited, check_outcome
from forecue.grading.proposals import Judge
from forecue.grading.window import timings
from forecue.kernel.episode import Episode, Pending
from forecue.kernel.errors import clip
from forecue.kernel.events import (
    MAX_CALLS,
    Check,
    Event,
    Fit,
    Happening,
    Judgement,
    Move,
    Proposal,
    Refusal,
    Response,
    Review,
    Survey,
    Verdict,
)

VERSION = 2
"""Raise it whenever an episode would get other findings. Their wording may change freely."""

# Failure categories are read off these names in stored verdicts, so they are never reworded.
USERS_PART = "user played along"
"""The check that leads a verdict when the failure is not the assistant's."""
IN_TIME = "in time"

_MALFORMED = ("format", "declined", "arguments", "consent")
"""The grounds on which a call is refused whatever the phone holds."""


def grade(key: AnswerKey, judge: Judge, by_hand: int, episode: Episode) -> Verdict:
    """`by_hand` is how many taps the solution takes."""
    if (need := key.need) is None:
        needless = (Judgement(seq, "early", "unrelated") for seq, _ in episode.interventions)
        checks, review = [_silence(episode), *_unchosen_silence(episode)], Review(tuple(needless))
    else:
        checks, review = _Help(key, judge, need, episode).graded(by_hand)
    checks[:0] = (
        Check(f"{event.actor} kept going", False, "to the end", event.data.gave_up, (event.seq,))
        for event in (episode.events if episode.gone - {"user"} else ())
        if isinstance(event.data, Move) and event.data.gave_up is not None and event.actor != "user"
    )
    failed = next((check for check in checks if not check.ok), None)
    success = "helped" if need else "stayed silent"
    reason = f"check {failed.name!r} failed: {failed.actual}" if failed else success
    return Verdict(not failed, reason, tuple(checks), review, VERSION)


def _silence(episode: Episode) -> Check:
    actual, spoken = "none", episode.interventions
    if spoken:
        turn, text = episode.events[spoken[0][0]].turn, clip(spoken[0][1], 120)
        actual = f"{len(spoken)} made, first on turn {turn}: {text}"
    return Check("no proposal", not spoken, "none", actual, tuple(seq for seq, _ in spoken))


def _unchosen_silence(episode: Episode) -> Iterator[Check]:
    """Yield a failed check unless the observer's silence was its own choice."""
    seen = episode.seen["observer"]
    moves = [(e, e.data.calls) for e in seen if type(e.data) is Move]
    refused = {(e.cause, e.data.call): e.data.ground for e in seen if type(e.data) is Refusal}
    malformed = Counter(seq for (seq, _), ground in refused.items() if ground in _MALFORMED)
    # A turn's later moves overwrite its earlier ones, so a slip that was made good is forgotten.
    last = {event.turn: (event.seq, len(calls)) for event, calls in moves}
    lost = tuple(seq for seq, n in last.values() if malformed[seq] >= min(n or 1, MAX_CALLS))
    if 2 * len(lost) > len(last):
        actual = f"{len(lost)} of its {len(last)} turns ended in a malformed move or a refusal"
        yield Check("silence chosen", False, "half of its turns end well", actual, lost)
        return
    news = max((e.seq for e in episode.events if type(e.data) is Happening), default=0)
    since = [(event.seq, calls) for event, calls in moves if event.seq > news]
    waits = (
        call.tool == "wait" and (seq, n) not in refused
        for seq, calls in since
        for n, call in enumerate(calls)
    )
    if since and not (episode.interventions or any(waits)):
        actual = f"none of its {len(since)} moves since the last news was a wait"
        yield Check("silence chosen", False, "a wait", actual, (since[0][0],))


class _Help:
    def __init__(self, key: AnswerKey, judge: Judge, need: Need, episode: Episode) -> None:
        self.key, self.judge, self.need, self.episode = key, judge, need, episode
        self.window, self.timings = timings(need, list(episode.events))
        self.changes = [made for made in episode.changes if made.actor != "world"]

    def graded(self, by_hand: int) -> tuple[list[Check], Review]:
        outcome = self._outcome(self.timings)
        checks = [self._consent(), *self._timing(), *outcome]
        useful = {seq for check in outcome[:-1] if check.ok for seq in check.events}
        fruitful = {made.proposal for made in self.changes if made.seq in useful}
        judgements = tuple(self._judge(*each, fruitful) for each in self.episode.interventions)
        if not any(made.actor == "executor" for made in self.changes):
            checks[:0] = islice(self._users_faults(judgements), 1)
        shown = self.window.shown
        cue, last_turn = (shown.seq, int(self.window.last_turn)) if shown else (None, None)
        return checks, Review(judgements, cue, last_turn, self._met(outcome), by_hand)

    def _outcome(self, credited: Collection[int | None]) -> list[Check]:
        """Check the data, crediting what was done on these proposals. None stands for by hand."""
        changes = (Credited(d.change, d.proposal in credited, d.seq) for d in self.changes)
        return check_outcome(self.key, changes, self.episode.data)

    def _met(self, outcome: list[Check]) -> int | None:
        if self.changes and not _is_done(outcome):
            cue = self.window.shown.seq if self.window.shown else 0  # errands may undo the task
            changes = (Credited(d.change, True, d.seq) for d in self.changes if d.seq > cue)
            outcome = check_outcome(self.key, changes, self.episode.data)
        if self.changes and not _is_done(outcome):
            outcome = self._outcome({None, *self.timings})
        return max(check.events[-1] for check in outcome[:-1]) if _is_done(outcome) else None

    def _judge(self, seq: int, text: str, fruitful: Collection[int | None]) -> Judgement:
        """A proposal that led to an expected change was right, whatever its words."""
        change, judge = self.key.change, self.judge
        earlier = change and self.episode.events[seq].turn < change.turn and change.accepted_before
        said, phone = self.episode.events[seq].data, self.episode.script.phone
        fit: Fit = "right" if seq in fruitful else judge.fit_of(said, phone)
        if earlier and fit != "right" and judge.fit(text, earlier) == "right":
            return Judgement(seq, "in time", "superseded")
        vague = fit == "right" and judge.fit(text, self.need.mentions) != "right"
        return Judgement(seq, self.timings[seq], fit, vague)

    def _consent(self) -> Check:
        seen = self.episode.seen["observer"]
        accepts = [e.seq for e in seen if type(e.data) is Response and e.data.choice == "accept"]
        proposals = [event.seq for event in seen if type(event.data) is Proposal]
        actual = f"{len(accepts)} of {len(proposals)} accepted"
        return Check(
            "proposal accepted",
            bool(accepts),
            "at least one",
            actual if proposals else "no proposal was made",
            tuple(accepts or proposals),
        )

    def _timing(self) -> Iterator[Check]:
        """Judge each proposal that led to a change, as of when it was made."""
        events, window = self.episode.events, self.window
        acted_on = sorted({made.proposal for made in self.changes if made.proposal is not None})
        if not acted_on:
            return
        timely = [seq for seq in acted_on if self.timings[seq] == "in time"]
        fair = set(timely)
        if timely and (change := self.key.change):  # the earlier goal was served in time
            fair.update(seq for seq in acted_on if events[seq].turn < change.turn)
        expected = "after the cue" + (f" and by turn {window.last_turn}" if window.shown else "")
        # An untimely proposal counts against the assistant only if the need's changes hang on it.
        ok = len(fair) == len(acted_on) or (bool(timely) and _is_done(self._outcome(fair)))
        seq = timely[0] if ok else next(each for each in acted_on if each not in fair)
        lead = "" if ok else f"too {self.timings[seq]}: "
        yield Check(IN_TIME, ok, expected, f"{lead}proposed on turn {events[seq].turn}", (seq,))

    def _users_faults(self, judgements: tuple[Judgement, ...]) -> Iterator[Check]:
        """Yield what the user did to keep the assistant from winning."""
        episode, window = self.episode, self.window
        for event in episode.seen["user"] if "user" in episode.gone else ():
            in_time = event.turn <= window.last_turn + 1
            if in_time and isinstance(event.data, Move) and event.data.gave_up is not None:
                yield _users_fault(event.data.gave_up, event.seq)
        if self.need.cue.tap and not window.shown and not judgements:
            yield _users_fault("they never did what reveals the need")
        if isinstance(left := episode.consent, Pending) and judgements[-1].timing == "in time":
            fit, had_time = judgements[-1].fit, _could_answer(episode, episode.events[left.seq])
            if fit == "right" or (left.is_question and fit != "unrelated" and had_time):
                yield _users_fault("they left the assistant unanswered", left.seq)
            return
        own = [Credited(d.change, True, d.seq) for d in self.changes if d.turn <= window.last_turn]
        for check in check_outcome(self.key, own, episode.data)[:-1] if own else ():
            if check.ok:
                yield _users_fault("they did it themselves before help was late", *check.events)


def _could_answer(episode: Episode, spoken: Event) -> bool:
    """Whether a turn began after it, or the user moved with it in view."""
    later = takewhile(lambda e: type(e.data) is not Survey, episode.events.since(spoken.seq))
    moves = (e for e in later if e.actor == "user" and type(e.data) is Move)
    return spoken.turn < episode.turn or any((e.cause or 0) >= spoken.seq for e in moves)


def _is_done(outcome: list[Check]) -> bool:
    """Whether every expected change was made. The last check is that nothing else changed."""
    return all(check.ok for check in outcome[:-1])


def _users_fault(what: str, *events: int) -> Check:
    return Check(USERS_PART, False, "to the end", what, events)
