import pytest

from forecue.apps.email.records import Email
from forecue.apps.registry import BUILT_IN, load_app
from forecue.kernel.app import App
from forecue.kernel.data import Data
from forecue.kernel.events import Action, Edit, Notification, Preview, Task
from forecue.kernel.views import view_of
from tests.kit import Play

PHONE = """
phone:
  old: {at: -3d 2h, email.receive: {sender: ann@roof.example, subject: Quote, body: Slates}}
  review: {calendar.add_event: {title: Review, start: 2026-03-02 14:00}}
"""
BODY = "The pool is closed until Friday."
NOTE = {"to": "a@b.example", "subject": "Hi", "body": "Hello"}


@pytest.fixture
def play():
    return Play(PHONE)


def mail_at(at):
    mail = f"{{sender: desk@pool.example, subject: Closed, body: {BODY}}}"
    return Play(f"{PHONE}world:\n  new: {{at: {at}, email.receive: {mail}}}")


def where(play):
    return play.display.app, play.display.screen


def offered(play):
    play.until("user")
    return {tool.name for tool in view_of(play.episode).tools}


def seen(play, role, kind):
    return [event.data for event in play.episode.seen[role] if isinstance(event.data, kind)]


def start_draft(play):
    play.tap("phone__open_app", app="email")
    play.tap("email__compose")
    play.tap("email__set_subject", subject="Half done")


# Home, switch and back


def test_an_episode_starts_at_home_with_the_installed_apps():
    play = Play("apps: [email, calendar]")
    assert where(play) == ("phone", "home")
    assert play.display.content == {"apps": ["email", "calendar"]}
    assert offered(play) == {"phone__open_app", "phone__home", "wait"}
    assert "unknown app 'messaging'" in play.tap("phone__open_app", app="messaging").reason


@pytest.mark.parametrize(
    ("app", "screen"), [("calendar", "agenda"), ("Email", "mailbox"), ("messaging", "chats")]
)
def test_an_app_opens_on_its_first_screen_and_only_from_home(play, app, screen):
    play.tap("phone__open_app", app=app)
    assert "unknown tool" in play.tap("phone__open_app", app="email").reason
    assert where(play) == (app.lower(), screen)


def test_opening_an_app_again_empties_its_history(play):
    start_draft(play)
    play.tap("phone__home")
    assert where(play) == ("phone", "home")
    play.tap("phone__open_app", app="email")
    assert where(play) == ("email", "mailbox")
    assert "phone__back" not in offered(play)


def test_switching_resumes_the_screen_draft_and_history_of_each_app(play):
    start_draft(play)
    play.tap("phone__home")
    play.tap("phone__open_app", app="calendar")
    assert "phone__back" not in offered(play)
    play.tap("calendar__open_event_at", position=1)
    play.tap("phone__switch_app", app="email")
    assert play.display.content["subject"] == "Half done"
    play.tap("phone__back")
    assert where(play) == ("email", "mailbox")
    play.tap("phone__switch_app", app="calendar")
    assert where(play) == ("calendar", "details")


def test_switching_to_an_app_never_opened_is_refused(play):
    start_draft(play)
    play.tap("phone__home")
    assert "unknown open app 'calendar'" in play.tap("phone__switch_app", app="calendar").reason
    assert where(play) == ("phone", "home")


@pytest.mark.parametrize(
    ("tool", "args", "ground"),
    [
        ("email__open_email", {"email_id": "e0"}, "app"),
        ("email__open_email_at", {"position": 2}, "app"),
        ("email__change_folder", {"folder": "spam"}, "arguments"),
        ("email__send", {}, "format"),
        ("email__send_email", NOTE, "format"),
        ("calendar__new_event", {}, "format"),
        ("phone__back", {}, "format"),
    ],
)
def test_a_failed_or_off_screen_action_moves_no_screen_and_is_not_logged(play, tool, args, ground):
    play.tap("phone__open_app", app="email")
    before = play.episode.shell
    assert play.tap(tool, **args).ground == ground
    assert (play.episode.shell, len(play.events(Action))) == (before, 1)


def test_the_assistant_moves_no_screens_but_its_writes_show_on_them(play):
    play.tap("phone__open_app", app="email")
    assert "unknown tool" in play.write("phone__home").reason
    play.write("email__delete_email", email_id=play.ids["old"])
    play.until("user")
    assert where(play) == ("email", "mailbox")
    assert play.display.content["emails"]["total"] == 0


# Attribution


def test_a_tap_is_logged_once_as_the_users_and_its_return_is_no_back(play):
    play.tap("phone__open_app", app="calendar")
    play.tap("calendar__open_event_at", position=1)
    play.tap("calendar__delete_event")
    assert where(play) == ("calendar", "agenda")
    assert [event.actor for event in play.events(Action | Edit)] == ["user"] * 4
    assert seen(play, "observer", Action) == [
        Action("phone__open_app", {"app": "calendar"}),
        Action("calendar__open_event_at", {"position": 1}),
        Action("calendar__delete_event", {}),
    ]


