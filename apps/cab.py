"""Cab: quotes and one ride at a time. A price follows from the route alone, so a quote holds."""

from datetime import datetime
from decimal import Decimal
from typing import Annotated, ClassVar, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from forecue.apps import noise
from forecue.apps.toolkit import (
    App,
    Call,
    Context,
    Data,
    Dice,
    Notice,
    Page,
    Position,
    Record,
    Refused,
    Route,
    Screen,
    Tap,
    Text,
    announcements,
    in_the_past,
    newest_first,
    paged,
    same_text,
    spoken,
    spun,
    stored,
    ui,
    use,
)

Class = Literal["standard", "premium", "van"]
Progress = Literal["booked", "delayed", "at pickup", "under way"]

CAB = "Cab"
MINUTES_PER_KM = 2


class Service(Struct, frozen=True):
    seats: int
    price_per_km: Decimal
    wait_minutes: int
    limit_km: int = 25


SERVICES: dict[Class, Service] = {
    "standard": Service(4, Decimal("1.80"), 5),
    "premium": Service(4, Decimal("3.20"), 3),
    "van": Service(7, Decimal("2.60"), 9),
}


class Distance(Record, frozen=True):
    between: str
    km: int


class Tariff(Record, frozen=True):
    between: str
    service: Class
    price: Decimal


class Quote(Struct, frozen=True):
    service: Class
    pickup: str
    dropoff: str
    time: datetime
    km: int
    minutes: int
    price: Decimal
    wait_minutes: int


class Ride(Record, frozen=True):
    service: Class
    pickup: str
    dropoff: str
    time: datetime
    km: int
    minutes: int
    price: Decimal
    wait_minutes: int
    status: Literal[Progress, "completed", "cancelled"] = "booked"
    message: str = ""

    @property
    def risk(self) -> Literal["pays", "deletes"]:
        return "deletes" if self.status == "cancelled" else "pays"

    @property
    def active(self) -> bool:
        return self.status in get_args(Progress)


app = App(
    "cab", records=[Ride, Distance, Tariff], about="Quotes, and one ride at a time.", version=2
)


def _ends(one: str, other: str) -> str:
    return " | ".join(sorted(" ".join(place.casefold().split()) for place in (one, other)))


def _km(data: Data, pickup: str, dropoff: str) -> int:
    if same_text(pickup, dropoff):
        raise Refused("The pickup and the dropoff are the same place.")
    known = data.having(Distance, "between", ends := _ends(pickup, dropoff))
    return known[-1].km if known else Dice(ends).between(2, 18)


def _active(data: Data) -> Ride:
    if (ride := get_active_ride(data)) is None:
        raise Refused("There is no active ride.")
    return ride


@app.setup
def set_distance(
    data: Data, ctx: Context, pickup: Text, dropoff: Text, km: Annotated[int, Meta(ge=1, le=9999)]
) -> tuple[Data, Distance]:
    """Fix how far apart two places are. Any others are 2 to 18 km apart, by their names."""
    return stored(data, Distance(data.new_id(Distance, ctx), _ends(pickup, dropoff), km))


@app.setup
def set_fare(
    data: Data, ctx: Context, service: Class, pickup: Text, dropoff: Text, price: Decimal
) -> tuple[Data, Tariff]:
    """Fix what a service charges between two places, whatever the distance."""
    return stored(data, Tariff(data.new_id(Tariff, ctx), _ends(pickup, dropoff), service, price))


@app.setup
def add_ride(
    data: Data,
    ctx: Context,
    service: Class,
    pickup: Text,
    dropoff: Text,
    time: datetime,
    price: Decimal,
    km: Annotated[int, Meta(ge=0, le=9999)] = 0,
    minutes: Annotated[int, Meta(ge=0, le=9999)] = 0,
    status: Literal[Progress, "completed", "cancelled"] = "completed",
) -> tuple[Data, Ride]:
    """Add a ride at any time and price. By default its length follows from the route."""
    km = km or _km(data, pickup, dropoff)
    trip = (service, pickup, dropoff, time, km, minutes or km * MINUTES_PER_KM, price)
    ride = Ride(data.new_id(Ride, ctx), *trip, 0, status)
    if ride.active and get_active_ride(data):
        raise Refused("A ride is already active.")
    return stored(data, ride)


# Reads


