"""The reads, and how to find each record with them."""

from collections.abc import Sequence
from datetime import date

from msgspec import Struct
from msgspec.structs import asdict

from forecue.apps.email.records import Email, Folder, app
from forecue.apps.toolkit import (
    Call,
    Data,
    Page,
    Position,
    Text,
    at_position,
    between,
    clip,
    list_files,
    matches,
    newest_first,
    paged,
    use,
)

app.read(list_files)


class _Search(Struct, frozen=True):
    query: str
    since: date | None
    until: date | None

    def __call__(self, email: Email) -> Folder | None:
        """Return the folder of an email that is a hit."""
        if (self.since or self.until) and not between(self.since, self.until)(email.time):
            return None
        texts = (email.sender, *email.to, *email.cc, email.subject, email.body)
        return email.folder if matches(self.query, *texts) else None


def select_emails(
    data: Data,
    folder: Folder | None,
    query: str = "",
    since: date | None = None,
    until: date | None = None,
) -> Sequence[Email]:
    between(since, until)  # refuses a period that ends before it begins
    search = _Search(query, since, until)
    if folder is None:
        return newest_first(filter(search, data.all(Email)), lambda email: email.time)
    key = search if query or since or until else "folder"
    return data.ordered(Email, key, folder, by="time")[::-1]


def summary_of(email: Email) -> object:
    names = [attachment.name for attachment in email.attachments]
    return asdict(email) | {"body": clip(email.body, 120), "attachments": names, "parent": None}


@app.read
def list_emails(data: Data, folder: Folder = "inbox", page: Position = 1) -> Page:
    """List a folder, newest first."""
    return paged(select_emails(data, folder), page, summary_of)


@app.read
def get_email(data: Data, email_id: str) -> Email:
    """One email in full."""
    return data.get(Email, email_id)


@app.read
def get_email_at(data: Data, position: Position, folder: Folder = "inbox") -> Email:
    """One email by position; 1 is newest."""
    return at_position(select_emails(data, folder), position)


@app.read
def search_emails(
    data: Data,
    query: Text,
    since: date | None = None,
    until: date | None = None,
    page: Position = 1,
) -> Page:
    """Search addresses, subjects and bodies."""
    return paged(select_emails(data, None, query, since, until), page, summary_of)


@app.lookup
def _find_email(record: Email) -> Call:
    return use("search_emails", query=f"{record.sender} {record.subject}")
