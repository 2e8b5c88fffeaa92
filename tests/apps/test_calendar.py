import pytest
from msgspec.structs import replace

from forecue.apps.calendar.records import CalendarEvent
from forecue.kernel.errors import Invalid
from forecue.kernel.events import Edit, Notification, Preview
from tests.kit import Play

# The phone is in Chicago, whose clocks go forward on 2026-03-08 and back on 2026-11-01.
PHONE = """
phone:
  review:
    calendar.add_event:
      title: Review
      start: 2026-03-02 14:00
      end: 2026-03-02 14:45
      tag: work
      description: Budget talk
      location: Room 4
      attendees: [Pat Doe, Ann Lee]
  flight: {calendar.add_event: {title: Flight, start: 2026-03-01 22:00, end: 2026-03-02 06:00}}
  party: {calendar.add_event: {title: Party, start: 2026-03-01 20:00, end: 2026-03-02, tag: fun}}
  demo:
    calendar.add_event:
      {title: Demo, start: 2026-03-03, tag: work, attendees: [Ann Marsh, Bo Lee]}
"""
NEW = {"title": "Gym", "start": "2026-03-04 18:00"}


@pytest.fixture
def play():
    return Play(PHONE)


def stored(play, name):
    return play.episode.data.find(CalendarEvent, play.ids[name])


def titles(page):
    return [event["title"] for event in page["items"]]


def listed(play):
    return titles(play.display.content["events"])


def agenda(play):
    play.tap("phone__open_app", app="calendar")


def details(play, name):
    agenda(play)
    play.tap("calendar__open_event", event_id=play.ids[name])


# The assistant


@pytest.mark.parametrize(
    ("tool", "args", "expected"),
    [
        ("list_today", {}, ["Flight", "Review"]),
        (
            "list_events",
            {"start": "2026-03-01", "end": "2026-03-03"},
            ["Party", "Flight", "Review"],
        ),
        ("list_events", {"start": "2026-03-02 14:10", "end": "2026-03-02 14:20"}, ["Review"]),
        ("list_events", {"start": "2026-03-02 06:00", "end": "2026-03-02 14:00"}, []),
        ("list_tagged", {"tag": "WORK"}, ["Review", "Demo"]),
        ("search_events", {"query": "FLIGHT"}, ["Flight"]),
        ("search_events", {"query": "budget"}, ["Review"]),
        ("search_events", {"query": "room 4"}, ["Review"]),
        ("search_events", {"query": "marsh"}, ["Demo"]),
    ],
)
def test_reads_list_the_events_that_fit_in_order_of_start(play, tool, args, expected):
    assert titles(play.read(f"calendar__{tool}", **args)) == expected


def test_both_parties_list_each_tag_once(play):
    agenda(play)
    assert play.tap("calendar__list_tags") == play.read("calendar__list_tags") == ["fun", "work"]


def test_the_default_end_is_an_hour_after_the_start_not_after_now(play):
    added = play.write("calendar__add_event", **NEW, attendees=["Bo", " bo ", ""])
    assert (added["end"], added["attendees"]) == ("2026-03-04T19:00:00-06:00", ("Bo",))
    assert play.read("calendar__get_event", event_id=added["id"]) == added


def test_an_event_without_length_is_on_the_day_that_it_starts(play):
    play.write("calendar__add_event", title="Due", start="2026-03-02", end="2026-03-02")
    assert titles(play.read("calendar__list_today")) == ["Flight", "Due", "Review"]


@pytest.mark.parametrize(
    ("field", "value"),
    [("title", "Audit"), ("tag", ""), ("description", ""), ("location", ""), ("attendees", ())],
)
def test_an_edit_sets_or_clears_one_field_and_leaves_the_rest(play, field, value):
    before = stored(play, "review")
    play.write("calendar__edit_event", event_id=before.id, **{field: value})
    assert stored(play, "review") == replace(before, **{field: value})


def test_an_edit_needs_consent(play):
    refusal = play.read("calendar__edit_event", event_id=play.ids["review"], title="Audit")
    assert (refusal.ground, stored(play, "review").title) == ("consent", "Review")


def test_a_deleted_event_is_gone(play):
    play.write("calendar__delete_event", event_id=play.ids["review"])
    assert [event.title for event in play.all(CalendarEvent)] == ["Flight", "Party", "Demo"]


@pytest.mark.parametrize(
    ("tool", "args", "reason"),
    [
        ("get_event", {"event_id": "c0"}, "No calendar event has the id 'c0'"),
        ("list_events", {"start": "2026-03-02", "end": "2026-03-02"}, "must be after the start"),
        ("list_tagged", {"tag": " "}, "must not be blank"),
        ("add_event", NEW | {"end": "2026-03-04 17:59"}, "is before the start"),
        ("add_event", NEW | {"start": "tomorrow"}, "expected a time"),
        ("add_event", NEW | {"start": "9999-12-31 23:30"}, "expected a time"),
        ("edit_event", {"tag": "new", "end": "2026-03-02 13:00"}, "is before the start"),
        ("edit_event", {"tag": "new", "title": ""}, "needs a title"),
        ("delete_event", {"event_id": "c0"}, "No calendar event has the id"),
    ],
)
def test_a_bad_call_is_refused_and_no_part_of_it_is_applied(play, tool, args, reason):
    before = play.all(CalendarEvent)
    target = {"event_id": play.ids["review"]} if tool == "edit_event" else {}
    assert reason in play.write(f"calendar__{tool}", **target, **args).reason
    assert play.all(CalendarEvent) == before


