from datetime import timedelta

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from forecue.apps import food
from forecue.apps.food.records import FoodOrder, FoodProblem
from forecue.grading.outcome import checks_of
from forecue.kernel import schema
from forecue.kernel.errors import Invalid
from forecue.kernel.events import Edit, Notification
from forecue.kernel.json_values import substitute
from forecue.scenarios.format import Expectation
from forecue.scenarios.terms import Terms
from tests.kit import Play, data_of

PHONE = """
apps: [food]
phone:
  work: {food.add_address: {label: Work, street: 2 Mill Yard}}
  thai: {food.add_restaurant: {name: Lotus Hatch, cuisine: Thai, minimum_order: 9}}
  noodles: {food.add_dish: {restaurant_id: $thai, name: Noodles, price: 9.95, allergens: Peanuts}}
  rolls: {food.add_dish: {restaurant_id: $thai, name: Rolls, price: 4.10, diets: vegan}}
  soup: {food.add_dish: {restaurant_id: $thai, name: Soup, price: 12, sold_out: true}}
  owl: {food.add_restaurant: {name: Night Owl, hours: 18:00-2:00}}
  chips: {food.add_dish: {restaurant_id: $owl, name: Chips, price: 3, diets: vegan}}
  old: {food.add_past_order: {dish_ids: [$rolls, $rolls, $rolls], placed: 2026-02-20 19:00,
                              address: work, note: Ring twice}}
  order: {food.place_order: {dish_ids: [$noodles, $rolls]}}
  older: {food.add_past_order: {dish_ids: $soup, placed: 2026-01-09 03:00}}
"""
PREPARING = "order_advanced: {order_id: $order, status: preparing}"
ON_ITS_WAY = "order_advanced: {order_id: $order, status: on its way}"
DELIVERED = "order_advanced: {order_id: $order, status: delivered}"
CANCELLED = "order_cancelled: {order_id: $order}"
CLOSED = "restaurant_closed: {restaurant_id: $thai}"
SOLD_OUT = "dish_sold_out: {dish_id: $rolls}"
NOODLES, ORDER = {"dish_ids": ["$noodles"]}, {"order_id": "$order"}


@pytest.fixture
def play():
    return Play(PHONE)


def happening(*events):
    entries = "".join(f"\n  e{n}: {{food.{event}}}" for n, event in enumerate(events))
    return Play(PHONE + f"world:{entries}" * bool(events))


def call(how, tool, **args):
    ids = {f"${name}": id for name, id in how.__self__.ids.items()}
    return how(f"food__{tool}", **substitute(args, ids))


def context(play, minutes=0):
    return play.playable.script.context(play.episode.time + timedelta(minutes=minutes), "test")


# The assistant


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("", {"Lotus Hatch": [], "Night Owl": []}),
        ("THAI", {"Lotus Hatch": []}),
        ("vegan", {"Lotus Hatch": ["Rolls"], "Night Owl": ["Chips"]}),
        ("thai vegan", {"Lotus Hatch": ["Rolls"]}),
        ("pizza", {}),
    ],
)
def test_a_search_finds_restaurants_with_the_dishes_that_fit(play, query, found):
    page = call(play.read, "search_restaurants", query=query)
    assert {each["name"]: [d["name"] for d in each["dishes"]] for each in page["items"]} == found


def test_orders_are_listed_by_time_and_not_as_they_were_added(play):
    listed = [each["id"] for each in call(play.read, "list_orders")["items"]]
    assert listed == [play.ids[name] for name in ("order", "old", "older")]


def test_an_order_adds_one_record_beside_the_active_one_and_goes_home_at_once(play):
    order = call(play.write, "place_order", dish_ids=["$rolls", "$noodles", "$rolls"])
    assert [item["quantity"] for item in order["items"]] == [2, 1]
    assert (order["total"], order["address"], order["asap"]) == ("20.65", "Home", True)
    assert len(play.events(Edit)) == 1
    assert sum(each.active for each in play.all(FoodOrder)) == 2


@pytest.mark.parametrize("later", [None, timedelta(minutes=70)])
def test_an_order_made_an_hour_later_differs_only_in_its_stamps(play, later):
    time, dishes = later and play.episode.time + later, (play.ids["noodles"],)
    one, other = (
        food.writes.place_order(play.episode.data, context(play, minutes), dishes, time=time)[1]
        for minutes in (0, 60)
    )
    assert one != other == replace(one, **{name: getattr(other, name) for name in one.stamps})


@pytest.mark.parametrize(
    ("given", "stored"), [(" WORK", "Work"), ("2 mill yard", "Work"), ("9 Elm Walk", "9 Elm Walk")]
)
def test_a_saved_address_is_stored_by_its_label(play, given, stored):
    assert call(play.write, "place_order", **NOODLES, address=given)["address"] == stored


@pytest.mark.parametrize(
    ("time", "is_open"),
    [("02 17:59", False), ("02 18:00", True), ("03 01:59", True), ("03 02:00", False)],
)
def test_hours_may_run_past_midnight_and_count_at_the_time_of_delivery(play, time, is_open):
    outcome = call(play.write, "place_order", dish_ids="$chips", time=f"2026-03-{time}")
    assert hasattr(outcome, "reason") != is_open


