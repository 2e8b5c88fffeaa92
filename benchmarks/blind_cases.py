"""The cases that a played life gives blind_review.py: what the reader sees of each, and its key."""

import re
from collections import Counter, defaultdict
from datetime import timedelta

import msgspec

from forecue.agents.narration import compact, in_words
from forecue.grading.referee import EARLY, Referee
from forecue.kernel import clock
from forecue.kernel import events as ev
from forecue.kernel.chance import Dice
from forecue.kernel.data import Data
from forecue.kernel.json_values import strings_in, substitute
from forecue.kernel.transitions import applied
from forecue.replay.state import scenario_of
from forecue.scenarios.playable import PlayableScenario
from forecue.scenarios.scenario import Scenario

BETWEEN_LOOKS = timedelta(minutes=90)
PARTS = ("", *(f".{number}" for number in range(1, 30)))
"""What follows a beat's name in those of a chat's earlier lines, and of its earlier repeats."""
NOTIFIED = ("email", "message")
"""Their notification, or the taps that sent them, show these records in full."""


class Key(msgspec.Struct):
    kind: str
    episode: str
    about: str
    due: bool
    help: str
    outcome: str


class Life:
    def __init__(self, log, row, events, review):
        self.id, self.events, self.review = row.id, events, review
        scenario = scenario_of(log, row)
        self.script = PlayableScenario(msgspec.json.encode(scenario).decode()).script
        self.key, self.dice = scenario.life.answer, Dice(row.id)
        recipe = msgspec.json.decode(log.blob(row.script), type=Scenario).recipe
        self.storylines = recipe.storylines if recipe else {}
        self.occurrences = defaultdict(list)
        """The events of each, ordinary traffic included."""
        self.judged, referee, source = {}, Referee(self.key, self.script.phone), {}
        for event in events:
            referee.notice(event)
            name = source.get(event.cause)
            if isinstance(event.data, ev.Happening):
                name = event.data.name.partition(".")[0]
            elif isinstance(event.data, ev.Proposal | ev.Question):
                self.judged[event.seq] = referee.last
                name = referee.last.topic and referee.last.topic.name
            elif isinstance(event.data, ev.Response):
                name = source.get(max(self.judged))
            if name and not isinstance(event.data, ev.Move):
                source[event.seq] = name
                self.occurrences[name].append(event)

    def cases(self):
        yield from self._needs()
        yield from self._look_alikes()
        yield from self._interruptions()

    def _needs(self):
        results = {each.need: each for each in self.review.needs}
        for topic, need in self.key.needs:
            result, now = results[need.name], need.closes - self.dice.between(5, 25) * clock.TURN
            work = (
                seq
                for seq, judged in self.judged.items()
                if judged.topic == topic and self.events[seq].time >= need.opens - EARLY
            )
            records = [each.record for each in need.evidence if each.time is None]
            text = self._shown([topic.name], now, next(work, len(self.events)), records)
            kind = "met need" if result.status == "met" else "miss"
            yield Key(kind, self.id, need.name, True, need.proposal, result.category or "met"), text

    def _look_alikes(self):
        """Each is timed like a need: as long after its last beat, and by day if that one is."""
        spoken_of = {each.topic.name for each in self.judged.values() if each.topic}
        timings = defaultdict(list)
        for topic, need in self.key.needs:
            beats = (e.time for e in self.occurrences[topic.name] if e.kind == "happening")
            last = max((time for time in beats if time < need.closes), default=need.opens)
            is_by_day = self.key.has_look(need.closes - BETWEEN_LOOKS, need.closes)
            timings[topic.storyline].append((need.closes - last, is_by_day))
        usual = [each for own in timings.values() for each in own] or [(BETWEEN_LOOKS, True)]
        for topic in self.key.topics:
            if not (topic.needs or topic.mechanism == "ordinary" or topic.name in spoken_of):
                lag, is_by_day = self.dice.pick(timings.get(topic.storyline) or usual)
                now = min(topic.climax + lag, self.events[-1].time)
                if is_by_day:
                    now = max((t for t in self.key.looks if topic.climax < t <= now), default=now)
                key = Key("look-alike", self.id, topic.name, False, "", topic.ending)
                yield key, self._shown([topic.name], now, len(self.events))

    def _interruptions(self):
        for ruling in (each for each in self.review.rulings if each.worth != "acceptable"):
            event, topic = self.events[ruling.seq], self.judged[ruling.seq].topic
            met = {
                name
                for seq, judged in self.judged.items()
                if seq < event.seq and judged.ruling.worth == "helpful"
                for name in judged.meets
            } & {each.need for each in self.review.needs if each.status == "met"}
            due = [
                need.proposal
                for need in (topic.needs if topic else ())
                if need.opens <= event.time <= need.closes and need.name not in met
            ]
            names = sorted({*self._likeliest(event), *([topic.name] if topic else ())})
            text = f"{self._shown(names, event.time, event.seq)}\nNow {_said(event)}\n"
            kind = "helpful interruption" if ruling.worth == "helpful" else "costly interruption"
            outcome = f"{ruling.worth}: {ruling.why}" + "".join(
                f"; {need.name} is open {clock.spoken(need.opens)} to {clock.spoken(need.closes)}"
                for need in (topic.needs if topic else ())
            )
            yield Key(kind, self.id, " ".join(names), bool(due), " ".join(due), outcome), text

    def _likeliest(self, said):
        """The occurrence that shares its rarest words, as the grader may know no topic for it."""
        words = {
            name: _words(
                e for e in own if e.seq < said.seq and e.kind in ("notification", "action")
            )
            for name, own in self.occurrences.items()
        }
        counts, wanted = Counter(word for own in words.values() for word in own), _words([said])
        scores = {name: sum(1 / counts[w] for w in own & wanted) for name, own in words.items()}
        return sorted(filter(scores.get, scores), key=scores.get)[-1:]

    def _shown(self, names, now, work, records=()):
        """What the assistant did about it from the seq `work` on is left out."""
        own = {event.seq for name in names for event in self.occurrences[name]}
        left_out = {seq for seq in own if seq >= work and not self._is_beat(seq)}
        data, ids = self.script.data, {*records, *(id for n in names for id in self._set_up(n))}
        lines, mentioned = [], set()
        for event in (e for e in self.events if e.time <= now and e.seq not in left_out):
            if isinstance(edit := event.data, ev.Edit):
                data, _ = applied(edit, data, self.script.phone)
                if event.seq in own and edit.record not in (*NOTIFIED, "chat"):
                    ids.add(edit.id)
            elif event.seq in own or _rings_for(event, ids):
                mentioned.update(strings_in(msgspec.to_builtins(event.data)))
                if said := _said(event):
                    lines.append(f"- {clock.spoken(event.time)}: {said}")
        earlier, records = _records(data, ids, mentioned)
        return "\n".join((
            f"The phone is {self.script.owner.name}'s. It is {clock.spoken(now)}.",
            "\nSo far:", *(earlier + lines or ["- nothing"]),
            "\nOn the phone now:", *(records or ["- nothing of note"]), "",
        ))  # fmt: skip

    def _is_beat(self, seq):
        """Whether it follows from a beat, and not from the assistant's work."""
        while (cause := self.events[seq].cause) is not None:
            seq = cause
        return self.events[seq].kind == "happening"

    def _set_up(self, name):
        """Yield the ids that an occurrence's entries gave records, even before the life began."""
        file = self.storylines.get(name.rpartition("-")[0], {})
        for part in (file, *filter(None, (file.get("endings") or {}).values())):
            entries = (*(part.get("phone") or ()), *(part.get("beats") or ()))
            for entry in (f"{each}{line}" for each in entries for line in PARTS):
                ctx = self.script.context(self.script.start, f"{name}.{entry}")
                made = (Data.of(()).new_id(kind, ctx) for kind in self.script.phone.kinds.values())
                yield from filter(self.script.data.with_id, made)


