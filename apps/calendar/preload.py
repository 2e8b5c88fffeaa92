"""What a phone starts with: outings that are over."""

from forecue.apps.calendar.records import app
from forecue.apps.calendar.writes import add_event
from forecue.apps.toolkit import Context, Data, Dice, in_the_past

_OUTINGS = ("Haircut", "Eye test", "Boiler service", "Pottery taster", "Blood donation", "Car wash")


@app.background
def _past_outings(data: Data, ctx: Context, dice: Dice, count: int) -> Data:
    """All are over, so that none can clash with what a scenario plans."""
    for title in dice.deal(_OUTINGS, count):
        then = in_the_past(ctx, dice)
        data, _ = add_event(data, then, title, then.now.replace(minute=0))
    return data
