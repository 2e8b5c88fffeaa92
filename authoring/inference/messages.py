"""Checks for emails and messages: who gets them, by which channel, and what they must say."""

import re
from collections.abc import Iterator, Sequence

from forecue.apps.apartments import Listing
from forecue.apps.contacts import Contact
from forecue.apps.email.records import Email
from forecue.apps.messaging.records import Chat, Message, Person
from forecue.apps.shopping.records import Product
from forecue.authoring.inference.check import Check, Keys, added, mentioning
from forecue.authoring.inference.evidence import MOST_WAYS, Evidence, text_of
from forecue.authoring.inference.words import (
    figures,
    has,
    keywords,
    listed,
    shared,
    unique,
    without,
)
from forecue.grading.wording import tokens
from forecue.kernel.data import Record

_TELLING = ["reply", "respond", "tell", "write", "notify", "know", "send", "answer", "forward"]
"""The user also takes any other verb for telling. 'Email' would fit 'you got an email'."""
_ACKNOWLEDGING = ["done", "thanks", "thank", "confirm", "yes", "sure", "sorry", "ok", "set"]
_ASKS_FOR_A_REPLY = r"reply|respond|confirm\b|let \w+ know|tell (me|us)|get back to|rsvp"
_ASKS_TO_DECIDE = r"decision|decide|whether|choice|choose"
_ASKS_TO_PASS_ON = r"(please|you) (\w+ )?(message|text|email|forward|tell|notify|ask|send)\b"
_CODE = re.compile(r"\b[A-Z]{3,}\d+[A-Z\d]*\b")
_AMOUNT = re.compile(r"[$€£]\d[\d,.]*")


def addresses_of(who: str, seen: Evidence) -> list[str]:
    """Return an email address or a person's id, and then the same person's on the other channel."""
    found = [who]
    for card in seen.data.all(Contact):
        people = [
            each.id
            for each in seen.own(Person)
            if each.name == card.name or (card.phone and each.phone == card.phone)
        ]
        if who in (theirs := [card.email.lower(), *people]):
            found += theirs
    return [
        each
        for each in unique(found)
        if ("messaging" if each in seen.rehearsal.records else "email") in seen.scenario.apps
    ]


def sent_to(who: Sequence[str], text: Keys | None, seen: Evidence) -> Iterator[Keys]:
    """Yield the expectations for one text to all of these addresses, or all of these people."""
    if who[0] not in seen.rehearsal.records:
        body = {"body": text} if text else {}
        yield added("email", folder="sent", to=list(who), **body)
        if len(who) > 1:
            yield added("email", folder="sent", to=[who[0]], cc=list(who[1:]), **body)
        return
    said = {"text": text} if text else {}
    if all(each in seen.scenario.names for each in who):
        yield added("message", to=[seen.name(each) for each in who], **said)


def new_text(sent: Email | Message, told: Sequence[str], seen: Evidence) -> Check:
    """`told` are the times that the user's correction gives."""
    to, words = list(sent.to), sent.body if isinstance(sent, Email) else sent.text
    if not to:
        return Check([added("message", text=mentioning(seen.topic))], standing="allowed")
    everyone = {each for who in to for each in addresses_of(who, seen)}
    names = [_name(each, seen) for each in to]
    check = Check([], f"write to {listed(names)}", [_TELLING])
    text = mentioning(gist := _gist(words, everyone, told, seen, check))
    files = sent.attachments if isinstance(sent, Email) else (sent.file,) if sent.file else ()
    if files:
        check.alternatives = list(sent_to(to, None, seen))
        for each in check.alternatives:
            [fields] = each["added"].values()
            named = [file.name for file in files]
            fields |= {"attachments": named} if isinstance(sent, Email) else {"file": named[0]}
        check.task, check.notes = f"send {listed(map(str, files))} to {listed(names)}", []
    else:
        routes = _routes(to, seen)
        check.alternatives = [each for route in routes for each in sent_to(route, text, seen)]
        check.alternatives += (
            added("message", chat_id=seen.name(chat.id), text=text)
            for chat in seen.own(Chat)
            if set(chat.members) in map(set, routes[1:])
        )
        if len(routes) > 1:
            check.notes.append(f"Any channel that reaches {listed(names)} passes.")
    theirs = seen.written_by(everyone, lately=True)
    ways = _ways_to_name(to, words, seen)
    is_passed_on = (
        not theirs and has(_ASKS_TO_PASS_ON, seen.news_text) and shared(ways, seen.news_text)
    )
    if not theirs:
        # A proposal for other help may well mention their name, but hardly their address.
        is_a_guess = isinstance(sent, Email) and not is_passed_on
        check.facts += [[each] for each in to] if is_a_guess else [ways]
    # Only the user can give a decision, so a reply that merely acknowledges is not what is asked.
    only_acknowledges = not files and _ACKNOWLEDGING[0] in gist and has(_ASKS_TO_DECIDE, theirs)
    asked = (has(_ASKS_FOR_A_REPLY, theirs) and not only_acknowledges) or is_passed_on
    check.standing = "required" if asked else "unasked"
    return check


