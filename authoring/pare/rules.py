"""The terms in which each app's tables say what a function of PARE's is here."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from forecue.apps.toolkit.listing import PAGE_SIZE
from forecue.authoring.pare.phone import Impossible, NoCounterpart, Phone, Step, any_shape
from forecue.authoring.pare.values import money, time_text

Args = Mapping[str, Any]
"""A call's arguments, or a record's fields."""
Source = Callable[[Phone, Args], Any]
"""Gives one of our arguments, or None to leave it out."""
Rule = Callable[[Phone, Args], list[Step]]


@dataclass(frozen=True)
class AppRules:
    app: str
    classes: str
    """A pattern that finds the names of its classes: ARE's, and PARE's old and new ones."""
    load: Callable[[Phone, Args], None]
    reads: Mapping[str, Rule] = field(default_factory=dict)
    writes: Mapping[str, Rule] = field(default_factory=dict)
    world: Mapping[str, Rule] = field(default_factory=dict)


def to(operation: str, **sources: str | Source) -> Rule:
    """A function is this operation. Each of our arguments names PARE's, or says how it is made."""

    def rule(phone: Phone, args: Args) -> list[Step]:
        ours = {
            name: args.get(source) if isinstance(source, str) else source(phone, args)
            for name, source in sources.items()
        }
        return [Step(operation, {name: each for name, each in ours.items() if each is not None})]

    return rule


def lacking(reason: str) -> Rule:
    def rule(phone: Phone, args: Args) -> list[Step]:
        raise Impossible(reason)

    return rule


def given(name: str, convert: Callable[[Any], Any] = lambda value: value) -> Source:
    """An argument that counts only if it is not blank."""
    return lambda _, args: None if args.get(name) in (None, "", [], {}) else convert(args[name])


def text(name: str, default: str = "") -> Source:
    return lambda _, args: args.get(name) or default


def time(name: str) -> Source:
    return given(name, time_text)


def amount(name: str) -> Source:
    return given(name, money)


def ref(kind: str, name: str) -> Source:
    return lambda phone, args: phone.name(kind, args[name])


def refs(kind: str, name: str) -> Source:
    return lambda phone, args: [phone.name(kind, each) for each in args[name]]


def page(phone: Phone, args: Args) -> int | None:
    return int(args["offset"]) // PAGE_SIZE + 1 if args.get("offset") else None


@contextmanager
def or_left_out(phone: Phone, what: str) -> Iterator[None]:
    """One record that does not fit is no reason to lose the rest."""
    try:
        with any_shape():
            yield
    except NoCounterpart as reason:
        phone.note(f"Left out: {what}, as {reason}.")
