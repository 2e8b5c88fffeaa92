"""The reads, and how to find each record with them."""

from collections.abc import Collection, Iterable
from datetime import date, datetime
from difflib import SequenceMatcher
from typing import Annotated

import re2
from msgspec import Meta

from forecue.apps.messaging.chats import labels_of, people_of, person_name, shown_chat, thread_of
from forecue.apps.messaging.records import Chat, Ids, Message, Person, app
from forecue.apps.toolkit import (
    Call,
    Data,
    Page,
    Position,
    Refused,
    Text,
    clip,
    matches,
    newest_first,
    paged,
    unknown,
    use,
)

Short = Annotated[str, Meta(min_length=1, max_length=200)]


def _shown_message(data: Data, message: Message) -> dict[str, object]:
    return {
        "message_id": message.id,
        "chat_id": message.chat_id,
        "time": message.time,
        "from": person_name(data, message.sender),
        "text": message.text,
        "file": message.file,
    }


def _paged_messages(data: Data, messages: Iterable[Message], page: int) -> Page:
    found = newest_first(messages, lambda message: message.time)
    return paged(found, page, lambda message: _shown_message(data, message))


def paged_chats(data: Data, chats: Collection[Chat], page: int) -> Page:
    """List chats by their last activity."""
    last = {chat.id: messages[-1] for chat in chats if (messages := thread_of(data, chat))}

    def active(chat: Chat) -> datetime:
        return last[chat.id].time if chat.id in last else chat.created

    def shown(chat: Chat) -> object:
        text = clip(last[chat.id].text, 60) if chat.id in last else ""
        return shown_chat(data, chat) | {"last_activity": active(chat), "last_message": text}

    return paged(newest_first(chats, active), page, shown)


@app.read
def get_person_id(data: Data, name: Short) -> list[Person]:
    """People with this full name or phone number."""
    wanted = name.strip().casefold()
    found = [each for each in data.all(Person) if wanted in (each.name.casefold(), each.phone)]
    if not found:
        raise Refused(unknown("name", name, (person.name for person in data.all(Person))))
    return found


@app.read
def get_person(data: Data, person_id: str) -> Person:
    """The person with an id."""
    return data.get(Person, person_id)


@app.read
def find_people(data: Data, name: Short) -> list[Person]:
    """People by partial or misspelt name."""

    def likeness(person: Person) -> float:
        if matches(name, person.name):
            return 1
        parts = (person.name, *person.name.split())
        return max(SequenceMatcher(None, name.casefold(), p.casefold()).ratio() for p in parts)

    scored = [(likeness(person), person) for person in data.all(Person)]
    return [person for score, person in sorted(scored, key=lambda s: -s[0])[:10] if score >= 0.7]


@app.read
def find_chats(data: Data, person_ids: Ids) -> Page:
    """Chats with exactly these people."""
    members = frozenset(people_of(data, person_ids))
    return paged_chats(data, data.having(Chat, "circle", members), 1)


@app.read
def list_chats(data: Data, page: Position = 1) -> Page:
    """Recent chats."""
    return paged_chats(data, data.all(Chat), page)


@app.read
def list_chats_with(data: Data, person_id: str, page: Position = 1) -> Page:
    """Chats that include a person."""
    person = data.get(Person, person_id)
    return paged_chats(data, [chat for chat in data.all(Chat) if person.id in chat.members], page)


@app.read
def read_chat(
    data: Data,
    chat_id: str,
    since: date | None = None,
    until: date | None = None,
    page: Position = 1,
) -> dict[str, object]:
    """A chat's messages, newest first."""
    chat = data.get(Chat, chat_id)
    found = thread_of(data, chat, "", since, until)[::-1]
    messages = paged(found, page, lambda message: _shown_message(data, message))
    return shown_chat(data, chat) | {"messages": messages}


def _searchable(data: Data, message: Message) -> tuple[str, ...]:
    chat = data.get(Chat, message.chat_id)
    return (message.text, str(message.file or ""), *labels_of(data, chat))


@app.read
def search_messages(data: Data, query: Text, page: Position = 1) -> Page:
    """Search texts, titles and member names."""
    found = (each for each in data.all(Message) if matches(query, *_searchable(data, each)))
    return _paged_messages(data, found, page)


@app.read
def search_regex(data: Data, pattern: Short, page: Position = 1) -> Page:
    """Search texts by RE2 pattern."""
    # RE2 takes linear time, so no pattern can hang the process or need a wall-clock limit.
    options = re2.Options()
    options.case_sensitive = options.log_errors = False
    try:
        search = re2.compile(pattern, options).search
    except re2.error:
        raise Refused("That is not an RE2 pattern: no lookaround or backreferences.") from None
    return _paged_messages(data, (each for each in data.all(Message) if search(each.text)), page)


@app.lookup
def _find_person(record: Person) -> Call:
    return use("get_person_id", name=record.name)


@app.lookup
def _find_chat(record: Chat) -> Call:
    return use("find_chats", person_ids=record.members)


@app.lookup
def _find_message(record: Message) -> Call:
    day = record.time.date()
    return use("read_chat", chat_id=record.chat_id, since=day, until=day)
