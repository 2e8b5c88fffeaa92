"""`forecue import`, on traces that are written here."""

import json

import msgspec
import pytest
import yaml

from forecue.authoring.pare import trace as reading
from forecue.authoring.pare.calls import APPS, steps_of
from forecue.authoring.pare.translation import translate
from forecue.authoring.pare.writing import as_yaml
from forecue.authoring.review import approve
from forecue.kernel.errors import BadInput
from forecue.scenarios.catalog import load_file
from tests.authoring.traces import OWNER, START, call, consent, oracle, saved, trace, world

MAIL = {"user_email": OWNER, "folders": {}}
KILN = {"title": "Kiln firing", "start_datetime": START + 86400, "end_datetime": START + 90000}
DIARY = {"events": {"c0ffee": KILN | {"attendees": ["Ines Duarte"]}}}
NEWS = world(
    "Mail.send_email_to_user_with_id",
    email_id="m1",
    sender="ines@clay.example",
    subject="Kiln firing moved",
    content="The kiln firing moves to June 5 at 14:00.",
)
OFFER = consent("Shall I move the kiln firing to June 5 at 14:00?")
MOVE = oracle("Diary.edit_calendar_event", event_id="c0ffee", start_datetime="2026-06-05 14:00:00")
REPLY = oracle("Mail.reply_to_email", email_id="m1", content="Noted.", attachment_paths=None)
THANKS = world("Mail.send_email_to_user_only", sender="ines@clay.example", subject="Ta", content="")


def kiln(*events, **more):
    return trace({"Mail": MAIL, "Diary": DIARY}, *(events or (NEWS, *OFFER, MOVE)), **more)


def translated(raw):
    return translate(msgspec.convert(raw, reading.Trace))


def operations(entries):
    listed = entries.values() if isinstance(entries, dict) else entries
    return [key for entry in listed for key in entry if "." in key]


def says(translation, words):
    return any(words in note for note in translation.notes)


def test_a_trace_becomes_a_draft_that_loads_and_can_be_approved(forecue):
    source = saved(forecue.folder / "traces/kiln_day.json", kiln())
    [line] = forecue.json("import", source.parent, "--out", "out")
    assert (line["path"], line["reason"]) == ("out/kiln-day.yaml", None)
    text = (forecue.folder / line["path"]).read_text()
    assert text.startswith("# Imported from kiln_day.json")
    assert "neutral" in text
    assert "event_id: $kiln_firing" in text
    [entry] = load_file(forecue.folder / line["path"])
    approve(entry.path, entry.playable.scenario.draft, "Wren")
    draft = load_file(entry.path)[0].playable.scenario.draft
    assert draft.in_words == "imported from PARE's sample, approved by Wren"


def test_what_an_answer_key_repeats_is_written_once_under_a_name():
    topic = ["kiln", "firing", "glaze", "raku"]
    memo = {"added": {"reminder": {"words": {"mentions": [topic]}}}}
    keys = {"need": {"mentions": [topic]}, "expect": [{"removed": "$it"}], "allow": [memo] * 3}
    text = as_yaml("Mine.", [], keys).decode()
    assert (text.count("glaze"), text.count("*topic"), text.count("*extra_reminder")) == (1, 1, 2)
    assert yaml.safe_load(text) == keys


BAD = {
    "cut": (json.dumps(kiln())[:-40], "cut off"),
    "deep": ("[" * 70 + "]" * 70, "deeper than the limit of 64"),
    "deeper": ("[" * 9_000, "deeper than the limit of 64"),
    "empty": ("", "empty"),
    "large": (" " * 10_001, "larger than the limit of 10,000"),
    "misshapen": (json.dumps(kiln() | {"events": 3}), "$.events"),
    "newer": (json.dumps(kiln() | {"version": "v9"}), "its version is 'v9'"),
    "other": ('{"name": "left-pad"}', "not a trace"),
    "prose": ("Dear diary", "not a trace"),
    "taken": (json.dumps(kiln()), "exists, and is left as it is"),
}


def test_each_bad_file_gets_a_line_and_the_rest_are_imported(forecue, monkeypatch):
    monkeypatch.setattr(reading, "MAX_BYTES", 10_000)
    saved(forecue.folder / "in/whole.json", kiln())
    mine = saved(forecue.folder / "out/taken.yaml", "mine")
    for name, (text, _) in BAD.items():
        (forecue.folder / f"in/{name}.json").write_text(text)
    *bad, good = forecue.json("import", "in", "--out", "out", status=2)
    for line, (name, (_, cause)) in zip(bad, BAD.items(), strict=True):
        assert (line["source"], line["path"]) == (f"in/{name}.json", None)
        assert cause in line["reason"]
    assert (good["path"], mine.read_text()) == ("out/whole.yaml", '"mine"')


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        (oracle("Diary.get_all_tags"), "writes nothing"),
        (oracle("Boat.hoist_sail"), "we have no app like Boat"),
        (oracle("Mail.delete_email", email_id="gone"), "holds no email 'gone'"),
        (oracle("Diary.add_calendar_event", start_datetime="soon"), "unexpected form"),
    ],
)
def test_a_trace_without_a_task_gets_its_reason(step, reason):
    with pytest.raises(BadInput, match=reason):
        translated(kiln(NEWS, *OFFER, step))


