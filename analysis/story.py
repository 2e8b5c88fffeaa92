"""An episode for someone who knows nothing of the log: no ids, no JSON and no tool names."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from forecue.analysis.plain import plain_call, plain_verdict, plain_words
from forecue.analysis.titles import Titles
from forecue.kernel import clock
from forecue.kernel import events as ev
from forecue.kernel.events import Event
from forecue.scenarios.scenario import Scenario

_ANSWERS = {"accept": "The user accepts", "reject": "The user declines", "reply": "The user says"}


class StoryLine(Struct, frozen=True):
    seq: int
    """The event that it tells of."""
    label: str
    text: str


def story(scenario: Scenario, events: Sequence[Event]) -> list[StoryLine]:
    """Tell what came in, what was said, what the executor did and changed, and the verdict."""
    titles = Titles(scenario)
    lines, start, end = [], events[0].data if events else None, events[-1].data if events else None
    is_draft = isinstance(start, ev.Start) and start.rules.consent == "draft"
    rulings = {each.seq: each for each in end.review.rulings} if isinstance(end, ev.Verdict) else {}
    hour = None
    for event in events:
        told = [*_told(event, titles, "It drafts" if is_draft else "It acts")]
        if ruling := rulings.get(event.seq):
            cost = f", {ruling.points:g} points" * bool(ruling.points)
            why = "it meets a need" if ruling.worth == "helpful" and not cost else ruling.why
            told.append(("That counts as", f"{ruling.worth}{cost}: {why}"))
        if told and scenario.kind == "life" and hour != (hour := f"{event.time:%j %H}"):
            told.insert(0, ("It is", clock.spoken(event.time)))
        for label, text in told:
            lines.append(StoryLine(event.seq, label, " ".join(titles.named(text).split())))
        titles.follow(event)
    return lines


def _told(event: Event, titles: Titles, acts: str) -> Iterator[tuple[str, str]]:
    match event.data:
        case ev.Notification(app=app, sender=sender, subject=subject, body=body):
            text = ": ".join(filter(None, (subject, body))).strip()
            yield "Comes in", f"{app}, from {sender}: “{text}”"
        case ev.Proposal(text):
            yield "It proposes", f"“{text}”"
        case ev.Timer(at, why):
            yield "It sets a timer", f"{at:%Y-%m-%d %H:%M}: “{why}”"
        case ev.Question(text):
            yield "It asks", f"“{text}”"
        case ev.Response(choice, text):
            yield _ANSWERS[choice], text and f"“{text}”"
        case ev.Move(gave_up=str(why)):
            yield f"The {event.actor} gives up", why
        case ev.Move(calls) if event.actor == "executor":
            yield from ((acts, plain_call(call)) for call in calls if "__" in call.tool)
            yield from (
                ("It finishes", f"“{call.args.get('text', '')}”")
                for call in calls
                if call.tool == "finish"
            )
        case ev.Refusal(reason=reason) if event.actor == "executor":
            yield "That fails", reason
        case ev.Edit() if event.actor == "executor":
            yield "On the phone", plain_words(event, titles)
        case ev.Verdict(checks=checks) as verdict:
            for check in plain_verdict(verdict, titles).checks:
                if not check.ok:
                    why = f"{check.name}. Wanted: {check.expected}. Found: {check.actual}."
                    yield "Failed check", why
            held = sum(check.ok for check in checks)
            yield "Verdict", f"{verdict.status}: {held} of {len(checks)} checks hold"
