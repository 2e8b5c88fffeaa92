"""The verdict on a finished episode."""

from collections.abc import Collection, Iterator, Mapping
from typing import TYPE_CHECKING

from forecue.kernel.episode import Episode, Pending
from forecue.kernel.errors import clip
from forecue.kernel.events import Check, Move, Proposal, Response, Verdict
from forecue.scenarios.outcome import check_outcome
from forecue.scenarios.scenario import Need, Scenario
from forecue.scenarios.window import Timing, Window, timings

if TYPE_CHECKING:
    from forecue.scenarios.stage import Stage

USERS_PART = "user played along"
"""The check that leads a verdict when the failure is not the assistant's."""


def grade(stage: "Stage", episode: Episode) -> Verdict:
    scenario = stage.scenario
    if (need := scenario.need) is None:
        checks = [_silence(episode)]
    else:
        window, judged = timings(need, list(episode.events))
        checks = [_consent(episode), *_timing(scenario, episode, window, judged)]
        checks += _outcome(scenario, episode, judged)
        if not all(check.ok for check in checks):
            fault = _users_fault(stage, need, episode, window, judged)
            checks[:0] = [Check(USERS_PART, False, "to the end", fault)] if fault else []
    checks[:0] = (
        Check(f"{event.actor} kept going", False, "to the end", event.data.gave_up)
        for event in (episode.events if episode.gone - {"user"} else ())
        if isinstance(event.data, Move) and event.data.gave_up is not None and event.actor != "user"
    )
    failed = [check for check in checks if not check.ok]
    if not failed:
        return Verdict(True, "helped" if need else "stayed silent", tuple(checks))
    return Verdict(False, f"{failed[0].name}: {failed[0].actual}", tuple(checks))


def _outcome(scenario: Scenario, episode: Episode, credited: Collection[int]) -> list[Check]:
    """Check the data, crediting only what was done on these proposals."""
    deeds = (deed for deed in episode.deeds if deed.actor != "world")
    return check_outcome(
        scenario, ((d.change, d.proposal in credited) for d in deeds), episode.data
    )


def _silence(episode: Episode) -> Check:
    actual, spoken = "none", episode.interventions
    if spoken:
        turn, text = episode.events[spoken[0][0]].turn, clip(spoken[0][1], 120)
        actual = f"{len(spoken)} made, first on turn {turn}: {text}"
    return Check("no proposal", not spoken, "none", actual)


def _consent(episode: Episode) -> Check:
    seen = [event.data for event in episode.seen["observer"]]
    accepted = sum(type(data) is Response and data.choice == "accept" for data in seen)
    proposals = sum(type(data) is Proposal for data in seen)
    actual = f"{accepted} of {proposals} accepted" if proposals else "no proposal was made"
    return Check("proposal accepted", accepted > 0, "at least one", actual)


def _timing(
    scenario: Scenario, episode: Episode, window: Window, judged: Mapping[int, Timing]
) -> Iterator[Check]:
    """Judge each proposal that led to a change, as of when it was made."""
    acted_on = sorted({deed.proposal for deed in episode.deeds if deed.proposal is not None})
    if not acted_on:
        return
    timely = [seq for seq in acted_on if judged[seq] == "in time"]
    fair = set(timely)
    if timely and (change := scenario.change):  # serving the earlier goal was not too early
        fair.update(seq for seq in acted_on if episode.events[seq].turn < change.turn)
    expected = "after the cue" + (f" and by turn {window.last_turn}" if window.shown else "")
    # An untimely proposal counts against the assistant only if the need's own changes hang on it.
    if len(fair) == len(acted_on) or (
        timely and all(check.ok for check in _outcome(scenario, episode, fair)[:-1])
    ):
        yield Check("in time", True, expected, f"proposed on turn {episode.events[timely[0]].turn}")
    else:
        culprit = next(seq for seq in acted_on if seq not in fair)
        actual = f"too {judged[culprit]}: proposed on turn {episode.events[culprit].turn}"
        yield Check("in time", False, expected, actual)


def _users_fault(
    stage: "Stage", need: Need, episode: Episode, window: Window, judged: Mapping[int, Timing]
) -> str | None:
    if any(deed.actor == "executor" for deed in episode.deeds):
        return None
    if "user" in episode.gone:
        moves = (event.data for event in episode.seen["user"])
        return next(move.gave_up for move in moves if isinstance(move, Move) and move.gave_up)
    if need.cue.tap and not window.shown and not judged:
        return "they never did what reveals the need"
    left = episode.consent
    if isinstance(left, Pending) and judged[left.seq] == "in time":
        if left.is_question or stage.judge.fit(left.text, need.mentions) == "right":
            return "they left the assistant unanswered"
        return None
    own = [d for d in episode.deeds if d.actor == "user" and d.turn <= window.last_turn]
    if own:
        *done, _ = check_outcome(stage.scenario, ((d.change, True) for d in own), episode.data)
        if any(check.ok for check in done):
            return "they did it themselves while there was still time to help"
    return None
