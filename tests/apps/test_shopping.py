import pytest

from forecue.apps.shopping.records import CartLine, Order
from forecue.kernel.errors import Invalid
from forecue.kernel.events import Edit, Happening, Preview, Result
from tests.kit import Play

PHONE = """
apps: [shopping]
phone:
  mug: {shopping.product_added: {name: Mug, description: Stoneware}}
  red: {shopping.variant_added: {product_id: $mug, price: 19.99, options: red}}
  blue: {shopping.variant_added: {product_id: $mug, price: 5, options: blue, in_stock: false}}
  twin: {shopping.product_added: {name: Mug, description: Tin}}
  tin: {shopping.variant_added: {product_id: $twin, price: 0.10}}
  code: {shopping.code_added: {code: save15, variant_ids: [$red], percent: 15}}
  both: {shopping.code_added: {code: most, variant_ids: [$red, $tin], percent: 75}}
  earlier: {shopping.add_to_cart: {variant_id: $tin}}
  order: {shopping.checkout: {}}
  line: {shopping.add_to_cart: {variant_id: $red, quantity: 3}}
"""
SHIPPED = "order_advanced: {order_id: $order, status: shipped}"
DELIVERED = "order_advanced: {order_id: $order, status: delivered}"
CANCELLED = "order_cancelled: {order_id: $order}"


@pytest.fixture
def play():
    return Play(PHONE)


def happening(*events):
    entries = (f"\n  e{n}: {{shopping.{event}}}" for n, event in enumerate(events))
    return Play(f"{PHONE}world:{''.join(entries)}")


def cart(play, tool, name, quantity):
    return play.write(f"shopping__{tool}_cart", variant_id=play.ids[name], quantity=quantity)


def status(play):
    return play.episode.data.find(Order, play.ids["order"]).status


# The assistant


def test_products_with_the_same_name_stay_apart(play):
    for page in (
        play.read("shopping__list_products"),
        play.read("shopping__search_products", query="MUG"),
    ):
        prices = [[each["price"] for each in product["variants"]] for product in page["items"]]
        assert prices == [["19.99", "5.00"], ["0.10"]]


def test_a_variant_has_one_line_that_goes_with_its_last_item_and_no_checkout_is_empty(play):
    cart(play, "add_to", "red", 2)
    cart(play, "remove_from", "red", 1)
    assert [line.quantity for line in play.all(CartLine)] == [4]
    assert cart(play, "remove_from", "red", 4) == {"lines": [], "total": "0.00"}
    assert "cart is empty" in play.write("shopping__checkout").reason


@pytest.mark.parametrize(
    ("tool", "name", "quantity", "reason"),
    [
        ("add_to", "red", 0, "at least 1"),
        ("add_to", "blue", 1, "Mug (blue) is out of stock"),
        ("add_to", "mug", 1, "No variant has the id"),
        ("remove_from", "red", -1, "at least 1"),
        ("remove_from", "red", 4, "holds only 3"),
        ("remove_from", "tin", 1, "holds only 0"),
    ],
)
def test_a_bad_change_to_the_cart_is_refused(play, tool, name, quantity, reason):
    assert reason in cart(play, tool, name, quantity).reason
    assert play.events(Edit) == []


@pytest.mark.parametrize(
    ("code", "prices", "total"),
    [("", ["19.99", "0.10"], "60.27"), (" Most ", ["5.00", "0.03"], "15.09")],
)
def test_money_is_exact_and_half_a_cent_rounds_up(play, code, prices, total):
    cart(play, "add_to", "tin", 3)
    order = play.write("shopping__checkout", code=code)
    assert ([item["price"] for item in order["items"]], order["total"]) == (prices, total)
    assert play.all(CartLine) == []


@pytest.mark.parametrize(("code", "reason"), [("SAVE15", "does not cover Mug"), ("X", "no code")])
def test_a_code_must_exist_and_cover_every_line(play, code, reason):
    cart(play, "add_to", "tin", 1)
    assert reason in play.write("shopping__checkout", code=code).reason
    assert (len(play.all(CartLine)), len(play.all(Order))) == (2, 1)


