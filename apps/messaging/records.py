"""What the messaging app stores."""

from datetime import datetime
from typing import ClassVar

from forecue.apps.toolkit import App, Attachment, File, Names, Record

ME = "me"
Ids = Names


class Person(Record, frozen=True):
    name: str
    phone: str


class Chat(Record, frozen=True):
    members: Ids
    """Everyone but the owner."""
    group: bool
    title: str
    """Blank unless someone chose one."""
    created: datetime
    stamps: ClassVar[Names] = ("created",)

    @property
    def incidental(self) -> bool:
        return not self.group

    @property
    def circle(self) -> frozenset[str]:
        return frozenset(self.members)


class Message(Record, frozen=True):
    chat_id: str
    time: datetime
    sender: str
    to: Ids
    """Who, besides the owner, was in the chat to receive it."""
    text: str
    file: Attachment | None

    @property
    def recipients(self) -> Ids:
        return self.to


app = App(
    "messaging",
    records=[Person, Chat, Message, File],
    about="One-to-one chats and groups.",
    version=2,
)