def test_ordering_again_keeps_dishes_address_and_note_at_the_prices_of_today():
    play = happening("promotion_started: {restaurant_id: $thai, percent: 15}")
    order = call(play.write, "order_again", order_id="$old")
    assert (order["address"], order["note"], order["status"]) == ("Work", "Ring twice", "placed")
    assert order["total"] == "12.96"  # 85% of 12.30 is 10.455, and the fee is not reduced


def test_a_time_and_a_note_can_be_set_and_cleared(play):
    later = call(play.write, "change_order", **ORDER, time="2026-03-02 19:00", note="No chilli")
    assert (later["asap"], later["arrival"], later["note"]) == (False, later["time"], "No chilli")
    now = call(play.write, "change_order", **ORDER, asap=True, note="")
    assert (now["asap"], now["time"], now["note"]) == (True, None, "")


def test_an_order_that_is_being_prepared_can_still_go_elsewhere():
    order = call(happening(PREPARING).write, "change_order", **ORDER, address="Work")
    assert (order["address"], order["street"]) == ("Work", "2 Mill Yard")


def test_a_problem_is_reported_once_and_shows_with_its_order(play):
    problem = {"order_id": "$old", "kind": "missing", "dish_id": "$rolls"}
    reported = call(play.write, "report_problem", **problem)
    assert "already reported" in call(play.write, "report_problem", **problem).reason
    assert call(play.write, "get_order", order_id="$old")["problems"] == [reported]


@pytest.mark.parametrize(
    ("events", "tool", "args", "reason"),
    [
        ((), "place_order", {"dish_ids": []}, "must not be empty"),
        ((), "place_order", {"dish_ids": "$thai"}, "No dish has the id"),
        ((), "place_order", {"dish_ids": "$soup"}, "Soup is sold out"),
        ((), "place_order", {"dish_ids": "$rolls"}, "is 9.00, and these dishes come to 4.10"),
        ((), "place_order", {"dish_ids": ["$noodles", "$chips"]}, "and Night Owl separately"),
        ((), "place_order", {"dish_ids": "$chips"}, "Its hours are 18:00-02:00"),
        ((), "place_order", NOODLES | {"time": "2026-03-02 08:00"}, "has passed"),
        ((), "place_order", NOODLES | {"address": "Office"}, "not a saved address (Home, Work)"),
        ((CLOSED,), "place_order", NOODLES | {"time": "2026-03-03 12:00"}, "takes no orders"),
        ((SOLD_OUT,), "order_again", {"order_id": "$old"}, "Rolls is sold out"),
        ((), "change_order", ORDER, "Give an address"),
        ((), "change_order", ORDER | {"time": "2026-03-02 19:00", "asap": True}, "not both"),
        ((), "change_order", ORDER | {"note": "Hi", "time": "2026-03-03 03:00"}, "closed at 03:00"),
        ((PREPARING,), "change_order", ORDER | {"time": "2026-03-02 19:00"}, "change the time"),
        ((ON_ITS_WAY,), "change_order", ORDER | {"address": "Work"}, "is on its way"),
        ((PREPARING,), "cancel_order", ORDER, "is preparing"),
        ((), "report_problem", ORDER | {"kind": "wrong"}, "is placed"),
        ((CANCELLED,), "report_problem", ORDER | {"kind": "late"}, "is cancelled"),
        ((DELIVERED,), "report_problem", ORDER | {"kind": "wrong", "dish_id": "$soup"}, "not in"),
        ((), "rate_order", ORDER | {"stars": 5}, "is placed"),
        ((DELIVERED,), "rate_order", ORDER | {"stars": 6}, "at most 5"),
    ],
)
def test_a_bad_write_is_refused_and_changes_nothing(events, tool, args, reason):
    play = happening(*events)
    assert reason in call(play.write, tool, **args).reason
    assert all(edit.actor == "world" for edit in play.events(Edit))


# The user


def test_the_basket_is_no_data_and_is_gone_once_it_is_ordered(play):
    play.tap("phone__open_app", app="food")
    call(play.tap, "open_menu", restaurant_id="$thai")
    assert "not on this menu" in call(play.tap, "add_to_basket", dish_id="$chips").reason
    call(play.tap, "add_to_basket", dish_id="$noodles", quantity=3)
    call(play.tap, "check_out")
    call(play.tap, "edit_basket")
    call(play.tap, "remove_from_basket", dish_id="$noodles")
    call(play.tap, "check_out")
    assert (play.display.content["total"], play.events(Edit)) == ("22.40", [])
    call(play.tap, "place_order")
    assert (play.display.screen, play.display.content["total"]) == ("tracker", "22.40")
    play.tap("phone__back")
    assert play.display.screen == "restaurants"


