"""An app that lays out its screen with every element."""

from forecue.apps.toolkit import FILES, TURN_PAGE, App, Position, Screen, Tap, inputs, ui


class Board(Screen, frozen=True):
    note: str = ""
    file: str = ""
    page: Position = 1

    def pick(self, note: str) -> "Board":
        """Pick a note."""
        return Board(note)


PICK = ui.Button("pick", "Pick", {"note": "{item}"}, main=True, saves=True)
ASK = ui.Button("pick", holds=True, only_changes=True, first=("note",), folded=())

app = App("board", records=[])
app.set_screens({Board: [TURN_PAGE, Tap(Board.pick), *inputs("note", "file")]})
app.set_layouts(
    {
        Board: [
            ui.Title("{note}"),
            ui.Paragraph(ui.When("note", then="{note}", otherwise="", equals=None)),
            ui.Fact("Cost", (ui.Amount("cost", prefix="+"), ui.Time("day", prefix="on "))),
            ui.Toggle("Picked", "note", on=PICK, off=ASK),
            ui.Tabs("note", {"one": PICK}),
            ui.List("notes", ui.Row("{key}", "", "", "", tap=PICK, buttons=[ASK]), "None", "Notes"),
            ui.List("talk", ui.Bubble("{text}", "{by}", ui.Time("at"), me="me"), pages=ASK),
            ui.Within("inner", [ui.Field("pick"), *ui.facts("note"), *ui.fields("file")]),
        ]
    },
    inputs={"file": FILES, "note": ui.LongText(), "tag": ui.Choice(lambda data: {}, open=True)},
)
