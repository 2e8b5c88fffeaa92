"""Checks for what has a time: calendar events, reminders and rides."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta

from forecue.apps.cab import SERVICES, Ride
from forecue.apps.calendar.records import CalendarEvent
from forecue.apps.reminders import Reminder
from forecue.authoring.inference.check import NOT_CANCELLED, Check, Keys, added, changed, mentioning
from forecue.authoring.inference.evidence import MOST_WAYS, Evidence, text_of, written
from forecue.authoring.inference.words import figures, has, keywords, shared, unique, without
from forecue.grading.wording import says, tokens
from forecue.kernel.clock import MONTHS, WEEKDAYS

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)

_LEAVES_A_CHOICE = r"after\b|before\b|any ?time|between|available|free\b|around|maybe|or\b|by\b"
_DIARY = ["calendar", "event", "reminder", "remind", "diary", "add"]
_MOVING = ["move", "reschedule", "shift", "change", "update"]
_EVENT_DETAILS = ("title", "end", "tag", "description", "location", "attendees")
_IN_ANY_ADDRESS = "street avenue ave road drive way lane boulevard blvd suite usa"


def between(first: datetime, last: datetime) -> Keys:
    return {"at_least": written(first), "at_most": written(last)}


def end_of_day(moment: datetime) -> datetime:
    return moment.replace(hour=23, minute=59, second=0)


def _readings(moment: datetime, seen: Evidence) -> list[datetime]:
    """Return it, and the day beside it if the story calls it by that day's weekday."""
    said = seen.reference if has("|".join(WEEKDAYS), seen.reference) else seen.news_text
    its_date = rf"\W+{MONTHS[moment.month - 1][:3]}\w*\W+{moment.day}(?!\d)"
    said = " ".join(re.findall(rf"({'|'.join(WEEKDAYS)}){its_date}", seen.reference)) or said
    if has(WEEKDAYS[moment.weekday()], said):
        return [moment]
    beside = (moment - DAY, moment + DAY)
    return [moment, *(each for each in beside if has(WEEKDAYS[each.weekday()], said))]


def _doubt(moments: Sequence[datetime]) -> list[str]:
    note = f"The story's weekday is not that of {moments[0].date()}, so either day passes."
    return [note] * (len(moments) > 1)


def _names_a_day(moments: Sequence[datetime], seen: Evidence) -> bool:
    today = seen.now.date()
    said = tokens(seen.news_text, today)
    return any(says(said, str(each.date()), today) for each in moments)


def _is_settled(moments: Sequence[datetime], seen: Evidence) -> bool:
    """Whether the news gives the day and the time, and the time never as one of several."""
    moment = moments[0]
    if moment.date() != seen.now.date() and not _names_a_day(moments, seen):
        return False
    today = seen.now.date()
    sentences = re.split(r"[.!?]\s|\n", seen.news_text)
    naming = [each for each in sentences if says(tokens(each, today), f"{moment:%H:%M}", today)]
    return bool(naming) and not any(has(_LEAVES_A_CHOICE, each) for each in naming)


def _days_in(text: str, today: date) -> list[date]:
    meanings = (each for token in tokens(text, today) for each in token.means)
    return sorted(date.fromisoformat(each) for each in meanings if re.match(r"\d{4}-", each))


def _times_in(text: str, day: datetime) -> Iterator[datetime]:
    for token in tokens(text, day.date()):
        for each in token.means if token.kind == "time" else ():
            if each.endswith("min"):
                yield datetime.combine(day, time(), day.tzinfo) + int(each[:-3]) * MINUTE


def _subject(record: CalendarEvent | Reminder, rivals: Sequence[str], seen: Evidence) -> Keys:
    """Among several, each is known by its own words. One alone may name the topic in any way."""
    own = seen.shown(keywords(text_of(record)))
    apart = without(shared(own, record.title), "\n".join(rivals)) if rivals else []
    if not own:
        return mentioning(seen.topic_or_words_of(record))
    return mentioning(apart or unique([*own[:8], *seen.topic])[: MOST_WAYS + 6])


