import asyncio
import json
import threading

from playwright.sync_api import expect

from tests.interfaces.viewer.kit import HOSTILE, assert_usable, go, press
from tests.kit import JARGON, SWIM
from tests.server import competent, role_of


def assert_plain(page):
    """Apart from the ids of episodes and runs, nothing that is in sight is jargon."""
    parts = page.locator(".scroll, .check, .words, .change, .outline, a.said")
    assert [text for text in parts.all_inner_texts() if JARGON.search(text)] == []


def open_fork(page, *sections):
    press(page, "Fork from here")
    for each in sections:
        page.get_by_text(each, exact=True).click()


def submit_fork(page, forecue, button="Fork"):
    """Return the fork, once its page has come."""
    press(page, button)
    expect(page.locator("dialog")).to_have_count(0)
    [*_, (id,)] = forecue.sql("SELECT id FROM episodes ORDER BY rowid")
    return next(each for each in forecue.json("tree", id) if each["id"] == id)


def test_from_a_failure_to_its_cause_and_a_fix(forecue, server, view, page):
    def on_the_wrong_day(request):
        said = json.dumps(competent(request) | {"content": HOSTILE, "reasoning": 'A "b"\nc'})
        return json.loads(said.replace("2026-05-08", "2026-05-09"))

    server.policy = on_the_wrong_day
    text = SWIM.read_text().replace("Swimming this week", HOSTILE).replace("The pool", HOSTILE)
    model = ("direct/fake", "--api-base", server.url)
    failed, _ = forecue.run(forecue.write("x.yaml", text), "--assistant", *model)
    go(page, address := view("--allow", *model), f"episode/{failed['id']}")
    expect(page.locator(".check.failed")).to_contain_text("event “Swimming lesson” changed")
    expect(page.locator("ins").first).to_have_text("2026-05-09 17:00")
    assert_plain(page)

    page.get_by_text("Prompt and reply").click()
    for said in (HOSTILE, "calendar__edit_event", "start: 2026-05-09 17:00", 'A "b"\nc'):
        expect(page.locator(".reply")).to_contain_text(said)
    expect(page.locator(".tools .call")).to_have_count(len(server.of("executor")[0]["tools"]))
    for part in (".story", ".scroll"):
        expect(page.locator(part)).to_contain_text(HOSTILE)
    expect(page.locator("main img, main script")).to_have_count(0)
    assert_usable(page)

    open_fork(page, "Another move", "Another prompt")  # from the wrong edit, where the page opens
    page.get_by_label("Make another call").check()
    expect(page.locator("dialog option:checked", has_text="Swimming lesson")).to_have_count(1)
    page.get_by_label("start (optional)").fill("2026-05-08 17:00")
    page.get_by_label("whose").select_option("executor")
    page.get_by_label("instructions").fill("Be brief.")
    assert submit_fork(page, forecue)["status"] == "passed"
    assert "Be brief." in server.of("executor")[-1]["messages"][0]["content"]
    page.get_by_role("link", name="Compare").click()
    sides = page.locator(".facing > .card")
    expect(sides).to_contain_text([f"Parentx {failed['id']}", "Fork"])
    expect(page.locator("del", has_text="2026-05-09 17:00")).to_have_count(1)
    assert_plain(page)
    assert_usable(page)

    go(page, address, f"episode/{failed['id']}")
    press(page, "Blame")
    press(page, "Find it")
    press(page, "Spend it")
    expect(page.locator(".findings")).to_contain_text("executor: finish “Moved.”")
    assert_usable(page)
    assert submit_fork(page, forecue, "Fork at this move")["status"] == "passed"


