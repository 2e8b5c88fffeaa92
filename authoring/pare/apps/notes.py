"""Notes. A trace leaves out their attachments, so those come from what its calls list or remove."""

from typing import Any

from forecue.apps.notes.records import BUILT_IN
from forecue.authoring.pare.apps import files
from forecue.authoring.pare.phone import Phone, Step
from forecue.authoring.pare.rules import AppRules, Args, given, or_left_out, page, ref, text, to

_NOTE = ref("note", "note_id")
_CONTENT = {"title": given("title"), "body": given("content")}
_create = to(
    "notes.create_note",
    folder=text("folder", "Inbox"),
    **_CONTENT,
    pinned=lambda _, args: args.get("pinned") or None,
)


def _load(phone: Phone, state: Args) -> None:
    for folder, held in (state.get("folders") or {}).items():
        if folder not in BUILT_IN:
            with or_left_out(phone, f"the folder {folder}"):
                phone.put(f"folder {folder}", Step("notes.create_folder", {"name": folder}))
        for id, note in (held.get("notes") or {}).items():
            with or_left_out(phone, f"the note {id}"):
                _load_note(phone, id, note | {"folder": folder})


def _load_note(phone: Phone, id: str, note: Args) -> None:
    at = note.get("updated_at")
    name = phone.put(note.get("title") or "note", _create(phone, note)[0], id, at)
    for file, encoded in (note.get("attachments") or _attached_at_first(phone, id)).items():
        step = Step("notes.attach", {"note_id": name, "file": files.store(phone, file, encoded)})
        phone.put(f"attach {file}", step, at=at)


def _attached_at_first(phone: Phone, id: str) -> dict[str, Any]:
    seen, added = list[str](), set[str]()
    for call in phone.calls_of("list_attachments", "remove_attachment", "add_attachment_to_note"):
        if call.args.get("note_id") != id:
            continue
        if call.function == "add_attachment_to_note":
            added.add(files.file_name(call.args["attachment_path"]))
        elif not call.exception:
            names = [call.args["attachment"]] if "attachment" in call.args else files.paths_in(call)
            seen += [name for name in names if name not in added]
    if seen:
        phone.note("Inferred: the attachments of some notes, from what was listed or removed.")
    return dict.fromkeys(seen)


RULES = AppRules(
    "notes",
    "Note",
    _load,
    reads={
        "get_note_by_id": to("notes.get_note", note_id=_NOTE),
        "list_notes": to("notes.list_notes", folder="folder", page=page),
        "list_folders": to("notes.list_folders"),
        "search_notes": to("notes.search_notes", query="query"),
        "search_notes_in_folder": to("notes.search_folder", folder="folder_name", query="query"),
        "list_attachments": to("notes.list_attachments", note_id=_NOTE),
    },
    writes={
        "create_note": _create,
        "create_note_with_time": _create,
        "update_note": to("notes.update_note", note_id=_NOTE, **_CONTENT),
        "delete_note": to("notes.delete_note", note_id=_NOTE),
        "move_note": to(
            "notes.move_note", note_id=_NOTE, folder=text("dest_folder_name", "Personal")
        ),
        "duplicate_note": to("notes.duplicate_note", note_id=_NOTE),
        "add_attachment_to_note": to(
            "notes.attach", note_id=_NOTE, file=files.one_file("attachment_path")
        ),
        "remove_attachment": to("notes.detach", note_id=_NOTE, file=files.one_file("attachment")),
        "new_folder": to("notes.create_folder", name="folder_name"),
        "rename_folder": to("notes.rename_folder", folder="folder", name="new_folder"),
        "delete_folder": to("notes.delete_folder", folder="folder_name"),
    },
    world={"delete_folder": to("notes.folder_deleted", folder="folder_name")},
)
