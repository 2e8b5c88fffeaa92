import pytest

from forecue.apps.cab import Ride
from forecue.kernel.errors import Invalid
from forecue.kernel.events import Edit, Notification
from tests.kit import Play

PHONE = """
apps: [cab]
phone:
  near: {cab.set_distance: {pickup: Home, dropoff: Clinic, km: 7}}
  edge: {cab.set_distance: {pickup: Home, dropoff: Airport, km: 25}}
  far: {cab.set_distance: {pickup: Home, dropoff: Coast, km: 26}}
"""
BOOKED = PHONE + "  ride: {cab.book_ride: {service: van, pickup: Home, dropoff: Clinic}}\n"
ROUTE = {"pickup": "Home", "dropoff": "Clinic"}
TRIP = ROUTE | {"service": "standard"}


@pytest.fixture
def play():
    return Play(PHONE)


def happening(*events):
    entries = (f"\n  e{n}: {{cab.{event}}}" for n, event in enumerate(events))
    return Play(f"{BOOKED}world:{''.join(entries)}")


# The assistant


@pytest.mark.parametrize(
    ("pickup", "dropoff", "prices"),
    [
        ("Home", "Clinic", ["12.60", "22.40", "18.20"]),
        (" clinic", "HOME", ["12.60", "22.40", "18.20"]),
        ("Home", "Airport", ["45.00", "80.00", "65.00"]),
    ],
)
def test_a_price_is_exactly_the_rate_times_the_distance_either_way(play, pickup, dropoff, prices):
    quotes = play.read("cab__list_quotes", pickup=pickup, dropoff=dropoff)
    assert [quote["price"] for quote in quotes] == prices


def test_a_ride_is_booked_as_quoted_however_often_and_long_ago_it_was_quoted(play):
    trip = {"service": "premium", "pickup": "Pier", "dropoff": "Zoo", "time": "2026-03-02 17:00"}
    quote = play.read("cab__get_quote", **trip)
    assert [play.read("cab__get_quote", **trip) for _ in range(6)] == [quote] * 6
    assert play.events(Edit) == []
    assert play.write("cab__book_ride", **trip).items() > quote.items()


def test_checking_on_a_ride_does_not_alter_it():
    play = Play(BOOKED)
    assert [play.read("cab__get_active_ride")["wait_minutes"] for _ in range(7)] == [9] * 7
    assert play.events(Edit) == []


@pytest.mark.parametrize(
    ("tool", "args", "reason"),
    [
        ("book_ride", TRIP | {"service": "limo"}, "unknown value 'limo'"),
        ("book_ride", TRIP | {"dropoff": "Coast"}, "26 km"),
        ("get_quote", TRIP | {"dropoff": "Coast"}, "at most 25"),
        ("book_ride", TRIP | {"dropoff": "home "}, "the same place"),
        ("book_ride", TRIP | {"time": "2026-03-02 08:00"}, "has passed"),
        ("cancel_ride", {}, "no active ride"),
        ("get_ride", {"ride_id": "r0"}, "No ride has the id"),
    ],
)
def test_a_bad_call_is_refused_and_books_nothing(play, tool, args, reason):
    assert reason in play.write(f"cab__{tool}", **args).reason
    assert play.all(Ride) == []


def test_one_ride_is_active_at_a_time_and_a_cancelled_one_stays_in_the_history():
    play = Play(BOOKED)
    assert "already active" in play.write("cab__book_ride", **TRIP).reason
    play.write("cab__cancel_ride")
    play.write("cab__book_ride", **TRIP)
    history = play.read("cab__list_rides")["items"]
    assert [ride["status"] for ride in history] == ["booked", "cancelled"]
    assert play.read("cab__count_rides") == 2


def test_an_earlier_state_of_the_episode_keeps_its_active_ride():
    play = Play(BOOKED)
    snapshot = play.episode
    play.write("cab__cancel_ride")
    assert play.read("cab__get_active_ride") is None
    play.episode = snapshot
    assert play.read("cab__get_active_ride")["id"] == play.ids["ride"]


# The user


def test_the_user_books_at_the_quoted_price_and_their_own_time_and_cancels(play):
    play.tap("phone__open_app", app="cab")
    assert "unknown tool" in play.tap("cab__open_ride").reason
    play.tap("cab__enter_route", **ROUTE, time="2026-03-09 07:15")
    assert list(play.tap("cab__list_services")) == ["standard", "premium", "van"]
    play.tap("cab__get_quote", service="van")
    quoted = play.display.content["price"]
    play.tap("cab__book")
    ride = play.display.content
    assert (play.display.screen, ride["time"]) == ("trip", "2026-03-09T07:15:00-05:00")
    assert ride["price"] == quoted == "18.20"
    play.tap("cab__cancel_ride")
    assert play.display.content == {"active_ride": None}


def test_a_route_that_is_too_long_opens_no_options(play):
    play.tap("phone__open_app", app="cab")
    assert "at most 25" in play.tap("cab__enter_route", pickup="Home", dropoff="Coast").reason
    assert play.display.screen == "start"


# The world


@pytest.mark.parametrize(
    ("event", "status", "body", "wait"),
    [
        ("status_changed: {status: delayed, message: Jam, wait_minutes: 20}", "delayed", "Jam", 20),
        ("status_changed: {status: at pickup, wait_minutes: 0}", "at pickup", "Home to Clinic", 0),
        ("ride_cancelled: {message: Flat tyre}", "cancelled", "Flat tyre", 9),
        ("ride_completed: {}", "completed", "Home to Clinic", 9),
    ],
)
def test_a_notification_opens_the_ride_in_its_new_state(event, status, body, wait):
    play = happening(event)
    [heard] = play.events(Notification)
    assert (heard.data.subject, heard.data.body) == (f"Ride {status}", body)
    play.tap("phone__open_notification", id=heard.data.id)
    ride = play.display.content
    assert (ride["id"], ride["status"], ride["wait_minutes"]) == (play.ids["ride"], status, wait)


def test_the_screen_of_a_finished_ride_cannot_cancel_the_next_one():
    play = happening("ride_completed: {}")
    play.write("cab__book_ride", **TRIP)
    play.tap("phone__open_notification", id=play.events(Notification)[0].data.id)
    assert "unknown tool" in play.tap("cab__cancel_ride").reason


@pytest.mark.parametrize(
    "event", ["status_changed: {status: delayed}", "ride_cancelled: {}", "ride_completed: {}"]
)
def test_a_world_event_needs_an_active_ride(event):
    with pytest.raises(Invalid, match="no active ride"):
        happening("ride_completed: {}", event)


def test_a_status_does_not_move_backwards():
    with pytest.raises(Invalid, match="under way cannot become at pickup"):
        happening("status_changed: {status: under way}", "status_changed: {status: at pickup}")
