"""How the screens look to a person."""

from forecue.apps.notes import screens
from forecue.apps.notes.reads import list_folders
from forecue.apps.notes.records import app
from forecue.apps.toolkit import FILES, ui

app.set_layouts(
    {
        screens.Notebook: [
            ui.Title("{folder}"),
            ui.Button("new_note", main=True),
            ui.Button("show_folders", "Folders"),
            ui.Field("search"),
            ui.List(
                "notes",
                ui.Row(
                    "{title}",
                    "{body}",
                    ui.Time("updated"),
                    ui.When("pinned", "Pinned"),
                    ui.Button("open_note", given={"note_id": "{id}"}),
                ),
                empty="No notes",
            ),
        ],
        screens.Reader: [
            ui.Row(
                "{title}",
                ("{folder}", ui.Time("created", "made "), ui.Time("updated", "changed ")),
                badge=ui.When("pinned", "Pinned"),
            ),
            ui.Paragraph("{body}"),
            ui.List(
                "attachments",
                ui.Row(
                    "{name}", "{content}", buttons=[ui.Button("detach", given={"file": "{name}"})]
                ),
                heading="Attachments",
            ),
            ui.Button("edit", main=True),
            ui.Button("attach"),
            ui.Button("duplicate"),
            ui.Button("move"),
            ui.Button("delete_note", "Delete"),
        ],
        screens.Editor: [
            ui.Fact("Folder", "{folder}"),
            ui.Field("save", main=True, only_changes=True),
            ui.Button("discard"),
        ],
        screens.Folders: [
            ui.Button("create_folder", "New folder", main=True),
            ui.List(
                "folders",
                ui.Row(
                    "{item}",
                    tap=ui.Button("open_folder", given={"folder": "{item}"}),
                    buttons=[
                        ui.Button("rename_folder", "Rename", {"folder": "{item}"}),
                        ui.Button("delete_folder", "Delete", {"folder": "{item}"}),
                    ],
                ),
            ),
        ],
    },
    inputs={
        "body": ui.LongText(),
        "file": FILES,
        "folder": ui.Choice(lambda data: {name: name for name in list_folders(data)}),
    },
)
