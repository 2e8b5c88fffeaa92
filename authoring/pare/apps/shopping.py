"""Shopping. PARE's items are our variants."""

import re
from typing import Any

from forecue.apps.shopping.records import CartLine
from forecue.authoring.pare.phone import Phone, Step
from forecue.authoring.pare.rules import (
    AppRules,
    Args,
    amount,
    given,
    or_left_out,
    page,
    ref,
    to,
)
from forecue.authoring.pare.values import money

_STAGES = ("processed", "shipped", "delivered")
_ITEM, _ORDER = ref("variant", "item_id"), ref("order", "order_id")
_LINE = {"variant_id": _ITEM, "quantity": given("quantity")}

_add_product = to("shopping.product_added", name="name")
_add_variant = to(
    "shopping.variant_added",
    product_id=ref("product", "product_id"),
    price=amount("price"),
    options=given("options", lambda options: ", ".join(f"{k}: {v}" for k, v in options.items())),
    in_stock=lambda _, args: None if args.get("available", True) else False,
)
_add_to_cart = to("shopping.add_to_cart", **_LINE)


def _load(phone: Phone, state: Args) -> None:
    for id, product in (state.get("products") or {}).items():
        with or_left_out(phone, f"the product {id}"):
            phone.put(f"product {product['name']}", _add_product(phone, product)[0], id)
            for item_id, item in product["variants"].items():
                options = (item.get("options") or {}).values()
                label = " ".join((*product["name"].split()[:2], *map(str, options)))
                phone.put(label, _add_variant(phone, item | {"product_id": id})[0], item_id)
    covered: dict[tuple[str, float], list[str]] = {}
    for item_id, codes in (state.get("discount_codes") or {}).items():
        for offer in codes.items():
            covered.setdefault(offer, []).append(item_id)
    for (code, off), item_ids in covered.items():
        with or_left_out(phone, f"the code {code}"):
            phone.put(f"code {code}", _code(phone, code, off, item_ids))
    for id, order in (state.get("orders") or {}).items():
        with or_left_out(phone, f"the order {id}"):
            step = _order(phone, id, order)
            phone.put(f"order {step.args['lines'][0]['variant_id']}", step, id, order["order_date"])
    for item_id, line in (state.get("cart") or {}).items():
        with or_left_out(phone, f"the item {item_id} in the cart"):
            _load_line(phone, line | {"item_id": item_id})


def _load_line(phone: Phone, line: Args) -> None:
    """What has sold out since it went into the cart is in stock for that moment."""
    item = _ITEM(phone, line)
    stock = () if phone.record(item).in_stock else (True, False)
    steps = [Step("shopping.variant_changed", {"variant_id": item, "in_stock": s}) for s in stock]
    for step in (*steps[:1], *_add_to_cart(phone, line), *steps[1:]):
        phone.put(f"cart {item}", step)


def _code(phone: Phone, code: str, off: float, item_ids: list[str]) -> Step:
    if 0 < off < 1:
        phone.note(f"Inferred: the discount of {off} for {code} means {round(off * 100)}%.")
        off *= 100
    elif off % 1:
        phone.note(f"Inferred: the discount of {off}% for {code} is rounded.")
    variants = [phone.name("variant", id) for id in item_ids]
    offer = {"code": code, "variant_ids": variants, "percent": round(off)}
    return Step("shopping.code_added", offer)


def _codes(phone: Phone, args: Args) -> list[Step]:
    return [
        _code(phone, code, off, [args["item_id"]]) for code, off in args["discount_code"].items()
    ]


def _order(phone: Phone, id: str, order: Args) -> Step:
    if (status := order["order_status"].lower()) not in (*_STAGES, "cancelled"):
        phone.note(f"Inferred: an order that is {status!r} is 'processed' here.")
        status = "processed"
    lines = [
        {
            "variant_id": phone.name("variant", line.get("item_id", item_id)),
            "quantity": line["quantity"],
            "price": money(line["price"]),
        }
        for item_id, line in order["order_items"].items()
    ]
    number = None if re.fullmatch(r"[0-9a-f]{32}", id) else id  # texts may quote a chosen one
    placed: dict[str, Any] = {"lines": lines, "total": money(order["order_total"])}
    return Step("shopping.add_order", placed | {"status": status, "number": number})


def _checkout(phone: Phone, args: Args) -> list[Step]:
    """PARE sells what has sold out in the cart. Our store wants it taken out first."""
    steps = []
    for line in phone.all(CartLine):
        if not phone.record(item := phone.name_of(line.variant_id)).in_stock:
            phone.note(f"Inferred: {item} has sold out, so it leaves the cart before the checkout.")
            taken = {"variant_id": item, "quantity": line.quantity}
            steps.append(Step("shopping.remove_from_cart", taken))
    return steps + to("shopping.checkout", code=given("discount_code"))(phone, args)


def _new_status(phone: Phone, args: Args) -> list[Step]:
    order, status = _ORDER(phone, args), args.get("status") or "shipped"
    was = phone.record(order)
    if status == "cancelled" and was.status in _STAGES[:2]:
        return [Step("shopping.order_cancelled", {"order_id": order})]
    if was.status in _STAGES and status in _STAGES[_STAGES.index(was.status) + 1 :]:
        return [Step("shopping.order_advanced", {"order_id": order, "status": status})]
    phone.note(f"Inferred: {order} is {was.status}, so word that it is {status} is only a notice.")
    notice = {"subject": f"Order {status}", "body": ", ".join(map(str, was.items))}
    return [Step("shopping.announce", notice)]


RULES = AppRules(
    "shopping",
    "Shopping",
    _load,
    reads={
        "list_all_products": to("shopping.list_products", page=page),
        "get_product_details": to("shopping.get_product", product_id=ref("product", "product_id")),
        "search_product": to("shopping.search_products", query="product_name", page=page),
        "list_cart": to("shopping.get_cart"),
        "get_discount_code_info": to("shopping.get_code", code="discount_code"),
        "get_all_discount_codes": to("shopping.list_codes"),
        "list_orders": to("shopping.list_orders"),
        "get_order_details": to("shopping.get_order", order_id=_ORDER),
    },
    writes={
        "add_to_cart": _add_to_cart,
        "remove_from_cart": to("shopping.remove_from_cart", **_LINE),
        "checkout": _checkout,
        "cancel_order": to("shopping.cancel_order", order_id=_ORDER),
    },
    world={
        "add_product": _add_product,
        "add_item_to_product": _add_variant,
        "update_item": to(
            "shopping.variant_changed",
            variant_id=_ITEM,
            price=amount("new_price"),
            in_stock="new_availability",
        ),
        "add_discount_code": _codes,
        "update_order_status": _new_status,
        "cancel_order": lambda phone, args: _new_status(phone, {**args, "status": "cancelled"}),
    },
)
