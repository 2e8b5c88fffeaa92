"""What the email app stores."""

from datetime import datetime
from typing import Literal

from forecue.apps.toolkit import App, Attachment, File, Names, Record

Folder = Literal["inbox", "sent", "drafts", "trash"]


class Email(Record, frozen=True):
    folder: Folder
    time: datetime
    sender: str
    to: Names
    cc: Names
    subject: str
    body: str
    attachments: tuple[Attachment, ...] = ()
    read: bool = True
    parent: str | None = None

    @property
    def risk(self) -> Literal["deletes"] | None:
        return "deletes" if self.folder == "trash" else None

    @property
    def recipients(self) -> Names:
        return (*self.to, *self.cc) if self.folder == "sent" else ()


app = App("email", records=[Email, File], about="Four folders, newest first.", version=2)
