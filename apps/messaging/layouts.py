"""How the screens look to a person."""

from forecue.apps.messaging import screens
from forecue.apps.messaging.records import ME, app
from forecue.apps.toolkit import FILES, ui

app.set_layouts(
    {
        screens.Chats: [
            ui.Button("start_chat", "New chat"),
            ui.Button("start_group", "New group"),
            ui.Field("search", folded=("since", "until")),
            ui.List(
                "chats",
                ui.Row(
                    "{title}",
                    "{last_message}",
                    ui.Time("last_activity"),
                    tap=ui.Button("open_chat", given={"chat_id": "{chat_id}"}),
                ),
                empty="No chats",
            ),
        ],
        screens.Thread: [
            ui.Title("{title}"),
            ui.Fact("With", "{members}"),
            ui.Button("rename_chat", "Rename", holds=True),
            ui.Button("add_member"),
            ui.Button("remove_member"),
            ui.Button("read", "Go to dates", {"page": 1}, holds=True),
            ui.List(
                "messages",
                ui.Bubble(
                    "{text}",
                    "{from}",
                    ui.Time("time"),
                    ME,
                    "{file.name}",
                    [ui.Button("save_attachment", "Save", {"message_id": "{message_id}"})],
                ),
                empty="No messages",
                pages=ui.Button("read", given={"since": "{since}", "until": "{until}"}),
            ),
            ui.Field("send", main=True, folded=("file",)),
        ],
    },
    inputs={"file": FILES},
)
