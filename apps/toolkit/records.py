"""Storing records, and the values that they commonly hold."""

from decimal import ROUND_HALF_UP, Decimal
from typing import TypeVar

from msgspec.structs import replace

from forecue.kernel.data import Data, Record
from forecue.kernel.schema import CENT

R = TypeVar("R", bound=Record)
Names = tuple[str, ...]


def stored(data: Data, record: R, **changes: object) -> tuple[Data, R]:
    """Put a record, with any changes, and return it as a write's result."""
    record = replace(record, **changes)
    return data.put(record), record


def cents(amount: Decimal | int) -> Decimal:
    """Round money as a till does."""
    return Decimal(amount).quantize(CENT, ROUND_HALF_UP)
