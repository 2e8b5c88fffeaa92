"""The screens, and the taps that equal each write."""

from msgspec.structs import asdict

from forecue.apps.shopping.reads import (
    get_cart,
    get_code,
    get_order,
    get_product,
    list_orders,
    paged_products,
    variant_name,
)
from forecue.apps.shopping.records import CartLine, Order, Quantity, Variant, app
from forecue.apps.shopping.writes import (
    add_to_cart,
    cancel_order,
    checkout,
    is_cancellable,
    remove_from_cart,
)
from forecue.apps.toolkit import (
    TURN_PAGE,
    Context,
    Data,
    Position,
    Refused,
    Route,
    Screen,
    Tap,
    use,
)


class Receipt(Screen, frozen=True):
    order_id: str

    def show(self, data: Data, ctx: Context) -> Order:
        return data.get(Order, self.order_id)

    def can_cancel(self, data: Data, ctx: Context) -> bool:
        return is_cancellable(self.show(data, ctx))


class Orders(Screen, frozen=True):
    page: Position = 1

    def show(self, data: Data, ctx: Context) -> object:
        return {"orders": list_orders(data, self.page)}

    def open_order(self, order_id: str) -> Receipt:
        """Open an order."""
        return Receipt(order_id)


class Cart(Screen, frozen=True):
    def show(self, data: Data, ctx: Context) -> object:
        return get_cart(data)

    def has_lines(self, data: Data, ctx: Context) -> bool:
        return bool(data.all(CartLine))

    def checkout(self, data: Data, ctx: Context, code: str = "") -> tuple[Data, Receipt]:
        """Order the whole cart, with a discount code if you have one."""
        data, order = checkout(data, ctx, code)
        return data, Receipt(order.id)


class Offer(Screen, frozen=True):
    variant_id: str

    def show(self, data: Data, ctx: Context) -> object:
        variant = data.get(Variant, self.variant_id)
        return asdict(variant) | {"name": variant_name(data, variant)}

    def in_stock(self, data: Data, ctx: Context) -> bool:
        return data.get(Variant, self.variant_id).in_stock

    def add_to_cart(self, data: Data, ctx: Context, quantity: Quantity = 1) -> tuple[Data, Cart]:
        """Add some to the cart."""
        return add_to_cart(data, ctx, self.variant_id, quantity)[0], Cart()


class Shelf(Screen, frozen=True):
    product_id: str

    def show(self, data: Data, ctx: Context) -> object:
        return get_product(data, self.product_id)

    def pick_variant(self, data: Data, variant_id: str) -> Offer:
        """Open one of this product's variants."""
        if data.get(Variant, variant_id).product_id != self.product_id:
            raise Refused("That is a variant of another product.")
        return Offer(variant_id)


class Store(Screen, frozen=True):
    query: str = ""
    page: Position = 1

    def show(self, data: Data, ctx: Context) -> object:
        return asdict(self) | {"products": paged_products(data, self.query, self.page)}

    def search(self, query: str) -> "Store":
        """Search the products. A blank query lists them all."""
        return Store(query)

    def open_product(self, product_id: str) -> Shelf:
        """Open a product."""
        return Shelf(product_id)

    def view_cart(self) -> Cart:
        """Open the cart."""
        return Cart()

    def view_orders(self) -> Orders:
        """List your orders."""
        return Orders()


app.set_screens(
    {
        Store: [
            TURN_PAGE,
            Tap(Store.search),
            Tap(Store.open_product, to=Shelf),
            Tap(Store.view_cart, to=Cart),
            Tap(Store.view_orders, to=Orders),
        ],
        Shelf: [Tap(Shelf.pick_variant, to=Offer)],
        Offer: [Tap(Offer.add_to_cart, to=Cart, when=Offer.in_stock)],
        Cart: [
            Tap(remove_from_cart, when=Cart.has_lines),
            Tap(get_code),
            Tap(Cart.checkout, to=Receipt, when=Cart.has_lines, closes=True),
        ],
        Orders: [TURN_PAGE, Tap(Orders.open_order, to=Receipt)],
        Receipt: [Tap(get_order, name="view"), Tap(cancel_order, when=Receipt.can_cancel)],
    }
)


# By hand


@app.by_hand(add_to_cart)
def _add(data: Data, variant_id: str, quantity: int) -> Route:
    yield use("open_product", product_id=data.get(Variant, variant_id).product_id)
    yield from (use("pick_variant", variant_id=variant_id), use("add_to_cart", quantity=quantity))


@app.by_hand(remove_from_cart)
def _remove(variant_id: str, quantity: int) -> Route:
    yield from (use("view_cart"), use("remove_from_cart", variant_id=variant_id, quantity=quantity))


@app.by_hand(checkout)
def _checkout(code: str) -> Route:
    yield from (use("view_cart"), use("checkout", code=code))


@app.by_hand(cancel_order)
def _cancel(order_id: str) -> Route:
    yield from (use("view_orders"), use("open_order", order_id=order_id), use("cancel_order"))