def test_a_solution_whose_only_write_is_left_out_says_so():
    step = oracle("Flats.delete_apartment", apartment_id="a")
    with pytest.raises(BadInput, match=r"writes nothing\. Left out: the solution's delete_"):
        translated(trace({"Mail": MAIL, "Flats": {}}, NEWS, *OFFER, step))


def test_the_goal_is_the_one_in_the_users_prompt():
    prompt = "<meta_task_description> Glaze the bowls. </meta_task_description>"
    logs = [{"log_type": "system_prompt", "content": prompt}]
    assert translated(kiln(logs=logs)).keys["user"] == {"goal": "Glaze the bowls."}


def test_news_keeps_its_order_within_the_window_and_the_last_is_the_cue():
    late, later = (THANKS | {"event_relative_time": seconds} for seconds in (1200, 2400))
    result = translated(kiln(NEWS, THANKS, late, later, *OFFER, MOVE))
    assert [each["at"] for each in result.keys["world"].values()] == ["1m", "1m", "2m", "4m"]
    assert result.cue == [*result.keys["world"]][-1]


def test_news_that_waits_for_the_solution_is_a_when_unless_it_starts_another_task():
    closing = translated(kiln(NEWS, *OFFER, REPLY, THANKS))
    assert closing.keys["world"]["ta"]["when"]["email"]["folder"] == "sent"
    second = translated(kiln(NEWS, *OFFER, REPLY, call("CONDITION", "has_replied"), THANKS, MOVE))
    assert (len(second.keys["world"]), operations(second.keys["solution"])) == (1, ["email.reply"])
    assert says(second, "has_replied, which was Python")
    assert says(second, "edit_calendar_event, a second task")


def test_rounds_of_proposals_are_joined():
    result = translated(kiln(NEWS, *OFFER, MOVE, *consent("And tell Ines?"), REPLY))
    assert result.proposal.endswith("14:00? And tell Ines?")
    assert len(result.keys["solution"]) == 2


def test_a_placeholder_that_raised_is_taken_for_the_only_record_at_hand():
    step = oracle("Diary.delete_calendar_event", event_id="TODO", raises="No such event")
    result = translated(kiln(NEWS, *OFFER, step))
    assert result.keys["solution"] == [{"calendar.delete_event": {"event_id": "$kiln_firing"}}]
    assert says(result, "raised 'No such event' in PARE")


def test_missing_data_comes_from_results():
    due = "datetime.datetime(2026, 6, 3, 9, 0, tzinfo=datetime.timezone.utc)"
    quote = "[Ride(service_type='Van', start_location='Mill', end_location='Quay', price=9.5)]"
    result = translated(
        trace(
            {"Todo": None, "Taxi": {}, "Mail": MAIL},
            oracle(
                "Todo.get_all_reminders",
                returns=f"[Reminder(reminder_id='r', title='Wedge clay', due_datetime={due})]",
            ),
            oracle("Taxi.list_rides", returns=quote),
            oracle("Mail.download_attachments", email_id="m", returns="['/tmp/glazes.txt']"),
            oracle("Todo.delete_reminder", reminder_id="r"),
            oracle(
                "Taxi.order_ride", start_location="Mill", end_location="Quay", service_type="Van"
            ),
        )
    )
    phone = result.keys["phone"]
    assert phone["wedge_clay"]["reminders.add_reminder"]["due"] == "2026-06-03 09:00"
    assert phone["glazes_txt"]["email.add_email"]["attachments"] == [{"name": "glazes.txt"}]
    assert str(result.phone.record("$new_ride").price) == "9.50"


def _people(*names):
    return {name.lower(): name for name in names}


