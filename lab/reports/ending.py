"""What `run` and `resume` say at the end: the report, and how to go on if work is left."""

import shlex
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from rich.text import Text

from forecue.lab.metrics.summary import summarise
from forecue.lab.reports.runs import report
from forecue.lab.reports.terminal import plain, show, show_json
from forecue.lab.runner.run import Ending
from forecue.store.file import LogError
from forecue.store.log import Log, open_log


def show_ending(ending: Ending, db: Path, *, as_json: bool) -> bool:
    """Return whether every episode was graded."""
    complete, troubles = False, []
    try:
        with open_log(db) as log:
            summary = summarise(log, log.run(ending.run))
            complete = summary.graded == summary.episodes
            show_json([summary]) if as_json else show(*report(summary))
            troubles = list(_errors(log, ending.run)) if summary.errors else []
    except LogError:
        if not ending.halted:  # on a full disk the way to resume matters more than the report
            raise
    if ending.halted:
        troubles.append(plain("stopped: ", "bold red") + plain(ending.halted.message))
    if not complete:
        show(*troubles, plain(f"To go on: {_resume_command(ending, db)}"), stderr=True)
    return complete


def _errors(log: Log, run: str) -> Iterator[Text]:
    """Give each of the commonest reasons once."""
    reasons, example = Counter[str | None](), dict[str | None, str]()
    for episode, outcome in log.episodes(run):
        if outcome.status == "error":
            reasons[outcome.reason] += 1
            example.setdefault(outcome.reason, episode.id)
    for reason, count in reasons.most_common(3):
        yield plain(f"{count} in error, such as {example[reason]}: {reason}", "red")


def _resume_command(ending: Ending, db: Path) -> str:
    words = ["forecue", "resume", ending.run, "--db", str(db)]
    if ending.pace.scheduler:
        words += ["--scheduler", ending.pace.scheduler]
    if ending.halted and ending.halted.why == "budget":
        words += ["--max-cost", "HIGHER"]
    return shlex.join(words)
