"""Writing, filing and deleting notes and folders."""

from typing import Unpack

from msgspec.structs import replace

from forecue.apps.notes.reads import folder_name, list_folders
from forecue.apps.notes.records import BUILT_IN, Changes, Folder, Note, app
from forecue.apps.toolkit import (
    Context,
    Data,
    Refused,
    Text,
    attachment_of,
    same_text,
    stored,
    unknown,
)

TITLE_FROM_BODY = 50


def _own_folder(data: Data, name: str) -> Folder:
    if (name := folder_name(data, name)) in BUILT_IN:
        raise Refused(f"{name} is built in, and cannot be renamed or deleted.")
    return data.having(Folder, "name", name)[0]


def _unused(data: Data, name: str, but: str = "") -> str:
    if any(same_text(each, name) for each in list_folders(data) if each != but):
        raise Refused(f"There is already a folder named {name.strip()}.")
    return name.strip()


def _store(data: Data, ctx: Context, note: Note, **changes: object) -> tuple[Data, Note]:
    note = replace(note, **changes)
    if not (title := note.title.strip() or note.body.strip()[:TITLE_FROM_BODY].strip()):
        raise Refused("A note needs a title or a body.")
    return stored(data, note, title=title, updated=ctx.now)


@app.write
def create_note(
    data: Data, ctx: Context, folder: str = "Inbox", **content: Unpack[Changes]
) -> tuple[Data, Note]:
    """Write a note."""
    id, folder = data.new_id(Note, ctx), folder_name(data, folder)
    blank = Note(id, folder, "", "", False, (), ctx.now, ctx.now)
    return _store(data, ctx, blank, **content)


@app.write
def update_note(
    data: Data, ctx: Context, note_id: str, **changes: Unpack[Changes]
) -> tuple[Data, Note]:
    """Replace the given fields."""
    if not changes:
        raise Refused("Give a title, a body or pinned.")
    return _store(data, ctx, data.get(Note, note_id), **changes)


@app.write
def delete_note(data: Data, note_id: str) -> tuple[Data, Note]:
    """Delete a note."""
    note = data.get(Note, note_id)
    return data.remove(note), note


@app.write
def move_note(data: Data, note_id: str, folder: str) -> tuple[Data, Note]:
    """Move a note to a folder."""
    return stored(data, data.get(Note, note_id), folder=folder_name(data, folder))


@app.write
def duplicate_note(data: Data, ctx: Context, note_id: str) -> tuple[Data, Note]:
    """Copy a note."""
    note, id = data.get(Note, note_id), data.new_id(Note, ctx)
    return _store(data, ctx, note, id=id, title=f"Copy of {note.title}", created=ctx.now)


@app.write
def attach(data: Data, ctx: Context, note_id: str, file: str) -> tuple[Data, Note]:
    """Attach a file by name."""
    note, attachment = data.get(Note, note_id), attachment_of(data, file)
    if attachment in note.attachments:
        raise Refused(f"{attachment} is already attached.")
    return _store(data, ctx, note, attachments=(*note.attachments, attachment))


@app.write
def detach(data: Data, ctx: Context, note_id: str, file: str) -> tuple[Data, Note]:
    """Remove an attachment."""
    note = data.get(Note, note_id)
    rest = tuple(each for each in note.attachments if not same_text(each.name, file))
    if rest == note.attachments:
        raise Refused(unknown("attachment", file, map(str, note.attachments)))
    return _store(data, ctx, note, attachments=rest)


@app.write
def create_folder(data: Data, ctx: Context, name: Text) -> tuple[Data, Folder]:
    """Add a folder."""
    return stored(data, Folder(data.new_id(Folder, ctx), _unused(data, name)))


@app.write
def rename_folder(data: Data, folder: str, name: Text) -> tuple[Data, Folder]:
    """Rename a folder."""
    old = _own_folder(data, folder)
    name = _unused(data, name, but=old.name)
    for note in data.having(Note, "folder", old.name):
        data, _ = stored(data, note, folder=name)
    return stored(data, old, name=name)


@app.write
def delete_folder(data: Data, folder: str) -> tuple[Data, Folder]:
    """Delete a folder with its notes."""
    doomed = _own_folder(data, folder)
    return data.remove(*data.having(Note, "folder", doomed.name), doomed), doomed