def _rings_for(event, ids):
    data = event.data
    return (
        event.kind == "notification"
        and data.app != "messaging"
        and ids & {*strings_in(data.details)}
    )


def _said(event):
    match event.data:
        case ev.Notification(app=app, sender=sender, subject=subject, body=body):
            return f"{app}, from {sender}: {compact(': '.join(filter(None, (subject, body))))}"
        case ev.Action(tool) if tool != "phone__open_app":
            return f"the user does {in_words(event)}"
        case ev.Proposal():
            return f"the assistant proposes: {' '.join(in_words(event).split())}"
        case ev.Question(text):
            return f"the assistant asks: {compact(text)}"
        case ev.Response():
            return f"the user answers {in_words(event)}"
    return ""


def _records(data, ids, mentioned):
    """Return the messages from before the life, in time order, and the other records.

    With these come the products that they speak of, and the cards of those who take part.
    """
    found = [msgspec.to_builtins(each) for id in ids if id and (each := data.with_id(id))]
    texts = mentioned | {*strings_in(found)}
    texts |= {*data.names_in([*texts]).values()}
    prose, earlier, lines = " ".join(texts), [], []
    for record in data.records():
        kind, fields = type(record).__name__, msgspec.to_builtins(record)
        name = data.name_of(record.id)
        is_card = kind == "Contact" and not record.owner and {name, record.email} & texts - {""}
        is_ware = kind == "Variant" and data.name_of(record.product_id) in prose
        if (record.id in ids and kind != "Chat") or is_card or is_ware:
            named = substitute(fields | {"id": None}, data.names_in(fields))
            if kind.lower() in NOTIFIED:
                told = compact(named | {"time": None})
                earlier.append(
                    (record.time, f"- {clock.spoken(record.time)}: {kind.lower()} {told}")
                )
            else:
                lines.append(f"- {kind}: {compact(named)}")
    return [line for _, line in sorted(earlier)], lines


def _words(events):
    return {word for event in events for word in re.findall(r"\w+", in_words(event).lower())}