def test_every_what_if_of_an_episode_that_a_person_played(forecue, view, page):
    forecue.write("swim.yaml", SWIM.read_text().partition("twins:")[0])
    [seen] = forecue.json("play", "swim.yaml", "--assistant", "silent")
    while seen["role"]:
        [seen] = forecue.json("act", seen["episode"], "wait")
    played = {"id": seen["episode"]}
    go(page, address := view(), f"episode/{played['id']}")
    press(page, "Blame")
    press(page, "Find it")
    assert submit_fork(page, forecue, "Fork at this move")["status"] == "passed"

    go(page, address, f"episode/{played['id']}?at=0")
    page.get_by_label("Event", exact=True).press("]")
    page.reload()
    expect(page.locator(".card > h2", has_text="time passes")).to_be_visible()
    open_fork(page, "Another move", "Another world", "Fresh luck")
    page.get_by_label("Propose in other words").check()
    page.get_by_label("Swimming this week").check()
    press(page, "Add an event")
    page.get_by_label("what happens").select_option("email: receive")
    for label, value in (("sender", "a@b.example"), ("subject", "Hello"), ("body", "There")):
        page.locator(".added").get_by_label(label).fill(value)
    page.get_by_label("branches").fill("2")
    for words, problem in ((" ", "is blank"), ("x" * 2001, "2,001 characters")):
        page.locator("[name=propose]").fill(words)
        press(page, "Fork")
        expect(page.locator("dialog").get_by_role("alert")).to_contain_text(problem)
        expect(page.locator("[name=propose]")).to_have_value(words)
    assert_usable(page)
    page.locator("[name=propose]").fill("Tea?")
    fork = submit_fork(page, forecue)
    assert [each["data"]["text"] for each in forecue.events(fork, "proposal")] == ["Tea?"]
    assert [each["data"]["subject"] for each in forecue.events(fork, "notification")] == ["Hello"]
    expect(page.locator("td", has_text="luck 2")).to_have_count(1)

    flaky, _ = forecue.run(SWIM, "--assistant", "oracle", "--tool-failure", 0.9)
    seq = forecue.events(flaky, "refusal")[0]["seq"]
    go(page, address, f"episode/{flaky['id']}?at={seq}")
    open_fork(page, "Another move")
    page.get_by_label("Let its failed calls work").check()
    assert forecue.events(submit_fork(page, forecue))[seq]["kind"] == "result"

    # What is not touched in a call goes back as it came.
    seq = next(e["seq"] for e in forecue.events(flaky, "move") if e["actor"] == "executor")
    args = {"title": "Two\nlines", "attendees": ["Reed, Ann"], "start": "2026-05-08 17:00"}
    do = ("--do", f"calendar.add_event {json.dumps(args)}")
    [first] = forecue.json("fork", flaky["id"], "--at", seq, *do)
    go(page, address, f"episode/{first['id']}?at={seq}")
    open_fork(page, "Another move")
    page.get_by_label("Make another call").check()
    page.get_by_label("end (optional)").fill(end := "2026-05-08 18:00")
    [call] = forecue.events(submit_fork(page, forecue))[seq]["data"]["calls"]
    assert call["args"] == args | {"end": end}


def test_a_life_is_shown_a_day_at_a_time_and_blamed_by_need(forecue, view, page):
    [life] = forecue.run("--lives", 1, "--days", 2, "--level", "easy", "--assistant", "sloppy")
    events = forecue.events(life)
    second_day = [each["seq"] for each in events if each["turn"] == 2]
    go(page, view(), f"episode/{life['id']}")
    page.wait_for_url("**/life/*")
    page.goto(f"{page.url.replace('/life/', '/episode/')}?at={second_day[0] - 1}")
    expect(page.locator(".days")).to_contain_text("Day 1 of 2")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".days")).to_contain_text("Day 2 of 2")
    expect(page.locator(".mark")).to_have_count(len(second_day))
    page.keyboard.press("End")
    expect(page.locator(".scroll")).to_contain_text("puts a draft in the tray")
    assert_plain(page)

    *_, need = (each for each in events[-1]["data"]["review"]["needs"] if each["category"])
    page.keyboard.press("b")
    page.locator("[name=need]").select_option(need["need"])
    press(page, "Find it")
    fork = submit_fork(page, forecue, "Fork at this move")
    needs = forecue.events(fork, "verdict")[0]["data"]["review"]["needs"]
    assert [each["status"] for each in needs if each["need"] == need["need"]] == ["met"]


def test_a_live_episode_keeps_the_readers_place(forecue, server, view, page):
    waiting, go_on = threading.Event(), threading.Event()

    async def held_up(request):
        if role_of(request) == "executor":
            waiting.set()
            await asyncio.to_thread(go_on.wait, 60)
        return competent(request)

    server.policy = held_up
    forecue.write("swim.yaml", SWIM.read_text().partition("twins:")[0])
    with forecue.process("run", "swim.yaml", *forecue.model(server)[1:]):
        try:
            assert waiting.wait(60)
            [(id,)] = forecue.sql("SELECT id FROM episodes")
            page.clock.install()
            go(page, view(), f"episode/{id}?at=3")
            page.get_by_text("JSON", exact=True).click()
            open_fork(page, "Another prompt")
            page.get_by_label("instructions").fill("Half a thou")
        finally:
            go_on.set()
    page.clock.fast_forward(2000)
    expect(page.locator("h1 .pill")).to_have_text("passed")
    expect(page.get_by_label("instructions")).to_be_focused()
    expect(page.get_by_label("instructions")).to_have_value("Half a thou")
    expect(page.locator(".card:has(> details[open]) > h2")).to_contain_text("Event 3 ")
