"""What the notes app stores."""

from datetime import datetime
from typing import ClassVar, TypedDict

from forecue.apps.toolkit import App, Attachment, File, Names, Record

BUILT_IN = ("Inbox", "Personal", "Work")


class Changes(TypedDict, total=False):
    title: str
    body: str
    pinned: bool


class Folder(Record, frozen=True):
    """One that the owner made."""

    name: str


class Note(Record, frozen=True):
    folder: str
    title: str
    body: str
    pinned: bool
    attachments: tuple[Attachment, ...]
    created: datetime
    updated: datetime
    stamps: ClassVar[Names] = ("created", "updated")


app = App("notes", records=[Note, Folder, File], about="Notes in folders, with attachments.")
