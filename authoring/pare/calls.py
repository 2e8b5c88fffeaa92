"""Find the rule for one of PARE's calls, and set up the phone that a trace begins with."""

import re
from typing import Literal

from forecue.authoring.pare.apps import (
    apartments,
    cab,
    calendar,
    contacts,
    email,
    files,
    messaging,
    notes,
    reminders,
    shopping,
)
from forecue.authoring.pare.phone import NoCounterpart, Phone, Step, any_shape
from forecue.authoring.pare.rules import AppRules
from forecue.authoring.pare.trace import App, Event, Trace
from forecue.kernel.data import Owner
from forecue.kernel.errors import BadInput

APPS = tuple(
    module.RULES
    for module in (
        contacts,
        calendar,
        email,
        messaging,
        notes,
        reminders,
        shopping,
        cab,
        apartments,
    )
)
_ALL = (*APPS, files.RULES)
_PROTOCOL = re.compile("AgentUserInterface|SystemApp")
"""The home screen and the assistant's chat, which are the kernel's work here."""

Effect = Literal["read", "write", "world", "protocol", "unknown"]


def rules_of(app: App) -> AppRules | None:
    return next((each for each in _ALL if re.search(each.classes, app.kind)), None)


def _app_of(trace: Trace, event: Event) -> App:
    return next((app for app in trace.apps if app.name == event.app), App(event.app))


def effect_of(trace: Trace, event: Event) -> Effect:
    app = _app_of(trace, event)
    if _PROTOCOL.search(app.kind):
        return "protocol"
    if rules := rules_of(app):
        if event.event_type == "ENV" and event.function in rules.world:
            return "world"
        if event.function in rules.writes:
            return "write"
        if event.function in rules.reads or (
            event.action and event.action.operation_type == "READ"
        ):
            return "read"
    return "unknown"


def steps_of(phone: Phone, event: Event) -> list[Step]:
    """Our calls for one of PARE's. Raises `NoCounterpart`."""
    app, effect = _app_of(phone.trace, event), effect_of(phone.trace, event)
    if effect == "protocol":
        raise NoCounterpart("it belongs to the protocol, and to no app")
    if (rules := rules_of(app)) is None:
        raise NoCounterpart(f"we have no app like {app.kind or 'its own'}")
    table = {"read": rules.reads, "write": rules.writes, "world": rules.world}.get(effect, {})
    if event.function not in table:
        raise NoCounterpart(f"our {rules.app or 'phone'} has nothing like {event.function}")
    with any_shape():
        return table[event.function](phone, event.args)


def phone_at_start(trace: Trace) -> Phone:
    held = [(rules, app) for rules in _ALL for app in trace.apps if rules == rules_of(app)]
    if not (names := tuple(dict.fromkeys(rules.app for rules, _ in held if rules.app))):
        classes = ", ".join(app.kind for app in trace.apps)
        raise BadInput(f"we have none of its apps ({classes or 'it lists none'})")
    if all(rules is not files.RULES for rules, _ in held):
        held.append((files.RULES, App("Files")))  # its calls may attach files all the same
    name = "the owner"
    try:
        with any_shape():
            owner, is_known = _owner(trace)
            phone = Phone(trace, names, owner)
            for rules, app in held:
                name = app.name
                rules.load(phone, app.app_state or {})
    except NoCounterpart as reason:
        raise BadInput(f"the data of {name} cannot be read, as {reason}") from None
    if not is_known:
        phone.note("Inferred: the owner's name or address, which the trace does not give.")
    for app in trace.apps:
        if not (rules_of(app) or _PROTOCOL.search(app.kind)):
            phone.note(f"Left out: the app {app.kind}, as we have none like it.")
    return phone


def _owner(trace: Trace) -> tuple[Owner, bool]:
    """Return the owner, and whether the trace gives both their name and their address."""
    state = {key: value for app in trace.apps for key, value in (app.app_state or {}).items()}
    cards = [card for card in (state.get("contacts") or {}).values() if card.get("is_user")]
    card = cards[-1] if cards else {}
    name = contacts.full_name(card) or state.get("current_user_name")
    address = (state.get("user_email") or card.get("email") or "").lower()
    by_address = address.partition("@")[0].replace(".", " ").title() or "Phone Owner"
    return Owner(name or by_address, address or "owner@mail.example"), bool(name and address)
