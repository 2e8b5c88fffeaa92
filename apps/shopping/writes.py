"""Filling the cart, ordering it, and cancelling an order."""

from forecue.apps.shopping.reads import discounts_of, get_cart, variant_name
from forecue.apps.shopping.records import CartLine, Item, Order, Quantity, Variant, app
from forecue.apps.toolkit import Context, Data, Refused, cents, stored


def _line(data: Data, variant_id: str) -> CartLine | None:
    return next(iter(data.having(CartLine, "variant_id", variant_id)), None)


def is_cancellable(order: Order) -> bool:
    return order.status in ("processed", "shipped")


@app.write
def add_to_cart(
    data: Data, ctx: Context, variant_id: str, quantity: Quantity = 1
) -> tuple[Data, CartLine]:
    """Add some of a variant."""
    if not (variant := data.get(Variant, variant_id)).in_stock:
        raise Refused(f"{variant_name(data, variant)} is out of stock.")
    line = _line(data, variant.id) or CartLine(data.new_id(CartLine, ctx), variant.id, 0, cents(0))
    return stored(data, line, quantity=line.quantity + quantity, price=variant.price)


@app.write
def remove_from_cart(data: Data, variant_id: str, quantity: Quantity = 1) -> tuple[Data, object]:
    """Remove some of a variant."""
    line = _line(data, data.get(Variant, variant_id).id)
    if line is None or quantity > line.quantity:
        raise Refused(f"The cart holds only {line.quantity if line else 0} of that.")
    left = line.quantity - quantity
    data = stored(data, line, quantity=left)[0] if left else data.remove(line)
    return data, get_cart(data)


@app.write
def checkout(data: Data, ctx: Context, code: str = "") -> tuple[Data, Order]:
    """Order the whole cart. A code must cover every line."""
    if not (lines := list(data.all(CartLine))):
        raise Refused("The cart is empty.")
    code = code.strip().upper()
    off = {each.variant_id: each.percent for each in discounts_of(data, code)} if code else {}
    items = []
    for line in lines:
        variant = data.get(Variant, line.variant_id)
        name = variant_name(data, variant)
        if not variant.in_stock:
            raise Refused(f"{name} has gone out of stock. Remove it from the cart.")
        if code and variant.id not in off:
            raise Refused(f"{code} does not cover {name}.")
        price = cents(variant.price * (100 - off.get(variant.id, 0)) / 100)
        items.append(Item(variant.id, name, line.quantity, price))
    total = cents(sum(item.price * item.quantity for item in items))
    order = Order(data.new_id(Order, ctx), tuple(items), code, total, ctx.now, "processed")
    return stored(data.remove(*lines), order)


@app.write
def cancel_order(data: Data, order_id: str) -> tuple[Data, Order]:
    """Cancel an order that is not yet delivered."""
    if not is_cancellable(order := data.get(Order, order_id)):
        raise Refused(f"That order is already {order.status}.")
    return stored(data, order, status="cancelled")
