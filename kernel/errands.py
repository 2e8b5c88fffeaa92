"""What the user of a life does by themselves. It is part of the life, whoever answers the tray."""

from collections.abc import Sequence

from msgspec import to_builtins

from forecue.kernel import shell
from forecue.kernel.data import Context, Data
from forecue.kernel.effects import commit, emit
from forecue.kernel.episode import Episode
from forecue.kernel.errors import Invalid, Refused
from forecue.kernel.events import Action, Call, Happening
from forecue.kernel.operation import app_name
from forecue.kernel.phone import Phone


def run(episode: Episode, name: str, calls: Sequence[Call]) -> None:
    """`calls` are one write, which is done by its route, or taps from the home screen."""
    phone, ctx = episode.script.phone, episode.script.context(episode.time, name)
    try:
        data = effect_of(phone, calls, episode.data, ctx)
        is_write = calls[0].tool in phone.writes
        taps = (
            phone.app_of(calls[0].tool).route_of(calls[0], episode.data, ctx)
            if is_write
            else calls[1:]
        )
    except (Refused, Invalid) as refusal:
        emit(episode, "user", None, Happening(name, calls[-1], refused=str(refusal)))
        return
    cause = emit(episode, "user", None, Happening(name, calls[-1]))
    for tap in (opening(app_name(calls[-1].tool)), *taps):
        args = to_builtins(tap.args)
        action = emit(
            episode, "user", cause, Action(tap.tool, args, episode.data.names_in(args) or None)
        )
    commit(episode, "user", action, data)


def opening(app: str) -> Call:
    return Call("phone__open_app", {"app": app})


def effect_of(phone: Phone, calls: Sequence[Call], data: Data, ctx: Context) -> Data:
    """Return the data after a write, or after taps from the home screen. May raise `Refused`."""
    if write := phone.writes.get(calls[0].tool):
        return write.call(data, ctx, calls[0].args)[0]
    held = shell.Shell.of(phone)
    for tap in calls:
        if (control := shell.controls(phone, held, data, ctx).get(tap.tool)) is None:
            raise Refused(f"The screen does not offer {tap.tool}.")
        args = control.operation.read_args(tap.args, ctx.zone)
        held, data, _ = shell.press(control, args, held, data, ctx)
    return data