def test_a_code_lookup_is_in_the_log(play):
    [discount] = play.read("shopping__get_code", code="Save15")
    assert (discount["variant_id"], discount["percent"]) == (play.ids["red"], 15)
    [logged] = play.events(Result)
    assert (logged.actor, logged.data.tool) == ("observer", "shopping__get_code")


def test_checkout_charges_a_price_that_changed_in_the_cart():
    play = happening("variant_changed: {variant_id: $red, price: 21.10}")
    [line] = play.read("shopping__get_cart")["lines"]
    assert (line["price"], line["was"]) == ("21.10", "19.99")
    assert play.write("shopping__checkout")["total"] == "63.30"


def test_checkout_refuses_what_went_out_of_stock_in_the_cart():
    play = happening("variant_changed: {variant_id: $red, in_stock: false}")
    assert "gone out of stock" in play.write("shopping__checkout").reason


@pytest.mark.parametrize(
    ("event", "refused", "after"),
    [(SHIPPED, False, "cancelled"), (DELIVERED, True, "delivered"), (CANCELLED, True, "cancelled")],
)
def test_an_order_can_be_cancelled_only_on_its_way(event, refused, after):
    play = happening(event)
    outcome = play.write("shopping__cancel_order", order_id=play.ids["order"])
    assert (hasattr(outcome, "reason"), status(play)) == (refused, after)


# The user


def test_the_user_searches_the_store_and_buys_with_a_code(play):
    play.tap("phone__open_app", app="shopping")
    play.tap("shopping__search", query="stoneware")
    [found] = play.display.content["products"]["items"]
    play.tap("shopping__open_product", product_id=found["id"])
    play.tap("shopping__pick_variant", variant_id=play.ids["red"])
    play.tap("shopping__add_to_cart")
    assert play.display.content["total"] == "79.96"
    play.tap("shopping__checkout", code="save15")
    assert (play.display.screen, play.display.content["total"]) == ("receipt", "67.96")


def test_the_user_cancels_an_order_once(play):
    play.tap("phone__open_app", app="shopping")
    play.tap("shopping__view_orders")
    play.tap("shopping__open_order", order_id=play.ids["order"])
    play.tap("shopping__cancel_order")
    assert status(play) == play.display.content["status"] == "cancelled"
    assert "unknown tool" in play.tap("shopping__cancel_order").reason


def test_only_the_products_own_variants_open(play):
    play.tap("phone__open_app", app="shopping")
    play.tap("shopping__open_product", product_id=play.ids["mug"])
    assert "No variant" in play.tap("shopping__pick_variant", variant_id="v0").reason
    assert (
        "another product" in play.tap("shopping__pick_variant", variant_id=play.ids["tin"]).reason
    )
    assert play.display.screen == "shelf"


# The world


@pytest.mark.parametrize("first", [SHIPPED, DELIVERED, CANCELLED])
def test_a_status_only_moves_forward(first):
    with pytest.raises(Invalid, match="cannot become shipped"):
        happening(first, SHIPPED)


def test_an_order_that_was_cancelled_meanwhile_does_not_ship():
    play = happening(f"{SHIPPED}, at: 3m")
    play.write("shopping__cancel_order", order_id=play.ids["order"])
    play.tap("wait")
    play.until("user")
    [shipping] = play.events(Happening)
    assert "cannot become shipped" in shipping.data.refused
    assert (status(play), play.events(Preview)) == ("cancelled", [])


@pytest.mark.parametrize(
    ("event", "screen", "item"),
    [
        ("product_added: {name: Jug}", "shelf", "e0"),
        ("variant_added: {product_id: $mug, price: 7}", "offer", "e0"),
        ("variant_changed: {variant_id: $blue, in_stock: true}", "offer", "blue"),
        ("code_added: {code: TIN, variant_ids: [$tin], percent: 5}", "offer", "tin"),
        (SHIPPED, "receipt", "order"),
        (CANCELLED, "receipt", "order"),
    ],
)
def test_a_notification_opens_its_item(event, screen, item):
    play = happening(event)
    play.tap("phone__open_notification", id=play.events(Preview)[0].data.id)
    assert (play.display.screen, play.display.content["id"]) == (screen, play.ids[item])
