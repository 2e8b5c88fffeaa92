"""World events: a shared folder that goes."""

from forecue.apps import noise
from forecue.apps.notes.reads import folder_name
from forecue.apps.notes.records import Note, app
from forecue.apps.notes.screens import Folders
from forecue.apps.notes.writes import delete_folder
from forecue.apps.toolkit import Data, Notice, announcements


@app.world
def folder_deleted(data: Data, folder: str, by: str = "Another device") -> tuple[Data, Notice]:
    """A shared folder is deleted with its notes."""
    titles = [note.title for note in data.having(Note, "folder", folder_name(data, folder))]
    data, gone = delete_folder(data, folder)
    details = {"folder": gone.name, "notes": titles}
    return data, Notice(gone, by, gone.name, "Deleted this folder", details, Folders())


announcements(app, "Notes", noise.NOTES)
