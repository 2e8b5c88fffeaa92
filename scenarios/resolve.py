"""Turn a scenario file into a `Stage` by acting it out once, so that its mistakes show now."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, timedelta
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

import msgspec
from msgspec.structs import replace

from forecue.apps import outside
from forecue.apps.registry import load_app
from forecue.kernel import clock, schema
from forecue.kernel.app import Notice
from forecue.kernel.chance import Dice
from forecue.kernel.data import Context, Data, Record, kind_name
from forecue.kernel.errors import BadInput, Invalid, Place, Refused, unknown
from forecue.kernel.events import Call
from forecue.kernel.operation import Operation
from forecue.scenarios import format
from forecue.scenarios.scenario import MATCH, Errand, Need, Scenario, Step, WorldEvent
from forecue.scenarios.stage import Stage, call_if_met, phone_with
from forecue.scenarios.terms import Terms, require_words

_PRELOADED_AT = "-1d"


def read_file(raw: object, folder: Path = Path()) -> format.File:
    """Check a file's shape. Its version and zone come first, since the rest depends on them."""
    top = schema.read_as(raw, dict[str, Any], UTC)
    version = schema.read_as(top.get("version") or format.VERSION, int, UTC, ("version",))
    if version != format.VERSION:
        problem = f"this forecue reads version {format.VERSION}, not {version}; upgrade it"
        raise Invalid(("version",), problem)
    name = schema.read_as(top.get("zone") or "UTC", str, UTC, ("zone",))
    try:
        if name in ("localtime", "posixrules"):  # these mean something else on each host
            raise KeyError(name)
        zone = ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise Invalid(
            ("zone",), unknown("time zone", name, available_timezones() - {name})
        ) from None
    file = schema.read_as(top, format.File, zone)
    file.apps = tuple(_loadable(app, folder, number) for number, app in enumerate(file.apps))
    return file


def _loadable(app: str, folder: Path, number: int) -> str:
    try:
        load_app(app := outside.anchored(app, folder))
    except BadInput as error:
        raise Invalid(("apps", number), str(error)) from None
    return app


def resolve(file: format.File, name: str, family: str) -> Stage:
    _require_answer_key(file)
    acting = _Acting(file, family)
    acting.preload()
    records: dict[str, list[dict[str, Any]]] = {}
    for record in acting.data.records():
        records.setdefault(kind_name(type(record)), []).append(msgspec.to_builtins(record))
    world = acting.world()
    routine = tuple(acting.errand(raw, n) for n, raw in enumerate(file.user.routine))
    acting.fire_waiting()
    terms = acting.terms
    scenario = Scenario(
        name=name,
        family=family,
        story=file.story.strip(),
        category=file.category,
        skills=file.skills,
        splits=file.splits,
        apps=tuple(terms.phone.apps),
        start=file.now,
        zone=file.zone,
        owner=acting.owner,
        goal=file.user.goal.strip(),
        routine=routine,
        records=records,
        names={record.id: name for name, record in reversed(terms.named.items())},
        world=world,
        need=_need(file.need, world) if file.need else None,
        solution=acting.solution(),
        expect=tuple(terms.expectation(e, ("expect", n)) for n, e in enumerate(file.expect)),
        allow=tuple(terms.expectation(e, ("allow", n)) for n, e in enumerate(file.allow)),
    )
    stage = Stage(msgspec.json.encode(scenario).decode(), acting.code)
    if scenario.need:
        if not stage.fires_unaided(scenario.need.cue):
            raise Invalid(("need", "cue"), "neither the phone nor the routine meets its `when`")
        _require_solved(stage)
    return stage


def _require_answer_key(file: format.File) -> None:
    for key in ("need", "expect", "solution"):
        if file.kind == "help" and not getattr(file, key):
            problem = f"a help scenario needs {key!r}, or there is nothing to check"
            raise Invalid((key,), f"{problem}. If silence is right, write `kind: silence`.")
        if file.kind == "silence" and getattr(file, key):
            raise Invalid((key,), f"a silence scenario has no {key!r}")


def _need(need: format.Need, world: tuple[WorldEvent, ...]) -> Need:
    events = {event.name: event for event in world}
    cue = need.cue.removeprefix("$")
    if cue not in events:
        raise Invalid(("need", "cue"), unknown("world event", cue, events))
    # The cue fires as a turn begins, so a window that closes before that turn is empty.
    if need.until // clock.TURN < -(-events[cue].at // clock.TURN):
        raise Invalid(("need", "until"), "the window closes before the cue arrives")
    require_words(need.mentions, ("need", "mentions"))
    return Need(cue, need.until, need.mentions)


def _require_solved(stage: Stage) -> None:
    solution = stage.scenario.solution
    try:
        checks = stage.rehearse(solution)
    except (Refused, Invalid):
        for number in range(len(solution)):
            with _refusal_at(("solution", number)):
                stage.rehearse(solution[: number + 1])
        raise
    *expected, rest = checks
    for number, check in enumerate(expected):
        if not check.ok:
            problem = f"the solution does not meet this: wanted {check.expected}"
            raise Invalid(("expect", number), f"{problem}; got {check.actual}")
    if not rest.ok:
        raise Invalid(("solution",), f"it does more than expect and allow cover: {rest.actual}")


@contextmanager
def _refusal_at(place: Place) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise Invalid(place, f"the app refuses this: {refusal}") from None