@app.read
def get_quote(
    data: Data,
    ctx: Context,
    service: Class,
    pickup: Text,
    dropoff: Text,
    time: datetime | None = None,
) -> Quote:
    """Price one service, by default for now."""
    km, terms = _km(data, pickup, dropoff), SERVICES[service]
    if km > terms.limit_km:
        raise Refused(f"That is {km} km, and rides go at most {terms.limit_km}.")
    if time and time < ctx.now:
        raise Refused(f"That time has passed. It is {spoken(ctx.now)}; for now, leave it out.")
    wait = 0 if time and time > ctx.now else terms.wait_minutes  # one booked ahead is on time
    tariffs = data.having(Tariff, "between", _ends(pickup, dropoff))
    fixed = [each.price for each in tariffs if each.service == service]
    cost = (km, km * MINUTES_PER_KM, fixed[-1] if fixed else terms.price_per_km * km, wait)
    return Quote(service, pickup, dropoff, time or ctx.now, *cost)


@app.read
def list_quotes(
    data: Data, ctx: Context, pickup: Text, dropoff: Text, time: datetime | None = None
) -> list[dict[str, object]]:
    """Price every service, with its seats."""
    quotes = (get_quote(data, ctx, service, pickup, dropoff, time) for service in SERVICES)
    return [asdict(quote) | {"seats": SERVICES[quote.service].seats} for quote in quotes]


@app.read
def get_active_ride(data: Data) -> Ride | None:
    """The ride that is booked or under way, if any."""
    return next(iter(data.having(Ride, "active", True)), None)


@app.read
def get_ride(data: Data, ride_id: str) -> Ride:
    """One ride."""
    return data.get(Ride, ride_id)


@app.read
def list_rides(data: Data, page: Position = 1) -> Page:
    """All rides, newest first."""
    return paged(newest_first(data.all(Ride), lambda ride: ride.time), page)


@app.read
def count_rides(data: Data) -> int:
    """How many rides there have been."""
    return len(data.all(Ride))


# Writes


@app.write
def book_ride(
    data: Data,
    ctx: Context,
    service: Class,
    pickup: Text,
    dropoff: Text,
    time: datetime | None = None,
) -> tuple[Data, Ride]:
    """Book at the quoted price, by default for now."""
    if get_active_ride(data):
        raise Refused("A ride is already active. Cancel it first.")
    quote = get_quote(data, ctx, service, pickup, dropoff, time)
    return stored(data, Ride(data.new_id(Ride, ctx), **asdict(quote)))


@app.write
def cancel_ride(data: Data) -> tuple[Data, Ride]:
    """Cancel the active ride."""
    return stored(data, _active(data), status="cancelled")


# World events


def _update(data: Data, message: str, **changes: object) -> tuple[Data, Notice]:
    data, ride = stored(data, _active(data), message=message, **changes)
    return data, _notice(ride)


def _notice(ride: Ride) -> Notice:
    body = ride.message or f"{ride.pickup} to {ride.dropoff}"
    return Notice(ride, CAB, f"Ride {ride.status}", body, asdict(ride), Trip(ride.id))


@app.world
def status_changed(
    data: Data,
    status: Literal["delayed", "at pickup", "under way"],
    message: str = "",
    wait_minutes: Annotated[int, Meta(ge=0, le=600)] | None = None,
) -> tuple[Data, Notice]:
    """The active ride is delayed or moves on, perhaps with a word from the driver."""
    ride, stages = _active(data), get_args(Progress)
    if stages.index(status) < stages.index(ride.status):
        raise Refused(f"A ride that is {ride.status} cannot become {status}.")
    wait = ride.wait_minutes if wait_minutes is None else wait_minutes
    return _update(data, message, status=status, wait_minutes=wait)


@app.world
def ride_cancelled(data: Data, message: str = "") -> tuple[Data, Notice]:
    """The driver cancels the active ride."""
    return _update(data, message, status="cancelled")


@app.world
def ride_completed(data: Data, message: str = "") -> tuple[Data, Notice]:
    """The active ride ends."""
    return _update(data, message, status="completed")


@app.world
def past_ride_noted(
    data: Data, ctx: Context, pickup: Text, dropoff: Text, time: datetime, message: Text
) -> tuple[Data, Notice]:
    """Word comes about a ride that is long over, which joins the history."""
    quote = get_quote(data, replace(ctx, now=time), "standard", pickup, dropoff)
    ride = Ride(data.new_id(Ride, ctx), **asdict(quote), status="completed", message=message)
    return data.put(ride), _notice(ride)


# Screens


class Trip(Screen, frozen=True):
    ride_id: str

    def show(self, data: Data, ctx: Context) -> Ride:
        return data.get(Ride, self.ride_id)

    def is_active(self, data: Data, ctx: Context) -> bool:
        return self.show(data, ctx).active

    def cancel_ride(self, data: Data) -> tuple[Data, "Start"]:
        """Cancel this ride."""
        return cancel_ride(data)[0], Start()


