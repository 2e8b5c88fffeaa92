import pytest

from forecue.apps.email.records import Email
from forecue.apps.toolkit import Attachment, File
from forecue.kernel.events import Edit, Happening, Notification, Preview
from tests.kit import Play

PHONE = """
phone:
  plan: {email.add_file: {name: plan.txt, content: Dig here}}
  quote:
    at: 2026-02-20 23:59
    email.receive:
      sender: ann@roof.example
      cc: [cy@roof.example]
      subject: Quote
      body: Slates cost 900.
      attachments: [{name: quote.pdf, content: Total 900}]
  asked:
    at: 2026-02-25 00:00
    email.send_email: {to: bo@pipe.example, cc: di@pipe.example, subject: Leak, body: Come soon.}
  news:
    at: 2026-03-01 09:00
    email.receive: {sender: club@chess.example, subject: News, body: We meet on Friday.}
"""
MANY = "phone:\n" + "".join(
    f"  m{n}: {{at: -{n}h, email.receive: {{sender: a@b.example, subject: No {n}, body: Hi}}}}\n"
    for n in range(1, 24)
)
PLAN, QUOTE = Attachment("plan.txt", "Dig here"), Attachment("quote.pdf", "Total 900")
NOTE = {"to": ["bo@pipe.example"], "subject": "Hi", "body": "Hello"}


@pytest.fixture
def play():
    return Play(PHONE)


def stored(play, name):
    return play.episode.data.get(Email, play.ids[name])


def newest(play):
    return play.all(Email)[-1]


def subjects(page):
    return [email["subject"] for email in page["items"]]


def listed(play):
    return subjects(play.display.content["emails"])


def mailbox(play):
    play.tap("phone__open_app", app="email")


def reader(play, name):
    mailbox(play)
    play.tap("email__open_email", email_id=play.ids[name])


def compose(play):
    mailbox(play)
    play.tap("email__compose")


# The assistant


@pytest.mark.parametrize(
    ("folder", "expected"),
    [("inbox", ["News", "Quote"]), ("Sent", ["Leak"]), ("drafts", []), ("trash", [])],
)
def test_a_folder_lists_its_own_mail_newest_first(play, folder, expected):
    assert subjects(play.read("email__list_emails", folder=folder)) == expected


@pytest.mark.parametrize(
    ("page", "span", "numbers"),
    [(1, "1-10", range(1, 11)), (3, "21-23", range(21, 24)), (4, "none", [])],
)
def test_a_page_reports_its_range_and_the_total(page, span, numbers):
    play = Play(MANY)
    found = play.read("email__list_emails", page=page)
    assert (found["range"], found["total"]) == (span, 23)
    assert subjects(found) == [f"No {n}" for n in numbers]
    mailbox(play)
    play.tap("email__turn_page", page=page)
    assert play.display.content["emails"] == found


def test_the_assistant_reads_by_id_or_position_without_marking_mail_as_read(play):
    by_id = play.read("email__get_email", email_id=play.ids["quote"])
    assert by_id["body"] == "Slates cost 900."
    assert play.read("email__get_email_at", position=2) == by_id
    assert play.read("email__get_email_at", position=1, folder="sent")["subject"] == "Leak"
    assert stored(play, "quote").read is False


@pytest.mark.parametrize(
    ("args", "expected"),
    [
        ({"query": "ANN@roof"}, ["Quote"]),
        ({"query": "bo@pipe"}, ["Leak"]),
        ({"query": "cy@roof"}, ["Quote"]),
        ({"query": "leak"}, ["Leak"]),
        ({"query": "friday MEET"}, ["News"]),
        ({"query": "friday slates"}, []),
        ({"query": "example", "since": "2026-02-25"}, ["News", "Leak"]),
        ({"query": "example", "until": "2026-02-20"}, ["Quote"]),
    ],
)
def test_search_needs_every_word_in_any_case_and_includes_both_bounds(play, args, expected):
    assert subjects(play.read("email__search_emails", **args)) == expected


def test_sent_mail_is_filed_from_the_owner_at_the_simulated_time(play):
    to = [" Bo@Pipe.example", "bo@pipe.example"]
    play.write("email__send_email", **NOTE | {"to": to}, cc="c@d.example", attachments="PLAN.txt")
    sent = newest(play)
    people = ("pat@doe.example", ("bo@pipe.example",), ("c@d.example",))
    assert sent == Email(sent.id, "sent", sent.time, *people, "Hi", "Hello", (PLAN,))
    assert sent.time.isoformat() == "2026-03-02T08:31:00-06:00"


def test_replying_to_your_own_reply_goes_to_the_other_party(play):
    first = play.write("email__reply", email_id=play.ids["quote"], body="Too much.")
    second = play.write("email__reply", email_id=first["id"], body="Make it 800.")
    assert [(each["to"], each["subject"], each["parent"]) for each in (first, second)] == [
        (("ann@roof.example",), "Re: Quote", play.ids["quote"]),
        (("ann@roof.example",), "Re: Quote", first["id"]),
    ]


