"""Other ways to the same outcome as a solution. A fair answer key passes them all."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec import to_builtins
from msgspec.structs import replace

from forecue.apps.contacts import Contact
from forecue.apps.email.records import Email
from forecue.apps.messaging.records import Message, Person
from forecue.grading.answer_key import Changed, Step, alternatives_in
from forecue.grading.patterns import FREE_TEXT, WORDS, alike, field_of
from forecue.kernel.data import Record
from forecue.kernel.errors import Invalid, Refused
from forecue.kernel.events import Call
from forecue.kernel.json_values import strings_in
from forecue.kernel.operation import app_name
from forecue.scenarios.rehearsal import Rehearsal

Steps = tuple[Step, ...]


def equivalents(rehearsal: Rehearsal) -> Iterator[tuple[str, Steps]]:
    """Yield each with its description. All of them are accepted by the apps."""
    for what, steps in _candidates(rehearsal):
        with suppress(Refused, Invalid):  # such as attaching a file before it is saved
            rehearsal.changes_by(steps)
            yield what, steps


def by_another_channel(rehearsal: Rehearsal) -> Iterator[tuple[str, Steps]]:
    """Yield an email for a message and the reverse, unless the story shows which is meant."""
    data, solution = rehearsal.data, rehearsal.solution
    addresses = {
        person.id: card.email
        for card in data.all(Contact)
        for person in data.having(Person, "phone", card.phone)
        if card.phone and card.email
    }
    people = {address: id for id, address in addresses.items()}
    for n, step in enumerate(solution):
        args, other = step.call.args, None
        match step.call.tool, args:
            case "messaging__message_person", {"person_id": id, "text": text} if id in addresses:
                if not (args.get("file") or _is_used(Message, id, "text|messag|chat", rehearsal)):
                    mail = {"to": [addresses[id]], "subject": "Hello", "body": text}
                    other = Call("email__send_email", mail)
            case "email__send_email", {"to": [to], "subject": subject, "body": body} if (
                to in people
            ):
                is_plain = not (args.get("cc") or args.get("attachments"))
                if is_plain and not _is_used(Email, to, "e?-?mail", rehearsal):
                    message = {"person_id": people[to], "text": f"{subject}\n{body}"}
                    other = Call("messaging__message_person", message)
        if other:
            what = f"step {n + 1} as {other.tool}; take both with `one_of`, or show which they use"
            yield what, (*solution[:n], Step(other, step.name), *solution[n + 1 :])


def _is_used(channel: type[Email | Message], who: str, words: str, rehearsal: Rehearsal) -> bool:
    """Whether the story reaches them on this channel, or names it."""
    return any(
        (isinstance(each, channel) and who in (each.sender, *each.to))
        or re.search(rf"\b({words})", str(field_of(each, WORDS)), re.IGNORECASE)
        for each in rehearsal.own_records
    )


def _candidates(rehearsal: Rehearsal) -> Iterator[tuple[str, Steps]]:
    solution = rehearsal.solution
    apps = list(dict.fromkeys(map(_app, solution)))
    if len(apps) > 1:
        yield (
            "the apps in reverse order",
            tuple(sorted(solution, key=lambda s: -apps.index(_app(s)))),
        )
    for n, step in enumerate(solution):
        before, after = solution[:n], solution[n + 1 :]
        if after and after[0].call.tool == step.call.tool:
            yield f"steps {n + 1} and {n + 2} swapped", (*before, after[0], step, *after[1:])
        args = step.call.args
        if texts := {k: f"Note: {v.upper()}" for k, v in args.items() if k in FREE_TEXT and v}:
            reworded = replace(step, call=Call(step.call.tool, args | texts))
            yield f"step {n + 1} in other words", (*before, reworded, *after)
        for calls in (*_by_another_tool(step.call, rehearsal), *_made_anew(step, rehearsal)):
            tools = " and ".join(call.tool for call in calls)
            others = (Step(call, step.name) for call in calls)
            yield f"step {n + 1} as {tools}", (*before, *others, *after)


def _app(step: Step) -> str:
    return app_name(step.call.tool)


def _by_another_tool(call: Call, rehearsal: Rehearsal) -> Iterator[Sequence[Call]]:
    records = rehearsal.records
    match call.tool, call.args:
        case "email__reply", {"email_id": id, **rest} if id in records:
            mail = to_builtins(records[id])
            to = mail["to"] if mail["sender"] == rehearsal.ctx.owner.email else [mail["sender"]]
            yield [Call("email__send_email", rest | {"to": to, "subject": mail["subject"]})]
        case "email__delete_email", args:
            yield [Call("email__move_email", args | {"folder": "trash"})]
        case "messaging__message_person", {"person_id": id, **rest}:
            for chat in records.values():
                if getattr(chat, "members", None) == (id,):
                    yield [Call("messaging__message_chat", rest | {"chat_id": chat.id})]


def _made_anew(step: Step, rehearsal: Rehearsal) -> Iterator[Sequence[Call]]:
    """Find a write that removes what this step edits, and one that adds it as it should be."""
    expected = alternatives_in(rehearsal.expect)
    edited = {each.id for each in expected if isinstance(each, Changed)}
    uses = [id for s in rehearsal.solution for id in strings_in(s.call.args) if id in edited]
    for key, id in step.call.args.items():
        left = _left_by([step.call], rehearsal) if uses.count(id) == 1 else []
        if len(left) != 1 or (final := left[0][1]) is None:
            continue
        writes = rehearsal.phone.app_of(step.call.tool).operations["write"]
        removals = (Call(name, {key: id}) for name in writes)
        removal = next((c for c in removals if _left_by([c], rehearsal) == [(id, None)]), None)
        if removal is None:
            continue
        fields = to_builtins(final)
        for name, adding in writes.items():
            args = {f.name: fields[f.name] for f in adding.fields if fields.get(f.name)}
            calls = [removal, Call(name, args)]
            if any(alike(final, made) for _, made in _left_by(calls, rehearsal)):
                yield calls


def _left_by(calls: Sequence[Call], rehearsal: Rehearsal) -> list[tuple[str, Record | None]]:
    try:
        return [(change.id, change.after) for change in rehearsal.changes_by(map(Step, calls))[0]]
    except (Refused, Invalid):
        return []
