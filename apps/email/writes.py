"""Writing, answering, forwarding and filing emails."""

import re
from typing import Annotated

from msgspec import Meta

from forecue.apps.email.records import Email, Folder, app
from forecue.apps.toolkit import (
    Attachment,
    Context,
    Data,
    Names,
    Refused,
    Text,
    add_file,
    attachment_of,
    clip,
    stored,
)

Recipients = Annotated[Names, Meta(min_length=1)]

_ADDRESS = re.compile(r"[^\s@<>,;]{1,64}@[\w-]+(\.[\w-]+)+")


def addresses_of(addresses: Names) -> Names:
    cleaned = tuple(dict.fromkeys(address.strip().lower() for address in addresses))
    for address in cleaned:
        if not _ADDRESS.fullmatch(address):
            raise Refused(f"{clip(address, 80)!r} is not one address like name@example.com.")
    return cleaned


def prefixed(prefix: str, subject: str) -> str:
    return subject if subject.lower().startswith(prefix.lower()) else f"{prefix} {subject}"


def other_party(email: Email, ctx: Context) -> Names:
    return email.to if email.sender == ctx.owner.email else (email.sender,)


def write_out(
    data: Data,
    ctx: Context,
    folder: Folder,
    to: Names,
    cc: Names,
    subject: str,
    body: str,
    attachments: Names = (),
    parent: str | None = None,
    draft_id: str | None = None,
    passed_on: tuple[Attachment, ...] = (),
) -> tuple[Data, Email]:
    """File what the owner wrote. It replaces the draft that it came from, if any."""
    if folder == "sent" and not to:
        raise Refused("An email needs at least one recipient.")
    attached = dict.fromkeys(attachment_of(data, name) for name in attachments)
    email = Email(
        draft_id or data.new_id(Email, ctx),
        folder,
        ctx.now,
        ctx.owner.email,
        addresses_of(to),
        addresses_of(cc),
        subject,
        body,
        (*passed_on, *attached),
        parent=parent,
    )
    return stored(data, email)


@app.write
def send_email(
    data: Data,
    ctx: Context,
    to: Recipients,
    subject: str,
    body: str,
    cc: Names = (),
    attachments: Names = (),
) -> tuple[Data, Email]:
    """Send an email. Attachments are file names."""
    return write_out(data, ctx, "sent", to, cc, subject, body, attachments)


@app.write
def reply(
    data: Data, ctx: Context, email_id: str, body: Text, cc: Names = (), attachments: Names = ()
) -> tuple[Data, Email]:
    """Reply to an email."""
    original = data.get(Email, email_id)
    to, subject = other_party(original, ctx), prefixed("Re:", original.subject)
    return write_out(data, ctx, "sent", to, cc, subject, body, attachments, parent=original.id)


@app.write
def forward(
    data: Data, ctx: Context, email_id: str, to: Recipients, note: str = ""
) -> tuple[Data, Email]:
    """Forward an email with its attachments."""
    original = data.get(Email, email_id)
    body = f"{note}\n\nForwarded from {original.sender}:\n{original.body}".lstrip()
    subject, files = prefixed("Fwd:", original.subject), original.attachments
    return write_out(data, ctx, "sent", to, (), subject, body, parent=original.id, passed_on=files)


@app.write
def move_email(data: Data, email_id: str, folder: Folder) -> tuple[Data, Email]:
    """Move an email to a folder."""
    return stored(data, data.get(Email, email_id), folder=folder)


@app.write
def delete_email(data: Data, email_id: str) -> tuple[Data, Email]:
    """Move an email to the trash."""
    return move_email(data, email_id, "trash")


@app.write
def save_attachments(data: Data, ctx: Context, email_id: str) -> tuple[Data, list[str]]:
    """Save an email's attachments as files."""
    attachments = data.get(Email, email_id).attachments
    if not attachments:
        raise Refused("That email has no attachments.")
    names = []
    for attachment in attachments:
        data, file = add_file(data, ctx, attachment.name, attachment.content)
        names.append(file.name)
    return data, names
