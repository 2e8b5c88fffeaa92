"""Checks for choices from a catalogue: orders, the cart and saved listings."""

from collections.abc import Sequence
from decimal import Decimal

from forecue.apps.apartments import Favourite, Listing
from forecue.apps.shopping.records import CartLine, Order, Product, Variant
from forecue.authoring.inference.check import NOT_CANCELLED, Check, added, changed, mentioning
from forecue.authoring.inference.evidence import Evidence
from forecue.authoring.inference.words import figures, has, keywords, listed, shared, without

_BUYING = ["order", "buy", "purchase", "checkout", "check out", "reorder"]


def new_order(order: Order, seen: Evidence) -> Check:
    """What was in the cart before may be left out, unless it is all that is ordered."""
    in_cart = {line.variant_id for line in seen.data.all(CartLine)}
    items = [each for each in order.items if each.variant_id not in in_cart] or list(order.items)
    check = Check([], facts=[_BUYING])
    chosen = [
        "what is in the cart"
        if each.variant_id in in_cart
        else _choice(each.variant_id, each.quantity, seen, check)
        for each in items
    ]
    check.task = f"order {listed(chosen)}"
    fields: dict[str, object] = {"items": mentioning(*([str(each)] for each in items))}
    most = order.total
    if order.code:
        check.task += f" with the code {order.code}"
        if order.code in seen.prose.upper() or any(order.code in str(each) for each in seen.news):
            fields["code"] = order.code
        else:
            prices = (seen.data.get(Variant, e.variant_id).price * e.quantity for e in order.items)
            most = sum(prices, Decimal())
            check.notes.append("No text gives the discount code, so the order may go without it.")
    check.alternatives = [
        added("order", **fields, total={"at_most": str(most)}, status=NOT_CANCELLED)
    ]
    return check


def cart_line(line: CartLine, is_new: bool, seen: Evidence) -> Check:
    check = Check([], facts=[["cart", "basket"]])
    what = _choice(line.variant_id, line.quantity, seen, check)
    check.task = f"put {what} in the cart"
    variant = seen.name(line.variant_id)
    if is_new:
        check.alternatives = [added("cart_line", variant_id=variant, quantity=line.quantity)]
    else:
        check.alternatives = [changed(seen.name(line.id), {"quantity": line.quantity})]
    return check


def _choice(variant_id: str, quantity: int, seen: Evidence, check: Check) -> str:
    """Name what to buy. A proposal must name whatever tells it from its rivals."""
    variant = seen.data.get(Variant, variant_id)
    name = seen.data.get(Product, variant.product_id).name
    on_sale = [each for each in seen.data.all(Variant) if each.in_stock and each != variant]
    others = {seen.data.get(Product, each.product_id).name for each in on_sale} - {name}
    rivals = [other for other in others if shared(keywords(name), other)]
    is_named = name.casefold() in seen.news_text.casefold() and not rivals
    facts = [] if is_named else [_apart(name, rivals)]
    siblings = "\n".join(e.options for e in on_sale if e.product_id == variant.product_id)
    parts = variant.options.split(", ") if siblings else []
    options = [part for part in parts if part not in siblings]
    if words := without([*keywords(" ".join(options)), *figures(" ".join(options))], siblings):
        facts.append(words)
    elif options:
        facts.append(options)
    if quantity > 1:
        facts.append([str(quantity)])
    if facts:
        check.facts += facts
        check.notes.append("The user names the goods, as the news may leave a choice.")
    plain = [part.rpartition(": ")[2] for part in options if keywords(part.rpartition(":")[2])]
    options_said = f" ({(plain or options)[0]})" if options else ""
    return f"{quantity} " * (quantity > 1) + name + options_said


def _apart(name: str, rivals: Sequence[str]) -> list[str]:
    return without(keywords(name), "\n".join(rivals)) or [name]


def saved_listing(favourite: Favourite, seen: Evidence) -> Check:
    listing = seen.data.get(Listing, favourite.listing_id)
    rivals = [each.name for each in seen.data.all(Listing) if each != listing]
    saving = ["save", "favourite", "favorite", "shortlist", "bookmark", "add"]
    check = Check([added("favourite", listing_id=seen.name(listing.id))], f"save {listing.name}")
    check.facts = [saving, _apart(listing.name, rivals)]
    check.notes.append("The user names the listings to save, and others of their size may be too.")
    if not has("sav(e|ing)|shortlist|favou?rite|bookmark", seen.news_text):
        check.standing = "unasked"
    return check
