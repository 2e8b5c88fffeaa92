import pytest

from forecue.apps.messaging.records import Chat, Message
from forecue.apps.toolkit import Attachment, File
from forecue.kernel.errors import Invalid
from forecue.kernel.events import Edit, Happening, Notification, Preview
from tests.kit import Play

PHONE = """
phone:
  ann: {messaging.add_person: {name: Ann Lee, phone: +15550100}}
  bo: {messaging.add_person: {name: Bo Marsh}}
  cy: {messaging.add_person: {name: Cyril Oduya}}
  plan: {messaging.add_file: {name: plan.txt, content: Dig here}}
  pair: {at: 2026-02-01 09:00, messaging.create_group: {person_ids: [$ann, $bo]}}
  quiz: {at: 2026-02-02 09:00, messaging.create_group: {person_ids: [$bo, $cy], title: Quiz team}}
  hello:
    at: 2026-02-20 23:59
    messaging.receive: {sender: $ann, text: Gate code 4711, file: {name: map.png, content: North}}
  lunch: {at: 2026-02-25 00:00, messaging.receive: {sender: $bo, chat_id: $pair, text: Lunch}}
  sure: {at: 2026-03-01 09:00, messaging.message_chat: {chat_id: $pair, text: Sure}}
"""
PAIR = "Ann Lee, Bo Marsh"


@pytest.fixture
def play():
    return Play(PHONE)


def call(play, how, tool, **args):
    """Call a tool with each `$name` replaced by its id."""

    def filled(value):
        if isinstance(value, list):
            return [filled(each) for each in value]
        return play.ids[value[1:]] if str(value).startswith("$") else value

    return how(f"messaging__{tool}", **{name: filled(value) for name, value in args.items()})


def read(play, tool, **args):
    return call(play, play.read, tool, **args)


def write(play, tool, **args):
    return call(play, play.write, tool, **args)


def tap(play, tool, **args):
    if play.display.app != "messaging":
        play.tap("phone__open_app", app="messaging")
    return call(play, play.tap, tool, **args)


def column(page, name):
    return [item[name] for item in page["items"]]


# The assistant


@pytest.mark.parametrize("name", ["Ann Lee", " ann LEE ", "+15550100"])
def test_a_name_or_number_gives_the_id_and_the_id_gives_the_name(play, name):
    ann = {"id": play.ids["ann"], "name": "Ann Lee", "phone": "+15550100"}
    assert read(play, "get_person_id", name=name) == [ann]
    assert read(play, "get_person", person_id="$ann") == ann


@pytest.mark.parametrize(
    ("name", "expected"), [("mars", ["Bo Marsh"]), ("Cyrill", ["Cyril Oduya"]), ("Zed", [])]
)
def test_people_are_found_by_a_partial_or_misspelt_name(play, name, expected):
    assert [person["name"] for person in read(play, "find_people", name=name)] == expected


@pytest.mark.parametrize(
    ("tool", "args", "titles"),
    [
        ("list_chats", {}, [PAIR, "Ann Lee", "Quiz team"]),
        ("list_chats_with", {"person_id": "$ann"}, [PAIR, "Ann Lee"]),
        ("find_chats", {"person_ids": ["$ann"]}, ["Ann Lee"]),
        ("find_chats", {"person_ids": ["$bo", "me", "$ann"]}, [PAIR]),
        ("find_chats", {"person_ids": ["$ann", "$cy"]}, []),
    ],
)
def test_chats_are_selected_by_members_and_listed_by_last_activity(play, tool, args, titles):
    assert column(read(play, tool, **args), "title") == titles


@pytest.mark.parametrize(
    ("bounds", "senders"),
    [
        ({}, ["me", "Bo Marsh"]),
        ({"since": "2026-02-26"}, ["me"]),
        ({"since": "2026-02-25", "until": "2026-02-25"}, ["Bo Marsh"]),
    ],
)
def test_both_parties_read_a_chat_newest_first_between_dates(play, bounds, senders):
    chat = read(play, "read_chat", chat_id="$pair", **bounds)
    assert column(chat["messages"], "from") == senders
    tap(play, "open_chat", chat_id="$pair")
    tap(play, "read", **bounds)
    assert play.display.content == chat


def test_a_long_chat_is_paged_with_range_and_total():
    entry = "  m{0}: {{messaging.message_chat: {{chat_id: $quiz, text: {0}}}}}\n"
    play = Play(PHONE + "".join(map(entry.format, range(12))))
    page = read(play, "read_chat", chat_id="$quiz", page=2)["messages"]
    assert (column(page, "text"), page["range"], page["total"]) == (["1", "0"], "11-12", 12)
    tap(play, "open_chat", chat_id="$quiz")
    tap(play, "read", page=2)
    assert play.display.content["messages"] == page


