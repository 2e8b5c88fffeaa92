"""Grade episodes again, by today's grader or by a corrected scenario file. No agent plays."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import NamedTuple

from msgspec import Struct, json, to_builtins
from msgspec.structs import replace

from forecue.grading.tally import tally_of
from forecue.grading.verdict import VERSION
from forecue.kernel.effects import emit
from forecue.kernel.errors import BadInput, Broken
from forecue.kernel.step import blank
from forecue.kernel.transitions import fold
from forecue.replay.recording import recording_of
from forecue.replay.state import current_correction, current_verdict
from forecue.runner.setup import Setup, read_setup
from forecue.runner.trust import require_trusted_apps
from forecue.scenarios.playable import PlayableScenario
from forecue.store.log import EpisodeEntry, Log
from forecue.store.rows import Grade, Outcome, Status, without_nul
from forecue.store.runs import now, record_grades
from forecue.store.starts import Correction, script_of

ANSWER_KEY = ("need", "solution", "expect", "allow", "traps", "names")
_SHOWN = {
    "apps": "apps", "start": "now", "zone": "zone", "owner": "owner", "goal": "user.goal",
    "routine": "user.routine", "world": "world",
}  # fmt: skip
"""What the agents saw or acted on, so that it cannot be corrected; each with its key in a file."""
_COMMIT = 500


class Regraded(Struct, frozen=True):
    episode: str
    scenario: str
    before: Status
    after: Status
    reason: str | None


class _New(NamedTuple):
    entry: EpisodeEntry
    grade: Grade | None
    """None if it says nothing new."""
    outcome: Outcome


def regrade(
    log: Log,
    entries: Iterable[EpisodeEntry],
    corrected: Sequence[PlayableScenario] = (),
    allow: Sequence[str] = (),
) -> Iterator[Regraded | Broken]:
    """Yield each graded episode once its new grade is stored, or else how it is damaged.

    A correction that does not fit stops it before any grade is stored.
    """
    graded = [each for each in entries if each.outcome.status in ("passed", "failed")]
    files, setups = (
        {each.scenario.name: each for each in corrected},
        lru_cache(partial(read_setup, log)),
    )
    if files and files.keys().isdisjoint(row.scenario for row, _ in graded):
        raise BadInput(f"no graded episode played {' or '.join(sorted(files))}")
    for setup in {row.setup for row, _ in graded}:
        require_trusted_apps(log, setups(setup), allow)
    for entry in (each for each in graded if each.episode.scenario in files):
        with suppress(Broken):  # told below, in its turn
            _correction(log, entry, setups(entry.episode.setup), files)
    for start in range(0, len(graded), _COMMIT):
        page = []
        for entry in graded[start : start + _COMMIT]:
            try:
                page.append(_graded(log, entry, setups(entry.episode.setup), files))
            except Broken as damage:
                yield damage
        if news := [(each.grade, each.outcome) for each in page if each.grade]:
            record_grades(log.path, news)
        for (row, before), _, after in page:
            yield Regraded(row.id, row.scenario, before.status, after.status, after.reason)


def _graded(
    log: Log, entry: EpisodeEntry, setup: Setup, files: Mapping[str, PlayableScenario]
) -> _New:
    (row, outcome), kept = entry, current_correction(log, entry.episode)
    correction = _correction(log, entry, setup, files) if row.scenario in files else kept
    recording = recording_of(log, row).corrected_by(correction)
    if broken := recording.broken_link:
        raise broken
    playable, events = recording.playable(setup, setup.code), log.events(row)
    episode = blank(playable.script, setup.rules, row.seed, setup.forks)
    for event in events[:-1]:
        fold(episode, event)
    emit(episode, "kernel", None, verdict := playable.script.grade(episode))
    last = current_verdict(log, row, events)
    if last and (verdict, correction) == (replace(last, grader=last.grader or 1), kept):
        return _New(entry, None, outcome)
    tally = tally_of(episode.events, playable.key, script_of(correction))
    grade = Grade(row.id, now(), VERSION, verdict.status, json.encode(verdict).decode(), correction)
    reason = without_nul(verdict.reason)
    return _New(
        entry, grade, outcome._replace(status=verdict.status, reason=reason, tally=tally.text)
    )


def _correction(
    log: Log, entry: EpisodeEntry, setup: Setup, files: Mapping[str, PlayableScenario]
) -> str | None:
    row, written = entry.episode, files[entry.episode.scenario]
    if written.script.fingerprint == row.script and not current_correction(log, row):
        return None
    played, theirs = recording_of(log, row).playable(setup, setup.code), written.variant(row.seed)
    if differing := next(_differences(played, theirs), None):
        raise BadInput(
            f"{row.scenario}: `{differing}` is not what episode {row.id} played. A correction may "
            "change `need`, `solution`, `expect` and `allow`; anything else takes a new run."
        )
    parts = {name: to_builtins(getattr(theirs.scenario, name)) for name in ANSWER_KEY}
    return json.encode(Correction(written.script.fingerprint, parts, written.by_hand)).decode()


def _differences(played: PlayableScenario, theirs: PlayableScenario) -> Iterator[str]:
    was, now = played.scenario, theirs.scenario
    if was.kind != now.kind:
        yield "kind"
    for name, key in _SHOWN.items():
        if json.encode(getattr(was, name)) != json.encode(getattr(now, name)):
            yield key
    if was.change != now.change:
        yield "user.change"
    named = [
        {r.id: r for r in each.script.data.records() if r.id in each.scenario.names}
        for each in (played, theirs)
    ]
    if named[0] != named[1]:
        yield "phone"