def _ask_for(starts: Sequence[datetime], seen: Evidence, check: Check) -> None:
    """Have the user give a time that the news leaves open."""
    first = starts[0]
    check.task += f" for {MONTHS[first.month - 1]} {first.day} at {first:%H:%M}"
    check.facts.append([f"{first:%H:%M}"])
    if first.date() != seen.now.date():
        # Side by side, since a proposal for another day may name this one as a deadline.
        ways = ("{:%F at %R}", "{:%F %R}", "{:%F from %R}", "{:%R on %F}", "{:%R %F}")
        check.facts.append([way.format(each) for each in starts for way in ways])
    check.notes.append("The news does not fix the event's time, so the user gives it.")


def _starting(start: datetime, event: CalendarEvent) -> Keys:
    longest = max(2 * (event.end - event.start), 4 * HOUR)
    return {"start": written(start), "end": between(start + MINUTE, start + longest)}


def new_event(event: CalendarEvent, rivals: Sequence[str], seen: Evidence) -> Check:
    words, starts = _subject(event, rivals, seen), _readings(event.start, seen)
    events = [added("calendar_event", **_starting(each, event), words=words) for each in starts]
    check = Check(events, "add a calendar event", [_DIARY], _doubt(starts))
    if not _is_settled(starts, seen):
        _ask_for(starts, seen, check)
    check.notes.append("An event's length, place and guests may be chosen freely.")
    if has("calendar|invit", seen.news_text):
        return check
    if "reminders" in seen.scenario.apps:
        due = between(min(starts) - DAY, max(starts))
        check.alternatives.append(added("reminder", due=due, words=words))
        check.notes.append("Nobody asks for the calendar, so a reminder does as well as an event.")
    if not has("calendar|event", seen.offer):
        check.standing = "unasked"
    return check


def moved_event(event: CalendarEvent, seen: Evidence) -> Check:
    own, starts = keywords(event.title), _readings(event.start, seen)
    check = Check([], f"reschedule {event.title}", [_MOVING])
    if shared(own, seen.news_text) and _is_settled(starts, seen):
        check.notes += _doubt(starts)
    else:
        _ask_for(starts := [event.start], seen, check)
        check.facts += [own] * bool(own)
    name = seen.name(event.id)
    check.alternatives = [changed(name, _starting(e, event), _EVENT_DETAILS) for e in starts]
    return check


def is_dated(reminder: Reminder, seen: Evidence) -> bool:
    return _names_a_day(_readings(reminder.due, seen), seen)


def new_reminder(reminder: Reminder, rivals: Sequence[str], seen: Evidence) -> Check:
    """It may come at any time up to what it is for."""
    dues, words = _readings(reminder.due, seen), _subject(reminder, rivals, seen)
    due = between(min(seen.now, reminder.due), last := _deadline(dues, seen))
    repeat = {} if reminder.repeat == "never" else {"repeat": reminder.repeat}
    check = Check([added("reminder", due=due, words=words, **repeat)], "set a reminder", [_DIARY])
    check.notes = [*_doubt(dues), f"A reminder may fall due at any time up to {written(last)}."]
    if rivals:
        check.task += f" for {reminder.title!r}"
        check.facts += words["mentions"]
    if repeat:
        check.task += f" that repeats every {reminder.repeat}"
        check.facts.append(["repeat", "every", "recurring", "daily", "weekly", "monthly"])
    elif "calendar" in seen.scenario.apps:
        check.alternatives.append(added("calendar_event", start=due, words=words))
        check.notes.append("A calendar event does as well as a reminder.")
    if not has(r"(a|add|set|create|set up) reminders?\b(?! that|:)|remind me", seen.news_text):
        check.standing = "unasked"
    return check


def _deadline(dues: Sequence[datetime], seen: Evidence) -> datetime:
    """The moment that the news gives, or else the end of its day, or of the next that it names."""
    last, today = max(dues), seen.now.date()
    if _names_a_day(dues, seen):
        return last if last in _times_in(seen.news_text, last) else end_of_day(last)
    later = (day for day in _days_in(seen.news_text, today) if day > last.date())
    return end_of_day(datetime.combine(next(later, last + 3 * DAY), time(), last.tzinfo))


