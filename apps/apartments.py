"""Apartments to rent, cheapest first, and the ones that the owner saved."""

import re
from decimal import Decimal
from typing import Annotated, Any, TypedDict, Unpack

from msgspec import Meta
from msgspec.structs import asdict

from forecue.apps.toolkit import (
    TURN_PAGE,
    App,
    Call,
    Context,
    Data,
    Dice,
    Names,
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
    in_the_past,
    matches,
    page_of,
    paged,
    spun,
    stored,
    ui,
    use,
)

Count = Annotated[int, Meta(ge=0, le=100_000)]

AGENCY = "Apartments"
_DENIAL = re.compile(r"\b(no|not|non)\b[^,;.]*$", re.IGNORECASE)


class Features(TypedDict, total=False):
    postcode: str
    bathrooms: Count
    type: str
    furnishing: str
    floor: Count
    pet_policy: str
    lease_term: str
    amenities: Names


class Filters(Features, total=False):
    name: str
    location: str
    bedrooms: Count
    min_rent: Decimal
    max_rent: Decimal
    min_area: Count
    saved_only: bool


class Listing(Record, frozen=True):
    name: str
    location: str
    rent: Decimal
    bedrooms: int
    area: int
    postcode: str = ""
    bathrooms: int = 1
    type: str = ""
    furnishing: str = ""
    floor: int | None = None
    pet_policy: str = ""
    lease_term: str = ""
    amenities: Names = ()
    withdrawn: bool = False
    """It then leaves lists and searches, but stays among the saved."""


class Favourite(Record, frozen=True):
    listing_id: str


app = App(
    "apartments", records=[Listing, Favourite], about="Places to rent, and a saved list.", version=2
)


def _favourite(data: Data, listing_id: str) -> Favourite | None:
    return next(iter(data.having(Favourite, "listing_id", listing_id)), None)


def _passes(data: Data, listing: Listing, name: str, wanted: Any) -> bool:
    match name:
        case "min_rent":
            return bool(listing.rent >= wanted)
        case "max_rent":
            return bool(listing.rent <= wanted)
        case "min_area":
            return bool(listing.area >= wanted)
        case "saved_only":
            return not wanted or _favourite(data, listing.id) is not None
        case "amenities":
            return all(any(_says(has, each) for has in listing.amenities) for each in wanted)
        case "name" | "location":
            return matches(wanted, getattr(listing, name))
    actual = getattr(listing, name)
    return _says(actual, wanted) if isinstance(wanted, str) else bool(actual == wanted)


def _says(text: str, wanted: str) -> bool:
    """Find "dogs" in "cats and dogs" but not in "no dogs", nor "furnished" in "unfurnished"."""
    hits = re.finditer(rf"(?<!\w){re.escape(wanted.strip())}", text, re.IGNORECASE)
    return any(not _DENIAL.search(text[: hit.start()]) for hit in hits)


# Reads


@app.read
def list_listings(data: Data, page: Position = 1) -> Page:
    """All listings."""
    return search_listings(data, page)


@app.read
def get_listing(data: Data, listing_id: str) -> dict[str, object]:
    """One listing."""
    listing = data.get(Listing, listing_id)
    return asdict(listing) | {"saved": _favourite(data, listing.id) is not None}


@app.read
def list_saved(data: Data, page: Position = 1) -> Page:
    """Saved listings."""
    return paged(list(data.all(Favourite)), page, lambda each: data.get(Listing, each.listing_id))


@app.read
def search_listings(data: Data, page: Position = 1, **filters: Unpack[Filters]) -> Page:
    """Listings that pass every given filter."""
    found = (
        listing
        for listing in data.all(Listing)
        if not listing.withdrawn and all(_passes(data, listing, *each) for each in filters.items())
    )
    return paged(sorted(found, key=lambda listing: listing.rent), page)


@app.lookup
def _find_listing(data: Data, record: Listing) -> Call:
    if saved := _favourite(data, record.id):
        return use("list_saved", page=page_of(list(data.all(Favourite)), saved))
    return use("search_listings", name=record.name, location=record.location)


# Writes


@app.write
def save_listing(data: Data, ctx: Context, listing_id: str) -> tuple[Data, Favourite]:
    """Save a listing."""
    if saved := _favourite(data, listing_id):
        return data, saved
    return stored(data, Favourite(data.new_id(Favourite, ctx), _on_offer(data, listing_id).id))


@app.write
def unsave_listing(data: Data, listing_id: str) -> tuple[Data, Favourite]:
    """Remove a listing from the saved."""
    if (saved := _favourite(data, data.get(Listing, listing_id).id)) is None:
        raise Refused("That listing is not saved.")
    return data.remove(saved), saved


# World events


def _on_offer(data: Data, listing_id: str) -> Listing:
    if (listing := data.get(Listing, listing_id)).withdrawn:
        raise Refused(f"{listing.name} has been withdrawn.")
    return listing


def _about(data: Data, listing: Listing, body: str) -> tuple[Data, Notice]:
    details = get_listing(data, listing.id)
    return data, Notice(listing, AGENCY, listing.name, body, details, Details(listing.id))


@app.world
def listing_added(
    data: Data,
    ctx: Context,
    name: Text,
    location: Text,
    rent: Decimal,
    bedrooms: Count,
    area: Count,
    was: Decimal | None = None,
    **features: Unpack[Features],
) -> tuple[Data, Notice]:
    """A place comes up for rent. With `was`, it comes back at another rent."""
    listing = Listing(data.new_id(Listing, ctx), name, location, rent, bedrooms, area, **features)
    body = f"New in {location} at {rent}" if was is None else f"Now {rent}, was {was}"
    return _about(*stored(data, listing), body)


