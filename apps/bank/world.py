"""World events: money that comes and goes by itself, and news of bills and subscriptions."""

from collections.abc import Iterator
from datetime import date, datetime, time
from decimal import Decimal

from msgspec.structs import asdict

from forecue.apps import noise
from forecue.apps.bank.ledger import (
    book,
    book_charge,
    card_of,
    given_fields,
    left_to_refund,
    next_due_day,
    pending_refund,
    periods_after,
    positive,
    require_open,
)
from forecue.apps.bank.preload import set_card
from forecue.apps.bank.reads import shown_bill, shown_subscription, shown_transaction
from forecue.apps.bank.records import (
    AccountId,
    Bill,
    Period,
    ScheduledPayment,
    Subscription,
    Transaction,
    app,
)
from forecue.apps.bank.screens import BillDetails, Overview, PaymentDetails, SubscriptionDetails
from forecue.apps.toolkit import (
    Call,
    Context,
    Data,
    Notice,
    Refused,
    Text,
    announcements,
    clip,
    stored,
    use,
)
from forecue.kernel.clock import MONTHS

BANK = "Bank"


def _day(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]}"


def _sentences(*parts: str) -> str:
    return " ".join(
        part if part.endswith((".", "!", "?")) else f"{part}." for part in parts if part
    )


def _quoted(reference: str) -> str:
    return reference and f"Reference: {reference}"


def _about_payment(data: Data, each: Transaction, subject: str, *body: str) -> tuple[Data, Notice]:
    details = shown_transaction(data, each)
    return data, Notice(each, BANK, subject, _sentences(*body), details, PaymentDetails(each.id))


def _about_bill(data: Data, bill: Bill, subject: str, *body: str) -> tuple[Data, Notice]:
    details = shown_bill(data, bill)
    return data, Notice(bill, BANK, subject, _sentences(*body), details, BillDetails(bill.id))


def _about_subscription(
    data: Data, ctx: Context, each: Subscription, subject: str, *body: str
) -> tuple[Data, Notice]:
    details, opens = shown_subscription(data, ctx, each), SubscriptionDetails(each.id)
    return data, Notice(each, BANK, subject, _sentences(*body), details, opens)


@app.world
def card_payment(
    data: Data,
    ctx: Context,
    merchant: Text,
    amount: Decimal,
    reference: str = "",
    unless_frozen: bool = False,
) -> tuple[Data, Notice]:
    """The card is charged. With unless_frozen, a frozen card declines it."""
    if (card := card_of(data)).frozen and unless_frozen:
        return card_declined(data, ctx, merchant, amount, "Your card is frozen")
    booked = book(data, ctx, "card", merchant, amount, reference=reference)
    spent = f"{amount} at {merchant}, with your card ending {card.ending}"
    return _about_payment(*booked, "Card payment", spent, _quoted(reference))


@app.world
def card_declined(
    data: Data, ctx: Context, merchant: Text, amount: Decimal, reason: str = ""
) -> tuple[Data, Notice]:
    """A card payment is declined, and no money moves."""
    booked = book(data, ctx, "card", merchant, amount, reference=reason, status="declined")
    return _about_payment(*booked, "Card declined", f"{amount} at {merchant} was declined", reason)


@app.world
def card_replaced(data: Data, ending: Text | None = None, message: str = "") -> tuple[Data, Notice]:
    """A new card, which is not frozen, takes the old one's place."""
    data, card = set_card(data, ending, frozen=False)
    body = _sentences(f"Your card ending {card.ending} is ready to use", message)
    return data, Notice(card, BANK, "New card", body, asdict(card), Overview())


@app.world
def money_received(
    data: Data,
    ctx: Context,
    sender: Text,
    amount: Decimal,
    reference: str = "",
    account_id: AccountId = "current",
) -> tuple[Data, Notice]:
    """Money comes in, such as a salary."""
    booked = book(data, ctx, "credit", sender, amount, reference=reference, account_id=account_id)
    came = f"{amount} from {sender} is now in your {account_id} account"
    return _about_payment(*booked, "Money received", came, _quoted(reference))


@app.world
def bill_issued(
    data: Data,
    ctx: Context,
    biller: Text,
    amount: Decimal,
    due: date,
    reference: str = "",
    description: str = "",
) -> tuple[Data, Notice]:
    """A bill arrives."""
    bill = Bill(data.new_id(Bill, ctx), biller, positive(amount), due, reference, description)
    body = (f"{amount} is due on {_day(due)}", description, _quoted(reference))
    return _about_bill(*stored(data, bill), f"New bill from {biller}", *body)


@app.world
def bill_changed(
    data: Data,
    bill_id: str,
    amount: Decimal | None = None,
    due: date | None = None,
    withdrawn: bool = False,
    message: str = "",
) -> tuple[Data, Notice]:
    """The biller corrects or withdraws an unpaid bill."""
    require_open(data, old := data.get(Bill, bill_id))
    data, bill = stored(data, old, **given_fields(amount=amount, due=due, withdrawn=withdrawn))
    news = f"{positive(bill.amount)} is now due on {_day(bill.due)}"
    if withdrawn:
        news = f"The bill for {bill.amount} was withdrawn. There is nothing to pay"
    return _about_bill(data, bill, f"Your bill from {bill.name}", news, message)


