"""World events: they change the data, and each role hears of them in its own measure."""

from msgspec import to_builtins

from forecue.kernel import chance
from forecue.kernel.app import Notice
from forecue.kernel.effects import commit, emit
from forecue.kernel.episode import Episode, Script
from forecue.kernel.errors import Invalid, Refused, clip
from forecue.kernel.events import Call, Happening, Notification, Preview

PREVIEW_BODY = 20


def notification_id(script: Script, name: str) -> str:
    return "n" + chance.derive(script.key, "notification", name)[:5]


def fire_due(episode: Episode, cause: int) -> None:
    for name, due in episode.script.world.items():
        if name not in episode.fired and (call := due(episode)):
            episode.fired |= {name}
            _fire(episode, name, call, cause)
    for app in episode.script.phone.timers:
        for call in app.due(episode.data, episode.script.context(episode.time, "timer")):
            _fire(episode, f"timer {episode.events.length}", call, cause)


def _fire(episode: Episode, name: str, call: Call, cause: int) -> None:
    script = episode.script
    operation = script.phone.world[call.tool]
    try:
        args = operation.read_args(call.args, script.zone)
        data, notice = operation.run(episode.data, script.context(episode.time, name), args)
    except (Refused, Invalid) as refusal:
        emit(episode, "world", cause, Happening(name, call, refused=str(refusal)))
        return
    happening = emit(episode, "world", cause, Happening(name, call))
    commit(episode, "world", happening, data)
    app = script.phone.app_of(call.tool).name
    _notify(episode, notification_id(script, name), app, notice, happening)


def _notify(episode: Episode, id: str, app: str, notice: Notice, cause: int) -> None:
    head = (id, app, notice.sender, notice.subject)
    emit(episode, "world", cause, Notification(*head, notice.body, to_builtins(notice.details)))
    emit(episode, "world", cause, Preview(*head, clip(notice.body, PREVIEW_BODY)))
    episode.shell = episode.shell.notified(id, app, notice.opens)
    episode.asleep_until = None