@app.world
def rent_changed(data: Data, listing_id: str, rent: Decimal) -> tuple[Data, Notice]:
    """A listing's rent changes."""
    old = _on_offer(data, listing_id)
    return _about(*stored(data, old, rent=rent), f"Now {rent}, was {old.rent}")


@app.world
def listing_withdrawn(data: Data, listing_id: str) -> tuple[Data, Notice]:
    """A listing is withdrawn."""
    return _about(*stored(data, _on_offer(data, listing_id), withdrawn=True), "Withdrawn")


# Screens


class Details(Screen, frozen=True):
    listing_id: str

    def show(self, data: Data, ctx: Context) -> object:
        return get_listing(data, self.listing_id)

    def is_saved(self, data: Data, ctx: Context) -> bool:
        return _favourite(data, self.listing_id) is not None


class Results(Screen, frozen=True):
    """What the three lists have in common."""

    page: Position = 1

    def open_listing(self, listing_id: str) -> Details:
        """Open a listing."""
        return Details(listing_id)


class Saved(Results, frozen=True):
    def show(self, data: Data, ctx: Context) -> object:
        return {"listings": list_saved(data, self.page)}


class Search(Results, frozen=True):
    filters: Filters = {}

    def show(self, data: Data, ctx: Context) -> object:
        return asdict(self) | {"listings": search_listings(data, self.page, **self.filters)}

    def filter(self, **filters: Unpack[Filters]) -> "Search":
        """Show the listings that pass every given filter."""
        return Search(filters=filters)


class Browse(Results, frozen=True):
    def show(self, data: Data, ctx: Context) -> object:
        return {"listings": list_listings(data, self.page)}

    def go_to_search(self) -> Search:
        """Open the search."""
        return Search()

    def show_saved(self) -> Saved:
        """List what you have saved."""
        return Saved()


_OPEN = Tap(Results.open_listing, to=Details)

app.set_screens(
    {
        Browse: [
            TURN_PAGE,
            _OPEN,
            Tap(Browse.go_to_search, to=Search),
            Tap(Browse.show_saved, to=Saved),
        ],
        Search: [TURN_PAGE, _OPEN, Tap(Search.filter)],
        Saved: [TURN_PAGE, _OPEN],
        Details: [Tap(save_listing), Tap(unsave_listing, when=Details.is_saved)],
    }
)

_COMMON = ("location", "bedrooms", "max_rent")
_RARE = tuple(sorted(Filters.__annotations__.keys() - _COMMON))
_SIZE = ("{location}", "{bedrooms} bed", "area {area}")
_WITHDRAWN = ui.When("withdrawn", "Withdrawn")
_LISTINGS = ui.List(
    "listings",
    ui.Row(
        "{name}",
        _SIZE,
        ui.Amount("rent"),
        _WITHDRAWN,
        ui.Button("open_listing", given={"listing_id": "{id}"}),
    ),
    empty="No listings",
)

app.set_layouts(
    {
        Browse: [ui.Button("go_to_search", "Search"), ui.Button("show_saved", "Saved"), _LISTINGS],
        Search: [
            ui.Within("filters", [ui.Field("filter", main=True, first=_COMMON, folded=_RARE)]),
            _LISTINGS,
        ],
        Saved: [_LISTINGS],
        Details: [
            ui.Row("{name}", _SIZE, ui.Amount("rent"), _WITHDRAWN),
            ui.Toggle("Saved", "saved", ui.Button("save_listing"), ui.Button("unsave_listing")),
            *ui.facts("postcode", "type", "bathrooms", "floor", "furnishing", "pet_policy"),
            *ui.facts("lease_term", "amenities"),
        ],
    }
)


# By hand


@app.by_hand(save_listing)
def _save(listing_id: str) -> Route:
    yield from (use("open_listing", listing_id=listing_id), use("save_listing"))


@app.by_hand(unsave_listing)
def _unsave(listing_id: str) -> Route:
    yield from (
        use("show_saved"),
        use("open_listing", listing_id=listing_id),
        use("unsave_listing"),
    )


# Background

_BUILDINGS = (
    "Tannery Lofts",
    "Weir House",
    "Larch Court",
    "The Maltings",
    "Signal Yard",
    "Kiln Row",
)
_FAR_AWAY = ("Upper Thrumley", "Nether Oxcombe", "Saltings End")
_AMENITIES = ("balcony", "lift", "parking", "bike store", "dishwasher")


@app.background
def _elsewhere(data: Data, ctx: Context, dice: Dice, count: int) -> Data:
    """All are dear and far away, so that none is a better answer than a scenario's own."""
    for name in dice.deal(_BUILDINGS, count):
        rooms, amenities = dice.between(0, 3), tuple(dice.deal(_AMENITIES, 2))
        rent, area = cents(4000 + 500 * rooms + 25 * dice.between(0, 12)), 30 + 22 * rooms
        place = (name, dice.pick(_FAR_AWAY), rent, rooms, area)
        data, _ = listing_added(
            data, in_the_past(ctx, dice), *place, pet_policy="no pets", amenities=amenities
        )
    return data


@app.noise
def _far_off_listing(data: Data, ctx: Context, dice: Dice) -> Call:
    """As dear and as far away as the background's."""
    name = spun(dice.pick(_BUILDINGS) + "{| East| West| Annexe|, top floor|, flat 12}", dice)
    rooms, rent = dice.between(0, 3), cents(5500 + 25 * dice.between(0, 40))
    place = {"name": name, "location": dice.pick(_FAR_AWAY), "pet_policy": "no pets"}
    was = dice.pick((None, rent + 50 * dice.pick((-2, 1, 3))))
    return use("listing_added", **place, rent=rent, bedrooms=rooms, area=30 + 22 * rooms, was=was)


announcements(app, AGENCY)
