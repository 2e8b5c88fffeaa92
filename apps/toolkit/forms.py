"""Editors: screens that hold a draft, and change no data until it is saved."""

from collections.abc import Iterator

from forecue.kernel.app import Route, use
from forecue.kernel.screens import BACK, Input, Screen, Tap


class Form(Screen, frozen=True):
    def discard(self) -> None:
        """Leave without saving."""


DISCARD = Tap(Form.discard, to=BACK)


def inputs(*fields: str) -> Iterator[Input]:
    """Give each of a form's fields an action `set_FIELD`."""
    return (Input(f"set_{name}", (name,), f"Set the {name.replace('_', ' ')}.") for name in fields)


def fill_in(form: Form, **values: object) -> Route:
    """Use `inputs` to set each value that is given and that the form does not hold already."""
    for name, value in values.items():
        if value not in (None, getattr(form, name)):
            yield use(f"set_{name}", **{name: value})
