"""World events: mail that arrives, answers and bounces."""

from msgspec.structs import replace

from forecue.apps import noise
from forecue.apps.email.records import Email, Folder, app
from forecue.apps.email.screens import Reader
from forecue.apps.email.writes import addresses_of, prefixed
from forecue.apps.toolkit import Attachment, Call, Context, Data, Dice, Names, Notice, Refused, use


def _deliver(data: Data, email: Email) -> tuple[Data, Notice]:
    details = {"email_id": email.id, "to": email.to, "cc": email.cc, "folder": email.folder}
    details["attachments"] = tuple(attachment.name for attachment in email.attachments)
    notice = Notice(email, email.sender, email.subject, email.body, details, Reader(email.id))
    return data.put(email), notice


def _amended(data: Data, notice: Notice, **changes: object) -> tuple[Data, Notice]:
    assert isinstance(notice.about, Email)
    return _deliver(data, replace(notice.about, **changes))


@app.world
def receive(
    data: Data,
    ctx: Context,
    sender: str,
    subject: str,
    body: str,
    to: Names = (),
    cc: Names = (),
    attachments: tuple[Attachment, ...] = (),
    read: bool = False,
) -> tuple[Data, Notice]:
    """Mail arrives, by default addressed to the owner."""
    [sender] = addresses_of((sender,))
    people = (sender, addresses_of(to or (ctx.owner.email,)), addresses_of(cc))
    id = data.new_id(Email, ctx)
    return _deliver(data, Email(id, "inbox", ctx.now, *people, subject, body, attachments, read))


@app.world
def receive_in(
    data: Data, ctx: Context, folder: Folder, sender: str, subject: str, body: str
) -> tuple[Data, Notice]:
    """Mail arrives, and a filter puts it in a folder."""
    data, notice = receive(data, ctx, sender, subject, body)
    return _amended(data, notice, folder=folder)


def _sent_to(data: Data, ctx: Context, email_id: str, address: str) -> Email:
    sent = data.get(Email, email_id)
    if sent.sender != ctx.owner.email or sent.folder == "drafts":
        raise Refused("That is not an email that the owner sent.")
    if address.lower() not in (*sent.to, *sent.cc):
        raise Refused(f"{address} was not a recipient of that email.")
    return sent


@app.world
def answer(
    data: Data,
    ctx: Context,
    email_id: str,
    sender: str,
    body: str,
    attachments: tuple[Attachment, ...] = (),
) -> tuple[Data, Notice]:
    """A recipient answers an email that the owner sent."""
    sent = _sent_to(data, ctx, email_id, sender)
    subject = prefixed("Re:", sent.subject)
    data, notice = receive(data, ctx, sender, subject, body, attachments=attachments)
    return _amended(data, notice, parent=sent.id)


@app.world
def bounce(data: Data, ctx: Context, email_id: str, address: str) -> tuple[Data, Notice]:
    """An email that the owner sent turns out not to have reached one address."""
    sent = _sent_to(data, ctx, email_id, address)
    postmaster = "postmaster@" + address.partition("@")[2]
    body = f"No mailbox exists at {address}. Your email was not delivered there."
    data, notice = receive(data, ctx, postmaster, f"Undelivered: {sent.subject}", body)
    return _amended(data, notice, parent=sent.id)


def _letter(data: Data, ctx: Context, dice: Dice) -> Call:
    return use("receive", **noise.email(ctx.owner.name, dice))


for _ in range(noise.TALKATIVE):
    app.noise(_letter)
