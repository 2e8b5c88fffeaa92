"""The laws of an app's operations."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec import json

from forecue.authoring.conformance.fixture import ZONE, Fixture, encoded
from forecue.kernel import shell
from forecue.kernel.app import Notice
from forecue.kernel.chance import Dice
from forecue.kernel.data import Context, Data
from forecue.kernel.errors import Invalid, Refused
from forecue.kernel.events import Call
from forecue.kernel.operation import Operation


def survives_encoding(value: object) -> bool:
    try:
        return bool(json.decode(json.encode(value), type=type(value)) == value)
    except (TypeError, ValueError):
        return False


def _outcome(operation: Operation, data: Data, ctx: Context, raw: dict[str, Any]) -> object:
    try:
        after, result = operation.call(data, ctx, raw)
    except (Refused, Invalid) as refusal:
        return str(refusal)
    return encoded(after), json.encode(result)


def is_pure(
    fixture: Fixture, operation: Operation, ctx: Context, raw: dict[str, Any]
) -> Iterator[str]:
    """Whether it accepts or refuses, it gives the same twice and leaves its input alone."""
    before = encoded(fixture.data)
    first = _outcome(operation, fixture.data, ctx, raw)
    if encoded(fixture.data) != before:
        yield "changes its input in place"
    elif _outcome(operation, fixture.data, ctx, raw) != first:
        yield "is not deterministic"


def stores_well(fixture: Fixture, before: Data, after: Data, ctx: Context) -> Iterator[str]:
    for change in after.changes_from(before):
        if (record := change.after) is None:
            continue
        if change.kind not in fixture.app.records:
            yield f"stores a {change.kind.__name__}, which is not among the app's records"
        elif not survives_encoding(record):
            yield f"stores a {change.kind.__name__} that does not survive encoding"
        elif lookup := fixture.app.lookup_of(record, after, ctx):
            read = fixture.phone.reads[lookup.tool]
            shown = _outcome(read, after, ctx, lookup.args)
            if not isinstance(shown, tuple):
                yield f"stores a {change.kind.__name__} whose lookup is refused: {shown}"


def notifies_well(notice: Notice, after: Data, ctx: Context, raw: dict[str, Any]) -> Iterator[str]:
    preview = f"{notice.sender} {notice.subject} {notice.body}"
    if not preview.strip():
        yield "gives a notice with nothing to preview"
    texts = str([value for name, value in raw.items() if not name.endswith("_id")])
    if notice.about and notice.about.id in preview and notice.about.id not in texts:
        yield "shows a raw id in its preview"
    try:
        if notice.opens:
            notice.opens.show(after, ctx)
    except Refused as refusal:
        yield f"gives a notice that cannot be opened: {refusal}"


def matches_its_route(fixture: Fixture, call: Call, ctx: Context) -> Iterator[str]:
    """What merely opening a screen does, such as marking mail as read, is granted to both."""
    phone, data, opened = fixture.phone, fixture.data, fixture.data
    held = shell.Shell.of(phone).open_app(fixture.app.name)
    for tap in fixture.app.route_of(call, data, ctx):
        if (control := shell.controls(phone, held, data, ctx).get(tap.tool)) is None:
            yield f"has a route that taps {tap.tool}, which that screen does not offer"
            return
        try:
            args = control.operation.read_args(tap.args, ZONE)
            held, data, _ = shell.press(control, args, held, data, ctx)
        except (Refused, Invalid) as refusal:
            yield f"has a route that is refused at {tap.tool}: {refusal}"
            return
        with suppress(Refused):
            opened = held.stack[-1].on_open(opened) if isinstance(control.to, type) else opened
    write = phone.writes[call.tool]
    flat, _ = write.call(opened, ctx, call.args)
    if encoded(flat) != encoded(data):
        yield "ends in other data by hand than by the flat call"


def fills_well(fixture: Fixture) -> Iterator[str]:
    ctx, key = fixture.context(), fixture.dice.key()
    for fill in fixture.app.fillers:
        one, other = (fill(Data(), ctx, Dice(key), 3) for _ in range(2))
        if encoded(one) != encoded(other):
            yield "background data is not deterministic"
        yield from (f"background data {fault}" for fault in stores_well(fixture, Data(), one, ctx))
    for make in fixture.app.noises:
        call = fixture.app.qualified(make(fixture.data, ctx, fixture.dice))
        operation = fixture.phone.world[call.tool]
        after, _ = operation.call(fixture.data, ctx, call.args)
        if any(change.before for change in after.changes_from(fixture.data)):
            yield "noise alters a record that was already there"
