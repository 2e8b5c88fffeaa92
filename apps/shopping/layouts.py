"""How the screens look to a person."""

from forecue.apps.shopping import screens
from forecue.apps.shopping.records import app
from forecue.apps.toolkit import ui

_STOCK = ui.When("in_stock", "", "Out of stock")

app.set_layouts(
    {
        screens.Store: [
            ui.Button("view_cart", "Cart"),
            ui.Button("view_orders", "Orders"),
            ui.Field("search"),
            ui.List(
                "products",
                ui.Row(
                    "{name}",
                    ("{description}", ui.Amount("variants.price")),
                    tap=ui.Button("open_product", given={"product_id": "{id}"}),
                ),
                empty="No products",
            ),
        ],
        screens.Shelf: [
            ui.Title("{name}"),
            ui.Paragraph("{description}"),
            ui.List(
                "variants",
                ui.Row(
                    ui.When("options", "{options}", "Standard"),
                    aside=ui.Amount("price"),
                    badge=_STOCK,
                    tap=ui.Button("pick_variant", given={"variant_id": "{id}"}),
                ),
                empty="Not on sale",
            ),
        ],
        screens.Offer: [
            ui.Row("{name}", aside=ui.Amount("price"), badge=_STOCK),
            ui.Field("add_to_cart", main=True),
        ],
        screens.Cart: [
            ui.List(
                "lines",
                ui.Row(
                    "{quantity} x {name}",
                    ui.Amount("was", "was "),
                    ui.Amount("price", "at "),
                    _STOCK,
                    buttons=[
                        ui.Button(
                            "remove_from_cart", "Remove", {"variant_id": "{variant_id}"}, holds=True
                        )
                    ],
                ),
                empty="The cart is empty",
            ),
            ui.Row("Total", aside=ui.Amount("total")),
            ui.Field("checkout", "Check out", main=True),
            ui.Button("get_code", "Look up a code"),
        ],
        screens.Orders: [
            ui.List(
                "orders",
                ui.Row(
                    "{items.name}",
                    ui.Time("placed"),
                    ui.Amount("total"),
                    "{status}",
                    ui.Button("open_order", given={"order_id": "{id}"}),
                ),
                empty="No orders",
            ),
        ],
        screens.Receipt: [
            ui.List("items", ui.Row("{quantity} x {name}", aside=ui.Amount("price", "at "))),
            ui.Row("Total", aside=ui.Amount("total"), badge="{status}"),
            ui.Fact("Placed", ui.Time("placed")),
            ui.Fact("Code", "{code}"),
            ui.Button("cancel_order"),
        ],
    },
)