@app.world
def subscription_started(
    data: Data,
    ctx: Context,
    merchant: Text,
    price: Decimal,
    period: Period = "monthly",
    next_charge: date | None = None,
    description: str = "",
) -> tuple[Data, Notice]:
    """A subscription starts, with no charge yet. By default the first is one period from now."""
    id = data.new_id(Subscription, ctx)
    day = next_charge or periods_after(ctx.now.date(), period, 1)
    data, new = stored(data, Subscription(id, merchant, positive(price), period, day, description))
    terms = f"{merchant} will take {price} {period}, starting on {_day(day)}"
    return _about_subscription(data, ctx, new, "New subscription", terms, description)


@app.world
def subscription_charged(data: Data, ctx: Context, subscription_id: str) -> tuple[Data, Notice]:
    """An active subscription is charged at today's price."""
    data, paid = book_charge(data, ctx, subscription := data.get(Subscription, subscription_id))
    body = f"{paid.amount} to {paid.name}, for your {subscription.period} subscription"
    return _about_payment(data, paid, "Subscription paid", body)


@app.world
def subscription_price_changed(
    data: Data,
    ctx: Context,
    subscription_id: str,
    price: Decimal,
    starts: date | None = None,
    message: str = "",
) -> tuple[Data, Notice]:
    """A subscription's price changes, by default from its next charge."""
    require_open(data, old := data.get(Subscription, subscription_id))
    was = old.price_on(ctx.now.date())
    starts = starts or next_due_day(data, ctx, old, old.next_charge, old.period)
    data, new = stored(data, old, price=was, new_price=positive(price), new_price_from=starts)
    news = f"{old.name} will take {price} {old.period} from {_day(starts)}, instead of {was}"
    return _about_subscription(data, ctx, new, "Price change", news, message)


@app.world
def scheduled_sent(data: Data, ctx: Context, scheduled_id: str) -> tuple[Data, Notice]:
    """A scheduled payment goes out."""
    data, paid = book_charge(data, ctx, data.get(ScheduledPayment, scheduled_id))
    sent = f"{paid.amount} to {paid.name} has left your current account"
    return _about_payment(data, paid, "Scheduled payment sent", sent, _quoted(paid.reference))


def _one_offs(data: Data, ctx: Context) -> Iterator[tuple[datetime, ScheduledPayment]]:
    """Yield those that have yet to go out, each with the time at which it does."""
    for each in data.all(ScheduledPayment):
        is_waiting = (each.repeat, each.status) == ("once", "active") and each.due >= ctx.now.date()
        if is_waiting and not data.having(Transaction, "source_id", each.id):
            yield ctx.local(datetime.combine(each.due, time(21))), each


@app.timer
def _going_out(data: Data, ctx: Context) -> Iterator[Call]:
    due = (each for moment, each in _one_offs(data, ctx) if moment <= ctx.now)
    return (use("scheduled_sent", scheduled_id=each.id) for each in due)


@app.next_due
def _next_to_go_out(data: Data, ctx: Context) -> datetime | None:
    return min((moment for moment, _ in _one_offs(data, ctx)), default=None)


@app.world
def bill_collected(data: Data, ctx: Context, bill_id: str) -> tuple[Data, Notice]:
    """The biller takes an unpaid bill by direct debit."""
    data, paid = book_charge(data, ctx, data.get(Bill, bill_id))
    taken = f"{paid.amount} to {paid.name} has left your current account"
    return _about_payment(data, paid, "Direct debit paid", taken, _quoted(paid.reference))


@app.world
def payment_bounced(
    data: Data, ctx: Context, source_id: str, reason: str = ""
) -> tuple[Data, Notice]:
    """The payment for a bill, a scheduled payment or a subscription fails, and no money moves."""
    if not isinstance(source := data.with_id(source_id), Bill | ScheduledPayment | Subscription):
        id = clip(source_id, 40)
        raise Refused(f"No bill, scheduled payment or subscription has the id {id!r}.")
    data, failed = book_charge(data, ctx, source, status="declined")
    body = f"{failed.amount} to {failed.name} could not be paid"
    return _about_payment(data, failed, "Payment failed", body, reason)


@app.world
def refund_paid(
    data: Data, ctx: Context, transaction_id: str, amount: Decimal | None = None, message: str = ""
) -> tuple[Data, Notice]:
    """A payment comes back, by default in full, whether or not that was asked for."""
    left = left_to_refund(data, payment := data.get(Transaction, transaction_id))
    if (amount := left if amount is None else amount) > left:
        raise Refused(f"Only {left} of that payment is left to refund.")
    if asked := pending_refund(data, payment):
        data, _ = stored(data, asked, status="paid", amount=amount, message=message)
    booked = book(data, ctx, "refund", payment.name, amount, source_id=payment.id)
    back = f"{amount} from {payment.name} is back in your current account"
    return _about_payment(*booked, "Refund received", back, message)


@app.world
def refund_declined(data: Data, transaction_id: str, message: str = "") -> tuple[Data, Notice]:
    """The pending refund of a payment is declined."""
    if (asked := pending_refund(data, payment := data.get(Transaction, transaction_id))) is None:
        raise Refused("No refund of that payment is pending.")
    data, refund = stored(data, asked, status="declined", message=message)
    body = _sentences(f"{refund.amount} from {refund.name} will not be refunded", message)
    opens = PaymentDetails(payment.id)
    return data, Notice(refund, BANK, "Refund declined", body, asdict(refund), opens)


announcements(app, BANK, noise.BANK)
