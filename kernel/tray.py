"""Consent by draft: the executor works on a copy, and an accept commits just what the user saw.

A draft keeps the executor's writes. They are made again on the phone as it is by then, once before
the draft is shown and once at the accept, and must come to the same changes each time.
"""

from collections.abc import Container, Iterable
from datetime import datetime

from msgspec import to_builtins
from msgspec.structs import astuple

from forecue.kernel import events as ev
from forecue.kernel.data import Change, Data, kind_name
from forecue.kernel.effects import commit
from forecue.kernel.episode import Episode, TrayItem
from forecue.kernel.errors import Invalid, Refused, unknown
from forecue.kernel.events import Actor, DraftChange
from forecue.kernel.transitions import happen

MOST_ITEMS = 10


def queue(episode: Episode, said: ev.Proposal | ev.Question, move: int) -> None:
    if len(episode.tray) >= MOST_ITEMS:
        raise Refused(f"The tray holds {MOST_ITEMS} unseen items already. Withdraw one.")
    asks, id = isinstance(said, ev.Question), f"p{episode.queued + 1}"
    queued = happen(
        episode, "observer", move, ev.Queued(id, said.text, getattr(said, "urgent", False), asks)
    )
    if not asks:
        happen(episode, "kernel", queued, ev.Task(said.text, ""))
    elif not episode.script.life:
        show_next(episode)


def withdraw(episode: Episode, id: str, move: int) -> None:
    if id not in (waiting := [each.queued.id for each in episode.tray]):
        raise Refused(unknown("unseen proposal", id, waiting))
    happen(episode, "observer", move, ev.Withdrawn(id))


def stage(episode: Episode, result: int, data: Data) -> None:
    assert episode.drafting
    for change in data.changes_from(episode.drafting.data):
        staged = ev.Staged(kind_name(change.kind), change.id, to_builtins(change.after))
        happen(episode, "executor", result, staged)


def end_draft(episode: Episode, actor: Actor, cause: int, note: str) -> None:
    assert episode.drafting
    item, original, data = episode.drafting.item, episode.drafting.original, episode.drafting.data
    changes = tuple(_as_shown(change, data) for change in data.changes_from(original))
    happen(episode, actor, cause, ev.Drafted(item.queued.id, note, changes))
    if not episode.script.life:
        show_next(episode)


def _as_shown(change: Change, data: Data) -> DraftChange:
    before, after = to_builtins(change.before), to_builtins(change.after)
    names = {id: name for id, name in data.names_in([before, after]).items() if id != change.id}
    return DraftChange(kind_name(change.kind), change.id, before, after, names)


def show_next(episode: Episode) -> None:
    """Put the oldest item that still applies before the user, unless one awaits them already."""
    for item in episode.tray:
        id, text, urgent, is_question = astuple(item.queued)
        if episode.consent or (episode.life.only_urgent and not urgent):
            continue
        try:
            _made_again(episode, item)
        except Refused as refusal:
            happen(episode, "kernel", item.move, ev.Withdrawn(id, str(refusal)))
        else:
            shown = (
                ev.Question(text, id)
                if is_question
                else ev.Proposal(text, id, item.changes, urgent)
            )
            happen(episode, "observer", item.move, shown)


def accept(episode: Episode, item: TrayItem, response: int) -> None:
    try:
        data = _made_again(episode, item)
    except Refused as refusal:  # the user has changed something while they looked
        happen(episode, "kernel", response, ev.Withdrawn(item.queued.id, str(refusal)))
        happen(episode, "executor", response, ev.Finish("", cut_short=True))
    else:
        commit(episode, "executor", response, data)
        happen(episode, "executor", response, ev.Finish(item.note))


def _made_again(episode: Episode, item: TrayItem) -> Data:
    """Raise `Refused` if the draft no longer applies."""
    data, script = episode.data, episode.script
    for call, occasion in item.writes:
        operation, ctx = script.phone.writes[call.tool], script.context(episode.time, occasion)
        try:
            data, _ = operation.call(data, ctx, call.args)
        except Invalid as error:
            raise Refused(str(error)) from None
    made = (episode.events[int(occasion.partition(".")[0])].time for _, occasion in item.writes)
    times, drafted = {episode.time, *made}, script.phone.changes(item.changes)
    if _effect(data.changes_from(episode.data), times) != _effect(drafted, times):
        raise Refused("The phone has changed since, perhaps as the user saw to it themselves.")
    return data


def _effect(changes: Iterable[Change], now: Container[datetime]) -> list[object]:
    """What changes alter, from what to what. A time that is just when they were made is no part."""
    found: list[object] = []
    for change in changes:
        for name in change.kind.__struct_fields__:
            was, becomes = (getattr(each, name, None) for each in (change.before, change.after))
            is_stamp = name in change.kind.stamps or (
                isinstance(becomes, datetime) and becomes in now
            )
            if was != becomes and not is_stamp:
                found.append((change.id, name, was, becomes))
    return found
