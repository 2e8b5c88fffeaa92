"""The screens, and the taps that equal each write."""

from typing import Unpack

from msgspec.structs import asdict

from forecue.apps.notes.reads import (
    folder_name,
    get_note,
    list_attachments,
    list_folders,
    list_notes,
    search_notes,
)
from forecue.apps.notes.records import Changes, Note, app
from forecue.apps.notes.writes import (
    attach,
    create_folder,
    create_note,
    delete_folder,
    delete_note,
    detach,
    duplicate_note,
    move_note,
    rename_folder,
    update_note,
)
from forecue.apps.toolkit import (
    BACK,
    DISCARD,
    TURN_PAGE,
    Call,
    Context,
    Data,
    Form,
    Position,
    Route,
    Screen,
    Tap,
    list_files,
    use,
)


class Editor(Form, frozen=True):
    folder: str
    note_id: str | None = None
    title: str = ""
    body: str = ""
    pinned: bool = False

    def save(self, data: Data, ctx: Context, **typed: Unpack[Changes]) -> tuple[Data, "Reader"]:
        """Save the note with this title and body. What you leave out stays as it is."""
        if self.note_id is None:
            data, note = create_note(data, ctx, self.folder, **typed)
        else:
            data, note = update_note(data, ctx, self.note_id, **typed)
        return data, Reader(note.id)


class Reader(Screen, frozen=True):
    note_id: str

    def show(self, data: Data, ctx: Context) -> Note:
        return data.get(Note, self.note_id)

    def has_attachments(self, data: Data, ctx: Context) -> bool:
        return bool(self.show(data, ctx).attachments)

    def edit(self, data: Data, ctx: Context) -> Editor:
        """Open this note in the editor."""
        note = self.show(data, ctx)
        return Editor(note.folder, note.id, note.title, note.body, note.pinned)

    def duplicate(self, data: Data, ctx: Context) -> tuple[Data, "Reader"]:
        """Copy this note, and open the copy."""
        data, copy = duplicate_note(data, ctx, self.note_id)
        return data, Reader(copy.id)

    def move(self, data: Data, folder: str) -> tuple[Data, "Notebook"]:
        """Move this note, and show its new folder."""
        data, note = move_note(data, self.note_id, folder)
        return data, Notebook(note.folder)


class Folders(Screen, frozen=True):
    def show(self, data: Data, ctx: Context) -> object:
        return {"folders": list_folders(data)}

    def open_folder(self, data: Data, folder: str) -> "Notebook":
        """Show a folder's notes."""
        return Notebook(folder_name(data, folder))


class Notebook(Screen, frozen=True):
    folder: str = "Inbox"
    query: str = ""
    page: Position = 1

    def show(self, data: Data, ctx: Context) -> object:
        if self.query:
            return asdict(self) | {
                "folder": None,
                "notes": search_notes(data, self.query, self.page),
            }
        return asdict(self) | {"notes": list_notes(data, self.folder, self.page)}

    def search(self, query: str) -> "Notebook":
        """Search all notes. A blank query lists this folder again."""
        return Notebook(self.folder, query)

    def open_note(self, note_id: str) -> Reader:
        """Open a note."""
        return Reader(note_id)

    def new_note(self) -> Editor:
        """Start a note in this folder."""
        return Editor(self.folder)

    def show_folders(self) -> Folders:
        """Show the folders."""
        return Folders()


app.set_screens(
    {
        Notebook: [
            TURN_PAGE,
            Tap(Notebook.search),
            Tap(Notebook.open_note, to=Reader),
            Tap(Notebook.new_note, to=Editor),
            Tap(Notebook.show_folders, to=Folders),
        ],
        Reader: [
            Tap(get_note, name="refresh"),
            Tap(list_attachments),
            Tap(list_files),
            Tap(attach),
            Tap(detach, when=Reader.has_attachments),
            Tap(Reader.edit, to=Editor),
            Tap(Reader.duplicate, to=Reader),
            Tap(Reader.move, to=Notebook, closes=True),
            Tap(delete_note, to=BACK),
        ],
        Editor: [Tap(Editor.save, to=Reader, closes=True), DISCARD],
        Folders: [
            Tap(list_folders),
            Tap(create_folder),
            Tap(rename_folder),
            Tap(delete_folder),
            Tap(Folders.open_folder, to=Notebook),
        ],
    }
)


# By hand


def _go_to(data: Data, folder: str) -> Route:
    if folder_name(data, folder) != Notebook().folder:
        yield from (use("show_folders"), use("open_folder", folder=folder))


def _on_note(data: Data, note_id: str, *taps: Call) -> Route:
    yield from _go_to(data, data.get(Note, note_id).folder)
    yield from (use("open_note", note_id=note_id), *taps)


@app.by_hand(create_note)
def _create(data: Data, folder: str, **content: Unpack[Changes]) -> Route:
    yield from (*_go_to(data, folder), use("new_note"), use("save", **content))


@app.by_hand(update_note)
def _update(data: Data, note_id: str, **changes: Unpack[Changes]) -> Route:
    return _on_note(data, note_id, use("edit"), use("save", **changes))


@app.by_hand(delete_note)
def _delete(data: Data, note_id: str) -> Route:
    return _on_note(data, note_id, use("delete_note"))


@app.by_hand(move_note)
def _move(data: Data, note_id: str, folder: str) -> Route:
    return _on_note(data, note_id, use("move", folder=folder))


@app.by_hand(duplicate_note)
def _duplicate(data: Data, note_id: str) -> Route:
    return _on_note(data, note_id, use("duplicate"))


@app.by_hand(attach)
def _attach(data: Data, note_id: str, file: str) -> Route:
    return _on_note(data, note_id, use("attach", file=file))


@app.by_hand(detach)
def _detach(data: Data, note_id: str, file: str) -> Route:
    return _on_note(data, note_id, use("detach", file=file))


@app.by_hand(create_folder)
def _create_folder(name: str) -> Route:
    yield from (use("show_folders"), use("create_folder", name=name))


@app.by_hand(rename_folder)
def _rename_folder(folder: str, name: str) -> Route:
    yield from (use("show_folders"), use("rename_folder", folder=folder, name=name))


@app.by_hand(delete_folder)
def _delete_folder(folder: str) -> Route:
    yield from (use("show_folders"), use("delete_folder", folder=folder))