# Changes of the clocks


@pytest.mark.parametrize(
    ("given", "start", "end"),
    [
        ("2026-03-08 01:30", "2026-03-08T01:30:00-06:00", "2026-03-08T03:30:00-05:00"),
        ("2026-03-08 02:30", "2026-03-08T03:30:00-05:00", "2026-03-08T04:30:00-05:00"),
        ("2026-11-01 01:30", "2026-11-01T01:30:00-05:00", "2026-11-01T01:30:00-06:00"),
        ("2026-11-01 01:30-06:00", "2026-11-01T01:30:00-06:00", "2026-11-01T02:30:00-06:00"),
        ("2026-03-09T14:00Z", "2026-03-09T09:00:00-05:00", "2026-03-09T10:00:00-05:00"),
    ],
    ids=["spans the gap", "in the gap", "first of two", "second of two", "another zone"],
)
def test_an_hour_is_sixty_real_minutes_in_local_time(play, given, start, end):
    added = play.write("calendar__add_event", title="Shift", start=given)
    assert (added["start"], added["end"]) == (start, end)


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("2026-03-09 14:00", "2026-03-09T14:45:00-05:00"),
        ("2026-03-08 01:30", "2026-03-08T03:15:00-05:00"),
    ],
)
def test_a_new_start_keeps_the_real_length_across_a_change(play, start, end):
    assert (
        play.write("calendar__edit_event", event_id=play.ids["review"], start=start)["end"] == end
    )


@pytest.mark.parametrize(
    ("zone", "day", "following"),
    [
        ("America/Chicago", "2026-03-08", "2026-03-09"),
        ("America/Chicago", "2026-11-01", "2026-11-02"),
        ("America/Santiago", "2026-09-06", "2026-09-07"),
    ],
    ids=["23 hours", "25 hours", "no midnight"],
)
def test_a_day_on_which_the_clocks_change_holds_just_its_own_events(zone, day, following):
    play = Play(f"""
        zone: {zone}
        now: {day} 12:00
        phone:
          first: {{calendar.add_event: {{title: First, start: {day}}}}}
          last: {{calendar.add_event: {{title: Last, start: {day} 23:30}}}}
          next: {{calendar.add_event: {{title: Next, start: {following}}}}}
    """)
    assert titles(play.read("calendar__list_today")) == ["First", "Last"]


# The user


@pytest.mark.parametrize(
    ("tap", "args", "expected"),
    [
        ("pick_day", {"day": "2026-03-01"}, ["Party", "Flight"]),
        ("search", {"query": "DEMO"}, ["Demo"]),
        ("filter_by_tag", {"tag": "Work"}, ["Review", "Demo"]),
        ("filter_by_attendee", {"name": "ann"}, ["Review", "Demo"]),
        ("filter_by_attendee", {"name": "Ann Lee"}, ["Review"]),
    ],
)
def test_the_agenda_opens_on_today_and_comes_back_to_it(play, tap, args, expected):
    agenda(play)
    assert listed(play) == ["Flight", "Review"]
    play.tap(f"calendar__{tap}", **args)
    assert listed(play) == expected
    play.tap("calendar__show_today")
    assert listed(play) == ["Flight", "Review"]


def test_the_user_lists_a_range_or_a_tag_without_leaving_the_day(play):
    agenda(play)
    assert titles(play.tap("calendar__list_range", start="2026-03-03", end="2026-03-04")) == [
        "Demo"
    ]
    assert titles(play.tap("calendar__list_tagged", tag="fun")) == ["Party"]
    assert listed(play) == ["Flight", "Review"]


def test_filtering_comes_before_paging_and_positions_span_the_pages():
    entry = (
        "  e{0}: {{calendar.add_event: {{title: {0}, start: 2026-03-02 {0:02}:00, tag: t{1}}}}}\n"
    )
    play = Play("phone:\n" + "".join(entry.format(hour, hour % 2) for hour in range(24)))
    agenda(play)
    play.tap("calendar__turn_page", page=3)
    play.tap("calendar__filter_by_tag", tag="t1")
    assert play.display.content["events"]["range"] == "1-10"
    play.tap("calendar__turn_page", page=2)
    page = play.display.content["events"]
    assert (titles(page), page["range"], page["total"]) == (["21", "23"], "11-12", 12)
    assert play.read("calendar__list_tagged", tag="t1", page=2) == page
    play.tap("calendar__open_event_at", position=12)
    assert play.display.content["title"] == "23"


