"""How the screens look to a person."""

from forecue.apps.calendar import screens
from forecue.apps.calendar.records import app
from forecue.apps.toolkit import ui

app.set_layouts(
    {
        screens.Agenda: [
            ui.Title(ui.Time("day")),
            ui.Button("new_event", main=True),
            ui.Button("show_today", "Today"),
            ui.Button("filter_by_tag", "Tag", holds=True),
            ui.Button("filter_by_attendee", "Attendee"),
            ui.Field("pick_day", "Go"),
            ui.Field("search"),
            ui.Fact("Tag", "{tag}"),
            ui.Fact("Attendee", "{attendee}"),
            ui.List(
                "events",
                ui.Row(
                    "{title}",
                    (ui.Time("end", "until "), "{location}"),
                    ui.Time("start"),
                    ("{tag}", "{invitation}"),
                    ui.Button("open_event", given={"event_id": "{id}"}),
                ),
                empty="No events",
            ),
        ],
        screens.Details: [
            ui.Title("{title}"),
            ui.Fact("Starts", ui.Time("start")),
            ui.Fact("Ends", ui.Time("end")),
            *ui.facts("location", "attendees", "tag", "invitation"),
            ui.Paragraph("{description}"),
            ui.Button("edit", main=True),
            ui.Button("answer_invitation", "Answer"),
            ui.Button("cancel_event", "Cancel as an attendee"),
            ui.Button("delete_event", "Delete"),
        ],
        screens.Editor: [
            *ui.fields("title"),
            ui.Field("set_times", "Set", only_changes=True),
            *ui.fields("location", "attendees", "tag", "description"),
            ui.Button("save", main=True, saves=True),
            ui.Button("discard"),
        ],
    },
    inputs={"description": ui.LongText()},
)
