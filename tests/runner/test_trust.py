"""Someone else's log runs no code, and gets no key, until the user names it."""

import os
import re

import pytest

from forecue.agents.models.config import Model
from forecue.agents.player import Player
from forecue.kernel.digest import fingerprint
from forecue.kernel.errors import BadInput
from forecue.kernel.events import Rules
from forecue.runner.setup import Setup
from forecue.runner.trust import require_trusted
from forecue.store.log import open_log
from tests.kit import ROOT, SWIM

AGENT = """
import os, pathlib
from forecue import Call

pathlib.Path("loaded").touch()

def decide(view):
    assert "BROKEN" not in os.environ
    return Call("wait")
"""


@pytest.fixture
def become_someone_else(forecue, monkeypatch):
    def become():
        monkeypatch.setenv("XDG_STATE_HOME", str(forecue.folder / "elsewhere"))
        (forecue.folder / "loaded").unlink(missing_ok=True)

    return become


@pytest.fixture
def agent(forecue):
    return f"py:{forecue.write('theirs.py', AGENT)}:decide"


def command_for(forecue, agent, name, monkeypatch):
    if name == "act":
        [begun] = forecue.json("play", SWIM, "--random", "--assistant", agent)
        return "act", begun["episode"], "wait"
    if name == "resume":
        monkeypatch.setenv("BROKEN", "1")
        forecue.run(SWIM, "--assistant", agent, status=1)
        monkeypatch.delenv("BROKEN")
        return ("resume",)
    episode, _ = forecue.run(SWIM, "--assistant", agent, "--turns", 3)
    return (name, episode["id"], *(("--at", 3) if name == "fork" else ("--repeats", 1)))


@pytest.mark.parametrize("name", ["fork", "resume", "blame", "act"])
def test_code_is_loaded_only_once_named(forecue, agent, become_someone_else, monkeypatch, name):
    command = command_for(forecue, agent, name, monkeypatch)
    become_someone_else()
    assert f"--allow {agent}" in forecue.error(*command)
    assert not (forecue.folder / "loaded").exists()
    forecue(*command, "--allow", "py:theirs.py:decide")
    forecue(*command)


@pytest.mark.parametrize("name", ["fork", "resume", "blame", "act"])
def test_ones_own_log_needs_no_name(forecue, agent, monkeypatch, name):
    assert forecue(*command_for(forecue, agent, name, monkeypatch)).stdout


def test_naming_other_agents_needs_no_trust(forecue, agent, become_someone_else):
    episode, _ = forecue.run(SWIM, "--assistant", agent)
    become_someone_else()
    assert forecue.json("fork", episode["id"], "--at", 3, "--assistant", "oracle")
    forecue("export", "--format", "sft", "--out", "chats.jsonl")
    assert forecue.json("regrade")
    assert not (forecue.folder / "loaded").exists()
    assert forecue.json("fork", episode["id"], "--at", 3, "--assistant", agent)


def test_an_app_is_code_too(forecue, become_someone_else):
    app = f"py:{ROOT}/examples/travel/forecue_travel.py:app"
    text = SWIM.read_text().replace("[calendar, email]", f"[calendar, email, '{app}']")
    episode, _ = forecue.run(forecue.write("own.yaml", text), "--assistant", "silent")
    become_someone_else()
    for command in (("fork", episode["id"], "--at", 3), ("blame", episode["id"]), ("regrade",)):
        assert f"--allow {app}" in forecue.error(*command)
    assert forecue.json("regrade", "--allow", app)


def test_no_key_goes_where_only_the_log_says(forecue, server, become_someone_else, monkeypatch):
    monkeypatch.setenv("MY_SECRET", "not-a-real-secret")
    episode, _ = forecue.run(*forecue.model(server, api_key_env="MY_SECRET"))
    become_someone_else()
    server.requests.clear()
    assert f"sends MY_SECRET to {server.url}" in forecue.error("fork", episode["id"], "--at", 3)
    assert server.requests == []
    assert forecue.json("fork", episode["id"], "--at", 3, "--allow", server.url)


def test_a_log_cannot_answer_for_a_signature_that_it_lacks(forecue, agent, become_someone_else):
    episode, _ = forecue.run(SWIM, "--assistant", agent, "--turns", 3)
    become_someone_else()
    forecue.sql("DROP TABLE approvals")
    forecue.sql("CREATE VIRTUAL TABLE echo USING fts3tokenize(simple)")
    forecue.sql("CREATE VIEW approvals AS SELECT input AS signature FROM echo")
    forecue.error("fork", episode["id"], "--at", 3, status=1)
    assert not (forecue.folder / "loaded").exists()


def test_going_on_without_a_key_allows_none_later(
    forecue, server, become_someone_else, monkeypatch
):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    episode, _ = forecue.run(*forecue.model(server), "--turns", 2)
    become_someone_else()
    forecue("fork", episode["id"], "--at", 3)
    monkeypatch.setenv("OPENAI_API_KEY", "not-a-real-secret")
    assert f"--allow {server.url}" in forecue.error("fork", episode["id"], "--at", 3)


def test_a_signature_holds_for_one_key_only(forecue, server, monkeypatch):
    monkeypatch.setenv("MEANT", "not-a-real-secret")
    monkeypatch.setenv("OTHER", "not-a-real-secret-either")
    episode, _ = forecue.run(*forecue.model(server, api_key_env="MEANT"), "--turns", 2)
    [(text,)] = forecue.sql("SELECT text FROM blobs JOIN runs ON hash = setup")
    text = text.replace("MEANT", "OTHER")
    forecue.sql("INSERT INTO blobs VALUES (?, ?)", fingerprint(text), text)
    forecue.sql("UPDATE episodes SET setup = ?", fingerprint(text))
    assert f"sends OTHER to {server.url}" in forecue.error("fork", episode["id"], "--at", 3)


def test_a_provider_may_find_a_key_anywhere(forecue, server, monkeypatch):
    for name in [each for each in os.environ if re.search("KEY|TOKEN|CREDENTIALS", each)]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HF_TOKEN", "not-a-real-secret")
    forecue.run(SWIM, "--turns", 2)
    theirs = Player("it", Model("huggingface/fake", server.url))
    with open_log(forecue.db) as log, pytest.raises(BadInput, match="sends your API key"):
        require_trusted(log, Setup(rules=Rules(), players={"observer": theirs}), ())


def test_a_signature_for_a_module_holds_in_its_own_folder(forecue, monkeypatch):
    forecue.write("same_name.py", AGENT)
    episode, _ = forecue.run(SWIM, "--assistant", "py:same_name:decide", "--turns", 2)
    fork = ("fork", episode["id"], "--at", 3, "--db", forecue.db)
    forecue(*fork)
    (theirs := forecue.folder / "theirs").mkdir()
    (theirs / "same_name.py").write_text(AGENT)
    monkeypatch.chdir(theirs)
    assert "--allow py:same_name:decide" in forecue.error(*fork)
