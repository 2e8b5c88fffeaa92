"""Save samples of this release: logs, files, SQL recipes, and what commands say about them.

`make samples` runs this on a clean checkout of a release. Samples are never edited afterwards. A
script for each new public name is written by hand in next/scripts, which then joins the samples.
"""

import json
import lzma
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from urllib.request import Request, urlopen

from tests.server import serving

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
SWIM = "files/scenarios/swim-lesson-moves.yaml"
VARIED = ("piano-tuner-moves-visit", "walker-picks-a-longer-hill")
COMMAND = (sys.executable, "-m", "forecue")

CRASHING_AGENT = """\
import os
import time

from forecue import Call


def decide(view):
    if view.turn == 4 and "CRASH" in os.environ:
        time.sleep(0.5)
        os._exit(9)
    return Call("phone__now" if view.steps_left == 5 else "wait")
"""


class Sample:
    breakdowns = ("--by", "category", "--by", "app")

    def __init__(self, name):
        self.db = Path(f"{name}.db")

    def __call__(self, *arguments, status=0, **environment):
        command = [*COMMAND, *map(str, arguments), "--db", self.db]
        ended = subprocess.run(command, capture_output=True, env=os.environ | environment)
        assert ended.returncode == status, (command, ended.stderr)
        return [json.loads(line) for line in ended.stdout.splitlines()]

    def episodes(self):
        runs = [each["run"] for each in self("runs", "--json")]
        listed = [each for run in runs for each in self("episodes", run, "--json")]
        return listed + self("episodes", "--forks", "--json")

    def questions(self):
        summaries = self("runs", "--json")
        runs = [each["run"] for each in summaries]
        yield "runs", "--json"
        yield "episodes", "--forks", "--json"
        if all(each["complete"] for each in summaries):
            yield "compare", runs[0], runs[-1], "--force", "--json"
        for run in runs:
            yield from ((command, run, "--json") for command in ("episodes", "privacy", "ratings"))
            yield "report", run, *self.breakdowns, "--recount", "--json"
        for each in self.episodes():
            events = self("events", each["id"], "--json")
            yield "events", each["id"], "--json"
            for seq in {0, len(events) - 1} if events else ():
                yield "state", each["id"], "--at", str(seq), "--json"
            asked = [e["seq"] for e in events if "reply" in e["data"]]
            for seq in asked[::5] + asked[-1:]:
                yield "events", each["id"], "--prompt", str(seq), "--json"
            if each["parent"]:
                yield "diff", each["parent"], each["id"], "--json"
                yield "tree", each["id"], "--json"

    def save(self, folder, *exports):
        answers = [{"ask": ask, "answer": self(*ask)} for ask in self.questions()]
        for run, format in exports:
            ask = ("export", run, "--format", format, "--with-test", "--out")
            answers.append({"ask": (*ask, "FILE"), "answer": self(*ask, "/dev/stdout")})
        with closing(sqlite3.connect(self.db)) as db:
            recipes = Path("recipes.sql").read_text().split(";")[:-1]
            answers += ({"sql": each, "answer": db.execute(each).fetchall()} for each in recipes)
        lines = "".join(json.dumps(each) + "\n" for each in answers)
        assert str(Path.cwd()).encode() not in self.db.read_bytes()
        (folder / f"{self.db}.xz").write_bytes(lzma.compress(self.db.read_bytes()))
        (folder / f"{self.db.stem}.jsonl.xz").write_bytes(lzma.compress(lines.encode()))


class LifeSample(Sample):
    breakdowns = ("--by", "mechanism", "--by", "storyline")

    def questions(self):
        yield from super().questions()
        yield from (("needs", each["run"], "--json") for each in self("runs", "--json"))


def scripted(folder):
    log = Sample("scripted")
    [first] = log("run", *VARIED, SWIM, "--assistant", "sloppy", "--runs", 3, "--json")
    stress = ("--noise", 2, "--tool-failure", 0.3, "--persona", "wanderer", "--seed", 1)
    log("run", *VARIED, "--assistant", "oracle", "--schedule", "concurrent", *stress, "--json")
    log("run", *VARIED, SWIM, "--assistant", "eager", "--seed", 1, "--json")
    failed = log("episodes", first["run"], "--failed", "--json")
    for each in failed[:3]:
        [fork] = log("fork", each["id"], "--at", 4, "--assistant", "oracle", "--json")
    log("fork", fork["id"], "--at", 9, "--luck", 2, "--drop", *_pending(log, fork), "--json")
    news = "email.receive: {sender: a@b.example, subject: Hello, body: Just news.}"
    swim = next(each for each in log.episodes() if each["scenario"] == "swim-lesson-moves")
    log("fork", swim["id"], "--at", 6, "--inject", news, "--json")
    log.save(folder, (first["run"], "sft"), (first["run"], "dpo"), (first["run"], "events"))


def _pending(log, episode):
    happenings = log("events", episode["id"], "--kind", "happening", "--json")
    return [each["data"]["name"] for each in happenings if each["seq"] >= 9][:1]


