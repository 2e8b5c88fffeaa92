"""The reads, and how to find each record with them."""

from collections.abc import Iterable

from msgspec.structs import asdict

from forecue.apps.notes.records import BUILT_IN, Folder, Note, app
from forecue.apps.toolkit import (
    Attachment,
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
    same_text,
    unknown,
    use,
)


def folder_name(data: Data, name: str) -> str:
    """Return a folder's name as it is stored."""
    names = list_folders(data)
    if found := [each for each in names if same_text(each, name)]:
        return found[0]
    raise Refused(unknown("folder", name, names))


def _page(notes: Iterable[Note], query: str, page: int) -> Page:
    def summary(note: Note) -> object:
        brief = {"body": clip(note.body, 200), "attachments": [*map(str, note.attachments)]}
        return asdict(note) | brief | {"created": None}

    found = (note for note in notes if matches(query, note.title, note.body))
    by_time = newest_first(found, lambda note: note.updated)
    return paged(sorted(by_time, key=lambda note: not note.pinned), page, summary)


@app.read
def get_note(data: Data, note_id: str) -> Note:
    """One note in full."""
    return data.get(Note, note_id)


@app.read
def list_notes(data: Data, folder: str | None = None, page: Position = 1) -> Page:
    """All notes, or one folder's."""
    return search_folder(data, folder, "", page) if folder else _page(data.all(Note), "", page)


@app.read
def list_folders(data: Data) -> list[str]:
    """All folders."""
    return [*BUILT_IN, *sorted(folder.name for folder in data.all(Folder))]


@app.read
def search_notes(data: Data, query: Text, page: Position = 1) -> Page:
    """Search all titles and bodies."""
    return _page(data.all(Note), query, page)


@app.read
def search_folder(data: Data, folder: str, query: Text, page: Position = 1) -> Page:
    """Search one folder."""
    return _page(data.having(Note, "folder", folder_name(data, folder)), query, page)


@app.read
def list_attachments(data: Data, note_id: str) -> tuple[Attachment, ...]:
    """A note's attachments."""
    return data.get(Note, note_id).attachments


@app.lookup
def _find_note(record: Note) -> Call:
    return use("search_folder", folder=record.folder, query=record.title)
