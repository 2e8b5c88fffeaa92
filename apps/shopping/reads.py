"""The reads, and how to find each record with them."""

from msgspec.structs import asdict

from forecue.apps.shopping.records import CartLine, Discount, Order, Product, Variant, app
from forecue.apps.toolkit import (
    Call,
    Data,
    Page,
    Position,
    Refused,
    Text,
    cents,
    clip,
    matches,
    newest_first,
    page_of,
    paged,
    use,
)


def variant_name(data: Data, variant: Variant) -> str:
    name = data.get(Product, variant.product_id).name
    return f"{name} ({variant.options})" if variant.options else name


def paged_products(data: Data, query: str, page: int) -> Page:
    found = (each for each in data.all(Product) if matches(query, each.name, each.description))
    by_name = sorted(found, key=lambda product: product.name.casefold())
    return paged(by_name, page, lambda product: get_product(data, product.id))


def discounts_of(data: Data, code: str) -> list[Discount]:
    if discounts := data.having(Discount, "code", code.strip().upper()):
        return discounts
    raise Refused(f"There is no code {clip(code, 40)!r}.")


@app.read
def list_products(data: Data, page: Position = 1) -> Page:
    """All products."""
    return paged_products(data, "", page)


@app.read
def get_product(data: Data, product_id: str) -> dict[str, object]:
    """A product with its variants."""
    variants = data.having(Variant, "product_id", product_id)
    shown = [asdict(each) | {"product_id": None} for each in variants]
    return asdict(data.get(Product, product_id)) | {"variants": shown}


@app.read
def search_products(data: Data, query: Text, page: Position = 1) -> Page:
    """Search names and descriptions."""
    return paged_products(data, query, page)


@app.read
def get_cart(data: Data) -> dict[str, object]:
    """The cart, at today's prices."""
    lines, total = [], cents(0)
    for line in data.all(CartLine):
        variant = data.get(Variant, line.variant_id)
        total += variant.price * line.quantity
        was = line.price if line.price != variant.price else None
        today = {"price": variant.price, "was": was, "in_stock": variant.in_stock}
        lines.append(asdict(line) | {"name": variant_name(data, variant)} | today)
    return {"lines": lines, "total": total}


@app.read
def get_code(data: Data, code: Text) -> list[Discount]:
    """What one discount code covers."""
    return discounts_of(data, code)


@app.read
def list_codes(data: Data, page: Position = 1) -> Page:
    """All discounts."""
    return paged(sorted(data.all(Discount), key=lambda discount: discount.code), page)


@app.read
def list_orders(data: Data, page: Position = 1) -> Page:
    """Orders, newest first."""
    return paged(newest_first(data.all(Order), lambda order: order.placed), page)


@app.read
def get_order(data: Data, order_id: str) -> Order:
    """One order."""
    return data.get(Order, order_id)


@app.lookup
def _find_product(record: Product) -> Call:
    return use("search_products", query=record.name)


@app.lookup
def _find_variant(data: Data, record: Variant) -> Call:
    return _find_product(data.get(Product, record.product_id))


@app.lookup
def _find_order(data: Data, record: Order) -> Call:
    orders = newest_first(data.all(Order), lambda order: order.placed)
    return use("list_orders", page=page_of(orders, record))
