"""What a phone starts with: past orders and everyday wares."""

from decimal import Decimal
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import astuple

from forecue.apps.shopping.reads import variant_name
from forecue.apps.shopping.records import Item, Order, Product, Progress, Quantity, Variant, app
from forecue.apps.shopping.world import variant_added
from forecue.apps.toolkit import Context, Data, Dice, Refused, Text, cents, in_the_past, stored


class OrderLine(Struct, frozen=True):
    variant_id: str
    quantity: Quantity
    price: Decimal


@app.setup
def add_order(
    data: Data,
    ctx: Context,
    lines: Annotated[tuple[OrderLine, ...], Meta(min_length=1)],
    total: Decimal,
    status: Literal[Progress, "cancelled"] = "processed",
    number: Text | None = None,
) -> tuple[Data, Order]:
    """Add an order, whatever the prices and the stock are now. A `number` serves as its id."""
    if any(record.id == number for record in data.records()):
        raise Refused(f"{number} is already the id of something.")
    items = tuple(
        Item(id, variant_name(data, data.get(Variant, id)), quantity, price)
        for id, quantity, price in map(astuple, lines)
    )
    return stored(data, Order(number or data.new_id(Order, ctx), items, "", total, ctx.now, status))


_WARES = (
    ("Enamel colander", ("cream", "teal")),
    ("Jute doormat", ("small", "large")),
    ("Beeswax polish", ("200 ml",)),
    ("Cedar shoe trees", ("M", "L")),
    ("Brass bookends", ("pair",)),
    ("Linen apron", ("slate", "rust")),
    ("Bamboo clothes pegs", ("pack of 24",)),
)


@app.background
def _wares(data: Data, ctx: Context, dice: Dice, count: int) -> Data:
    for name, all_options in dice.deal(_WARES, count):
        then, price = in_the_past(ctx, dice), cents(dice.between(5, 40)) - Decimal("0.05")
        data, product = stored(data, Product(data.new_id(Product, then), name, ""))
        for options in all_options:
            data, _ = variant_added(data, then, product.id, price, options)
    return data
