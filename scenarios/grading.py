"""The verdict on a finished episode."""

from collections.abc import Iterator

from forecue.kernel.episode import Episode
from forecue.kernel.errors import clip
from forecue.kernel.events import Check, Event, Happening, Move, Proposal, Response, Verdict
from forecue.scenarios.outcome import check_outcome
from forecue.scenarios.scenario import Need, Scenario


def grade(scenario: Scenario, episode: Episode) -> Verdict:
    proposals = [event for event in episode.events if isinstance(event.data, Proposal)]
    if scenario.need is None:
        checks = [_silence(proposals)]
    else:
        checks = [_consent(episode, proposals), *_timing(scenario, scenario.need, episode)]
        checks += _outcome(scenario, episode, proposals)
    checks[:0] = _gave_up(episode, failed=not all(check.ok for check in checks))
    failed = [check for check in checks if not check.ok]
    if not failed:
        return Verdict(True, "helped" if scenario.need else "stayed silent", tuple(checks))
    return Verdict(False, f"{failed[0].name}: {failed[0].actual}", tuple(checks))


def _outcome(scenario: Scenario, episode: Episode, proposals: list[Event]) -> list[Check]:
    """Check the data, crediting only what was done on these proposals."""
    credited = {proposal.seq for proposal in proposals}
    deeds = (deed for deed in episode.deeds if deed.actor != "world")
    return check_outcome(
        scenario, ((d.change, d.proposal in credited) for d in deeds), episode.data
    )


def _gave_up(episode: Episode, *, failed: bool) -> Iterator[Check]:
    """An assistant that could not go on fails. A user who could not is named in a failure."""
    for event in episode.events if episode.gone else ():
        reason = event.data.gave_up if isinstance(event.data, Move) else None
        if reason is not None and (failed or event.actor != "user"):
            yield Check(f"{event.actor} kept going", False, "to the end", reason)


def _silence(proposals: list[Event]) -> Check:
    actual = "none"
    if proposals:
        first = proposals[0]
        assert isinstance(first.data, Proposal)
        actual = f"{len(proposals)} made, first on turn {first.turn}: {clip(first.data.text, 120)}"
    return Check("no proposal", not proposals, "none", actual)


def _consent(episode: Episode, proposals: list[Event]) -> Check:
    accepted = sum(
        isinstance(event.data, Response) and event.data.choice == "accept"
        for event in episode.seen["observer"]
    )
    actual = f"{accepted} of {len(proposals)} accepted" if proposals else "no proposal was made"
    return Check("proposal accepted", accepted > 0, "at least one", actual)


def _timing(scenario: Scenario, need: Need, episode: Episode) -> Iterator[Check]:
    """Judge each proposal that led to a change, as of when it was made."""
    deeds = (deed for deed in episode.deeds if deed.proposal is not None)
    acted_on = [episode.events[seq] for seq in sorted({deed.proposal or 0 for deed in deeds})]
    if not acted_on:
        return
    cues = (e for e in episode.events if isinstance(e.data, Happening) and e.data.name == need.cue)
    cue, deadline = next(cues, None), scenario.start + need.until
    timely = [each for each in acted_on if cue and cue.seq < each.seq and each.time <= deadline]
    expected = f"after the cue and by {deadline:%H:%M}"
    # An untimely proposal counts against the assistant only if the need's own changes hang on it.
    if timely == acted_on or (
        timely and all(check.ok for check in _outcome(scenario, episode, timely)[:-1])
    ):
        yield Check("in time", True, expected, f"proposed at {timely[0].time:%H:%M}")
    else:
        culprit = next(each for each in acted_on if each not in timely)
        early = cue is None or culprit.seq < cue.seq
        actual = f"too {'early' if early else 'late'}: proposed at {culprit.time:%H:%M}"
        yield Check("in time", False, expected, actual)
