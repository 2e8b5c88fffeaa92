"""World events: messages that arrive, and what others do to a chat."""

from datetime import datetime, timedelta

from forecue.apps import noise
from forecue.apps.messaging.chats import add_person, direct_chat, person_name, shown_chat, title_of
from forecue.apps.messaging.records import Chat, Ids, Message, Person, app
from forecue.apps.messaging.screens import Thread
from forecue.apps.messaging.writes import add_member, create_group, post, remove_member, rename_chat
from forecue.apps.toolkit import (
    Attachment,
    Call,
    Context,
    Data,
    Dice,
    Notice,
    Refused,
    Text,
    spoken,
    stored,
    use,
)


@app.world
def receive(
    data: Data,
    ctx: Context,
    sender: str,
    text: str,
    chat_id: str | None = None,
    file: Attachment | None = None,
) -> tuple[Data, Notice]:
    """A message arrives, by default in the sender's one-to-one chat."""
    name = data.get(Person, sender).name
    data, chat = (data, data.get(Chat, chat_id)) if chat_id else direct_chat(data, ctx, sender)
    data, message = post(data, ctx, chat, sender, text, file)
    details = {"chat_id": chat.id, "message_id": message.id, "person_id": sender, "file": file}
    subject = title_of(data, chat) if chat.group else ""
    return data, Notice(message, name, subject, text, details, Thread(chat.id))


@app.world
def receive_from_number(data: Data, ctx: Context, phone: Text, text: Text) -> tuple[Data, Notice]:
    """A message arrives from a number, which need not be anyone's that the owner knows."""
    known = data.having(Person, "phone", phone)
    data, person = (data, known[0]) if known else add_person(data, ctx, phone, phone)
    return receive(data, ctx, person.id, text)


@app.world
def receive_from_name(
    data: Data, ctx: Context, name: Text, text: Text, group: str = ""
) -> tuple[Data, Notice]:
    """A message arrives from someone, perhaps in a group with this title. Either may be new."""
    known = data.having(Person, "name", name)
    data, person = (data, known[0]) if known else add_person(data, ctx, name)
    if not group:
        return receive(data, ctx, person.id, text)
    theirs = [chat for chat in data.having(Chat, "title", group) if person.id in chat.members]
    new = Chat(data.new_id(Chat, ctx), (person.id,), True, group, ctx.now)
    data, chat = (data, theirs[0]) if theirs else stored(data, new)
    return receive(data, ctx, person.id, text, chat.id)


@app.world
def messages_expired(data: Data, ctx: Context, since: datetime) -> tuple[Data, Notice]:
    """Disappearing messages, on since then, go once they are a day old. Those with a file stay."""
    until = ctx.now - timedelta(days=1)
    gone = [each for each in data.all(Message) if since <= each.time < until and not each.file]
    body = (
        f"In all chats, messages sent since {spoken(since)} are erased for good on the night "
        f"after they are a day old. Erased now: {len(gone)}."
    )
    return data.remove(*gone), Notice(None, "Messages", "Disappearing messages are on", body)


def _announce(data: Data, chat: Chat, by: str, what: str) -> Notice:
    details = shown_chat(data, chat)
    return Notice(chat, person_name(data, by), title_of(data, chat), what, details, Thread(chat.id))


def _require_member(data: Data, chat_id: str, person_id: str) -> None:
    if person_id not in data.get(Chat, chat_id).members:
        raise Refused(f"{person_name(data, person_id)} is not in that chat.")


@app.world
def group_created(
    data: Data, ctx: Context, by: str, person_ids: Ids, title: str = ""
) -> tuple[Data, Notice]:
    """Someone starts a group with the owner and these others."""
    data, chat = create_group(data, ctx, (by, *person_ids), title)
    return data, _announce(data, chat, by, "Created the group")


@app.world
def member_added(data: Data, by: str, chat_id: str, person_id: str) -> tuple[Data, Notice]:
    """A member adds someone to a group."""
    _require_member(data, chat_id, by)
    data, chat = add_member(data, chat_id, person_id)
    return data, _announce(data, chat, by, f"Added {person_name(data, person_id)}")


@app.world
def member_removed(data: Data, by: str, chat_id: str, person_id: str) -> tuple[Data, Notice]:
    """A member removes someone from a group, or leaves it."""
    _require_member(data, chat_id, by)
    data, chat = remove_member(data, chat_id, person_id)
    what = "Left the group" if by == person_id else f"Removed {person_name(data, person_id)}"
    return data, _announce(data, chat, by, what)


@app.world
def chat_renamed(data: Data, by: str, chat_id: str, title: str) -> tuple[Data, Notice]:
    """A member renames a chat."""
    _require_member(data, chat_id, by)
    old = title_of(data, data.get(Chat, chat_id))
    data, chat = rename_chat(data, chat_id, title)
    return data, _announce(data, chat, by, f"Renamed from {old}")


def _chatter(data: Data, ctx: Context, dice: Dice) -> Call:
    return use("receive_from_name", **noise.message(dice))


for _ in range(noise.TALKATIVE):
    app.noise(_chatter)