def test_a_forward_carries_the_text_and_the_attachments(play):
    play.write("email__forward", email_id=play.ids["quote"], to="bo@pipe.example", note="Fair?")
    sent = newest(play)
    assert (sent.to, sent.subject) == (("bo@pipe.example",), "Fwd: Quote")
    assert sent.body == "Fair?\n\nForwarded from ann@roof.example:\nSlates cost 900."
    assert sent.attachments == (QUOTE,)


def test_deleted_mail_waits_in_the_trash_and_can_be_moved_back(play):
    before = stored(play, "news")
    play.write("email__delete_email", email_id=before.id)
    assert stored(play, "news").folder == "trash"
    play.write("email__move_email", email_id=before.id, folder="inbox")
    assert stored(play, "news") == before


def test_saving_an_attachment_twice_keeps_one_file(play):
    for _ in range(2):
        assert play.write("email__save_attachments", email_id=play.ids["quote"]) == ["quote.pdf"]
    assert play.read("email__list_files") == ["plan.txt", "quote.pdf"]


@pytest.mark.parametrize("other", ["quote.pdf", "Quote.PDF"])
def test_an_attachment_saved_under_a_taken_name_is_numbered_and_sends_as_itself(other):
    play = Play(PHONE + f"  old: {{email.add_file: {{name: {other}, content: Old}}}}")
    [name] = play.write("email__save_attachments", email_id=play.ids["quote"])
    play.write("email__send_email", **NOTE, attachments=[name])
    assert newest(play).attachments == (Attachment("quote (2).pdf", "Total 900"),)
    assert play.episode.data.get(File, play.ids["old"]).content == "Old"


@pytest.mark.parametrize(
    ("tool", "args", "reason"),
    [
        ("list_emails", {"folder": "spam"}, "unknown value 'spam'"),
        ("list_emails", {"page": 0}, "at least 1"),
        ("get_email", {"email_id": "e0"}, "No email has the id 'e0'"),
        ("get_email_at", {"position": 3}, "the list has 2"),
        ("search_emails", {"query": " "}, "must not be blank"),
        ("search_emails", {"query": "a", "since": "last week"}, "expected a date"),
        ("search_emails", {"query": "a", "until": "2026-02-30"}, "expected a date"),
        ("search_emails", {"query": "a", "since": "2026-03-02", "until": "2026-03-01"}, "before"),
        ("send_email", NOTE | {"to": []}, "must not be empty"),
        ("send_email", NOTE | {"to": ["Bo"]}, "'bo' is not one address"),
        ("send_email", NOTE | {"to": "a@b.example, c@d.example"}, "is not one address"),
        ("send_email", NOTE | {"cc": ["di@pipe"]}, "'di@pipe' is not one address"),
        ("send_email", NOTE | {"attachments": ["map.png"]}, "unknown file 'map.png'"),
        ("reply", {"email_id": "e0", "body": "Hi"}, "No email has the id"),
        ("forward", {"email_id": "news", "to": []}, "must not be empty"),
        ("move_email", {"email_id": "news", "folder": "spam"}, "unknown value 'spam'"),
        ("save_attachments", {"email_id": "news"}, "has no attachments"),
    ],
)
def test_a_bad_call_is_refused_and_changes_nothing(play, tool, args, reason):
    if args.get("email_id") in play.ids:
        args = args | {"email_id": play.ids[args["email_id"]]}
    assert reason in play.write(f"email__{tool}", **args).reason
    assert play.events(Edit) == []


def test_an_attachment_never_comes_from_the_host(play, tmp_path):
    (path := tmp_path / "real.txt").write_text("On the host")
    assert "unknown file" in play.write("email__send_email", **NOTE, attachments=str(path)).reason


# The user


def test_the_user_searches_the_open_folder_between_dates(play):
    mailbox(play)
    play.tap("email__search", query="EXAMPLE", until="2026-02-28")
    assert listed(play) == ["Quote"]
    assert "expected a date" in play.tap("email__search", query="", since="soon").reason
    assert (
        "before"
        in play.tap("email__search", query="", since="2026-03-02", until="2026-01-01").reason
    )
    assert listed(play) == ["Quote"]
    play.tap("email__change_folder", folder="sent")
    assert listed(play) == ["Leak"]


def test_opening_by_position_follows_the_search_and_marks_only_that_mail_as_read(play):
    mailbox(play)
    play.tap("email__search", query="slates")
    play.tap("email__open_email_at", position=1)
    assert (play.display.screen, play.display.content["subject"]) == ("reader", "Quote")
    assert (stored(play, "quote").read, stored(play, "news").read) == (True, False)
    assert play.tap("email__refresh") == play.display.content


@pytest.mark.parametrize(
    ("tap", "args", "screen"),
    [
        ("quick_reply", {"body": "Yes"}, "reader"),
        ("forward", {"to": ["bo@pipe.example"]}, "reader"),
        ("save_attachments", {}, "reader"),
        ("move_email", {"folder": "trash"}, "mailbox"),
        ("delete_email", {}, "mailbox"),
        ("write_reply", {}, "compose"),
    ],
)
def test_each_action_on_an_open_email_leads_to_its_screen(play, tap, args, screen):
    reader(play, "quote")
    play.tap(f"email__{tap}", **args)
    assert play.display.screen == screen


