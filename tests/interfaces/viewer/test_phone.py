"""Every app, used through the page."""

import re
from functools import cache
from pathlib import Path

import pytest
import yaml
from msgspec import json
from playwright.sync_api import expect

from forecue.apps.email.screens import Mailbox
from forecue.apps.registry import BUILT_IN, load_app
from forecue.apps.toolkit import App, Tap, ui
from forecue.interfaces.viewer.screens import drawn
from forecue.interfaces.viewer.values import as_amount, as_time, is_page
from forecue.kernel.data import kind_name
from forecue.kernel.events import Action, Call, Display, Refusal
from forecue.kernel.json_values import substitute
from forecue.scenarios.catalog import load_file
from tests.interfaces.viewer.kit import act, go
from tests.kit import Play
from tests.sweeps import FULL

STAGE = Path(__file__).with_name("stage.yaml")
TOURS = yaml.load(STAGE.with_name("tours.yaml").read_text(), yaml.CBaseLoader)
TOURED = BUILT_IN if FULL else ("apartments", "food", "contacts", "messaging", "reminders")
"""Between them, these five draw every kind of part and of input."""
NOT_IN_WORDS = re.compile(r"(.*_)?id|parent|page|direction")
"""An id is shown nowhere, a page by the pager, and a direction by the amount's sign."""


@cache
def toured(name):
    """Take an app's tour in the kernel. Return that play, and which screen each action was on."""
    [entry] = load_file(STAGE)
    play, app, used = Play(playable=entry.playable), load_app(name), set()
    ids = {f"${key}": id for key, id in play.ids.items()}

    def tap(tool, args):
        used.add((type(play.episode.shell.stack[-1]) if play.episode.shell.front else None, tool))
        play.tap(tool, **args)
        assert play.events(Refusal) == []

    for [(action, given)] in map(dict.items, TOURS[name]):
        args, shell = substitute(given or {}, ids), play.episode.shell
        if "." not in action:
            tap("phone__back" if action == "back" else f"{name}__{action}", args)
            continue
        if shell.stack != (shell.first_screens[name],):
            for home in [("phone__home", {})] * bool(shell.front):
                tap(*home)
            tap("phone__open_app", {"app": name})
        play.until("user")
        ctx = play.playable.script.context(play.episode.time, "route")
        for each in app.route_of(Call(action.replace(".", "__"), args), play.episode.data, ctx):
            tap(each.tool, each.args)
    play.until("user")
    return play, used


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_tour_leaves_out_no_action_but_turning_a_page(name):
    screens = load_app(name).screens.items()
    every = {(s, c.operation.name) for s, own in screens for c in own if c.action != "turn_page"}
    assert every - toured(name)[1] == set()


@pytest.mark.parametrize("names", [TOURED[n::2] for n in range(2)], ids=" ".join)
def test_every_action_through_the_page_gives_the_same_data_as_by_hand(forecue, view, page, names):
    address = view()
    for name in names:
        take_the_tour(forecue, page, address, name)


def take_the_tour(forecue, page, address, name):
    play, _ = toured(name)
    [started] = forecue.json("play", STAGE, "--assistant", "silent", "--turns", 200)
    go(page, address, f"play/{started['episode']}")
    expect(page.locator("h1")).to_have_text("Turn 1 of 200")
    for action in play.events(Action):
        act(page, action.data.tool, json.decode(json.encode(action.data.args)))
    [state] = forecue.json("state", started["episode"])
    by_hand = {(kind_name(type(each)), each.id): each for each in play.episode.data.records()}
    through_page = {(k, id): r for k, table in state["records"].items() for id, r in table.items()}
    assert through_page == {key: json.decode(json.encode(each)) for key, each in by_hand.items()}
    screen = json.decode(json.encode(play.display))
    assert state["screen"] == screen


def leaves(value, name=""):
    if isinstance(value, dict) and name != "members":
        for key, item in value.items():
            yield from leaves(item, key)
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from leaves(item, name)
    elif value not in (None, True, False, "", "0.00") and not NOT_IN_WORDS.fullmatch(name):
        yield name, str(value)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_screen_of_one_thing_hides_and_cuts_none_of_it(name):
    hidden = set()
    for event in toured(name)[0].events(Display):
        picture = json.encode(drawn(event.data)).decode()
        own = {key: each for key, each in event.data.content.items() if not is_page(each)}
        for field, text in leaves(own) if event.data.app == name else ():
            forms = (json.encode(text).decode()[1:-1], as_time(text), as_amount(text))
            if not any(each.lower() in picture.lower() for each in forms):
                hidden.add((event.data.screen, field))
    assert hidden == set()


def test_a_layout_that_names_an_unknown_action_or_argument_is_refused():
    app = App("toy", records=[])
    app.set_screens({Mailbox: [Tap(Mailbox.search)]})
    for layout, problem in [
        (ui.List("emails", ui.Row("", tap=ui.Button("serch"))), "did you mean 'search'"),
        (ui.Field("search", folded=("snice",)), "unknown argument 'snice'"),
    ]:
        with pytest.raises(TypeError, match=problem):
            app.set_layouts({Mailbox: [layout]})


def test_the_name_of_an_app_in_a_log_is_never_run(tmp_path):
    (code := tmp_path / "app.py").write_text("raise SystemExit")
    assert drawn(Display(f"py:{code}:app", "list", {"note": "Hi"})).parts[0].value == "Hi"
