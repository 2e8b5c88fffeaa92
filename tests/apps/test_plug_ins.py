import os
import shutil
import subprocess
import sys

import pytest

from tests.kit import ROOT, SWIM

EXAMPLE = ROOT / "examples/travel"
SCENARIO = (EXAMPLE / "conference-needs-a-flight.yaml").read_text()
MARKING = "\nopen('loaded', 'w').close()\n"


@pytest.fixture
def own_file(forecue):
    """A scenario, in a folder of its own, that names an app in the file beside it."""
    (forecue.folder / "mine").mkdir()
    forecue.write("mine/travel.py", (EXAMPLE / "forecue_travel.py").read_text() + MARKING)
    return forecue.write("mine/trip.yaml", SCENARIO.replace("travel]", "py:travel.py:app]"))


def finished(process):
    stdout, stderr = process.communicate()
    return process.returncode, stdout + stderr


def test_what_an_app_prints_is_no_result_of_any_command(forecue, own_file):
    noisy = "\napp.timer(lambda data, ctx: print('chatter') or ())\napp.next_due(lambda *_: None)\n"
    forecue.write("mine/travel.py", (EXAMPLE / "forecue_travel.py").read_text() + noisy)
    for command in (("run", own_file), ("replay", "--app", "py:mine/travel.py:app")):
        shown = forecue(*command, "--json")
        assert ("chatter" in shown.stderr, "chatter" in shown.stdout) == (True, False)


def test_an_installed_plug_in_is_found_and_its_log_outlives_it(forecue):
    source, site = shutil.copytree(EXAMPLE, forecue.folder / "source"), forecue.folder / "site"
    options = ("--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--target", site)
    subprocess.run([sys.executable, "-m", "pip", "install", *options, source], check=True)
    installed = {"PYTHONPATH": os.pathsep.join([str(site), *sys.path])}
    scenario = source / "conference-needs-a-flight.yaml"
    assert finished(forecue.process("run", scenario, "--assistant", "oracle", **installed))[0] == 0
    assert finished(forecue.process("replay", **installed))[0] == 0
    [episode] = forecue.json("episodes")
    assert (episode["status"], forecue.json("report")[0]["graded"]) == ("passed", 1)
    assert "travel__book_flight" in forecue("events", episode["id"]).stdout
    assert len(forecue.json("state", episode["id"])[0]["records"]["booking"]) == 1
    assert "Install the package 'forecue-travel'" in forecue.error("replay")


def test_an_app_in_a_file_runs_on_workers_and_forks(forecue, own_file):
    [episode] = forecue.run(own_file, "--assistant", "oracle", "--workers", 2)
    [fork] = forecue.json("fork", episode["id"], "--at", 9)
    assert (episode["status"], fork["digest"]) == ("passed", episode["digest"])


def test_reading_or_replaying_a_log_runs_its_code_only_on_request(forecue, own_file):
    assert finished(forecue.process("run", own_file))[0] == 0
    (mark := forecue.folder / "loaded").unlink()
    [episode] = forecue.json("episodes")
    for command in (["runs"], ["events", episode["id"]], ["state", episode["id"]]):
        forecue(*command)
    assert "name it with --app" in forecue.error("replay")
    export = ("export", "--format", "sft", "--status", "failed", "--out", "chats.jsonl")
    assert "wrote chats.jsonl" in forecue(*export).stderr
    assert not mark.exists()
    assert forecue.json("replay", "--app", "py:mine/travel.py:app")[0]["ok"]
    assert mark.exists()


def test_an_app_may_be_a_class(forecue):
    source = """
from forecue.apps.toolkit import App, Screen
class Face(Screen, frozen=True): ...
class Clock(App):
    def __init__(self):
        super().__init__("clock", records=[])
        self.set_screens({Face: []})
"""
    [app] = forecue.json("apps", f"py:{forecue.write('clock_app.py', source)}:Clock")
    assert (app["name"], app["screens"]) == ("clock", ["face"])


def test_two_apps_may_not_give_one_name_to_different_records(forecue, own_file):
    file = own_file.parent / "travel.py"
    file.write_text(file.read_text().replace("Booking", "Note"))
    assert "two apps have a record named Note" in forecue.error("run", own_file)


def test_background_data_fills_every_app_and_is_the_same_for_a_twin(forecue):
    text = SWIM.read_text().replace("background: 0", "background: 7")
    one, twin = forecue.json("scenarios", "show", forecue.write("full.yaml", text))
    records = one["resolved"]["records"]
    assert (len(records["email"]), len(records["calendar_event"])) == (7, 8)
    assert twin["resolved"]["records"]["email"] == records["email"]
