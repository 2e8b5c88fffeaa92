import pytest

from forecue.apps.notes.records import Note
from forecue.kernel.events import Edit, Notification
from tests.kit import Play

PHONE = """
apps: [notes]
phone:
  map: {notes.add_file: {name: map.txt, content: North}}
  trips: {notes.create_folder: {name: Trips}}
  ideas: {notes.create_folder: {name: Ideas}}
  rome: {notes.create_note: {folder: Trips, title: Rome, body: Buy tickets}}
  milk: {notes.create_note: {title: Milk, body: Buy two pints}}
"""


@pytest.fixture
def play():
    return Play(PHONE)


def stored(play, name):
    return play.episode.data.find(Note, play.ids[name])


def titles(page):
    return [note["title"] for note in page["items"]]


def reader(play, name):
    play.tap("phone__open_app", app="notes")
    play.tap("notes__open_note", note_id=play.ids[name])


# The assistant


def test_a_search_covers_titles_and_bodies_in_all_folders_or_one(play):
    assert titles(play.read("notes__search_notes", query="BUY")) == ["Milk", "Rome"]
    assert titles(play.read("notes__search_notes", query="rome")) == ["Rome"]
    assert titles(play.read("notes__search_folder", folder="trips", query="buy")) == ["Rome"]


def test_pinned_then_recently_edited_notes_lead_and_sorting_comes_before_paging():
    entry = "  n{0}: {{notes.create_note: {{title: {0}, pinned: {1}}}}}\n"
    play = Play("apps: [notes]\nphone:\n" + "".join(entry.format(n, n == 1) for n in range(12)))
    play.write("notes__update_note", note_id=play.ids["n0"], body="Edited")
    assert titles(play.read("notes__list_notes"))[:3] == ["1", "0", "11"]
    assert titles(play.read("notes__list_notes", page=2)) == ["3", "2"]


def test_a_blank_title_takes_the_first_fifty_characters_of_the_body(play):
    note = play.write("notes__create_note", title=" ", body="0123456789" * 6)
    assert (note["title"], len(note["body"])) == ("0123456789" * 5, 60)


def test_a_move_to_the_same_folder_changes_nothing(play):
    assert play.write("notes__move_note", note_id=play.ids["rome"], folder="TRIPS")["id"]
    assert (stored(play, "rome").folder, play.events(Edit)) == ("Trips", [])


def test_a_copy_is_stamped_by_the_simulated_clock_and_leaves_the_original(play):
    before = stored(play, "rome")
    copy = play.write("notes__duplicate_note", note_id=before.id)
    assert (copy["title"], copy["folder"], copy["body"]) == ("Copy of Rome", "Trips", before.body)
    assert copy["created"] == copy["updated"] == "2026-03-02T08:31:00-06:00"
    assert stored(play, "rome") == before


def test_a_file_is_attached_once_and_detached_in_any_letter_case(play):
    note = {"note_id": play.ids["rome"]}
    play.write("notes__attach", **note, file="map.txt")
    assert [each.content for each in stored(play, "rome").attachments] == ["North"]
    assert "already attached" in play.write("notes__attach", **note, file="MAP.txt").reason
    play.write("notes__detach", **note, file="MAP.TXT")
    assert stored(play, "rome").attachments == ()


@pytest.mark.parametrize("name", ["Travel", "TRIPS"])
def test_notes_follow_their_folder_when_it_is_renamed(play, name):
    play.write("notes__rename_folder", folder="trips", name=name)
    assert play.read("notes__list_folders") == ["Inbox", "Personal", "Work", "Ideas", name]
    assert titles(play.read("notes__list_notes", folder=name)) == ["Rome"]


@pytest.mark.parametrize(
    ("tool", "args", "reason"),
    [
        ("rename_folder", {"folder": "work", "name": "Job"}, "built in"),
        ("delete_folder", {"folder": "Inbox"}, "built in"),
        ("create_folder", {"name": " personal "}, "already a folder"),
        ("rename_folder", {"folder": "Trips", "name": "ideas"}, "already a folder"),
        ("create_note", {"pinned": True}, "needs a title or a body"),
        ("create_note", {"folder": "Trip", "title": "Oslo"}, "unknown folder"),
        ("update_note", {}, "Give a title"),
        ("update_note", {"title": "", "body": " "}, "needs a title or a body"),
        ("move_note", {"folder": "Nowhere"}, "unknown folder"),
        ("attach", {"file": "plan.txt"}, "unknown file"),
        ("detach", {"file": "map.txt"}, "unknown attachment"),
    ],
)
def test_a_bad_call_is_refused_and_no_part_of_it_is_applied(play, tool, args, reason):
    on_note = tool in ("update_note", "move_note", "attach", "detach")
    target = {"note_id": play.ids["rome"]} if on_note else {}
    assert reason in play.write(f"notes__{tool}", **target, **args).reason
    assert play.events(Edit) == []


# The user


def test_a_new_note_is_stored_in_the_open_folder_only_when_it_is_saved(play):
    play.tap("phone__open_app", app="notes")
    play.tap("notes__show_folders")
    play.tap("notes__open_folder", folder="trips")
    play.tap("notes__new_note")
    assert "needs a title or a body" in play.tap("notes__save").reason
    assert play.events(Edit) == []
    play.tap("notes__save", title="Oslo")
    assert play.display.screen == "reader"
    play.tap("phone__back")
    assert titles(play.display.content["notes"]) == ["Oslo", "Rome"]


def test_after_an_edit_and_a_copy_each_back_leaves_a_screen(play):
    reader(play, "milk")
    play.tap("notes__edit")
    play.tap("notes__save", title="Cream")
    play.tap("notes__duplicate")
    assert play.display.content["title"] == "Copy of Cream"
    play.tap("phone__back")
    assert (play.display.content["title"], play.display.content["body"]) == (
        "Cream",
        "Buy two pints",
    )
    play.tap("phone__back")
    assert play.display.screen == "notebook"
    assert "unknown tool" in play.tap("phone__back").reason


@pytest.mark.parametrize(("folder", "expected"), [("trips", {"Milk", "Rome"}), ("inbox", {"Milk"})])
def test_moving_shows_the_notes_new_folder(play, folder, expected):
    reader(play, "milk")
    play.tap("notes__move", folder=folder)
    assert set(titles(play.display.content["notes"])) == expected


# The world


def test_a_deleted_folder_takes_its_notes_and_the_notification_opens_the_folders():
    play = Play(PHONE + "world:\n  gone: {notes.folder_deleted: {folder: Trips}, at: 2m}")
    reader(play, "rome")
    play.until("user")
    assert (play.display.screen, [note.title for note in play.all(Note)]) == ("notebook", ["Milk"])
    [heard] = play.events(Notification)
    assert heard.data.details == {"folder": "Trips", "notes": ["Rome"]}
    play.tap("phone__open_notification", id=heard.data.id)
    assert play.display.content == {"folders": ["Inbox", "Personal", "Work", "Ideas"]}


def test_back_from_a_notification_skips_a_screen_that_closed_in_the_background():
    play = Play(PHONE + "world:\n  gone: {notes.folder_deleted: {folder: Trips}, at: 4m}")
    play.tap("phone__open_app", app="notes")
    play.tap("notes__show_folders")
    play.tap("notes__open_folder", folder="Trips")
    play.tap("phone__home")
    play.until("user")
    play.tap("phone__open_notification", id=play.events(Notification)[0].data.id)
    play.tap("phone__back")
    assert play.display.screen == "notebook"
