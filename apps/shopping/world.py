"""World events: news of a product, a discount code or an order."""

from datetime import datetime
from decimal import Decimal
from typing import Annotated, get_args

from msgspec import Meta
from msgspec.structs import asdict

from forecue.apps import noise
from forecue.apps.shopping.reads import variant_name
from forecue.apps.shopping.records import Discount, Item, Order, Product, Progress, Variant, app
from forecue.apps.shopping.screens import Offer, Receipt, Shelf
from forecue.apps.shopping.writes import cancel_order
from forecue.apps.toolkit import (
    Call,
    Context,
    Data,
    Dice,
    Names,
    Notice,
    Refused,
    Text,
    announcements,
    cents,
    spun,
    stored,
    use,
)

STORE = "Store"


def _about_variant(data: Data, variant: Variant, body: str) -> tuple[Data, Notice]:
    name = variant_name(data, variant)
    return data, Notice(variant, STORE, name, body, asdict(variant), Offer(variant.id))


def _about_order(data: Data, order: Order, message: str) -> tuple[Data, Notice]:
    body = ". ".join(filter(None, (", ".join(map(str, order.items)), message)))
    return data, Notice(
        order, STORE, f"Order {order.status}", body, asdict(order), Receipt(order.id)
    )


@app.world
def product_added(
    data: Data, ctx: Context, name: Text, description: str = ""
) -> tuple[Data, Notice]:
    """A product joins the store."""
    data, product = stored(data, Product(data.new_id(Product, ctx), name, description))
    return data, Notice(
        product, STORE, f"New: {name}", description, asdict(product), Shelf(product.id)
    )


@app.world
def variant_added(
    data: Data,
    ctx: Context,
    product_id: str,
    price: Decimal,
    options: str = "",
    in_stock: bool = True,
) -> tuple[Data, Notice]:
    """A product comes in a new variant."""
    product, id = data.get(Product, product_id), data.new_id(Variant, ctx)
    return _about_variant(
        *stored(data, Variant(id, product.id, options, price, in_stock)), f"New at {price}"
    )


@app.world
def variant_changed(
    data: Data, variant_id: str, price: Decimal | None = None, in_stock: bool | None = None
) -> tuple[Data, Notice]:
    """A variant's price or stock changes."""
    old = data.get(Variant, variant_id)
    price = old.price if price is None else price
    in_stock = old.in_stock if in_stock is None else in_stock
    body = f"Now {price}" + f", was {old.price}" * (price != old.price)
    if in_stock != old.in_stock:
        body = f"Back in stock at {price}" if in_stock else "Out of stock"
    return _about_variant(*stored(data, old, price=price, in_stock=in_stock), body)


@app.world
def code_added(
    data: Data,
    ctx: Context,
    code: Text,
    variant_ids: Annotated[Names, Meta(min_length=1)],
    percent: Annotated[int, Meta(ge=1, le=100)],
) -> tuple[Data, Notice]:
    """A discount code starts to cover some variants."""
    code, variants = code.strip().upper(), [data.get(Variant, id) for id in variant_ids]
    for variant in variants:
        known = [d for d in data.having(Discount, "code", code) if d.variant_id == variant.id]
        id = known[0].id if known else data.new_id(Discount, ctx)
        data, discount = stored(data, Discount(id, code, variant.id, percent))
    body = f"{percent}% off {', '.join(variant_name(data, variant) for variant in variants)}"
    details = {"code": code, "percent": percent, "variant_ids": variant_ids}
    return data, Notice(discount, STORE, f"Code {code}", body, details, Offer(variants[0].id))


@app.world
def order_advanced(
    data: Data, order_id: str, status: Progress, message: str = ""
) -> tuple[Data, Notice]:
    """An order is shipped or delivered."""
    order, stages = data.get(Order, order_id), get_args(Progress)
    if order.status == "cancelled" or stages.index(status) <= stages.index(order.status):
        raise Refused(f"An order that is {order.status} cannot become {status}.")
    return _about_order(*stored(data, order, status=status), message)


@app.world
def order_cancelled(data: Data, order_id: str, message: str = "") -> tuple[Data, Notice]:
    """The store cancels an order."""
    return _about_order(*cancel_order(data, order_id), message)


@app.world
def past_order_noted(
    data: Data, ctx: Context, name: Text, price: Decimal, placed: datetime, message: Text
) -> tuple[Data, Notice]:
    """Word comes about an old order for something that is sold out. It joins the history."""
    data, product = stored(data, Product(data.new_id(Product, ctx), name, ""))
    data, variant = stored(data, Variant(data.new_id(Variant, ctx), product.id, "", price, False))
    items = (Item(variant.id, name, 1, price),)
    order = Order(data.new_id(Order, ctx), items, "", price, placed, "delivered")
    return _about_order(*stored(data, order), message)


@app.noise
def _curio(data: Data, ctx: Context, dice: Dice) -> Call:
    about = noise.topic(dice)
    name = spun("{Poster|Postcard|Engraving} of ", dice) + about
    if dice.between(0, 1):
        return use("product_added", name=name, description=noise.blurb(about, dice))
    price, placed = cents(dice.between(2, 9)), noise.long_ago(ctx, dice).now
    message = spun(noise.OLD_ORDER, dice)
    return use("past_order_noted", name=name, price=price, placed=placed, message=message)


announcements(app, STORE)