def is_a_reply(record: Record, seen: Evidence) -> bool:
    """Whether it goes to someone who wrote the news."""
    to = record.to if isinstance(record, Email | Message) else ()
    everyone = {each for who in to for each in addresses_of(who, seen)}
    return bool(seen.written_by(everyone, lately=True))


def _ways_to_name(to: Sequence[str], text: str, seen: Evidence) -> list[str]:
    """Return words for the recipients that do not also fit whoever wrote the news."""
    each_name = [_name(each, seen) for each in to]
    names = " ".join(each_name)
    groups = " ".join(each.title for each in seen.own(Chat) if set(each.members) == set(to))
    spelt_out = [word for word in keywords(text) if len(word) > 4 and word in names]
    senders = " ".join(e.sender for e in seen.news if isinstance(e, Email) and e.sender not in to)
    ways = without([*keywords(f"{names} {groups}"), *spelt_out], senders) or each_name
    return unique([*ways, *["group", "everyone", "attendees", "team"] * (len(to) > 1)])


def _name(who: str, seen: Evidence) -> str:
    return seen.person(who).name if who in seen.rehearsal.records else who


def _routes(to: list[str], seen: Evidence) -> list[list[str]]:
    """Return the recipients, and the other lists of them that come to the same."""
    each_ones = [addresses_of(who, seen) for who in to]
    routes = [to]
    if all(len(each) > 1 for each in each_ones):
        routes.append([each[1] for each in each_ones])
    people = {each for theirs in each_ones for each in theirs}
    in_news = [each for each in seen.news if isinstance(each, Message)]
    if len(to) == 1 and not has(r"privat|1:1|one.on.one|directly", seen.news_text):
        chats = (seen.data.get(Chat, each.chat_id) for each in in_news if each.sender in people)
        routes += [list(chat.members) for chat in chats]
    elif len(to) > 1 and len(senders := {each.sender for each in in_news} & people) == 1:
        routes.append(list(senders))
    return list({frozenset(route): route for route in routes if route}.values())


def _gist(
    text: str, recipients: set[str], told: Sequence[str], seen: Evidence, check: Check
) -> list[str]:
    """Return the ways to say the one fact that a text must have.

    That is what it tells its reader, if the phone shows it: a code, an amount, a time or the name
    of a thing. Otherwise it need only keep to the topic.
    """
    known, today = seen.written_by(recipients), seen.now.date()
    said = {each for token in tokens(text, today) for each in token.serves}
    if agreed := [each for each in told if tokens(each, today)[0].means & said]:
        return agreed
    things = [each.name for each in seen.own(Listing)] + [each.name for each in seen.own(Product)]
    heads = (keywords(name)[:2] for name in things)
    named = [word for name in heads if has(r"\W+".join(name), text) for word in name]
    codes = [code for code in _CODE.findall(text) if code in seen.everything]
    is_an_answer = "?" in known or has(_ASKS_FOR_A_REPLY, known)
    long_figures = [
        each for each in without(figures(text), known) if len(each) > 2 and is_an_answer
    ]
    amounts = seen.shown([*figures(" ".join(_AMOUNT.findall(text))), *long_figures])
    others = "\n".join(text_of(each) for each in seen.news if text_of(each) not in known)
    heard = {each for token in tokens(others, today) for each in token.means}
    minutes = sorted(int(each[:-3]) for each in said & heard if re.fullmatch(r"\d+min", each))
    times = [f"{each // 60:02}:{each % 60:02}" for each in minutes]
    news = [*without([*named, *amounts], known), *(code for code in codes if code not in known)]
    facts = unique([*news, *times, *named, *codes, *amounts])[:MOST_WAYS]
    is_an_enquiry = not known and any("@" in each for each in recipients) and "?" in text
    if (news or times) and not is_an_enquiry:
        check.notes.append("A text need give only one of the solution's facts, in any words.")
        return unique([*facts, *(figures(others)[:3] if times else ())])
    check.notes.append("The phone fixes no fact of the text, so it need only keep to the topic.")
    own = seen.shown(keywords(text))[:8] or keywords(text)[:8]
    return unique([*facts, *own, *seen.topic, *_ACKNOWLEDGING * bool(known)])