@pytest.mark.parametrize(
    ("tool", "args", "texts"),
    [
        ("search_messages", {"query": "GATE"}, ["Gate code 4711"]),
        ("search_messages", {"query": "map.png"}, ["Gate code 4711"]),
        ("search_messages", {"query": "marsh"}, ["Sure", "Lunch"]),
        ("search_messages", {"query": "$bo"}, []),
        ("search_regex", {"pattern": r"CODE \d{4}$"}, ["Gate code 4711"]),
        ("search_regex", {"pattern": "^(sure|lunch)"}, ["Sure", "Lunch"]),
    ],
)
def test_search_ignores_case_and_matches_names_not_ids(play, tool, args, texts):
    assert column(read(play, tool, **args), "text") == texts


@pytest.mark.parametrize(("pattern", "total"), [("^(a+)+$", 0), ("(a|aa)*b", 0), ("(a*)*!", 1)])
def test_a_pattern_that_would_backtrack_for_ever_is_answered(pattern, total):
    play = Play(PHONE + f"  long: {{messaging.receive: {{sender: $cy, text: {'a' * 19_000}!}}}}")
    assert read(play, "search_regex", pattern=pattern)["total"] == total


def test_messaging_a_person_starts_one_chat_and_then_reuses_it(play):
    first = write(play, "message_person", person_id="$bo", text="One")
    second = write(play, "message_person", person_id="$bo", text="", file="plan.txt")
    [chat] = play.all(Chat)[3:]
    assert (chat.members, chat.group) == ((play.ids["bo"],), False)
    assert first["chat_id"] == second["chat_id"] == chat.id
    assert play.all(Message)[-1].file == Attachment("plan.txt", "Dig here")


def test_a_group_message_goes_to_those_who_are_members_at_the_time(play):
    group = write(play, "create_group", person_ids=["$ann", "$cy"], title=" Trip ")
    write(play, "add_member", chat_id=group["id"], person_id="$bo")
    write(play, "remove_member", chat_id=group["id"], person_id="$ann")
    sent = write(play, "message_chat", chat_id=group["id"], text="Go")
    assert (group["title"], sent["sender"]) == ("Trip", "me")
    assert sent["to"] == (play.ids["cy"], play.ids["bo"])


def test_the_title_follows_the_members_unless_one_is_chosen(play):
    def title_after(tool, **args):
        write(play, tool, chat_id="$pair", **args)
        return write(play, "read_chat", chat_id="$pair")["title"]

    assert title_after("add_member", person_id="$cy") == f"{PAIR}, Cyril Oduya"
    assert title_after("rename_chat", title="Pals") == "Pals"
    assert title_after("remove_member", person_id="$ann") == "Pals"
    assert title_after("rename_chat", title="") == "Bo Marsh, Cyril Oduya"


def test_a_saved_attachment_can_be_sent_by_email(play):
    write(play, "save_attachment", message_id="$hello")
    sent = play.write(
        "email__send_email", to="a@b.example", subject="Map", body="", attachments="map.png"
    )
    assert sent["attachments"] == ({"name": "map.png", "content": "North"},)


@pytest.mark.parametrize(
    ("tool", "args", "reason"),
    [
        ("get_person_id", {"name": "Ann Le"}, "did you mean 'Ann Lee'?"),
        ("get_person", {"person_id": "p0"}, "No person has the id 'p0'"),
        ("read_chat", {"chat_id": "c0"}, "No chat has the id 'c0'"),
        ("read_chat", {"chat_id": "$pair", "since": "May"}, "expected a date"),
        ("search_regex", {"pattern": "("}, "not an RE2 pattern"),
        ("search_regex", {"pattern": r"(a)\1"}, "not an RE2 pattern"),
        ("search_regex", {"pattern": "((a{999}){999}){999}"}, "not an RE2 pattern"),
        ("message_person", {"person_id": "Ann Lee", "text": "Hi"}, "No person has the id"),
        ("message_person", {"person_id": "$cy", "text": " "}, "needs text or a file"),
        ("message_chat", {"chat_id": "$pair", "text": "Hi", "file": "x.png"}, "unknown file"),
        ("create_group", {"person_ids": ["$ann", "$ann", "me"]}, "at least two other people"),
        ("create_group", {"person_ids": ["$ann", "p0"]}, "No person has the id 'p0'"),
        ("add_member", {"chat_id": "$pair", "person_id": "$bo"}, "Bo Marsh is already in"),
        ("remove_member", {"chat_id": "$pair", "person_id": "$cy"}, "Cyril Oduya is not in"),
        ("save_attachment", {"message_id": "$lunch"}, "has no file"),
    ],
)
def test_a_bad_call_is_refused_and_changes_nothing(play, tool, args, reason):
    assert reason in write(play, tool, **args).reason
    assert play.events(Edit) == []


