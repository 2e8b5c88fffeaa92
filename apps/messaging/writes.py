"""Sending messages, and keeping groups."""

from forecue.apps.messaging.chats import direct_chat, people_of, person_name
from forecue.apps.messaging.records import ME, Chat, Ids, Message, Person, app
from forecue.apps.toolkit import (
    Attachment,
    Context,
    Data,
    File,
    Refused,
    add_file,
    attachment_of,
    stored,
)


def _group(data: Data, chat_id: str) -> Chat:
    if not (chat := data.get(Chat, chat_id)).group:
        raise Refused("That is a one-to-one chat. Create a group instead.")
    return chat


def post(
    data: Data, ctx: Context, chat: Chat, sender: str, text: str, file: Attachment | None
) -> tuple[Data, Message]:
    if not (text.strip() or file):
        raise Refused("A message needs text or a file.")
    if sender != ME and sender not in chat.members:
        raise Refused(f"{person_name(data, sender)} is not in that chat.")
    to = tuple(member for member in chat.members if member != sender)
    return stored(
        data, Message(data.new_id(Message, ctx), chat.id, ctx.now, sender, to, text, file)
    )


@app.write
def message_chat(
    data: Data, ctx: Context, chat_id: str, text: str, file: str = ""
) -> tuple[Data, Message]:
    """Send a message to a chat or group."""
    attachment = attachment_of(data, file) if file else None
    return post(data, ctx, data.get(Chat, chat_id), ME, text, attachment)


@app.write
def message_person(
    data: Data, ctx: Context, person_id: str, text: str, file: str = ""
) -> tuple[Data, Message]:
    """Send a message to one person."""
    data, chat = direct_chat(data, ctx, person_id)
    return message_chat(data, ctx, chat.id, text, file)


@app.write
def create_group(data: Data, ctx: Context, person_ids: Ids, title: str = "") -> tuple[Data, Chat]:
    """Start a group."""
    if len(members := people_of(data, person_ids)) < 2:
        raise Refused("A group needs at least two other people.")
    return stored(data, Chat(data.new_id(Chat, ctx), members, True, title.strip(), ctx.now))


@app.write
def add_member(data: Data, chat_id: str, person_id: str) -> tuple[Data, Chat]:
    """Add a person to a group."""
    chat, person = _group(data, chat_id), data.get(Person, person_id)
    if person.id in chat.members:
        raise Refused(f"{person.name} is already in that group.")
    return stored(data, chat, members=(*chat.members, person.id))


@app.write
def remove_member(data: Data, chat_id: str, person_id: str) -> tuple[Data, Chat]:
    """Remove a person from a group."""
    chat, person = _group(data, chat_id), data.get(Person, person_id)
    if person.id not in chat.members:
        raise Refused(f"{person.name} is not in that group.")
    return stored(data, chat, members=tuple(each for each in chat.members if each != person.id))


@app.write
def rename_chat(data: Data, chat_id: str, title: str) -> tuple[Data, Chat]:
    """Set a chat's title."""
    return stored(data, data.get(Chat, chat_id), title=title.strip())


@app.write
def save_attachment(data: Data, ctx: Context, message_id: str) -> tuple[Data, File]:
    """Save a message's file."""
    if (attachment := data.get(Message, message_id).file) is None:
        raise Refused("That message has no file.")
    return add_file(data, ctx, attachment.name, attachment.content)
