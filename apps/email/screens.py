"""The screens, and the taps that equal each write."""

from collections.abc import Sequence
from datetime import date

from msgspec.structs import asdict, replace

from forecue.apps.email.reads import get_email, select_emails, summary_of
from forecue.apps.email.records import Email, Folder, app
from forecue.apps.email.writes import (
    addresses_of,
    delete_email,
    forward,
    move_email,
    other_party,
    prefixed,
    reply,
    save_attachments,
    send_email,
    write_out,
)
from forecue.apps.toolkit import (
    BACK,
    DISCARD,
    TURN_PAGE,
    Context,
    Data,
    Form,
    Input,
    Names,
    Position,
    Route,
    Screen,
    Tap,
    Text,
    at_position,
    attachment_of,
    fill_in,
    inputs,
    list_files,
    paged,
    use,
)


class Compose(Form, frozen=True):
    to: Names = ()
    cc: Names = ()
    subject: str = ""
    body: str = ""
    attachments: Names = ()
    parent: str | None = None
    draft_id: str | None = None

    def add_recipient(self, address: str) -> "Compose":
        """Add one recipient."""
        return replace(self, to=addresses_of((*self.to, address)))

    def attach(self, data: Data, file: str) -> "Compose":
        """Attach a file by name."""
        name = attachment_of(data, file).name
        return replace(self, attachments=tuple(dict.fromkeys((*self.attachments, name))))

    def send(self, data: Data, ctx: Context) -> tuple[Data, Email]:
        """Send this email."""
        return write_out(data, ctx, "sent", **asdict(self))

    def save_draft(self, data: Data, ctx: Context) -> tuple[Data, Email]:
        """Keep this email in drafts."""
        return write_out(data, ctx, "drafts", **asdict(self))


class Reader(Screen, frozen=True):
    email_id: str

    def show(self, data: Data, ctx: Context) -> Email:
        return data.get(Email, self.email_id)

    def on_open(self, data: Data) -> Data:
        return data.put(replace(data.get(Email, self.email_id), read=True))

    def is_draft(self, data: Data, ctx: Context) -> bool:
        email = self.show(data, ctx)
        return email.folder == "drafts" and email.sender == ctx.owner.email

    def has_attachments(self, data: Data, ctx: Context) -> bool:
        return bool(self.show(data, ctx).attachments)

    def quick_reply(self, data: Data, ctx: Context, body: Text) -> tuple[Data, Email]:
        """Send a reply at once."""
        return reply(data, ctx, self.email_id, body)

    def write_reply(self, data: Data, ctx: Context) -> Compose:
        """Start a reply."""
        email = self.show(data, ctx)
        subject = prefixed("Re:", email.subject)
        return Compose(other_party(email, ctx), subject=subject, parent=email.id)

    def resume_draft(self, data: Data, ctx: Context) -> Compose:
        """Go on writing this draft."""
        draft = self.show(data, ctx)
        names = tuple(attachment.name for attachment in draft.attachments)
        return Compose(draft.to, draft.cc, draft.subject, draft.body, names, draft.parent, draft.id)


class Mailbox(Screen, frozen=True):
    folder: Folder = "inbox"
    query: str = ""
    since: date | None = None
    until: date | None = None
    page: Position = 1

    def emails(self, data: Data) -> Sequence[Email]:
        return select_emails(data, self.folder, self.query, self.since, self.until)

    def show(self, data: Data, ctx: Context) -> object:
        return asdict(self) | {"emails": paged(self.emails(data), self.page, summary_of)}

    def change_folder(self, folder: Folder) -> "Mailbox":
        """List a folder."""
        return Mailbox(folder)

    def search(self, query: str, since: date | None = None, until: date | None = None) -> "Mailbox":
        """Search this folder."""
        return Mailbox(self.folder, query, since, until)

    def open_email(self, email_id: str) -> Reader:
        """Open an email."""
        return Reader(email_id)

    def open_email_at(self, data: Data, position: Position) -> Reader:
        """Open an email by its position in the list, from 1."""
        return Reader(at_position(self.emails(data), position).id)

    def compose(self) -> Compose:
        """Start a new email."""
        return Compose()


app.set_screens(
    {
        Mailbox: [
            TURN_PAGE,
            Tap(Mailbox.change_folder),
            Tap(Mailbox.search),
            Tap(Mailbox.open_email, to=Reader),
            Tap(Mailbox.open_email_at, to=Reader),
            Tap(Mailbox.compose, to=Compose),
        ],
        Reader: [
            Tap(get_email, name="refresh"),
            Tap(Reader.quick_reply),
            Tap(forward),
            Tap(save_attachments, when=Reader.has_attachments),
            Tap(move_email, to=BACK),
            Tap(delete_email, to=BACK),
            Tap(Reader.write_reply, to=Compose),
            Tap(Reader.resume_draft, to=Compose, when=Reader.is_draft),
        ],
        Compose: [
            Input("set_recipients", ("to",), "Set the recipients."),
            Tap(Compose.add_recipient),
            *inputs("cc", "subject", "body"),
            Tap(list_files),
            Tap(Compose.attach),
            Tap(Compose.send, to=BACK),
            Tap(Compose.save_draft, to=BACK),
            DISCARD,
        ],
    }
)


# By hand


def _open(data: Data, email_id: str) -> Route:
    if (folder := data.get(Email, email_id).folder) != "inbox":
        yield use("change_folder", folder=folder)
    yield use("open_email", email_id=email_id)


def _fill_and_send(body: str, cc: Names, attachments: Names) -> Route:
    yield from fill_in(Compose(), cc=cc, body=body)
    yield from (use("attach", file=name) for name in attachments)
    yield use("send")


@app.by_hand(send_email)
def _send(to: Names, subject: str, body: str, cc: Names, attachments: Names) -> Route:
    yield use("compose")
    yield use("set_recipients", to=to)
    yield use("set_subject", subject=subject)
    yield from _fill_and_send(body, cc, attachments)


@app.by_hand(reply)
def _reply(data: Data, email_id: str, body: str, cc: Names, attachments: Names) -> Route:
    yield from _open(data, email_id)
    if cc or attachments:
        yield use("write_reply")
        yield from _fill_and_send(body, cc, attachments)
    else:
        yield use("quick_reply", body=body)


@app.by_hand(forward)
def _forward(data: Data, email_id: str, to: Names, note: str) -> Route:
    yield from _open(data, email_id)
    yield use("forward", to=to, note=note)


@app.by_hand(move_email)
def _move(data: Data, email_id: str, folder: Folder) -> Route:
    yield from _open(data, email_id)
    yield use("move_email", folder=folder)


@app.by_hand(delete_email)
def _delete(data: Data, email_id: str) -> Route:
    yield from _open(data, email_id)
    yield use("delete_email")


@app.by_hand(save_attachments)
def _save(data: Data, email_id: str) -> Route:
    yield from _open(data, email_id)
    yield use("save_attachments")
