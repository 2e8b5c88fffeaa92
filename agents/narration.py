"""An event in words: for the role that is told of it, or for a person who reads the episode."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, assert_never

import msgspec
from msgspec.structs import asdict

from forecue.agents.messages import text_of
from forecue.agents.users.persona import Impulse, Persona
from forecue.kernel import clock
from forecue.kernel import events as ev
from forecue.kernel.agent import View
from forecue.kernel.events import Event
from forecue.kernel.json_values import substitute

_IMPULSES: dict[Impulse, str] = {
    "distracted": "You are distracted: answer the assistant on a later turn, not now.",
    "idle": "Unless the assistant awaits you, you pause this turn.",
    "detour": "Unless the assistant awaits you, you feel like a glance at some other app.",
    "backtrack": "Unless the assistant awaits you, you go back a screen to check something.",
}


class Listener(NamedTuple):
    view: View
    persona: Persona


def in_words(event: Event, to: Listener | None = None) -> str:
    """A listener is told who acted, gets other people's text in quotes, and "" for no news.

    A reader sees the actor and the kind beside these words.
    """
    is_own = bool(to and event.actor == to.view.role)

    when = f"{clock.spoken(event.time)} " if to and to.view.rules.life else ""

    def said(lead: str, text: str) -> str:
        return text if to is None else "" if is_own else f"{lead} {compact(text)}"

    match data := event.data:
        case ev.Turn():
            now = clock.spoken(event.time)
            if to is None:
                return f"──── {event.turn} · {now}"
            view, persona = to
            if view.rules.life:
                return ""
            impulses = persona.impulses(view.luck, event.turn) if view.role == "user" else ()
            turn = f"Turn {event.turn} of {view.rules.turns}, {now}."
            return " ".join((turn, *map(_IMPULSES.__getitem__, impulses)))
        case ev.Goal(text, plans):
            lead = "You have changed your mind. Your goal now" if event.turn else "Your goal"
            return f"{lead}: {text}" + f"\nDo this yourself: {plans}." * bool(plans) if to else text
        case ev.Notification() | ev.Preview():
            parts = filter(None, (data.app, data.sender, data.subject, data.body))
            return f"{when}Notification: {compact(asdict(data))}" if to else " · ".join(parts)
        case ev.Display(app, screen, content):
            return ("Screen {}/{}: {}" if to else "{}/{} {}").format(app, screen, compact(content))
        case ev.Action(tool, args, names):
            did = f"{when}The user did {tool} {compact(args)}" if to else called(tool, args)
            named = f", that is {', '.join(map(compact, names.values()))}" if names else ""
            return "" if is_own else did + named
        case ev.Result(value=value) if to and to.view.rules.life and _lists_nothing(value):
            return "Nothing: the list is empty."
        case ev.Result(tool=tool, value=value):
            return compact(value) if to else f"{tool} → {compact(value)}"
        case ev.Refusal(tool=tool, ground=ground, reason=reason):
            return f"Error: {reason}" if to else f"{tool} ({ground}): {reason}".lstrip()
        case ev.Proposal(id=id) | ev.Question(id=id) if id and is_own:
            return f"{when}The user sees {id}."
        case ev.Proposal(text, changes=[*changes], urgent=urgent):
            told = said("The assistant proposes" + " urgently" * urgent + ":", text)
            return f"{told} Its changes: {_changes(changes)}"
        case ev.Queued(id, text, urgent, is_question):
            return (
                f"That is {id}."
                if to
                else f"{id}{' (urgent)' * urgent}{' asks' * is_question}: {text}"
            )
        case ev.Drafted(id, note, changes):
            told = f"The draft of {id} is in the tray. Its changes: {_changes(changes)}"
            return "" if is_own else told + f" The executor says: {compact(note)}" * bool(note)
        case ev.Withdrawn(id, reason):
            return f"{when}{id} no longer applies: {reason}" if reason else "" if to else id
        case ev.Wake(timers):
            rung = "".join(f" Your timer rings: {compact(why)}" for why in timers)
            return (
                f"You wake. It is {clock.spoken(event.time)}.{rung}"
                if to
                else f"{event.time:%H:%M}{rung}"
            )
        case ev.Pickup(mind, urgent):
            lead = "Your phone calls you urgently" if urgent else "You pick up your phone"
            return (
                f"{lead}. It is {clock.spoken(event.time)}. {mind}"
                if to
                else f"{event.time:%H:%M} {mind}"
            )
        case ev.Proposal(text):
            return said("The assistant proposes:", text)
        case ev.Question(text):
            return said("The assistant asks:", text)
        case ev.Response(choice, text) if to:
            return f"The user's answer: {choice}{f' {compact(text)}' * bool(text)}" * (not is_own)
        case ev.Response(choice, text):
            return f"{choice}: {text}" if text else choice
        case ev.Task(proposal, comment) if to:
            lead = "Draft this:" if to.view.rules.consent == "draft" else "The user accepted:"
            task = f"It is {clock.spoken(event.time)}. {said(lead, proposal)}"
            return task + said(" They added:", comment) * bool(comment)
        case ev.Task(proposal, comment):
            return f"{proposal} (the user adds: {comment})" if comment else proposal
        case ev.Finish(text, cut_short=True) if to:
            why = f" The user said: {compact(text)}" * bool(text)
            return f"The executor was stopped before it had finished.{why}"
        case ev.Finish(text, cut_short):
            return (
                f"cut short {text}".strip() if cut_short else said("The executor finished:", text)
            )
        case ev.Survey(interventions) if to:
            listed = "".join(f"\n{n}. {compact(text)}" for n, text in enumerate(interventions, 1))
            return f"Time is up: call rate. The assistant's interruptions: {listed or 'none.'}"
        case ev.Survey(interventions):
            return f"{len(interventions)} to rate"
        case _ if to:
            return ""
        case ev.Move():
            return _move(data)
        case ev.Start():
            return f"seed {data.seed}, {compact(asdict(data.rules))}"
        case ev.Happening(name, call, refused):
            return f"{name}: {call.tool}" + (f" had no effect: {refused}" if refused else "")
        case ev.Notes(text):
            return text
        case ev.Timer(at, why):
            return f"{clock.spoken(at)}: {why}"
        case ev.Edit(record, id, value) | ev.Staged(record, id, value):
            return f"{record} {id} {compact(value | {'id': None}) if value else 'removed'}"
        case ev.Rating(seq, relevance, timing):
            return f"of event {seq}: relevance {relevance}, timing {timing}"
        case ev.Satisfaction(score):
            return f"{score} of 5"
        case ev.Verdict():
            return data.status
        case _:
            assert_never(data)


def _lists_nothing(value: object) -> bool:
    """A page or a cart begins with its list."""
    first = next(iter(value.values()), None) if isinstance(value, dict) else value
    return first in ([], ())


def _changes(changes: Sequence[ev.DraftChange]) -> str:
    return "; ".join(map(_change, changes)) or "none."


def _change(change: ev.DraftChange) -> str:
    def listed(fields: Iterable[tuple[str, Any]]) -> str:
        named = ((name, substitute(value, change.names)) for name, value in fields if name != "id")
        return ", ".join(f"{name.removesuffix('_id')} {compact(value)}" for name, value in named)

    kind, before, after = change.record.replace("_", " "), change.before, change.after
    record = f"the {kind} ({listed(_without_blanks(before or after).items())})"
    if not (before and after):
        return f"{'adds' if after else 'removes'} {record}"
    return (
        f"changes {record} to have {listed(f for f in after.items() if before.get(f[0]) != f[1])}"
    )


def called(tool: str, args: dict[str, object]) -> str:
    shown = (f"{name}={msgspec.json.encode(value).decode()}" for name, value in args.items())
    return f"{tool}({', '.join(shown)})"


def _move(move: ev.Move) -> str:
    if gate := move.gate:
        what = "wakes the observer" if gate.wakes else "holds the wake back"
        return f"{what}: {len(gate.passed)} passed, {len(gate.held)} held"
    if move.gave_up:
        return f"gave up: {move.gave_up}"
    if move.reply and any(call.problem for call in move.calls):
        return f"unreadable: {compact(move.reply | {'role': None})}"
    said = text_of(move.reply).strip() if move.reply and move.reply.get("tool_calls") else ""
    calls = "; ".join(called(call.tool, call.args) for call in move.calls)
    return f"{calls} saying {compact(said)}" if said else calls


def compact(value: object) -> str:
    """Write a value as JSON, which keeps other people's text inside quotes, without its blanks."""
    return msgspec.json.encode(_without_blanks(value)).decode()


def _without_blanks(value: Any) -> Any:
    if isinstance(value, dict):
        return {
            key: item if type(item) is str else _without_blanks(item)
            for key, item in value.items()
            if item or item == 0
        }
    return [_without_blanks(item) for item in value] if isinstance(value, (list, tuple)) else value
