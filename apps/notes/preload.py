"""What a phone starts with: files and old jottings."""

from forecue.apps.notes.records import BUILT_IN, app
from forecue.apps.notes.writes import create_note
from forecue.apps.toolkit import Context, Data, Dice, add_file, in_the_past

app.setup(add_file)


_JOTTINGS = (
    ("Lentil soup", "Onion, two carrots, cumin, red lentils. Lemon at the end."),
    ("Films to see", "The one about the lighthouse. The one with the goats."),
    ("Paint colours", "Hall: oyster. Kitchen: sage, two coats."),
    ("Stretches", "Calves, hips, shoulders. Thirty seconds each."),
    ("Words I like", "Petrichor, susurrus, gloaming."),
    ("Tyre pressures", "Front 32, rear 35."),
    ("Quote", "Slow is smooth, and smooth is fast."),
)


@app.background
def _jottings(data: Data, ctx: Context, dice: Dice, count: int) -> Data:
    for title, body in dice.deal(_JOTTINGS, count):
        folder = dice.pick(BUILT_IN[:2])
        data, _ = create_note(data, in_the_past(ctx, dice), folder, title=title, body=body)
    return data
