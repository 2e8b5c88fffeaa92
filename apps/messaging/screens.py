"""The screens, and the taps that equal each write."""

from datetime import date

from msgspec.structs import asdict

from forecue.apps.messaging.chats import direct_chat, labels_of, thread_of
from forecue.apps.messaging.reads import find_people, paged_chats, read_chat
from forecue.apps.messaging.records import Chat, Ids, Message, app
from forecue.apps.messaging.writes import (
    add_member,
    create_group,
    message_chat,
    message_person,
    remove_member,
    rename_chat,
    save_attachment,
)
from forecue.apps.toolkit import (
    TURN_PAGE,
    Context,
    Data,
    File,
    Position,
    Refused,
    Route,
    Screen,
    Tap,
    between,
    list_files,
    matches,
    use,
)


class Thread(Screen, frozen=True):
    chat_id: str
    since: date | None = None
    until: date | None = None
    page: Position = 1

    def show(self, data: Data, ctx: Context) -> object:
        return read_chat(data, self.chat_id, self.since, self.until, self.page)

    def is_group(self, data: Data, ctx: Context) -> bool:
        return data.get(Chat, self.chat_id).group

    def read(
        self, since: date | None = None, until: date | None = None, page: Position = 1
    ) -> "Thread":
        """Show a page of messages, newest first, optionally between two days."""
        return Thread(self.chat_id, since, until, page)

    def save_attachment(self, data: Data, ctx: Context, message_id: str) -> tuple[Data, File]:
        """Save a message's file."""
        if data.get(Message, message_id).chat_id != self.chat_id:
            raise Refused("That message is not in this chat.")
        return save_attachment(data, ctx, message_id)


class Chats(Screen, frozen=True):
    query: str = ""
    since: date | None = None
    until: date | None = None
    page: Position = 1

    def show(self, data: Data, ctx: Context) -> object:
        chats = data.all(Chat)
        if self.query or self.since or self.until:
            between(self.since, self.until)  # refuses a bad period, even with no chat
            chats = [chat for chat in chats if self._finds(data, chat)]
        return asdict(self) | {"chats": paged_chats(data, chats, self.page)}

    def _finds(self, data: Data, chat: Chat) -> bool:
        """Words that are not in the chat's title or names must all be in one of its messages."""
        labels = labels_of(data, chat)
        rest = " ".join(word for word in self.query.split() if not matches(word, *labels))
        if not rest and between(self.since, self.until)(chat.created):  # it may have no message yet
            return True
        return bool(thread_of(data, chat, rest, self.since, self.until))

    def search(self, query: str, since: date | None = None, until: date | None = None) -> "Chats":
        """Search texts, titles and member names. A blank query lists all recent chats."""
        return Chats(query, since, until)

    def open_chat(self, chat_id: str) -> Thread:
        """Open a chat."""
        return Thread(chat_id)

    def start_chat(self, data: Data, ctx: Context, person_id: str) -> tuple[Data, Thread]:
        """Open a one-to-one chat, starting it if need be."""
        data, chat = direct_chat(data, ctx, person_id)
        return data, Thread(chat.id)

    def start_group(
        self, data: Data, ctx: Context, person_ids: Ids, title: str = ""
    ) -> tuple[Data, Thread]:
        """Start a group and open it."""
        data, chat = create_group(data, ctx, person_ids, title)
        return data, Thread(chat.id)


app.set_screens(
    {
        Chats: [
            TURN_PAGE,
            Tap(Chats.search),
            Tap(find_people),
            Tap(Chats.open_chat, to=Thread),
            Tap(Chats.start_chat, to=Thread),
            Tap(Chats.start_group, to=Thread),
        ],
        Thread: [
            Tap(Thread.read),
            Tap(message_chat, name="send"),
            Tap(Thread.save_attachment),
            Tap(list_files),
            Tap(rename_chat),
            Tap(find_people, when=Thread.is_group),
            Tap(add_member, when=Thread.is_group),
            Tap(remove_member, when=Thread.is_group),
        ],
    }
)


# By hand


@app.by_hand(message_person)
def _message_person(person_id: str, text: str, file: str) -> Route:
    yield use("start_chat", person_id=person_id)
    yield use("send", text=text, file=file)


@app.by_hand(message_chat)
def _message_chat(chat_id: str, text: str, file: str) -> Route:
    yield use("open_chat", chat_id=chat_id)
    yield use("send", text=text, file=file)


@app.by_hand(create_group)
def _create_group(person_ids: Ids, title: str) -> Route:
    yield use("start_group", person_ids=person_ids, title=title)


@app.by_hand(add_member)
def _add_member(chat_id: str, person_id: str) -> Route:
    yield use("open_chat", chat_id=chat_id)
    yield use("add_member", person_id=person_id)


@app.by_hand(remove_member)
def _remove_member(chat_id: str, person_id: str) -> Route:
    yield use("open_chat", chat_id=chat_id)
    yield use("remove_member", person_id=person_id)


@app.by_hand(rename_chat)
def _rename(chat_id: str, title: str) -> Route:
    yield use("open_chat", chat_id=chat_id)
    yield use("rename_chat", title=title)


@app.by_hand(save_attachment)
def _save(data: Data, message_id: str) -> Route:
    yield use("open_chat", chat_id=data.get(Message, message_id).chat_id)
    yield use("save_attachment", message_id=message_id)
