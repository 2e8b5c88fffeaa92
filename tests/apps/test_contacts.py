import pytest
from msgspec.structs import replace

from forecue.apps.contacts import Contact
from forecue.kernel.events import Edit
from tests.kit import Play

PHONE = """
apps: [contacts]
phone:
  bo: {contacts.add_contact: {first_name: Bo, last_name: Marsh, email: bo@kiln.example}}
  ann: {contacts.add_contact: {first_name: Ann, last_name: Lee, phone: (312) 555 0142, job: vet}}
"""
NEW = {"first_name": "Cy", "last_name": "Roe"}


@pytest.fixture
def play():
    return Play(PHONE)


def stored(play, name):
    return play.episode.data.find(Contact, play.ids[name])


def names(page):
    return [contact["first_name"] for contact in page["items"]]


def card(play, name):
    play.tap("phone__open_app", app="contacts")
    play.tap("contacts__open_contact", contact_id=play.ids[name])


# The assistant


def test_contacts_are_listed_by_name(play):
    assert names(play.read("contacts__list_contacts")) == ["Ann", "Bo", "Pat"]


@pytest.mark.parametrize(
    ("query", "expected"),
    [("LEE ann", ["Ann"]), ("kiln", ["Bo"]), ("vet", []), ("-", []), ("555-0143", [])],
)
def test_a_search_covers_just_names_phones_and_emails(play, query, expected):
    assert names(play.read("contacts__search_contacts", query=query)) == expected


@pytest.mark.parametrize("query", ["(312) 555 0142", "3125550142", "312-555-0142", "555.0142"])
def test_a_phone_number_is_found_however_it_is_punctuated(play, query):
    assert names(play.read("contacts__search_contacts", query=query)) == ["Ann"]


def test_the_owners_card_comes_from_the_scenario():
    play = Play("""
        apps: [contacts]
        owner: {name: Ida van Dam, email: ida@dam.example}
        phone: {me: {contacts.describe_owner: {city: Delft}}}
    """)
    [owner] = play.all(Contact)
    assert (owner.name, owner.email, owner.city) == ("Ida van Dam", "ida@dam.example", "Delft")
    assert play.read("contacts__get_owner")["id"] == owner.id


@pytest.mark.parametrize(
    ("field", "value"), [("last_name", "Roe"), ("job", ""), ("age", 1), ("age", 100)]
)
def test_an_edit_sets_or_clears_one_field_and_leaves_the_rest(play, field, value):
    before = stored(play, "ann")
    play.write("contacts__edit_contact", contact_id=before.id, **{field: value})
    assert stored(play, "ann") == replace(before, **{field: value})


@pytest.mark.parametrize(
    ("tool", "args", "reason"),
    [
        ("add_contact", {"first_name": "Cy"}, "'last_name' is missing"),
        ("add_contact", NEW | {"first_name": " "}, "must not be blank"),
        ("add_contact", {"first_name": "ANN ", "last_name": "lee"}, "already a contact"),
        ("add_contact", NEW | {"age": 0}, "at least 1"),
        ("add_contact", NEW | {"owner": True}, "unknown field 'owner'"),
        ("edit_contact", {"age": 101}, "at most 100"),
        ("edit_contact", {"last_name": ""}, "must not be blank"),
        ("edit_contact", {"first_name": "Bo", "last_name": "Marsh"}, "already a contact"),
        ("edit_contact", {"id": "c1"}, "unknown field 'id'"),
        ("edit_contact", {"owner": True}, "unknown field 'owner'"),
        ("delete_contact", {"contact_id": "c0"}, "No contact has the id"),
    ],
)
def test_a_bad_call_is_refused_and_no_part_of_it_is_applied(play, tool, args, reason):
    before = play.all(Contact)
    rest = {"contact_id": play.ids["ann"], "city": "Oslo"} if tool == "edit_contact" else {}
    assert reason in play.write(f"contacts__{tool}", **rest, **args).reason
    assert play.all(Contact) == before


def test_neither_party_deletes_the_owners_card(play):
    play.tap("phone__open_app", app="contacts")
    play.tap("contacts__open_own_card")
    own = play.display.content
    assert own["first_name"] == "Pat"
    assert "unknown tool" in play.tap("contacts__delete_contact").reason
    assert (
        "cannot be deleted" in play.write("contacts__delete_contact", contact_id=own["id"]).reason
    )


# The user


def test_the_user_searches_opens_a_card_and_deletes_it(play):
    play.tap("phone__open_app", app="contacts")
    play.tap("contacts__search", query="marsh")
    assert names(play.display.content["contacts"]) == ["Bo"]
    play.tap("contacts__open_contact", contact_id=play.ids["bo"])
    assert (play.display.screen, play.tap("contacts__view")["last_name"]) == ("card", "Marsh")
    play.tap("contacts__delete_contact")
    assert (names(play.display.content["contacts"]), stored(play, "bo")) == ([], None)


def test_a_new_contact_is_stored_only_when_it_is_saved_with_both_names(play):
    play.tap("phone__open_app", app="contacts")
    play.tap("contacts__new_contact")
    play.tap("contacts__fill", first_name="Cy")
    assert "needs a first and a last name" in play.tap("contacts__save").reason
    play.tap("contacts__fill", last_name="Roe")
    assert play.events(Edit) == []
    play.tap("contacts__save")
    assert (play.display.screen, play.all(Contact)[-1].name) == ("card", "Cy Roe")
    play.tap("phone__back")
    assert play.display.screen == "directory"


def test_saving_keeps_a_change_that_was_made_meanwhile(play):
    card(play, "ann")
    play.tap("contacts__edit")
    play.tap("contacts__fill", city="Oslo")
    play.write("contacts__edit_contact", contact_id=play.ids["ann"], job="pilot")
    play.tap("contacts__save")
    assert (stored(play, "ann").city, stored(play, "ann").job) == ("Oslo", "pilot")


def test_discarding_returns_to_the_unchanged_card(play):
    card(play, "ann")
    play.tap("contacts__edit")
    play.tap("contacts__fill", job="pilot")
    assert play.tap("contacts__view")["job"] == "pilot"
    play.tap("contacts__discard")
    assert (play.display.content["job"], play.events(Edit)) == ("vet", [])
