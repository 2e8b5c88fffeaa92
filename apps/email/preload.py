"""What a phone starts with: files, emails in any folder and old circulars."""

from forecue.apps.email.records import Email, Folder, app
from forecue.apps.email.world import receive
from forecue.apps.toolkit import (
    Attachment,
    Context,
    Data,
    Dice,
    Names,
    add_file,
    in_the_past,
    stored,
)

app.setup(add_file)


@app.setup
def add_email(
    data: Data,
    ctx: Context,
    folder: Folder,
    sender: str,
    subject: str,
    body: str,
    to: Names = (),
    cc: Names = (),
    attachments: tuple[Attachment, ...] = (),
    read: bool = True,
) -> tuple[Data, Email]:
    """Put an email in any folder."""
    data, notice = receive(data, ctx, sender, subject, body, to, cc, attachments, read)
    assert isinstance(notice.about, Email)
    return stored(data, notice.about, folder=folder)


_CIRCULARS = (
    ("news@thimbleandyarn.example", "Patterns of the month", "Three cardigans and a sock."),
    ("hello@fernhollow.example", "What to sow now", "Our gardeners share their favourites."),
    ("digest@skywatchers.example", "The night sky", "Jupiter is bright after dusk."),
    ("team@crumbtrail.example", "Five easy loaves", "No kneading needed."),
    ("post@oldmapsociety.example", "From the archive", "A harbour chart of 1790."),
    ("weekly@puzzlebox.example", "Last week's answers", "Nine across was 'otter'."),
    ("info@greenmile.example", "Thank you for reading", "Our year in pictures."),
)


@app.background
def _old_circulars(data: Data, ctx: Context, dice: Dice, count: int) -> Data:
    for circular in dice.deal(_CIRCULARS, count):
        data, _ = receive(data, in_the_past(ctx, dice), *circular, read=True)
    return data
