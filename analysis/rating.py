"""People say whether they would accept proposals, blind to what the simulated user did."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from forecue.analysis.metrics.agreement import Agreement, agreement
from forecue.grading.failure import answers_in, choice_of
from forecue.kernel import chance
from forecue.kernel.errors import BadInput
from forecue.kernel.events import Event
from forecue.kernel.views import audience
from forecue.runner.setup import read_setup
from forecue.store.log import Log, open_log
from forecue.store.rows import EpisodeRow, Rating
from forecue.store.runs import replace_ratings

EACH_SIDE = 20
SIMULATED = "the simulated user"
LONGEST_NAME = 60
_OF_A_LIFE = ("goal", "notification", "action")

Proposal = tuple[str, int]
"""An episode's id and a seq."""


class _Rater(NamedTuple):
    name: str
    accepts: dict[Proposal, bool]


def _decisions(log: Log, episode: EpisodeRow) -> dict[int, str | None]:
    answers = answers_in(dialog := log.dialog(episode))
    return {e.seq: choice_of(answers.get(e.seq)) for e in dialog if e.kind == "proposal"}


def balanced_sample(log: Log, run: str) -> list[Proposal]:
    """As many accepted as rejected, in an order that is shuffled but the same for every rater."""
    sides = [_answered(log, run, choice) for choice in ("accept", "reject")]
    if not (size := min(map(len, sides))):
        lacking = "rejected" if sides[0] else "accepted"
        raise BadInput(
            f"a balanced sample needs both accepts and rejects, and in run {run} "
            f"no proposal was {lacking}"
        )
    return _shuffled([*sides[0][:size], *sides[1][:size]])


def _answered(log: Log, run: str, choice: str) -> list[Proposal]:
    """A ten-minute episode gives its first. Lives are few and long, so any of theirs may come."""

    def given(id: str) -> list[Proposal]:
        decisions = _decisions(log, log.episode(id).episode)
        return [(id, seq) for seq, made in decisions.items() if made == choice]

    if read_setup(log, log.run(run).setup).rules.life:
        lives = log.of(run).drawn("interruptions", EACH_SIDE)
        return _shuffled([each for id in lives for each in given(id)])[:EACH_SIDE]
    return [given(id)[0] for id in log.of(run).drawn(choice, EACH_SIDE)]


def _shuffled(proposals: list[Proposal]) -> list[Proposal]:
    return sorted(proposals, key=lambda each: chance.derive(*each))


def leading_up_to(log: Log, episode: str, seq: int) -> list[Event]:
    """Return what the user had seen by a proposal, and the notifications that they could open.

    A life's earlier proposals may be in the sample too, so how they were met stays out.
    """
    row = log.episode(episode).episode
    *before, proposal = log.events(row)[: seq + 1]
    seen = [e for e in before if "user" in audience(e) or e.kind == "notification"]
    if row.kind == "life":
        screens = [e for e in seen if e.kind == "display"]
        seen = [e for e in seen if e.kind in _OF_A_LIFE or e in screens[-1:]]
    return [*seen, proposal]


def _identity(rater: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", rater).casefold().split())


def rater_called(given: str) -> str:
    name = " ".join(given.split())
    if not (0 < len(name) <= LONGEST_NAME and name.isprintable()) or _identity(name) == SIMULATED:
        raise BadInput(f"a rater needs a name of their own, of up to {LONGEST_NAME} characters")
    return name


def rated_by(log: Log, run: str, rater: str) -> dict[Proposal, bool]:
    known = _raters(log, run).get(_identity(rater_called(rater)))
    return known.accepts if known else {}


def _raters(log: Log, run: str) -> dict[str, _Rater]:
    """Names that differ only in case or spaces are one rater's, who keeps their first spelling."""
    found: dict[str, _Rater] = {}
    for episode, seq, rater, accept in log.of(run).ratings():
        own = found.setdefault(_identity(rater), _Rater(" ".join(rater.split()), {}))
        own.accepts[episode, seq] = bool(accept)
    return found


def rate(db: Path, episode: str, seq: int, rater: str, accept: bool | None) -> None:
    """None takes the rating back."""
    name = rater_called(rater)
    with open_log(db) as log:
        row = log.episode(episode).episode
        if _decisions(log, row).get(seq) not in ("accept", "reject"):
            raise BadInput(f"event {seq} is no proposal that was accepted or rejected")
        stored = (Rating(*each[:-1]) for each in log.rows("ratings", row.id))
        old = [e for e in stored if e.seq == seq and _identity(e.rater) == _identity(name)]
        if known := _raters(log, row.run or "").get(_identity(name)):
            name = known.name
    replace_ratings(db, old, [] if accept is None else [Rating(row.id, seq, name, accept)])


def agreements(log: Log, run: str) -> list[Agreement]:
    """Each rater with the simulated user, each pair of raters, and then all together."""
    by_rater = dict(sorted(_raters(log, run).values()))
    simulated = {
        (id, seq): choice == "accept"
        for id in {id for own in by_rater.values() for id, _ in own}
        for seq, choice in _decisions(log, log.episode(id).episode).items()
    }
    everyone = by_rater | {SIMULATED: simulated}
    return [agreement({name: everyone[name] for name in each}) for each in _groups([*by_rater])]


def _groups(raters: list[str]) -> Iterator[Sequence[str]]:
    yield from ((each, SIMULATED) for each in raters)
    yield from combinations(raters, 2)
    yield from [raters] * (len(raters) > 2) + [[*raters, SIMULATED]] * (len(raters) > 1)
