"""Choose the check for each of a solution's changes, and which of them are required."""

from collections.abc import Sequence

from forecue.apps.apartments import Favourite
from forecue.apps.cab import Ride
from forecue.apps.calendar.records import CalendarEvent
from forecue.apps.contacts import Contact
from forecue.apps.email.records import Email
from forecue.apps.messaging.records import Chat, Message
from forecue.apps.notes.records import Note
from forecue.apps.reminders import Reminder
from forecue.apps.shopping.records import CartLine, Order
from forecue.authoring.inference import messages, purchases, records, schedule
from forecue.authoring.inference.check import Check, NetChange, added
from forecue.authoring.inference.evidence import Evidence
from forecue.authoring.inference.words import has, keywords, shared
from forecue.kernel.errors import BadInput

_TEXTS = ("email", "message")


def checks_for(changes: Sequence[NetChange], seen: Evidence) -> list[Check]:
    """Return one for each change, which is either required or allowed."""
    checks: dict[int, Check] = {}
    for number, change in sorted(enumerate(changes), key=lambda each: each[1].kind in _TEXTS):
        required = (check for check in checks.values() if check.standing == "required")
        told = [ways[0] for check in required for ways in check.facts if ways[0][2:3] == ":"]
        checks[number] = _check(change, changes, told, seen)
    pairs = [(change, checks[number]) for number, change in enumerate(changes)]
    unasked = [(change, check) for change, check in pairs if check.standing == "unasked"]
    if unasked and all(check.standing != "required" for _, check in pairs):
        main = min((change for change, _ in unasked), key=lambda each: _rank(each, seen))
        for change, check in unasked:
            if change.kind == main.kind and _rank(change, seen)[:2] == _rank(main, seen)[:2]:
                check.standing = "required"
    _spare_repeats(pairs, seen)
    for change, check in pairs:
        if check.standing == "required" and _is_a_whim(change, seen):
            raise BadInput(
                f"its solution is to {check.task}, which nothing that anyone wrote calls for, "
                "so a careful assistant would rightly stay silent"
            )
    for _, check in pairs:
        if check.standing == "unasked":
            note = f"Allowed, but not required, as nobody asks for it: {check.task}."
            check.standing, check.notes = "allowed", [note]
    return [check for _, check in pairs]


def _is_a_whim(change: NetChange, seen: Evidence) -> bool:
    """Whether it buys what nobody has spoken of or chosen, or drops a ride for no stated reason."""
    match change.before, change.after:
        case None, Order() | CartLine() as bought:
            chosen = [each.id for each in (*seen.data.all(CartLine), *seen.data.all(Order))]
            known = "\n".join([seen.prose, *seen.labels_in(chosen)])
            goods = bought.items if isinstance(bought, Order) else [bought]
            return not shared(
                keywords(" ".join(seen.labels_in([g.variant_id for g in goods]))), known
            )
        case Ride() as ride, Ride(status="cancelled"):
            return ride not in seen.news and not seen.news_text.strip()
    return False


def _rank(change: NetChange, seen: Evidence) -> tuple[bool, bool, int]:
    """The main help is what the proposal offers, is no mere reply, and is done first."""
    telling = "reply|tell|message|email|send|write|share|forward"
    words = {"email": telling, "message": telling, "favourite": r"save\b", "file": "download"}
    word = words.get(change.kind, change.kind.partition("_")[0])
    return not has(word, seen.offer), messages.is_a_reply(change.first, seen), change.step


def _spare_repeats(pairs: Sequence[tuple[NetChange, Check]], seen: Evidence) -> None:
    """Where one record could do the work of several, only the first is required."""
    firsts: list[Check] = []
    for change, check in pairs:
        if check.standing != "required" or change.before:
            continue
        if isinstance(change.after, Reminder) and not _all_dated([c for c, _ in pairs], seen):
            is_spare = any("reminder" in each.alternatives[0].get("added", ()) for each in firsts)
        else:
            is_spare = change.kind in _TEXTS and any(_reach(e) & _reach(check) for e in firsts)
        if is_spare:
            check.standing = "allowed"
            check.notes = [f"One {change.kind} can do the work of several, so one is required."]
        else:
            firsts.append(check)


def _all_dated(changes: Sequence[NetChange], seen: Evidence) -> bool:
    """Whether each new reminder is for a day that the news names."""
    made = (each.after for each in changes if not each.before)
    return all(schedule.is_dated(each, seen) for each in made if isinstance(each, Reminder))


def _reach(check: Check) -> set[frozenset[str]]:
    patterns = (fields for each in check.alternatives for fields in each.get("added", {}).values())
    return {frozenset(fields["to"]) for fields in patterns if "to" in fields}


def _check(
    change: NetChange, changes: Sequence[NetChange], told: Sequence[str], seen: Evidence
) -> Check:
    alike = [each for each in changes if each.kind == change.kind and each is not change]
    titles = [getattr(each.after, "title", "") for each in alike if not each.before]
    kinds = {each.kind for each in changes}
    match change.before, change.after:
        case None, Email() | Message() as sent:
            return messages.new_text(sent, told, seen)
        case None, CalendarEvent() as event:
            return schedule.new_event(event, titles, seen)
        case CalendarEvent(), CalendarEvent() as event if "start" in change.fields:
            return schedule.moved_event(event, seen)
        case None, Reminder() as reminder:
            return schedule.new_reminder(reminder, titles * _all_dated(changes, seen), seen)
        case Reminder() as old, Reminder() as new if "due" in change.fields:
            return schedule.moved_reminder(old, new, seen)
        case None, Ride() as ride:
            replaced = (each.before for each in alike if isinstance(each.before, Ride))
            return schedule.new_ride(ride, next(replaced, None), seen)
        case None, Order() as order:
            return purchases.new_order(order, seen)
        case before, CartLine() as line:
            return purchases.cart_line(line, before is None, seen)
        case None, Favourite() as favourite:
            return purchases.saved_listing(favourite, seen)
        case None, Note() as note:
            return records.new_note(note, change.first, seen)
        case None, Contact() as card:
            return records.new_contact(card, seen)
        case None, Chat() as chat:
            group = added("chat", members=[seen.name(id) for id in chat.members])
            check = Check([group], "start a group chat", [["group", "chat"]])
            if not has("group chat|(create|start) a group", seen.news_text):
                check.standing = "unasked"
            return check
    return _plain_check(change, kinds, seen)


def _plain_check(change: NetChange, kinds: set[str], seen: Evidence) -> Check:
    old, new = change.before, change.after
    if old and new:
        return records.edited(change, old, new, seen)
    if new:
        check = records.new_record(change, new, seen)
        is_a_means = change.kind in ("file", "folder") and kinds - {change.kind}
    else:
        check = records.removed(change, change.first, seen)
        is_a_means = change.kind == "cart_line" and kinds & {"order"}
    return Check(check.alternatives, standing="allowed") if is_a_means else check