def test_plain_mail_offers_neither_saving_attachments_nor_resuming(play):
    reader(play, "news")
    assert {"email__save_attachments", "email__resume_draft"} & set(play.episode.controls) == set()


def test_a_written_reply_is_prefilled_and_returns_to_the_email(play):
    reader(play, "quote")
    play.tap("email__write_reply")
    form = play.display.content
    assert (form["to"], form["subject"]) == (("ann@roof.example",), "Re: Quote")
    play.tap("email__send")
    assert newest(play).parent == play.display.content["id"] == play.ids["quote"]


def test_a_draft_keeps_everything_raises_no_alert_and_is_replaced_when_sent(play):
    compose(play)
    play.tap("email__set_recipients", to=["a@b.example"])
    play.tap("email__add_recipient", address="c@d.example")
    play.tap("email__set_cc", cc=["e@f.example"])
    play.tap("email__set_subject", subject="Plan")
    play.tap("email__set_body", body="See file.")
    play.tap("email__attach", file="plan.txt")
    draft = play.tap("email__save_draft")
    assert (draft["folder"], play.display.screen) == ("drafts", "mailbox")
    assert play.events(Notification | Preview) == []
    play.tap("email__change_folder", folder="drafts")
    play.tap("email__open_email_at", position=1)
    play.tap("email__resume_draft")
    play.tap("email__send")
    [sent] = play.all(Email)[3:]
    people = ("pat@doe.example", ("a@b.example", "c@d.example"), ("e@f.example",))
    assert sent == Email(draft["id"], "sent", sent.time, *people, "Plan", "See file.", (PLAN,))


@pytest.mark.parametrize(
    ("tap", "args", "reason"),
    [
        ("send", {}, "at least one recipient"),
        ("add_recipient", {"address": "bo"}, "is not one address"),
        ("attach", {"file": "map.png"}, "unknown file"),
    ],
)
def test_a_refusal_keeps_the_form_and_discarding_stores_nothing(play, tap, args, reason):
    compose(play)
    play.tap("email__set_body", body="Half done")
    assert reason in play.tap(f"email__{tap}", **args).reason
    assert play.display.content["body"] == "Half done"
    play.tap("email__discard")
    assert (play.display.screen, play.events(Edit)) == ("mailbox", [])


# The world


def arrival(event):
    return Play(f"{PHONE}world:\n  new: {{{event}}}")


def test_arriving_mail_is_unread_and_has_the_id_that_the_scenario_named():
    play = arrival(
        "email.receive: {sender: E@x.example, subject: Map, body: Here, attachments: {name: m.png}}"
    )
    new = stored(play, "new")
    people = ("e@x.example", ("pat@doe.example",), ())
    files = (Attachment("m.png"),)
    assert new == Email(new.id, "inbox", play.episode.time, *people, "Map", "Here", files, False)
    [heard] = play.events(Notification)
    assert heard.data.details["email_id"] == new.id
    assert heard.data.details["attachments"] == ("m.png",)


def test_mail_can_land_in_a_chosen_folder():
    play = arrival("email.receive_in: {folder: trash, sender: e@x.example, subject: Win, body: A}")
    assert subjects(play.read("email__list_emails", folder="trash")) == ["Win"]
    assert subjects(play.read("email__list_emails")) == ["News", "Quote"]


@pytest.mark.parametrize(
    ("event", "sender", "subject"),
    [
        ("answer: {email_id: $asked, sender: bo@pipe.example, body: OK}", "bo", "Re: Leak"),
        ("answer: {email_id: $asked, sender: DI@pipe.example, body: OK}", "di", "Re: Leak"),
        ("bounce: {email_id: $asked, address: bo@pipe.example}", "postmaster", "Undelivered: Leak"),
    ],
)
def test_an_answer_or_a_bounce_points_at_the_sent_mail(event, sender, subject):
    play = arrival(f"email.{event}")
    new = stored(play, "new")
    assert (new.folder, new.sender, new.subject) == ("inbox", f"{sender}@pipe.example", subject)
    assert new.parent == play.ids["asked"]


@pytest.mark.parametrize(
    ("tap", "to", "reason"),
    [
        ("send", "c@d.example", "a@b.example was not a recipient of that email."),
        ("save_draft", "a@b.example", "That is not an email that the owner sent."),
    ],
)
def test_only_a_recipient_of_sent_mail_can_answer_it(tap, to, reason):
    play = arrival(
        "when: {email: {subject: Ping}}, "
        "email.answer: {email_id: $match, sender: a@b.example, body: Pong}"
    )
    compose(play)
    play.tap("email__set_recipients", to=to)
    play.tap("email__set_subject", subject="Ping")
    play.tap(f"email__{tap}")
    play.until("user")
    assert [event.data.refused for event in play.events(Happening)] == [reason]
    assert play.events(Notification) == []