@pytest.mark.parametrize(("tool", "person"), [("add_member", "$bo"), ("remove_member", "$ann")])
def test_a_one_to_one_chat_keeps_its_members(play, tool, person):
    direct = play.all(Chat)[-1].id
    assert "one-to-one" in write(play, tool, chat_id=direct, person_id=person).reason
    tap(play, "open_chat", chat_id=direct)
    assert f"messaging__{tool}" not in play.episode.controls


# The user


@pytest.mark.parametrize(
    ("args", "titles"),
    [
        ({"query": ""}, [PAIR, "Ann Lee", "Quiz team"]),
        ({"query": "LUNCH"}, [PAIR]),
        ({"query": "ann"}, [PAIR, "Ann Lee"]),
        ({"query": "ann", "since": "2026-02-20", "until": "2026-02-20"}, ["Ann Lee"]),
        ({"query": "", "since": "2026-02-21"}, [PAIR]),
        ({"query": "quiz"}, ["Quiz team"]),
        ({"query": "cyril"}, ["Quiz team"]),
    ],
)
def test_the_user_finds_chats_even_empty_ones_by_text_title_name_and_date(play, args, titles):
    tap(play, "search", **args)
    assert column(play.display.content["chats"], "title") == titles


@pytest.mark.parametrize(("name", "texts"), [("Ann", ["Hi", "Gate code 4711"]), ("Cyril", ["Hi"])])
def test_the_user_sends_in_a_one_to_one_chat_old_or_new(play, name, texts):
    [person] = tap(play, "find_people", name=name)
    tap(play, "start_chat", person_id=person["id"])
    sent = tap(play, "send", text="Hi", file="plan.txt")
    assert (sent["to"], sent["file"]["name"]) == ((person["id"],), "plan.txt")
    assert column(play.display.content["messages"], "text") == texts


def test_the_user_saves_only_files_of_the_open_chat(play):
    tap(play, "open_chat", chat_id="$pair")
    refusal = tap(play, "save_attachment", message_id="$hello")
    assert [file.name for file in play.all(File)] == ["plan.txt"]
    assert refusal.reason == "That message is not in this chat."


# The world


def happening(event):
    return Play(f"{PHONE}world:\n  new: {{messaging.{event}}}")


@pytest.mark.parametrize(
    ("event", "subject", "body"),
    [
        ("receive: {sender: $bo, text: Hi}", "", "Hi"),
        ("receive: {sender: $bo, chat_id: $pair, text: Hi}", PAIR, "Hi"),
        ("group_created: {by: $bo, person_ids: $ann}", "Bo Marsh, Ann Lee", "Created the group"),
        ("member_added: {by: $bo, chat_id: $quiz, person_id: $ann}", "Quiz team", "Added Ann Lee"),
        (
            "member_removed: {by: $bo, chat_id: $pair, person_id: $ann}",
            "Bo Marsh",
            "Removed Ann Lee",
        ),
        ("member_removed: {by: $bo, chat_id: $pair, person_id: $bo}", "Ann Lee", "Left the group"),
        ("chat_renamed: {by: $bo, chat_id: $quiz, title: Aces}", "Aces", "Renamed from Quiz te…"),
    ],
)
def test_a_preview_shows_names_not_ids_and_opens_its_chat(event, subject, body):
    play = happening(event)
    [preview] = (each.data for each in play.events(Preview))
    assert (preview.sender, preview.subject, preview.body) == ("Bo Marsh", subject, body)
    play.tap("phone__open_notification", id=preview.id)
    [heard] = play.events(Notification)
    assert play.display.content["chat_id"] == heard.data.details["chat_id"]
    assert play.display.content["title"] == (subject or "Bo Marsh")


@pytest.mark.parametrize(
    ("event", "reason"),
    [
        ("receive: {sender: $cy, chat_id: $pair, text: Hi}", "Cyril Oduya is not in that chat"),
        ("group_created: {by: $bo, person_ids: [$bo]}", "at least two other people"),
        ("member_added: {by: $cy, chat_id: $pair, person_id: $cy}", "is not in that chat"),
        ("member_removed: {by: $cy, chat_id: $pair, person_id: $bo}", "is not in that chat"),
        ("chat_renamed: {by: $cy, chat_id: $pair, title: Mine}", "is not in that chat"),
    ],
)
def test_a_world_event_that_breaks_a_guard_stops_the_scenario_loading(event, reason):
    with pytest.raises(Invalid, match=reason):
        happening(event)


def test_someone_removed_during_the_episode_can_no_longer_post():
    play = happening("receive: {sender: $bo, chat_id: $pair, text: Hi}, at: 2m")
    write(play, "remove_member", chat_id="$pair", person_id="$bo")
    play.until("user")
    assert [e.data.refused for e in play.events(Happening)] == ["Bo Marsh is not in that chat."]
    assert play.events(Preview) == []
