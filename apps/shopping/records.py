"""What the shopping app stores."""

from datetime import datetime
from decimal import Decimal
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from forecue.apps.toolkit import App, Names, Record

Progress = Literal["processed", "shipped", "delivered"]
Quantity = Annotated[int, Meta(ge=1, le=999)]


class Product(Record, frozen=True):
    name: str
    description: str


class Variant(Record, frozen=True):
    product_id: str
    options: str
    price: Decimal
    in_stock: bool


class CartLine(Record, frozen=True):
    variant_id: str
    quantity: int
    price: Decimal
    """When it was last added. Checkout charges the price of its own day."""
    stamps: ClassVar[Names] = ("price",)


class Discount(Record, frozen=True):
    code: str
    variant_id: str
    percent: int


class Item(Struct, frozen=True):
    variant_id: str
    name: str
    quantity: int
    price: Decimal

    def __str__(self) -> str:
        return f"{self.quantity} x {self.name}"


class Order(Record, frozen=True):
    items: tuple[Item, ...]
    code: str
    total: Decimal
    placed: datetime
    status: Literal[Progress, "cancelled"]

    @property
    def risk(self) -> Literal["pays", "deletes"]:
        return "deletes" if self.status == "cancelled" else "pays"


app = App(
    "shopping",
    records=[Product, Variant, CartLine, Discount, Order],
    about="Products in variants, a cart, discount codes and orders.",
    version=2,
)
