"""Play the moves of a trace again as an episode of ours, and log it beside PARE's verdict."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
from anyio.to_thread import run_sync
from msgspec import Struct
from msgspec.structs import replace

from forecue.agents.external import external
from forecue.agents.factory import open_agents
from forecue.agents.meter import Meter
from forecue.agents.player import Player
from forecue.authoring.pare.importing import Task
from forecue.authoring.pare.moves import RecordedMove, models_in, moves_in, turn_of, turns_in
from forecue.authoring.pare.reenact_moves import NeedsAnotherTurn, TrialRun
from forecue.authoring.pare.reenact_timing import retimed
from forecue.authoring.pare.trace import Event
from forecue.kernel.digest import fingerprint
from forecue.kernel.episode import ForkChanges
from forecue.kernel.errors import Broken, clip
from forecue.kernel.events import Move, Role, Rules
from forecue.kernel.step import begin
from forecue.replay.recording import Recording
from forecue.runner.driver import Driver, Job
from forecue.runner.setup import Setup
from forecue.scenarios.playable import PlayableScenario
from forecue.store.file import format_of
from forecue.store.ids import rising
from forecue.store.log import Log, read
from forecue.store.rows import NO_COUNTERPART, PARE_TRACE, PARE_VERDICT, EpisodeRow, Note, Status
from forecue.store.runs import NewRun, record_experiment
from forecue.store.starts import as_blob
from forecue.store.writer import open_writer

_VERDICTS = {"Valid": "passed", "Invalid": "failed"}


class Reenactment(Struct, frozen=True):
    episode: str
    run: str | None
    status: Status
    verdict_reason: str | None
    pare_verdict: str | None
    no_counterpart: tuple[str, ...]


class _Play(NamedTuple):
    playable: PlayableScenario
    setup: Setup
    seed: int
    moves: Sequence[Move]
    marks: Sequence[Note]


async def reenact(db: Path, task: Task) -> Reenactment:
    """A trace that the log holds is only looked up. Raises `BadInput` if it shows no moves."""
    trace = task.trace
    content = msgspec.json.encode((trace.metadata, trace.completed_events)).decode()
    source = f"{trace.name}, {fingerprint(content)[:12]}"
    exists = await run_sync(format_of, db)
    if not (id := await read(db, lambda log: log.noted(PARE_TRACE, source)) if exists else None):
        models = models_in(trace)
        players = {role: Player(external(f"pare/{model}")) for role, model in models.items()}
        name = f"pare-{models['observer']}"
        rules = Rules(max(turns_in(trace), Rules().turns))  # one that ended early joins the rest
        setup = Setup(rules=rules, players=players, name=name)
        notes = [Note(0, PARE_TRACE, source)]
        if verdict := _VERDICTS.get(trace.verdict or ""):
            notes.append(Note(0, PARE_VERDICT, verdict))
        id = await _record(db, setup, _worked_out(task, setup), notes)
    return await read(db, lambda log: _as_logged(log, id))


def _worked_out(task: Task, setup: Setup) -> _Play:
    """An added turn moves later world events, so the play begins again with each."""
    trace, translation, scenario = task
    moves, names = moves_in(trace), translation.world_names
    turns = [[move for move in moves if move.turn == n + 1] for n in range(turns_in(trace))]
    news = [each for each in trace.completed_events if each.event_type == "ENV"]
    landed = {names[each.event_id]: turn_of(each) for each in news if each.event_id in names}
    never = tuple(each.name for each in scenario.world if each.name not in landed)
    forks = (ForkChanges(0, drop=never),) if never else ()
    steps = _most_steps(turns, "observer"), _most_steps(turns, "executor")
    rules, added, ids = Rules(len(turns), *steps), list[int](), translation.phone.ids
    seed = trace.metadata.definition.run_number or 0
    while True:
        playable, translation.phone.ids = retimed(scenario, landed, added), dict(ids)
        longer = replace(rules, turns=len(turns) + len(added))
        trial = TrialRun(begin(playable.script, longer, seed, forks), scenario, translation)
        try:
            for number, own in enumerate(turns, 1):
                trial.marks += (
                    Note(trial.episode.events.length, NO_COUNTERPART, _lost(each))
                    for each in news
                    if turn_of(each) == number and each.event_id not in names
                )
                trial.play_turn(own, 1 + added.count(number))
        except NeedsAnotherTurn:
            added.append(number)
        else:
            own_setup = replace(setup, rules=longer, forks=forks)
            return _Play(playable, own_setup, seed, trial.moves, trial.marks)


def _lost(news: Event) -> str:
    what = f"turn {turn_of(news)}, the world's {clip(news.function, 80)}"
    return f"{what}: it is no world event of the imported scenario"


def _most_steps(turns: Sequence[Sequence[RecordedMove]], role: Role) -> int:
    return max(Rules().steps(role), *(sum(move.role == role for move in own) for own in turns))


async def _record(db: Path, shared: Setup, play: _Play, notes: Sequence[Note]) -> str:
    """The run's set-up is `shared`. An episode's own may have other turns and steps."""
    playable, (hash, text), own = play.playable, as_blob(shared), as_blob(play.setup)
    blobs = dict([(hash, text), own, (playable.script.fingerprint, playable.text)])
    [(run, block)] = await record_experiment(db, [NewRun(hash, blobs, purpose=hash)], "{}")
    hashes, moves = (playable.script.fingerprint, own[0]), iter(play.moves)
    row = EpisodeRow(next(rising(block, 1)), run, *playable.scenario.identity, play.seed, *hashes)
    async with open_agents(shared.players, external=True) as agents, open_writer(db) as writer:
        writer.add("episodes", [row])
        driver = Driver(Job(Recording(row, playable.text)), play.setup, agents, writer, Meter())
        if ended := await driver.run(playable, next_move=lambda _: next(moves)):
            writer.add("notes", [(row.id, *note) for note in (*notes, *play.marks)])
    if not ended:
        raise Broken(f"its re-enactment broke. See `forecue events {row.id}`.")
    return row.id


def _as_logged(log: Log, id: str) -> Reenactment:
    (row, outcome), notes = log.episode(id), log.notes(id)
    verdict = next((text for _, topic, text in notes if topic == PARE_VERDICT), None)
    marks = tuple(text for _, topic, text in notes if topic == NO_COUNTERPART)
    return Reenactment(id, row.run, outcome.status, outcome.reason, verdict, marks)
