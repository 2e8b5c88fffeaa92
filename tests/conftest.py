import gc
import inspect
import json
import os
import sqlite3
import subprocess
import sys
import traceback
from contextlib import closing
from functools import cache

import msgspec
import pytest
import typer.testing
from hypothesis import settings
from typer.testing import CliRunner

from forecue.cli import app
from forecue.scenarios.lives.composer import compose
from tests.kit import SWIM
from tests.server import serving

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")
gc.set_threshold(50_000, 20)  # rarer than Python's default
typer.testing._get_command = cache(typer.testing._get_command)  # else rebuilt for every call
_LIVES = {}


def pytest_runtest_logfinish():
    """What has outlived a test, such as litellm, is never searched for garbage again."""
    gc.collect()
    gc.freeze()


def _composed_once(written, phone, seed):
    """Many tests' commands play the same life. Other processes still compose their own."""
    key = msgspec.json.encode(written), seed
    if key not in _LIVES:
        _LIVES[key] = compose(written, phone, seed)
    return _LIVES[key]


class Forecue:
    """The command line, with a log in the test's own folder."""

    def __init__(self, folder):
        self.folder, self.db = folder, folder / "forecue.db"

    def __call__(self, *arguments, status=0):
        result = CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    def json(self, *arguments, status=0):
        lines = self(*arguments, "--json", status=status).stdout.split("\n")[:-1]
        return [json.loads(line) for line in lines]

    def error(self, *arguments, status=2):
        return self(*arguments, status=status).stderr

    def run(self, *arguments, status=0):
        """Run, and return the run's episodes."""
        [summary] = self.json("run", *arguments, status=status)
        return self.json("episodes", summary["run"])

    def digests(self, *arguments):
        return [episode["digest"] for episode in self.run(*arguments)]

    def events(self, episode, kind=None):
        return self.json("events", episode["id"], *(["--kind", kind] if kind else []))

    def process(self, *arguments, ulimit="-c 0", **environment):
        command = ["sh", "-c", f'ulimit {ulimit}; exec "$@"', "sh", sys.executable, "-m", "forecue"]
        command += map(str, arguments)
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, env=os.environ | environment, text=True, **pipes)

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.db)) as db, db:
            return db.execute(statement, values).fetchall()

    def write(self, name, text):
        (path := self.folder / name).write_text(text)
        return path

    def model(self, server, model="direct/fake", **settings):
        """Return the arguments that run the swimming example, and its twin, against a server."""
        entry = {"model": model, "api_base": server.url, "backoff": 0} | settings
        if model.startswith(("hosted_vllm/", "openai/")):  # test_shortcut.py takes the other way
            entry.setdefault("client", "litellm")
        config = self.write("models.json", json.dumps({"models": {"it": entry}}))
        return (SWIM, "--assistant", "it", "--config", config)


@pytest.fixture(autouse=True, scope="session")
def _own_key(tmp_path_factory):
    """The key that signs what a user has named stays out of the real home."""
    os.environ["XDG_STATE_HOME"] = str(tmp_path_factory.mktemp("state"))


@pytest.fixture(autouse=True)
def _no_sqlite_on_the_event_loop(monkeypatch):
    """In every test, the product's own coroutines leave SQLite to threads."""
    blocked, connect = [], sqlite3.connect

    def watched(*arguments, **options):
        frames = (frame for frame, _ in traceback.walk_stack(sys._getframe()))
        coroutine = next((f for f in frames if f.f_code.co_flags & inspect.CO_COROUTINE), None)
        if coroutine and coroutine.f_globals["__name__"].startswith("forecue."):
            blocked.append(coroutine.f_code.co_qualname)
        return connect(*arguments, **options)

    monkeypatch.setattr(sqlite3, "connect", watched)
    yield
    assert blocked == []


@pytest.fixture
def forecue(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("forecue.scenarios.lives.composer.compose", _composed_once)
    for name in list(os.environ):
        if name.endswith(("_API_KEY", "_AUTH_TOKEN")):
            monkeypatch.delenv(name)
    return Forecue(tmp_path)


@pytest.fixture
def server():
    with serving() as running:
        yield running


@pytest.fixture(params=["direct/fake", "hosted_vllm/fake", "openai/fake"])
def client(request, forecue, monkeypatch):
    """A model's name, for each way in which a request can travel."""
    if request.param.startswith("openai/"):
        monkeypatch.setenv("OPENAI_API_KEY", "sk-not-a-real-key")
    return request.param