ITEM = {"price": 4.0, "available": True, "options": {"size": "S"}}
FLAT = {"name": "Loft", "location": "Quay", "price": 900, "square_footage": 400}
ROUTE = {"start_location": "Mill", "end_location": "Quay", "service_type": "Default"}
ORDER = {"order_status": "processed", "order_date": START - 99, "order_total": 4}
LETTER = {"email_id": "m", "sender": "ines@clay.example", "timestamp": START + 10**7}
SAID = {"sender_id": "ines", "message_id": "s", "content": "", "attachment_name": "b.txt"}
FULL = {
    "Disk": {"files": {"children": [{"name": "a.txt", "type": "file"}]}},
    "Diary": DIARY,
    "Mail": MAIL
    | {"folders": {"INBOX": {"emails": [LETTER | {"attachments": {"c.txt": "aGk="}}]}}},
    "People": {"contacts": {"p": {"first_name": "Nan"}, "q": {"first_name": "Nan"}}},
    "Pad": {"folders": {"Clay": {"notes": {"n": {"title": "Slip", "attachments": {"d": ""}}}}}},
    "Todo": {"reminders": {"r": {"title": "Wedge", "due_datetime": "2026-06-03 09:00:00"}}},
    "Flats": {"apartments": {"f": FLAT | {"bedrooms": 1, "floor_level": "Attic", "saved": True}}},
    "Taxi": {"ride_history": [ROUTE | {"status": "BOOKED", "price": 8, "time_stamp": START}]},
    "Texts": {
        "current_user_id": "wren",
        "id_to_name": _people("Wren", "Ines", "Bo", "Cy"),
        "conversations": {"g": {"participant_ids": ["wren", "ines", "bo"], "messages": [SAID]}},
    },
    "Store": {
        "products": {"pr": {"name": "Sponge", "variants": {"i": ITEM}}},
        "cart": {"i": {"quantity": 2}},
        "discount_codes": {"i": {"WET": 10.0}},
        "orders": {"77": ORDER | {"order_items": {"i": ITEM | {"quantity": 1}}}},
    },
}
ARGS = FLAT | ROUTE | {
    "query": "x", "tag": "x", "title": "x", "content": "x", "subject": "x", "first_name": "Al",
    "last_name": "Oak", "contact_id": "p", "updates": {"job": "Potter"}, "event_id": "c0ffee",
    "start_datetime": "2026-06-05 14:00:00", "end_datetime": "2026-06-05 15:00:00", "idx": 0,
    "due_datetime": "2026-06-05 14:00:00", "who_add": "Bo", "who_delete": "Ines Duarte",
    "email_id": "m", "sender": "bo@clay.example", "recipients": ["bo@clay.example"],
    "user_name": "Bo", "user_id": "bo", "user_ids": ["bo", "cy"], "sender_id": "bo",
    "conversation_id": "g", "message_id": "s", "note_id": "n", "folder": "Clay", "attachment": "d",
    "attachment_path": "/a.txt", "new_folder": "Mud", "reminder_id": "r", "item_id": "i",
    "product_id": "pr", "product_name": "x", "order_id": "77", "discount_code": "WET",
    "new_price": 3.5, "apartment_id": "f", "number_of_bedrooms": 1,
}  # fmt: skip
OTHER_ARGS = {
    "add_participant_to_conversation": {"user_id": "cy"},
    "add_discount_code": {"discount_code": {"DRY": 0.2}},
    "update_ride_status": {"status": "DELAYED"},
    "new_folder": {"folder_name": "Mud"},
    "delete_folder": {"folder_name": "Clay"},
    "search_notes_in_folder": {"folder_name": "Clay"},
}
AGENCYS = ("add_new_apartment", "update_apartment", "delete_apartment")
NAMES = ("People", "Diary", "Mail", "Texts", "Pad", "Todo", "Store", "Taxi", "Flats")


@pytest.mark.parametrize(("rules", "app"), [*zip(APPS, NAMES, strict=True)], ids=NAMES)
def test_our_apps_accept_what_each_function_becomes(rules, app):
    closing = oracle("People.delete_contact", contact_id="q")
    for kind, table in (("AGENT", rules.reads), ("AGENT", rules.writes), ("ENV", rules.world)):
        for function in (each for each in table if kind == "ENV" or each not in AGENCYS):
            event = call(kind, f"{app}.{function}", **ARGS | OTHER_ARGS.get(function, {}))
            apps = {name: FULL[name] for name in (app, "People", "Pad", "Disk")}
            result = translated(trace(apps, event, closing))
            assert [n for n in result.notes if "Left out" in n and "content" not in n] == [], (
                function
            )
            if table is rules.reads:
                [step] = steps_of(result.phone, result.phone.trace.planned[0])
                declared = {field.name for field in result.phone.ours.reads[step.tool].fields}
                assert step.args.keys() <= declared
            else:
                events = len(result.keys["world"]) - says(result, "nothing happens in the trace")
                assert events + len(result.keys["solution"]) == 2, function


def test_where_nothing_happens_the_last_message_is_the_news():
    asked = {"sender_id": "i1", "content": "Can you note the glaze?", "timestamp": START - 60}
    chat = {"participant_ids": ["me1", "i1"], "title": "me1, i1", "messages": [asked]}
    people = {"id_to_name": {"me1": "Wren", "i1": "Ines"}, "current_user_id": "me1"}
    note = oracle("Diary.add_calendar_event", title="Glaze", start_datetime="2026-06-05 14:00:00")
    apps = {"Texts": people | {"conversations": {"c1": chat}}, "Diary": DIARY}
    found = translated(trace(apps, *OFFER, note))
    assert (operations(found.keys["world"]), found.cue) == (["messaging.receive"], "from_ines")
    assert "me1" not in str(found.keys)
