"""How the screens look to a person."""

from typing import get_args

from forecue.apps.email import screens
from forecue.apps.email.records import Folder, app
from forecue.apps.toolkit import FILES, ui

app.set_layouts(
    {
        screens.Mailbox: [
            ui.Tabs(
                "folder",
                {
                    each: ui.Button("change_folder", given={"folder": each})
                    for each in get_args(Folder)
                },
            ),
            ui.Button("compose", main=True),
            ui.Field("search", folded=("since", "until")),
            ui.List(
                "emails",
                ui.Row(
                    "{subject}",
                    (
                        ui.When("folder", "To {to}", "{sender}", equals="sent"),
                        "{body}",
                        "{attachments}",
                    ),
                    ui.Time("time"),
                    ui.When("read", "", "Unread"),
                    ui.Button("open_email", given={"email_id": "{id}"}),
                ),
                empty="No emails",
            ),
        ],
        screens.Reader: [
            ui.Title("{subject}"),
            ui.Fact("From", "{sender}"),
            ui.Fact("To", "{to}"),
            ui.Fact("Cc", "{cc}"),
            ui.Fact("Date", ui.Time("time")),
            ui.Fact("Folder", "{folder}"),
            ui.Paragraph("{body}"),
            ui.List("attachments", ui.Row("{name}", "{content}"), heading="Attachments"),
            ui.Button("resume_draft", "Edit draft", main=True),
            ui.Button("quick_reply"),
            ui.Button("write_reply"),
            ui.Button("forward"),
            ui.Button("save_attachments"),
            ui.Button("move_email", "Move"),
            ui.Button("delete_email", "Delete"),
        ],
        screens.Compose: [
            ui.Field("set_recipients", "Set"),
            *ui.fields("cc", "subject", "body"),
            ui.Fact("Attached", "{attachments}"),
            ui.Button("send", main=True, saves=True),
            ui.Button("attach"),
            ui.Button("save_draft", saves=True),
            ui.Button("discard"),
        ],
    },
    inputs={"body": ui.LongText(), "note": ui.LongText(), "file": FILES},
)