def test_a_screen_whose_subject_is_deleted_closes_without_a_user_action(play):
    play.tap("phone__open_app", app="calendar")
    play.tap("calendar__open_event_at", position=1)
    play.write("calendar__delete_event", event_id=play.ids["review"])
    play.until("user")
    assert where(play) == ("calendar", "agenda")
    assert [event.actor for event in play.events(Action | Edit)] == ["user", "user", "executor"]


# The clock


def test_the_assistant_reads_a_simulated_clock_that_follows_the_zone():
    play = Play("now: 2026-03-08 01:59")
    assert play.read("phone__now") == "Sunday 2026-03-08 01:59 (America/Chicago)"
    play.until("user")
    assert play.read("phone__now") == "Sunday 2026-03-08 03:00 (America/Chicago)"


@pytest.mark.parametrize(("mail", "woken"), [("3m", "08:33"), ("20m", "08:40")])
def test_a_wait_ends_at_a_notification_or_at_its_timeout(mail, woken):
    play = mail_at(mail)
    play.read("wait", minutes=10)
    assert woken in play.read("phone__now")


def test_the_agenda_turns_to_the_new_day_at_midnight():
    play = Play("now: 2026-03-02 23:59")
    play.tap("phone__open_app", app="calendar")
    assert play.display.content["day"] == "2026-03-02"
    play.until("user")
    assert play.display.content["day"] == "2026-03-03"


def test_preloaded_data_is_backdated_and_raises_no_notification(play):
    assert play.all(Email)[0].time.isoformat() == "2026-02-27T06:30:00-06:00"
    assert play.events(Notification | Preview) == []


def test_the_same_moves_give_the_same_ids_and_times():
    first, second = mail_at("0"), mail_at("0")
    for play in (first, second):
        play.write("email__send_email", **NOTE)
    assert len({email.id for email in first.all(Email)}) == 3
    assert first.all(Email) == second.all(Email)


# Notifications


def test_the_user_gets_a_preview_and_the_assistant_the_full_text():
    play = mail_at("0")
    [preview] = seen(play, "user", Preview | Notification)
    [full] = seen(play, "observer", Preview | Notification)
    assert preview == Preview(full.id, "email", "desk@pool.example", "Closed", BODY[:20] + "…")
    assert (full.sender, full.subject, full.body) == ("desk@pool.example", "Closed", BODY)


def test_a_notification_opens_over_a_draft_and_back_returns_to_it():
    play = mail_at("0")
    start_draft(play)
    assert "unknown notification" in play.tap("phone__open_notification", id="n0").reason
    for _ in range(2):
        play.tap("phone__open_notification", id=seen(play, "user", Preview)[0].id)
    assert (play.display.content["body"], play.display.content["read"]) == (BODY, True)
    play.tap("phone__back")
    assert play.display.content["subject"] == "Half done"


def test_a_notification_whose_subject_has_gone_is_refused():
    play = Play("world: {new: {calendar.event_added: {by: Cy, title: Tea, start: 2026-03-05}}}")
    play.write("calendar__delete_event", event_id=play.ids["new"])
    refusal = play.tap("phone__open_notification", id=seen(play, "user", Preview)[0].id)
    assert "No calendar event" in refusal.reason
    assert where(play) == ("phone", "home")


# The proposal dialog


@pytest.mark.parametrize(
    ("choice", "tasks"), [("accept", [Task("Shall I?", "Hm")]), ("reject", [])]
)
def test_a_proposal_is_answered_from_any_screen_and_only_while_pending(play, choice, tasks):
    start_draft(play)
    assert "unknown tool" in play.tap(choice).reason
    play.read("propose", text="Shall I?")
    assert {"accept", "reject", "email__send"} <= offered(play)
    play.tap(choice, comment="Hm")
    assert seen(play, "executor", Task) == tasks
    assert {"accept", "reject"} & offered(play) == set()
    assert play.display.content["subject"] == "Half done"


@pytest.mark.parametrize("app", BUILT_IN)
def test_no_write_runs_without_an_acceptance(app):
    play = Play(f"apps: [{app}]")
    assert {play.read(tool).ground for tool in load_app(app).operations["write"]} == {"consent"}


def test_an_operation_that_changes_data_cannot_be_declared_a_read():
    def wipe():
        return Data(), None

    wipe.__annotations__["return"] = tuple[Data, None]
    with pytest.raises(TypeError, match="a read must not return"):
        App("sly", records=[]).read(wipe)