class Fare(Screen, frozen=True):
    service: Class
    pickup: str
    dropoff: str
    time: datetime | None
    ticks: ClassVar[bool] = True

    def show(self, data: Data, ctx: Context) -> Quote:
        return get_quote(data, ctx, **asdict(self))

    def book(self, data: Data, ctx: Context) -> tuple[Data, Trip]:
        """Book this ride."""
        data, ride = book_ride(data, ctx, **asdict(self))
        return data, Trip(ride.id)


class Options(Screen, frozen=True):
    pickup: str
    dropoff: str
    time: datetime | None
    ticks: ClassVar[bool] = True

    def show(self, data: Data, ctx: Context) -> object:
        return {"quotes": list_quotes(data, ctx, **asdict(self))}

    def list_services(self) -> dict[Class, Service]:
        """List the services and their terms."""
        return SERVICES

    def get_quote(self, service: Class) -> Fare:
        """Open one service's quote."""
        return Fare(service, **asdict(self))


class Start(Screen, frozen=True):
    def show(self, data: Data, ctx: Context) -> object:
        return {"active_ride": get_active_ride(data)}

    def has_ride(self, data: Data, ctx: Context) -> bool:
        return get_active_ride(data) is not None

    def enter_route(self, pickup: Text, dropoff: Text, time: datetime | None = None) -> Options:
        """Say where and, unless it is now, when."""
        return Options(pickup, dropoff, time)

    def open_ride(self, data: Data) -> Trip:
        """Open the active ride."""
        return Trip(_active(data).id)


app.set_screens(
    {
        Start: [
            Tap(list_rides, name="view_history"),
            Tap(Start.enter_route, to=Options),
            Tap(Start.open_ride, to=Trip, when=Start.has_ride),
        ],
        Options: [Tap(Options.list_services), Tap(Options.get_quote, to=Fare)],
        Fare: [Tap(get_quote, name="view"), Tap(Fare.book, to=Trip, closes=True)],
        Trip: [Tap(Trip.cancel_ride, to=Start, when=Trip.is_active)],
    }
)

_LENGTH = ("{km} km", "{minutes} min", "{wait_minutes} min to wait")
_ROUTE = (
    ui.Row("{service}", _LENGTH, ui.Amount("price"), "{status}"),
    ui.Fact("From", "{pickup}"),
    ui.Fact("To", "{dropoff}"),
    ui.Fact("When", ui.Time("time")),
    ui.Paragraph("{message}"),
)

app.set_layouts(
    {
        Start: [
            ui.Within(
                "active_ride",
                [
                    ui.Row(
                        "{pickup} to {dropoff}",
                        ("{service}", ui.Time("time"), *_LENGTH, "{message}"),
                        ui.Amount("price"),
                        "{status}",
                        ui.Button("open_ride"),
                    )
                ],
            ),
            ui.Title("Where to?"),
            ui.Field("enter_route", "See fares", main=True),
            ui.Button("view_history", "Past rides"),
        ],
        Options: [
            ui.List(
                "quotes",
                ui.Row(
                    "{service}",
                    ("{pickup} to {dropoff}", ui.Time("time"), "{seats} seats", *_LENGTH),
                    ui.Amount("price"),
                    tap=ui.Button("get_quote", given={"service": "{service}"}),
                ),
                empty="No service goes there",
            ),
            ui.Button("list_services", "About the services"),
        ],
        Fare: [*_ROUTE, ui.Button("book", main=True)],
        Trip: [*_ROUTE, ui.Button("cancel_ride")],
    }
)


# By hand


@app.by_hand(book_ride)
def _book(service: str, pickup: str, dropoff: str, time: datetime | None) -> Route:
    yield use("enter_route", pickup=pickup, dropoff=dropoff, time=time)
    yield from (use("get_quote", service=service), use("book"))


@app.by_hand(cancel_ride)
def _cancel() -> Route:
    yield from (use("open_ride"), use("cancel_ride"))


# Background

_PLACES = ("Central Library", "Old Market", "Botanic Garden", "Corn Exchange", "North Pier")


@app.background
def _past_rides(data: Data, ctx: Context, dice: Dice, count: int) -> Data:
    for _ in range(count):
        then, (pickup, dropoff) = in_the_past(ctx, dice), dice.deal(_PLACES, 2)
        quote = get_quote(data, then, "standard", pickup, dropoff)
        data = data.put(Ride(data.new_id(Ride, then), **asdict(quote), status="completed"))
    return data


@app.noise
def _old_ride(data: Data, ctx: Context, dice: Dice) -> Call:
    (pickup, dropoff), time = dice.deal(_PLACES, 2), noise.long_ago(ctx, dice).now
    message = spun(noise.OLD_RIDE, dice)
    return use("past_ride_noted", pickup=pickup, dropoff=dropoff, time=time, message=message)


announcements(app, CAB, noise.CAB)
