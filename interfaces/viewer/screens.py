"""Fill an app's layout with what one of its screens shows."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import cache
from typing import Any, assert_never

from msgspec import Struct, to_builtins

from forecue.apps import registry
from forecue.apps.toolkit.listing import PAGE_SIZE, TURN_PAGE
from forecue.interfaces.viewer import parts
from forecue.interfaces.viewer.forms import Forms, label_of
from forecue.interfaces.viewer.outline import outline
from forecue.interfaces.viewer.parts import Form, Part
from forecue.interfaces.viewer.values import (
    BLANK,
    Fields,
    as_amount,
    as_time,
    field_at,
    is_page,
    joined,
    range_of,
)
from forecue.kernel import ui
from forecue.kernel.app import App
from forecue.kernel.data import kind_name
from forecue.kernel.episode import Episode
from forecue.kernel.errors import BadInput
from forecue.kernel.events import Display
from forecue.kernel.json_values import frozen
from forecue.kernel.operation import app_name

_FIELD = re.compile(r"\{([\w.]+)\}")


class Drawn(Struct, frozen=True):
    app: str
    name: str
    parts: Sequence[Part] = ()
    menu: Sequence[Form] = ()
    """The actions that its layout leaves out."""
    apps: Sequence[str] = ()
    """On the home screen."""


def drawn(display: Display, today: date | None = None) -> Drawn:
    """Draw a logged screen as a picture. Dates in the year of `today` go without it."""
    if (app := _installed(display.app)) is None:
        return _plain(display, None)
    screens = (c for s, c in app.screens.items() if kind_name(s) == display.screen)
    return _drawn(display, app, Forms(app, next(screens, ()), None), today, {})


def forms_in(episode: Episode) -> Forms | None:
    """Return what the app in front offers, if any is."""
    if (name := episode.shell.front) is None:
        return None
    own = (control for tool, control in episode.controls.items() if app_name(tool) == name)
    return Forms(episode.script.phone.apps[name], own, episode.data)


def in_use(episode: Episode) -> Drawn:
    """Draw the screen that the user holds, with all that it offers."""
    display = episode.display
    assert display
    if (forms := forms_in(episode)) is None:
        return _plain(display, None)
    app, own = episode.script.phone.apps[display.app], to_builtins(episode.shell.stack[-1])
    return _drawn(display, app, forms, episode.time.date(), own)


@cache
def _installed(name: str) -> App | None:
    """The name comes from a log, so it must never be taken for code."""
    with suppress(BadInput):
        return registry.load_app(name) if name in registry.installed() else None
    return None


def _plain(display: Display, forms: Forms | None) -> Drawn:
    if display.app == "phone":
        return Drawn(display.app, "Home", apps=display.content["apps"])
    if forms and forms.is_live:
        shown = [*outline(display.content, actions=forms.about), *_others(forms, ())]
    else:
        shown = outline(display.content)
    return Drawn(display.app, label_of(display.screen), shown)


def _drawn(display: Display, app: App, forms: Forms, today: date | None, own: Fields) -> Drawn:
    """`own` is the screen's state, which no event holds."""
    layouts = (each for screen, each in app.layouts.items() if kind_name(screen) == display.screen)
    if (layout := next(layouts, None)) is None:
        return _plain(display, forms)
    content = display.content if isinstance(display.content, dict) else {"item": display.content}
    placed = {TURN_PAGE.name, *(button.action for button in ui.buttons_in(layout))}
    filled = [*_Filler(forms, today).parts(layout, frozen({**own, **content}))]
    menu = _others(forms, placed) if forms.is_live else []
    return Drawn(display.app, label_of(display.screen), filled, menu)


def _others(forms: Forms, placed: Container[str]) -> list[Form]:
    return [forms.of(ui.Button(each), {}, {}) for each in forms.controls if each not in placed]