def moved_reminder(old: Reminder, new: Reminder, seen: Evidence) -> Check:
    check = Check([], f"move the reminder to {MONTHS[new.due.month - 1]} {new.due.day}", [_MOVING])
    if old.due.date() == new.due.date():
        slack = min(HOUR, abs(new.due - old.due) / 2)
        spans = [between(new.due - slack, new.due + slack)]
        check.task += f" at {new.due:%H:%M}"
        check.facts.append([f"{new.due:%H:%M}"])
    else:
        dues = [each for each in _readings(new.due, seen) if each.date() != old.due.date()]
        spans = [between(each.replace(hour=0, minute=0), end_of_day(each)) for each in dues]
        check.facts.append([str(each.date()) for each in dues])
        check.notes += [*_doubt(dues), "A moved reminder may fall due at any hour of its new day."]
    name = seen.name(new.id)
    check.alternatives = [changed(name, {"due": due}, ("title", "description")) for due in spans]
    return check


def new_ride(ride: Ride, replaced: Ride | None, seen: Evidence) -> Check:
    check = Check([], "book a cab", [["cab", "ride", "taxi", "car", "pickup", "book", "rebook"]])
    service: object = ride.service
    if not has(f"{ride.service} (service|cab|ride|class|car)", seen.news_text):
        service = {"one_of": list(SERVICES)}
        check.notes.append("Nobody names a class of cab, so any passes.")
    pickup = _place(ride.pickup, ride.dropoff, "from", seen, check)
    if not shared(pickup, seen.news_text) or has("home|current location", seen.news_text):
        pickup += ["home", "location"]
    wrong = replaced.dropoff if replaced and replaced.dropoff != ride.dropoff else ""
    dropoff = _place(ride.dropoff, f"{ride.pickup}\n{wrong}", "to", seen, check)
    first, last = _pickup_times(ride, seen)
    check.notes.append(f"The cab may come from {first:%H:%M} to {last:%H:%M}.")
    ends = {"pickup": mentioning(pickup), "dropoff": mentioning(dropoff)}
    when = between(first, last)
    check.alternatives = [added("ride", service=service, **ends, time=when, status=NOT_CANCELLED)]
    return check


def _place(address: str, others: str, word: str, seen: Evidence, check: Check) -> list[str]:
    """Return the words that tell a place from the others, with the names of what is there."""
    own = [*figures(address), *keywords(address)] or [address]
    ways = without(own, f"{others}\n{_IN_ANY_ADDRESS}") or without(own, others) or own
    for record in seen.rehearsal.own_records:
        where = str(getattr(record, "location", "") or getattr(record, "address", ""))
        if where and (where in address or address in where):
            ways += without(keywords(f"{where} {getattr(record, 'name', '')}"), others)
    is_open = not shared(ways, seen.news_text) if word == "to" else not seen.shown(ways)
    if is_open or word == "to":
        check.task += f" {word} {address}"
    if is_open and not has("home", address):
        check.facts.append(unique(ways))
        check.notes.append(f"The news does not say where the cab goes {word}, so the user does.")
    return unique(ways)


def _pickup_times(ride: Ride, seen: Evidence) -> tuple[datetime, datetime]:
    """A cab may come early, and as late as the next thing that happens that day."""
    events = (each for each in seen.own(CalendarEvent) if seen.is_on_topic(text_of(each)))
    named = [*_times_in(seen.news_text, ride.time), *(each.start for each in events)]
    later = [each for each in named if ride.time < each <= end_of_day(ride.time)]
    if ride.time <= seen.rehearsal.ctx.now:
        return seen.now, max(seen.now + HOUR, max(later, default=end_of_day(seen.now)))
    if _is_settled([ride.time], seen):
        return ride.time - HOUR / 2, ride.time + HOUR / 4
    return ride.time - 2 * HOUR, max(ride.time, min([*later, ride.time + HOUR]) - 5 * MINUTE)