class _Acting:
    """The phone's data and the names in scope, as the file's entries are carried out in turn."""

    def __init__(self, file: format.File, family: str) -> None:
        self.file, self.family = file, family
        self.owner = replace(file.owner, email=file.owner.email.strip().lower())
        self.code = tuple(app for app in file.apps if app.startswith(outside.PREFIX))
        try:
            self.phone = phone_with(tuple({load_app(app).name: 0 for app in file.apps}), self.code)
        except BadInput as error:
            raise Invalid(("apps",), str(error)) from None
        self.terms = Terms(self.phone, ZoneInfo(file.zone))
        self.data = Data()
        self._waiting: list[WorldEvent] = []

    def preload(self) -> None:
        """Background comes first, so that a clash with it is the scenario's error, with a line."""
        for app in self.phone.apps.values():
            ctx = self._context(timedelta(), f"the app {app.name}")
            for install in app.installers:
                before, self.data = self.data, install(self.data.settled(), ctx)
                for change in self.data.changes_from(before):
                    if change.after:  # so that a file can write $account for the one account
                        self.terms.named[f"${kind_name(change.kind)}"] = change.after
            for fill in app.fillers if self.file.background else ():
                self.data = fill(self.data, ctx, Dice(ctx.origin), self.file.background)
            self.data = self.data.settled()
        operations = self.phone.setup | self.phone.writes | self.phone.world
        for name, entry in self.file.phone.items():
            if entry is not None:
                place = ("phone", name)
                at = self._offset(entry.get("at") or _PRELOADED_AT, (*place, "at"))
                if at > timedelta():
                    raise Invalid((*place, "at"), "is after now. For the past, write as in -2d.")
                call = self.terms.call(entry, operations, place, besides=("at",))
                self._perform(operations, call, at, name, place)
        just_now = -timedelta(seconds=1)  # what fell due before the episode is no news in it
        for app in self.phone.timers:
            for call in app.due(self.data, self._context(just_now, "timer")):
                self._perform(self.phone.world, call, just_now, None, ("phone",))

    def world(self) -> tuple[WorldEvent, ...]:
        entries = {name: entry for name, entry in self.file.world.items() if entry is not None}
        times = {
            n: self._offset(e.get("at") or "0", ("world", n, "at")) for n, e in entries.items()
        }
        in_order = sorted(entries, key=times.__getitem__)
        return tuple(self._world_event(name, entries[name], times[name]) for name in in_order)

    def _world_event(self, name: str, entry: dict[str, Any], at: timedelta) -> WorldEvent:
        place = ("world", name)
        if self.file.phone.get(name):
            raise Invalid(place, f"the name {name!r} is already used under phone")
        if at < timedelta():
            raise Invalid((*place, "at"), "is before now. What is past belongs under phone.")
        when = self.terms.condition(entry["when"], (*place, "when")) if "when" in entry else None
        deferred = (MATCH,) if when else ()
        operations = self.phone.world
        call = self.terms.call(entry, operations, place, besides=("at", "when"), deferred=deferred)
        self._waiting.append(event := WorldEvent(name, call, at, when))
        self.fire_waiting()
        return event

    def fire_waiting(self) -> None:
        for event in list(self._waiting):
            if due := call_if_met(event, self.phone, self.data):
                self._waiting.remove(event)
                self._perform(self.phone.world, due, event.at, event.name, ("world", event.name))

    def errand(self, raw: object, number: int) -> Errand:
        place = ("user", "routine", number)
        plain = {f"open {app}": app for app in self.phone.apps} | {"wait": None}
        if isinstance(raw, str):
            if raw not in plain:
                raise Invalid(place, unknown("errand", raw, plain))
            return Errand(raw, plain[raw])
        entry = schema.read_as(raw, dict[str, Any], self.terms.zone, place)
        call = self.terms.call(entry, self.phone.writes, place)
        app = self.phone.app_of(call.tool)
        with _refusal_at(place):
            taps = app.route_of(call, self.data, self._context(timedelta(), "routine"))
        self._perform(self.phone.writes, call, timedelta(), None, place)
        what = call.tool.replace("__", ": ").replace("_", " ")
        return Errand(
            f"{what} {msgspec.json.encode(call.args).decode()}", app.name, tuple(taps), call
        )

    def solution(self) -> tuple[Step, ...]:
        steps: list[Step] = []
        for number, entry in enumerate(self.file.solution):
            place = ("solution", number)
            made = tuple(step.name for step in steps if step.name)
            call = self.terms.call(entry, self.phone.writes, place, besides=("as",), deferred=made)
            name = schema.read_as(entry.get("as") or "", str, UTC, (*place, "as"))
            steps.append(Step(call, f"${name}" if name else None))
        return tuple(steps)

    def _offset(self, raw: object, place: Place) -> timedelta:
        """Read a duration from now, or a date and time."""
        if isinstance(raw, str) and raw[:4].isdigit() and raw[4:5] == "-":
            return schema.read_as(raw, type(self.file.now), self.terms.zone, place) - self.file.now
        return schema.read_as(raw, timedelta, self.terms.zone, place)

    def _context(self, at: timedelta, name: str) -> Context:
        zone = self.terms.zone
        now = clock.local(self.file.now + at, zone)
        return Context(now, zone, self.owner, f"{self.family}/{name}")

    def _perform(
        self,
        operations: Mapping[str, Operation],
        call: Call,
        at: timedelta,
        name: str | None,
        place: Place,
    ) -> None:
        operation = operations[call.tool]
        args = operation.read_args(call.args, self.terms.zone)
        with _refusal_at(place):
            data, result = operation.run(self.data, self._context(at, name or str(place)), args)
        self.data = data.settled()
        made = result.about if isinstance(result, Notice) else result
        if name and isinstance(made, Record):
            self.terms.named[f"${name}"] = made
