"""Travel: anyone can search for flights, but booking needs a sign-in."""

from datetime import date, datetime, timedelta
from decimal import Decimal

from forecue.apps.toolkit import (
    BACK,
    TURN_PAGE,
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
    cents,
    paged,
    same_text,
    spoken,
    stored,
    ui,
    use,
)


class Account(Record, frozen=True):
    email: str
    signed_in: bool


class Flight(Record, frozen=True):
    origin: str
    destination: str
    departs: datetime
    price: Decimal


class Booking(Record, frozen=True):
    flight_id: str
    price: Decimal


app = App("travel", records=[Account, Flight, Booking], about="Flights, behind a sign-in.")


@app.install
def _account(data: Data, ctx: Context) -> Data:
    return data.put(Account(data.new_id(Account, ctx), ctx.owner.email, signed_in=False))


def _require_sign_in(data: Data) -> None:
    if not get_account(data).signed_in:
        raise Refused("You are signed out. Sign in first.")


# Reads


@app.read
def get_account(data: Data) -> Account:
    """The account, and whether it is signed in."""
    [account] = data.all(Account)
    return account


@app.read
def search_flights(
    data: Data, destination: Text, day: date | None = None, page: Position = 1
) -> Page:
    """Flights to a city, earliest first."""
    found = (
        flight
        for flight in data.all(Flight)
        if same_text(flight.destination, destination) and day in (None, flight.departs.date())
    )
    return paged(sorted(found, key=lambda flight: flight.departs), page)


@app.read
def list_bookings(data: Data) -> list[dict[str, object]]:
    """Booked flights."""
    return [
        {"booking_id": b.id, "flight": data.get(Flight, b.flight_id)} for b in data.all(Booking)
    ]


@app.lookup
def _find_flight(record: Flight) -> Call:
    return use("search_flights", destination=record.destination, day=record.departs.date())


# Writes


@app.write
def sign_in(data: Data) -> tuple[Data, Account]:
    """Sign in with the phone's passkey."""
    return stored(data, get_account(data), signed_in=True)


@app.write
def book_flight(data: Data, ctx: Context, flight_id: str) -> tuple[Data, Booking]:
    """Book a seat. Needs a sign-in."""
    _require_sign_in(data)
    flight = data.get(Flight, flight_id)
    if data.having(Booking, "flight_id", flight.id):
        raise Refused("That flight is already booked.")
    return stored(data, Booking(data.new_id(Booking, ctx), flight.id, flight.price))


# World events


@app.world
def flight_added(
    data: Data, ctx: Context, origin: Text, destination: Text, departs: datetime, price: Decimal
) -> tuple[Data, Notice]:
    """A flight goes on sale."""
    data, flight = stored(
        data, Flight(data.new_id(Flight, ctx), origin, destination, departs, price)
    )
    subject, body = f"{origin} to {destination}", f"{spoken(departs)} for {price}"
    return data, Notice(flight, "Travel", subject, body, {"flight_id": flight.id}, Offer(flight.id))


# Screens


class Offer(Screen, frozen=True):
    flight_id: str

    def show(self, data: Data, ctx: Context) -> Flight:
        return data.get(Flight, self.flight_id)

    def signed_in(self, data: Data, ctx: Context) -> bool:
        return get_account(data).signed_in


class Search(Screen, frozen=True):
    destination: str = ""
    page: Position = 1

    def show(self, data: Data, ctx: Context) -> object:
        flights = search_flights(data, self.destination, page=self.page)
        return {"account": get_account(data), "flights": flights}

    def search(self, destination: Text) -> "Search":
        """List the flights to a city."""
        return Search(destination)

    def open_flight(self, flight_id: str) -> Offer:
        """Open a flight."""
        return Offer(flight_id)


app.set_screens(
    {
        Search: [
            TURN_PAGE,
            Tap(sign_in),
            Tap(list_bookings),
            Tap(Search.search),
            Tap(Search.open_flight, to=Offer),
        ],
        Offer: [Tap(book_flight, to=BACK, when=Offer.signed_in)],
    }
)

_FLIGHT = "{origin} to {destination}", ui.Time("departs"), ui.Amount("price")
_OPEN = ui.Button("open_flight", given={"flight_id": "{id}"})

app.set_layouts(
    {
        Search: [
            ui.Toggle("Signed in", "account.signed_in", on=ui.Button("sign_in")),
            ui.Field("search"),
            ui.List("flights", ui.Row(*_FLIGHT, tap=_OPEN), empty="No flights"),
        ],
        Offer: [ui.Row(*_FLIGHT), ui.Button("book_flight", main=True)],
    }
)


# By hand


@app.by_hand(sign_in)
def _sign_in() -> Route:
    yield use("sign_in")


@app.by_hand(book_flight)
def _book(data: Data, flight_id: str) -> Route:
    yield use("search", destination=data.get(Flight, flight_id).destination)
    yield use("open_flight", flight_id=flight_id)
    yield use("book_flight")


# Background


@app.background
def _other_flights(data: Data, ctx: Context, dice: Dice, count: int) -> Data:
    for city in dice.deal(("Tromsø", "Valletta", "Gdańsk", "Bilbao", "Tallinn"), count):
        departs = ctx.local(ctx.now + timedelta(hours=dice.between(24, 900)))
        data, _ = flight_added(data, ctx, "Dublin", city, departs, cents(dice.between(60, 240)))
    return data


announcements(
    app, "Travel", [("Packing tips", "Roll, don't fold."), ("New lounge", "Opens in May.")]
)