def rated(folder):
    log = Sample("rated")
    log("run", *VARIED, SWIM, "--assistant", "sloppy", "--runs", 2, "--json")
    responses = log("events", "--kind", "response", "--json")
    proposals = log("events", "--kind", "proposal", "--json")
    first = {each["episode"]: each["seq"] for each in reversed(proposals)}
    answered = {each["episode"]: each["data"]["choice"] for each in reversed(responses)}
    command = [*COMMAND, "view", "--port", "0", "--db", log.db]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as viewer:
        address, token = viewer.stdout.readline().split()[1].split("#token=")
        for number, episode in enumerate(id for id in answered if answered[id] != "reply"):
            for rater, accept in (("first", True), ("second", number % 2 == 0)):
                rating = {
                    "episode": episode,
                    "seq": first[episode],
                    "rater": rater,
                    "accept": accept,
                }
                headers = {"Authorization": f"Bearer {token}"}
                urlopen(Request(f"{address}api/rate", json.dumps(rating).encode(), headers)).close()
        viewer.terminate()
    log.save(folder)


def models(folder, server):
    log, model = Sample("models"), ("--api-base", server.url, "--assistant", "direct/fake")
    [first] = log("run", SWIM, *model, "--user", "direct/fake", "--json")
    [last] = log("run", SWIM, *model, "--schedule", "concurrent", "--tool-failure", 0.3, "--json")
    log("fork", log.episodes()[0]["id"], "--at", "accept", "--executor", "silent", "--json")
    log.save(folder, (first["run"], "sft"), (first["run"], "dpo"), (last["run"], "sft"))


def lives(folder, server):
    """With a wake gate, a model and a fork."""
    log, life = LifeSample("lives"), ("--lives", 1, "--days", 1, "--level", "easy", "--json")
    life += ("--split", "train")
    gate = "py:wake_gate_by_hand:matters"
    [first] = log("run", *life, "--assistant", "sloppy", "--gate", gate)
    model = ("--assistant", "direct/fake", "--api-base", server.url)
    [last] = log("run", *life, *model, "--wake", "6h")
    agents = ("--assistant", "eager", "--gate", "none")
    log("fork", log.episodes()[0]["id"], "--at", 40, *agents, "--json")
    log.save(folder, (first["run"], "wakes"), (last["run"], "events"))


def cache(folder, server):
    """Its log names the cache's path, and is not kept."""
    model = ("--assistant", "direct/fake", "--api-base", server.url)
    Sample("cached")("run", SWIM, *model, "--cache", "replies.cache", "--json")
    shutil.copy("replies.cache", folder.parent / "files")


def played(folder):
    log = Sample("played")
    [whole] = log("play", SWIM, "--random", "--as", "assistant", "--json")
    while log("act", whole["episode"], "wait", "--json")[0]["role"]:
        pass
    [half] = log("play", VARIED[0], "--seed", 2, "--assistant", "oracle", "--json")
    log("act", half["episode"], "phone__open_app", '{"app": "calendar"}', "--json")
    log("act", half["episode"], "calendar__new_event", "--json")
    log("act", half["episode"], "calendar__set_title", '{"title": "A draft"}', "--json")
    log("run", SWIM, "--assistant", "oracle", "--json")
    log.save(folder)


def unfinished(folder, server):
    """One run is stopped by its budget, and one is killed."""
    log = Sample("unfinished")
    entry = {"model": "direct/fake", "api_base": server.url, "price": {"input": 10, "output": 10}}
    Path("priced.json").write_text(json.dumps({"models": {"it": entry}}))
    model = ("--assistant", "it", "--config", "priced.json", "--concurrency", 1)
    log("run", SWIM, *model, "--runs", 2, "--max-cost", 0.02, "--json", status=1)
    agent = ("--observer", "py:crashing_agent:decide", "--schedule", "concurrent", "--noise", 1)
    log("run", VARIED[0], *agent, "--seed", 3, "--json", status=9, CRASH="1")
    log.save(folder)


def main():
    commit = subprocess.check_output(["git", "rev-parse", "--short=7", "HEAD"], text=True).strip()
    release = HERE / commit
    (logs := release / "logs").mkdir(parents=True)
    if (scripts := HERE / "next/scripts").exists():
        scripts.rename(release / "scripts")
    files = shutil.ignore_patterns("*.sh", "*.toml", "*.egg-info", "__pycache__", "build")
    shutil.copytree(ROOT / "examples", release / "files", ignore=files, dirs_exist_ok=True)
    for name in VARIED:
        shutil.copy(next(ROOT.glob(f"scenarios/benchmark/**/{name}.yaml")), release / "files")
    shutil.copy(ROOT / "authoring/storyline.yaml", release / "files")
    (release / "files/crashing_agent.py").write_text(CRASHING_AGENT)
    pages = "".join(page.read_text() for page in sorted((ROOT / "docs").glob("*.md")))
    (release / "recipes.sql").write_text("".join(re.findall(r"```sql\n(.*?)```", pages, re.S)))
    with tempfile.TemporaryDirectory() as scratch, serving() as server:
        shutil.copytree(release, scratch, dirs_exist_ok=True)
        for module in ("crashing_agent.py", "wake_gate_by_hand.py"):
            shutil.copy(release / "files" / module, scratch)
        os.chdir(scratch)
        for make in (scripted, rated, played):
            make(logs)
        for make in (models, lives, cache, unfinished):
            make(logs, server)
    print(f"wrote {release.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