def test_an_open_event_refreshes_and_lists_its_attendees(play):
    details(play, "review")
    assert play.tap("calendar__refresh")["location"] == "Room 4"
    assert play.tap("calendar__list_attendees") == ("Pat Doe", "Ann Lee")


def test_an_event_with_an_organiser_is_stored_only_when_the_editor_saves(play):
    agenda(play)
    play.tap("calendar__new_event", organiser="Ann Lee")
    assert "needs a start" in play.tap("calendar__save").reason
    play.tap("calendar__set_times", start="2026-03-02 18:00")
    assert "needs a title" in play.tap("calendar__save").reason
    play.tap("calendar__set_title", title="Gym")
    play.tap("calendar__add_attendee", name="Bo")
    play.tap("calendar__add_attendee", name="Cy")
    play.tap("calendar__remove_attendee", name="BO")
    assert "Di is not an attendee" in play.tap("calendar__remove_attendee", name="Di").reason
    assert play.events(Edit) == []
    assert play.tap("calendar__save")["attendees"] == ("Ann Lee", "Cy")
    assert listed(play) == ["Flight", "Review", "Gym"]


def test_a_refused_save_stays_in_the_editor_and_discarding_changes_nothing(play):
    details(play, "review")
    play.tap("calendar__edit")
    play.tap("calendar__set_title", title="Audit")
    play.tap("calendar__set_times", start="2026-03-02 15:00", end="2026-03-02 14:00")
    assert "before the start" in play.tap("calendar__save").reason
    assert play.display.screen == "editor"
    play.tap("calendar__discard")
    assert (play.display.content["title"], play.events(Edit)) == ("Review", [])


@pytest.mark.parametrize("tap", ["delete_event", "cancel_event"])
def test_deleting_or_cancelling_returns_to_the_agenda(play, tap):
    details(play, "review")
    play.tap(f"calendar__{tap}")
    assert listed(play) == ["Flight"]


def test_the_user_cancels_only_as_themselves_and_only_if_attending(play):
    details(play, "review")
    assert play.tap("calendar__cancel_event", by="Ann Lee").ground == "arguments"
    play.tap("phone__back")
    play.tap("calendar__open_event", event_id=play.ids["demo"])
    assert "unknown tool" in play.tap("calendar__cancel_event").reason
    assert play.events(Edit) == []


# The world


def happening(event):
    return Play(f"{PHONE}world:\n  new: {{calendar.{event}}}")


def test_someone_who_adds_an_event_joins_its_attendees():
    play = happening("event_added: {by: Cy, title: Tea, start: 2026-03-05 16:00, attendees: Di}")
    assert stored(play, "new").attendees == ("Cy", "Di")
    [preview], [heard] = play.events(Preview), play.events(Notification)
    assert (preview.data.sender, preview.data.subject) == ("Cy", "Tea")
    assert heard.data.body == "Added for Thursday 2026-03-05 16:00"
    play.tap("phone__open_notification", id=preview.data.id)
    assert play.display.content["id"] == play.ids["new"]


def test_an_attendee_cancels_an_event_and_the_notification_opens_its_day():
    play = happening("event_cancelled: {by: bo lee, event_id: $demo}")
    [heard] = play.events(Notification)
    assert heard.data.body == "Cancelled; was Tuesday 2026-03-03 00:00"
    play.tap("phone__open_notification", id=heard.data.id)
    assert (play.display.content["day"], listed(play)) == ("2026-03-03", [])


def test_only_an_attendee_can_cancel():
    with pytest.raises(Invalid, match="Ann Lee is not an attendee"):
        happening("event_cancelled: {by: Ann Lee, event_id: $demo}")


def test_saving_does_not_bring_back_an_event_cancelled_meanwhile():
    play = happening("event_cancelled: {by: Ann Lee, event_id: $review}, at: 3m")
    details(play, "review")
    play.tap("calendar__edit")
    assert "No calendar event" in play.tap("calendar__save").reason
    play.tap("calendar__discard")
    assert listed(play) == ["Flight"]


def test_an_invitation_is_answered_by_either_party_and_no_other_event_is():
    play = Play("""
    phone:
      own: {calendar.add_event: {title: Gym, start: 2026-03-02 18:00}}
    world:
      party: {calendar.invited: {by: Ann Lee, title: Party, start: 2026-03-06 20:00}}
    """)
    play.tap("phone__open_notification", id=play.events(Preview)[0].data.id)
    assert play.display.content["invitation"] == "open"
    assert play.tap("calendar__answer_invitation", answer="maybe")["invitation"] == "maybe"
    answer = {"event_id": play.ids["party"], "answer": "accepted"}
    assert play.write("calendar__answer_invitation", **answer)["attendees"] == (
        "Ann Lee",
        "Pat Doe",
    )
    refusal = play.write("calendar__answer_invitation", **answer | {"event_id": play.ids["own"]})
    assert "not an invitation" in refusal.reason