class _Filler:
    def __init__(self, forms: Forms, today: date | None) -> None:
        self._forms, self._today = forms, today

    def parts(self, layout: Iterable[ui.Element], fields: Fields) -> Iterator[Part]:
        def text(value: ui.Value) -> str:
            return self._text(value, fields)

        for element in layout:
            match element:
                case ui.Title(value):
                    yield from [parts.Title(text(value))] * bool(text(value))
                case ui.Paragraph(value):
                    yield from [parts.Paragraph(text(value))] * bool(text(value))
                case ui.Fact(label, value):
                    yield from [parts.Fact(label, text(value))] * bool(text(value))
                case ui.Button():
                    yield from filter(None, [self._form(element, fields)])
                case ui.Toggle(label, field, on, off):
                    is_on = bool(field_at(fields, field))
                    yield parts.Toggle(label, is_on, self._form(off if is_on else on, fields))
                case ui.Tabs(field, tabs):
                    here = field_at(fields, field)
                    yield parts.Tabs([
                        parts.Tab(tab.label or label_of(key), key == here, self._form(tab, fields))
                        for key, tab in tabs.items()
                    ])  # fmt: skip
                case ui.Row(title, detail, aside, badge, tap, buttons):
                    texts = text(title), text(detail), text(aside), text(badge)
                    yield parts.Row(*texts, self._form(tap, fields), [*self.parts(buttons, fields)])
                case ui.Bubble(body, sender, time, me, attachment, buttons):
                    more: ui.Layout = (
                        (ui.Fact("File", attachment), *buttons) if text(attachment) else ()
                    )
                    byline, mine = text((sender, time)), text(sender) == me
                    yield parts.Bubble(text(body), byline, mine, [*self.parts(more, fields)])
                case ui.List():
                    yield from self._list(element, fields)
                case ui.Within(field, elements):
                    if isinstance(inner := field_at(fields, field), dict):
                        yield from self.parts(elements, inner)
                case _:
                    assert_never(element)

    def _list(self, declared: ui.List, fields: Fields) -> Iterator[Part]:
        value: Any = field_at(fields, declared.field) or []
        span, turns = "", []
        if is_page(value):
            span, turns = range_of(value), self._turns(declared, value, fields)
            value = value["items"]
        pairs = value.items() if isinstance(value, dict) else enumerate(value)
        each = (item if isinstance(item, dict) else {"key": k, "item": item} for k, item in pairs)
        items = [part for item in each for part in self.parts([declared.item], item)]
        if isinstance(declared.item, ui.Bubble):
            items.reverse()
        if items or declared.empty or turns:
            empty = "Nothing on this page" if span else declared.empty
            yield parts.List(declared.heading, items, empty, span, turns)

    def _turns(self, declared: ui.List, page: Fields, fields: Fields) -> list[Form]:
        last = max(1, -(-page["total"] // PAGE_SIZE))
        first_shown = page["range"].partition("-")[0]
        here = int(first_shown) // PAGE_SIZE + 1 if first_shown.isdigit() else last + 1
        wanted = {"Previous": here - 1, "Next": here + 1} if page["total"] else {}
        button = declared.pages or ui.Button(TURN_PAGE.name)
        turns = (
            self._form(ui.Button(button.action, label, {**button.given, "page": number}), fields)
            for label, number in wanted.items()
            if 1 <= number <= last
        )
        return [*filter(None, turns)]

    def _form(self, button: ui.Button | None, fields: Fields) -> Form | None:
        if button is None or button.action not in self._forms.controls:
            return None
        if not (self._forms.is_live or isinstance(button, ui.Field)):
            return None
        given = {
            name: self._text(value, fields) if isinstance(value, str) else value
            for name, value in button.given.items()
        }
        return self._forms.of(button, given, fields if button.holds else {})

    def _text(self, value: ui.Value, fields: Fields) -> str:
        match value:
            case str():
                found = {name: field_at(fields, name) for name in _FIELD.findall(value)}
                if found and all(each in BLANK for each in found.values()):
                    return ""
                return _FIELD.sub(lambda name: joined(found[name[1]], str), value)
            case ui.Amount(field, prefix):
                return (amount := joined(field_at(fields, field), as_amount)) and prefix + amount
            case ui.Time(field, prefix):
                time = joined(
                    field_at(fields, field), lambda each: as_time(each, self._today), "; "
                )
                return time and prefix + time
            case ui.When(field, then, otherwise, equals):
                shown = field_at(fields, field)
                holds = shown if equals is None else shown == equals
                return self._text(then if holds else otherwise, fields)
            case tuple():
                texts = dict.fromkeys(self._text(each, fields) for each in value)
                return " · ".join(filter(None, texts))
            case _:
                assert_never(value)
