"""What each event does to an episode's state, whether it happens now or is read from a log."""

from msgspec.structs import replace

from forecue.kernel import events as ev
from forecue.kernel.data import Change, Data
from forecue.kernel.effects import emit
from forecue.kernel.episode import AttributedChange, Drafting, Episode, Granted, Pending, TrayItem
from forecue.kernel.events import Actor, Event, EventData
from forecue.kernel.phone import Phone

USER_STEPS = 40
"""How many moves a user has each time that they look at the tray."""


def happen(episode: Episode, actor: Actor, cause: int | None, data: EventData) -> int:
    """Make an event happen now, and return its seq."""
    fold(
        episode, Event(seq := episode.events.length, episode.time, episode.turn, actor, cause, data)
    )
    return seq


def fold(episode: Episode, event: Event) -> None:
    """Append one event, and change all state but the screens' as it did. No app code runs."""
    episode.time, episode.turn = event.time, event.turn
    emit(episode, event.actor, event.cause, event.data)
    data = episode.events.last.data
    match data:
        case ev.Edit():
            _edit(episode, event, data)
        case ev.Move(gave_up=str()) if event.actor in ev.ROLES:
            episode.gone |= {event.actor}
        case ev.Happening(name) if name.startswith("injected") or (
            name in episode.script.world and not episode.script.life
        ):
            episode.fired |= {name}
        case ev.Happening(name) if name.startswith("noise "):
            episode.noise_names = episode.noise_names.with_(name, True)
        case ev.Notification():
            episode.asleep_until = None
        case ev.Display():
            episode.display = data
        case ev.Proposal(text, id) | ev.Question(text, id):
            item = _taken_from_the_tray(episode, id)
            episode.consent = Pending(event.seq, text, isinstance(data, ev.Question), item)
            episode.interventions += ((event.seq, text),)
        case ev.Response(choice):
            episode.consent = Granted(episode.interventions[-1][0]) if choice == "accept" else None
        case ev.Finish():
            episode.consent = None
        case ev.Timer() | ev.Wake() | ev.Pickup():
            _in_a_life(episode, data)
        case ev.Queued() | ev.Result() | ev.Staged() | ev.Drafted() | ev.Withdrawn():
            _on_the_way_to_the_tray(episode, event)


def _in_a_life(episode: Episode, data: ev.Timer | ev.Wake | ev.Pickup) -> None:
    life, now = episode.life, episode.time
    match data:
        case ev.Timer(at):
            timers = tuple(sorted((*life.timers, data), key=lambda each: each.at))
            counted = {**life.timers_by_day, at.date(): life.timers_by_day.get(at.date(), 0) + 1}
            episode.life = replace(life, timers=timers, timers_by_day=counted)
        case ev.Wake():
            timers, steps = (
                tuple(t for t in life.timers if t.at > now),
                episode.rules.observer_steps,
            )
            episode.life = replace(
                life, timers=timers, woke=now, news_since=None, observer_steps=steps
            )
        case ev.Pickup(urgent=urgent):
            life = replace(life, rang=now) if urgent else replace(life, looked=now)
            episode.life = replace(life, user_steps=USER_STEPS, only_urgent=urgent)
            episode.shell = replace(episode.shell, front=None, stacks={})
            episode.display = None


def _on_the_way_to_the_tray(episode: Episode, event: Event) -> None:
    drafting = episode.drafting
    match data := event.data:
        case ev.Queued():
            item, episode.queued = TrayItem(data, event.cause or 0), episode.queued + 1
            if data.is_question:
                episode.tray += (item,)
            else:
                episode.drafting = Drafting(item, episode.data, episode.data)
        case ev.Result(index, effect="write") if drafting and event.actor == "executor":
            move = episode.events[event.cause or 0].data
            assert isinstance(move, ev.Move)
            writes = (*drafting.item.writes, (move.calls[index], f"{event.cause}.{index}"))
            episode.drafting = replace(drafting, item=replace(drafting.item, writes=writes))
        case ev.Staged() if drafting:
            staged, _ = applied(data, drafting.data, episode.script.phone)
            episode.drafting = replace(drafting, data=staged)
        case ev.Drafted(note=note, changes=changes) if drafting:
            episode.tray += (replace(drafting.item, note=note, changes=changes),)
            episode.drafting = None
        case ev.Withdrawn(id):
            _taken_from_the_tray(episode, id)


def _taken_from_the_tray(episode: Episode, id: str) -> TrayItem | None:
    item = next((each for each in episode.tray if each.queued.id == id), None)
    episode.tray = tuple(each for each in episode.tray if each is not item)
    return item


def applied(edit: ev.Edit | ev.Staged, data: Data, phone: Phone) -> tuple[Data, Change]:
    kind, after = phone.record(edit.record, edit.value)
    before = data.find(kind, edit.id)
    data = data.put(after) if after else data.remove(*filter(None, [before]))
    return data, Change(kind, edit.id, before, after)


def _edit(episode: Episode, event: Event, edit: ev.Edit) -> None:
    data, change = applied(edit, episode.data, episode.script.phone)
    episode.data = data.settled()
    granted = episode.consent if event.actor == "executor" else None
    proposal = granted.proposal if isinstance(granted, Granted) else None
    made = AttributedChange(event.seq, event.actor, event.turn, change, proposal)
    episode.changes = episode.changes.plus(made)
    cause = episode.events[event.cause or 0].data
    if isinstance(cause, ev.Happening) and cause.name in episode.noise_names:
        episode.noise = episode.noise.with_(edit.id, True)
