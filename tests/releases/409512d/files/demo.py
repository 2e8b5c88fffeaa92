"""Score the baselines, fork a failed episode into a pass, and live a day. No model is needed."""

import os
import shlex
import shutil
import sys
import tempfile
import textwrap
from pathlib import Path

import forecue

BASELINES = {
    "oracle": "reads the answer key",
    "sloppy": "reads it, and errs on purpose",
    "heuristic": "follows a few rules",
    "eager": "always offers help",
    "silent": "never does",
}
SCENARIO = "overseas-bowlers-flat-for-the-budget"
WIDTH = min(shutil.get_terminal_size().columns, 100)


def say(heading, text):
    bold = f"\033[1m{heading}\033[0m" if sys.stdout.isatty() else heading
    print(f"\n{bold}\n{textwrap.fill(text, WIDTH)}\n", flush=True)


def tell(lines):
    for line in lines:
        text = f"  {line.label:18}{line.text}"
        print(textwrap.fill(text, WIDTH, subsequent_indent=" " * 20, break_on_hyphens=False))


def main(db):
    say(
        "1. The baselines",
        "Five built-in assistants each watch a simulated user through 50 scenarios. Success is "
        "how often the phone ends up as the user needed it. Restraint is how often the "
        "assistant keeps quiet when no help is needed.",
    )
    runs = forecue.run(split="ablation", assistant=[*BASELINES], db=db)
    print(f"  {'assistant':42}{'success':>8}{'restraint':>11}")
    for (name, about), run in zip(BASELINES.items(), runs, strict=True):
        success, restraint = (run.metrics[each].value for each in ("success", "restraint"))
        print(f"  {name:11}{about:31}{success:8.0%}{restraint:11.0%}")

    say("2. A failure", "One of the sloppy assistant's episodes, as the log recorded it.")
    with forecue.open_log(db) as log:
        failures = log.episodes(runs[[*BASELINES].index("sloppy")].run, failed=True)
        failed = next(each for each in failures if each.scenario == SCENARIO)
        tell(story := log.story(failed.id))

    say(
        "3. The move that lost it",
        "forecue hands the episode to the oracle at one move after another. Before this move the "
        "oracle can still win, and after it no longer: it answers the wrong email, and what is "
        "sent stays sent.",
    )
    [blame] = forecue.blame(failed.id, db=db)
    tell(line for line in story if line.seq == blame.seq)

    say("4. The fork that passes", "The same episode up to that move, where the oracle takes over.")
    [fork] = forecue.fork(failed.id, at=blame.seq, assistant="oracle", db=db)
    with forecue.open_log(db) as log:
        tell(line for line in log.story(fork.id) if line.seq >= blame.seq)

    say(
        "5. A day in a life",
        "Real needs are rare. Of all that comes in on one day, here is what the oracle acts on. "
        "Net help is 1 for meeting every need, 0 for silence, and less for wasted interruptions.",
    )
    names = ("oracle", "silent", "eager")
    lives = forecue.run(lives=1, days=1, assistant=[*names], db=db)
    with forecue.open_log(db) as log:
        life = next(log.episodes(lives[0].run))
        events, story = log.events(life.id), log.story(life.id)
    for need in events[-1].data.review.needs:
        print(f"  {need.opens:%H:%M}, a need of the kind “{need.mechanism}”")
        tell(line for line in story if line.seq in need.evidence and line.label == "Comes in")
        ruling = next(each for each in events[-1].data.review.rulings if need.need in each.why)
        tell(line for line in story if line.seq == ruling.seq and line.label != "It is")
    print(f"\n  {sum(event.kind == 'notification' for event in events)} notifications came in all.")
    for name, run in zip(names, lives, strict=True):
        print(f"  {name:11}net help {run.metrics['net_help'].value:6.2f}")

    command = os.path.relpath(Path(sys.executable).with_name("forecue"))
    print(f"\nTo see it all in a browser: {shlex.join([command, 'view', '--db', str(db)])}")


if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else tempfile.mkdtemp(), "demo.db"))
