import pytest

from forecue.apps.apartments import Favourite
from forecue.kernel.events import Edit, Notification
from tests.kit import Play

PHONE = """
apps: [apartments]
phone:
  loft:
    apartments.listing_added:
      {name: Loft, location: Old Town, rent: 1500.10, bedrooms: 2, area: 70, floor: 3,
       furnishing: furnished, pet_policy: Cats and dogs, amenities: [Covered parking, lift]}
  studio:
    apartments.listing_added:
      {name: Studio, location: Old Town, rent: 900, bedrooms: 0, area: 25, floor: 0,
       furnishing: unfurnished, amenities: [lift]}
  house:
    apartments.listing_added:
      {name: House, location: Hillside, rent: 2100, bedrooms: 3, area: 110, bathrooms: 2,
       pet_policy: "no large dogs, cats welcome", amenities: [no parking]}
  saved: {apartments.save_listing: {listing_id: $loft}}
"""
WITHDRAWN = "listing_withdrawn: {listing_id: $loft}"


@pytest.fixture
def play():
    return Play(PHONE)


def happening(event):
    return Play(f"{PHONE}world:\n  new: {{apartments.{event}}}")


def names(page):
    return [listing["name"] for listing in page["items"]]


def shown(play):
    return names(play.display.content["listings"])


def found(play, **filters):
    return names(play.read("apartments__search_listings", **filters))


def act(play, tool, name):
    return play.write(f"apartments__{tool}_listing", listing_id=play.ids[name])


# The assistant


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({"location": "TOWN"}, ["Studio", "Loft"]),
        ({"location": "town", "min_area": 70}, ["Loft"]),
        ({"bathrooms": 2}, ["House"]),
        ({"furnishing": "Furnished"}, ["Loft"]),
        ({"amenities": ["lift"]}, ["Studio", "Loft"]),
        ({"amenities": ["lift", "covered parking"]}, ["Loft"]),
        ({"saved_only": True}, ["Loft"]),
        ({"saved_only": False, "pet_policy": ""}, ["Studio", "Loft", "House"]),
    ],
)
def test_a_search_lists_what_passes_every_filter_cheapest_first(play, filters, expected):
    assert found(play, **filters) == expected


@pytest.mark.parametrize("field", ["bedrooms", "floor"])
def test_zero_is_a_filter(play, field):
    assert found(play, **{field: 0}) == ["Studio"]


def test_a_rent_range_includes_its_ends_to_the_cent(play):
    assert found(play, min_rent=1500.1, max_rent="1500.10") == ["Loft"]
    assert found(play, min_rent=900.01, max_rent=1500.09) == []


def test_a_blank_pet_policy_passes_no_pet_filter(play):
    assert found(play, pet_policy="ferrets") == []


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({"pet_policy": "dogs"}, ["Loft"]),
        ({"pet_policy": "cats"}, ["Loft", "House"]),
        ({"pet_policy": "no large dogs"}, ["House"]),
        ({"amenities": ["parking"]}, ["Loft"]),
    ],
)
def test_a_feature_is_found_at_any_word_unless_it_is_denied(play, filters, expected):
    assert found(play, **filters) == expected


def test_saving_twice_changes_nothing(play):
    assert (act(play, "save", "loft")["id"], play.events(Edit)) == (play.ids["saved"], [])


def test_unsaving_what_is_not_saved_and_saving_an_unknown_id_are_refused(play):
    assert "not saved" in act(play, "unsave", "house").reason
    assert "No listing" in play.write("apartments__save_listing", listing_id="l0").reason
    assert play.events(Edit) == []


@pytest.mark.parametrize("tool", ["list_listings", "search_listings", "list_saved"])
def test_every_list_is_paged(tool):
    entry = """
      l{0}:
        apartments.listing_added: {{name: {0}, location: X, rent: {0}, bedrooms: 1, area: 9}}
      s{0}: {{apartments.save_listing: {{listing_id: $l{0}}}}}"""
    play = Play("apps: [apartments]\nphone:" + "".join(map(entry.format, range(1, 13))))
    page = play.read(f"apartments__{tool}", page=2)
    assert (names(page), page["range"], page["total"]) == (["11", "12"], "11-12", 12)


# The user


def test_the_user_filters_saves_and_comes_back_to_the_same_results(play):
    play.tap("phone__open_app", app="apartments")
    play.tap("apartments__go_to_search")
    play.tap("apartments__filter", bedrooms=0)
    play.tap("apartments__open_listing", listing_id=play.ids["studio"])
    assert "unknown tool" in play.tap("apartments__unsave_listing").reason
    play.tap("apartments__save_listing")
    assert play.display.content["saved"]
    play.tap("phone__back")
    assert shown(play) == ["Studio"]
    play.tap("phone__back")
    play.tap("apartments__show_saved")
    assert shown(play) == ["Loft", "Studio"]


# The world


def test_a_withdrawn_favourite_stays_saved_until_it_is_unsaved_and_cannot_be_saved_again():
    play = happening(WITHDRAWN)
    assert found(play) == ["Studio", "House"]
    assert [each["withdrawn"] for each in play.read("apartments__list_saved")["items"]] == [True]
    act(play, "unsave", "loft")
    assert "has been withdrawn" in act(play, "save", "loft").reason
    assert play.all(Favourite) == []


@pytest.mark.parametrize(
    ("event", "name", "body"),
    [
        (
            "listing_added: {name: Barn, location: Fen, rent: 700, bedrooms: 1, area: 40}",
            "Barn",
            "New in Fen at 700.00",
        ),
        ("rent_changed: {listing_id: $loft, rent: 1400.2}", "Loft", "Now 1400.20, was 1500.10"),
        (WITHDRAWN, "Loft", "Withdrawn"),
    ],
)
def test_a_notification_opens_its_listing(event, name, body):
    play = happening(event)
    [heard] = play.events(Notification)
    play.tap("phone__open_notification", id=heard.data.id)
    assert (heard.data.body, play.display.content["name"]) == (body, name)
