"""People and chats: what they are called, what a chat holds, and how each comes about."""

from collections.abc import Sequence
from datetime import date

from msgspec import Struct

from forecue.apps.messaging.records import ME, Chat, Ids, Message, Person
from forecue.apps.toolkit import Context, Data, Text, between, matches, stored


def person_name(data: Data, person_id: str) -> str:
    return ME if person_id == ME else data.get(Person, person_id).name


def title_of(data: Data, chat: Chat) -> str:
    return chat.title or ", ".join(person_name(data, each) for each in chat.members) or "Only you"


def shown_chat(data: Data, chat: Chat) -> dict[str, object]:
    members = {member: person_name(data, member) for member in chat.members}
    return {"chat_id": chat.id, "title": title_of(data, chat), "members": members}


class _Search(Struct, frozen=True):
    query: str
    since: date | None
    until: date | None

    def __call__(self, message: Message) -> str | None:
        """Return the chat of a message that is a hit."""
        texts = (message.text, str(message.file or ""))
        is_hit = between(self.since, self.until)(message.time) and matches(self.query, *texts)
        return message.chat_id if is_hit else None


def thread_of(
    data: Data, chat: Chat, query: str = "", since: date | None = None, until: date | None = None
) -> Sequence[Message]:
    """Return a chat's messages, oldest first."""
    between(since, until)  # refuses a period that ends before it begins
    key = _Search(query, since, until) if query or since or until else "chat_id"
    return data.ordered(Message, key, chat.id, by="time")


def people_of(data: Data, person_ids: Ids) -> Ids:
    return tuple(dict.fromkeys(data.get(Person, id).id for id in person_ids if id != ME))


def add_person(data: Data, ctx: Context, name: Text, phone: str = "") -> tuple[Data, Person]:
    """Someone whom the owner can message."""
    return stored(data, Person(data.new_id(Person, ctx), name, phone))


def labels_of(data: Data, chat: Chat) -> tuple[str, ...]:
    return (chat.title, *(person_name(data, member) for member in chat.members))


def direct_chat(data: Data, ctx: Context, person_id: str) -> tuple[Data, Chat]:
    members = (data.get(Person, person_id).id,)
    for chat in data.having(Chat, "circle", frozenset(members)):
        if not chat.group:
            return data, chat
    return stored(data, Chat(data.new_id(Chat, ctx), members, False, "", ctx.now))