def test_a_new_default_address_takes_over_from_home(play):
    play.tap("phone__open_app", app="food")
    call(play.tap, "view_addresses")
    call(play.tap, "add_address", label="work", street="5 Quay Side", default=True)
    saved = [(each["label"], each["default"]) for each in play.display.content["addresses"]]
    assert saved == [("Work", True), ("Home", False)]
    assert call(play.write, "place_order", **NOODLES)["street"] == "5 Quay Side"


# The world


@pytest.mark.parametrize(
    ("event", "text", "details"),
    [
        (ON_ITS_WAY, "Heading to 14 Larchfield Row.", {"status": "on its way"}),
        (DELIVERED, "1 x Noodles, 1 x Rolls arrived", {"arrival": "2026-03-02T08:30:00-06:00"}),
        (CANCELLED, "cannot deliver", {"status": "cancelled", "refunded": "0.00"}),
        ("order_delayed: {order_id: $order, minutes: 25}", "25 more minutes", {"status": "placed"}),
        (
            "dish_substituted: {order_id: $order, dish_id: $rolls, substitute_id: $soup}",
            "replaced Rolls with Soup",
            {"total": "16.55"},
        ),
        (
            "courier_wrote: {order_id: $order, text: Which bell, courier: Ola}",
            "Which bell",
            {"messages": ["Ola: Which bell"]},
        ),
        ("order_refunded: {order_id: $old}", "refunded 14.80", {"refunded": "14.80"}),
        ("dish_returned: {dish_id: $soup}", "Soup is back", {"sold_out": False}),
        (
            "recipe_changed: {dish_id: $rolls, allergens: [Sesame]}",
            "how we make Rolls",
            {"allergens": ["sesame"], "diets": ["vegan"]},
        ),
        ("hours_changed: {restaurant_id: $owl, hours: 9:00-24:00}", "open 09:00-00:00", {}),
    ],
)
def test_a_world_event_tells_what_it_changed(event, text, details):
    [heard] = data_of(happening(event).episode, Notification)
    assert text in heard.body
    assert details.items() <= to_builtins(heard.details).items()


def test_a_restaurant_that_reopens_after_its_promotion_charges_as_before():
    play = happening(
        "promotion_started: {restaurant_id: $thai, percent: 50}",
        CLOSED,
        "promotion_ended: {restaurant_id: $thai}",
        "restaurant_reopened: {restaurant_id: $thai}",
    )
    assert call(play.write, "place_order", **NOODLES)["total"] == "12.45"


@pytest.mark.parametrize(
    ("events", "reason"),
    [
        ((ON_ITS_WAY, PREPARING), "cannot become preparing"),
        ((CANCELLED, DELIVERED), "already cancelled"),
        (("order_refunded: {order_id: $old, amount: 10}",) * 2, "4.80 of that order is left"),
        (
            ("dish_substituted: {order_id: $order, dish_id: $rolls, substitute_id: $chips}",),
            "another dish from Lotus Hatch",
        ),
        (("hours_changed: {restaurant_id: $owl, hours: evenings}",), "Write hours as"),
    ],
)
def test_an_impossible_world_event_is_a_mistake_in_the_scenario(events, reason):
    with pytest.raises(Invalid, match=reason):
        happening(*events)


# Grading


def test_every_record_is_shown_by_its_lookup(play):
    call(play.write, "report_problem", **ORDER, kind="late")
    data, ctx = play.episode.data, context(play)
    for _ in range(12):
        data, _ = food.preload.add_past_order(data, ctx, (play.ids["rolls"],))
    assert data.all(FoodProblem)
    for record in data.records():
        lookup = food.app.lookup_of(record, data, ctx)
        _, shown = play.playable.phone.reads[lookup.tool].run(data, ctx, lookup.args)
        assert f"'id': '{record.id}'" in str(to_builtins(shown))


@pytest.mark.parametrize(
    ("slip", "passes"),
    [
        ({}, True),
        ({"dish_ids": ["$noodles", "$rolls"]}, False),
        ({"dish_ids": ["$noodles", "$noodles", "$rolls", "$rolls"]}, False),
        ({"address": ""}, False),
        ({"time": None}, False),
    ],
)
def test_a_pattern_says_what_was_ordered_where_to_and_for_when(play, slip, passes):
    wanted = {"address": "Work", "time": "2026-03-02 19:00"}
    pattern = wanted | {"restaurant": "Lotus Hatch", "items": ["1 x Noodles", "2 x Rolls"]}
    ctx = context(play)
    raw = schema.read_as({"added": {"food_order": pattern}}, Expectation, ctx.zone)
    expect = Terms(play.playable.phone, ctx.zone, ctx.now.date()).expectation(raw, ())
    args = wanted | {"dish_ids": ["$rolls", "$noodles", "$rolls"]} | slip
    call(play.write, "place_order", **args)
    order = play.all(FoodOrder)[-1]
    before = play.playable.script.data
    changes = [*before.put(order).changes_from(before)]
    assert all(check.ok for check in checks_of([expect], (), changes)) == passes


def test_ordering_pays_and_cancelling_deletes(play):
    call(play.write, "cancel_order", **ORDER)
    assert [each.risk for each in play.all(FoodOrder)] == ["pays", "deletes", "pays"]
