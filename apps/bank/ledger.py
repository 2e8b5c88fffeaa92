"""Booking a transaction, and what follows from those that are booked."""

from calendar import monthrange
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from decimal import Decimal
from functools import cache
from itertools import count
from typing import Any

from forecue.apps.bank.records import (
    AccountId,
    BankAccount,
    BankCard,
    Bill,
    Kind,
    Payee,
    Period,
    Refund,
    ScheduledPayment,
    Subscription,
    Transaction,
)
from forecue.apps.toolkit import Context, Data, Record, Refused, stored


def positive(amount: Decimal) -> Decimal:
    if not amount:
        raise Refused("The amount must be at least 0.01.")
    return amount


def given_fields(**values: object) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def card_of(data: Data) -> BankCard:
    return next(iter(data.all(BankCard)))


@cache
def _touches(account_id: AccountId) -> Callable[[Transaction], bool]:
    """The same function each time, so that its index is kept."""
    return lambda each: each.account_id == account_id or each.kind == "move"


def history_of(data: Data, account_id: AccountId) -> Sequence[Transaction]:
    return data.ordered(Transaction, _touches(account_id), True, by="time")[::-1]


def balance(data: Data, account_id: AccountId = "current") -> Decimal:
    paid = (each for each in history_of(data, account_id) if each.status == "paid")
    moved = (each.amount if each.enters(account_id) else -each.amount for each in paid)
    return sum(moved, data.get(BankAccount, account_id).opening_balance)


def require_funds(data: Data, account_id: AccountId, amount: Decimal) -> None:
    if amount > (held := balance(data, account_id)):
        raise Refused(f"The {account_id} account holds only {held}.")


def book(
    data: Data, ctx: Context, kind: Kind, name: str, amount: Decimal, **more: Any
) -> tuple[Data, Transaction]:
    id = data.new_id(Transaction, ctx)
    return stored(data, Transaction(id, kind, name, positive(amount), ctx.now, **more))


def paid_to(payee: Payee) -> dict[str, str]:
    return {"payee_id": payee.id, "account_number": payee.account_number}


def _payments(data: Data, link: str, record: Record) -> list[Transaction]:
    return [each for each in data.having(Transaction, link, record.id) if each.status == "paid"]


def last_paid_on(data: Data, record: Record, link: str = "source_id") -> date | None:
    return max((each.time.date() for each in _payments(data, link, record)), default=None)


def periods_after(day: date, period: Period, times: int) -> date:
    if period == "weekly":
        return day + timedelta(weeks=times)
    years, month = divmod(day.month - 1 + times * (12 if period == "yearly" else 1), 12)
    year = day.year + years
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def next_due_day(data: Data, ctx: Context, record: Record, first: date, period: Period) -> date:
    """Return the first day of the series that has neither passed nor been paid."""
    last = last_paid_on(data, record) or date.min
    days = (periods_after(first, period, times) for times in count())
    return next(day for day in days if day >= ctx.now.date() and day > last)


def status_of(data: Data, record: Bill | ScheduledPayment | Subscription) -> str:
    match record:
        case Bill() if _payments(data, "bill_id", record):
            return "paid"
        case Bill():
            return "withdrawn" if record.withdrawn else "unpaid"
        case ScheduledPayment(repeat="once") if _payments(data, "source_id", record):
            return "paid"
    return record.status


def is_open(data: Data, record: Bill | ScheduledPayment | Subscription) -> bool:
    return status_of(data, record) in ("unpaid", "active")


def require_open(data: Data, record: Bill | ScheduledPayment | Subscription) -> None:
    if not is_open(data, record):
        raise Refused(f"That is already {status_of(data, record)}.")


def left_to_refund(data: Data, payment: Transaction) -> Decimal:
    if payment.kind not in ("card", "subscription") or payment.status != "paid":
        raise Refused("Only a card payment or subscription charge that was paid can be refunded.")
    left = payment.amount - sum(each.amount for each in _payments(data, "source_id", payment))
    if not left:
        raise Refused("That payment is already refunded.")
    return left


def pending_refund(data: Data, payment: Transaction) -> Refund | None:
    asked = data.having(Refund, "transaction_id", payment.id)
    return next((each for each in asked if each.status == "pending"), None)


def book_charge(
    data: Data, ctx: Context, record: Bill | ScheduledPayment | Subscription, **more: Any
) -> tuple[Data, Transaction]:
    """Book what is owed for it, whatever the balance."""
    require_open(data, record)
    match record:
        case Bill():
            more |= {"bill_id": record.id, "reference": record.reference}
            return book(data, ctx, "bill", record.name, record.amount, **more)
        case ScheduledPayment():
            payee = data.get(Payee, record.payee_id)
            more |= {"source_id": record.id, "reference": record.reference, **paid_to(payee)}
            return book(data, ctx, "scheduled", payee.name, record.amount, **more)
        case Subscription():
            price = record.price_on(ctx.now.date())
            return book(data, ctx, "subscription", record.name, price, source_id=record.id, **more)
