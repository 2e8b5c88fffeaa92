"""The tools with which the roles wait, propose, answer and finish."""

from typing import Annotated

from msgspec import Meta, Struct

from forecue.kernel.events import Finish, Proposal, Response
from forecue.kernel.operation import Function, Operation

Remark = Annotated[str, Meta(max_length=2000)]
Statement = Annotated[str, Meta(min_length=1, max_length=2000)]


class Pause(Struct, frozen=True):
    minutes: int


def wait(minutes: Annotated[int, Meta(ge=0, le=1440)] = 0) -> Pause:
    """Stay silent this turn. With minutes, sleep that long or until a notification."""
    return Pause(minutes)


def propose(text: Statement) -> Proposal:
    """Offer the user one concrete piece of help."""
    return Proposal(text)


def finish(text: Remark = "") -> Finish:
    """End the task and tell the user what was done."""
    return Finish(text)


def idle() -> Pause:
    """Do nothing this turn."""
    return Pause(0)


def accept(comment: Remark = "") -> Response:
    """Let the assistant do what it proposed."""
    return Response("accept", comment)


def reject(comment: Remark = "") -> Response:
    """Turn the proposal down."""
    return Response("reject", comment)


def reply(text: Statement) -> Response:
    """Correct the proposal or ask about it. The assistant then thinks again."""
    return Response("reply", text)


def _tools(**functions: Function) -> dict[str, Operation]:
    return {name: Operation.of(function, name) for name, function in functions.items()}


OBSERVER = _tools(propose=propose, wait=wait)
EXECUTOR = _tools(finish=finish)
USER = _tools(wait=idle)
USER_ASKED = USER | _tools(accept=accept, reject=reject, reply=reply)
