"""What apps declare, as lists, tables, diagrams and the manual's reference page."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec.structs import fields
from rich.console import RenderableType

from forecue.kernel.app import App, Effect
from forecue.kernel.data import kind_name
from forecue.kernel.operation import Operation, short_name
from forecue.kernel.screens import BACK, Control
from forecue.lab.reports.terminal import Table, plain

_EFFECTS: dict[Effect, str] = {
    "read": "reads", "write": "writes", "world": "world events", "setup": "set-up"
}  # fmt: skip
_COUNTED = ("screens", "user_actions", "reads", "writes", "world_events")


def _short(operation: Operation) -> str:
    return short_name(operation.name)


def app_json(app: App) -> dict[str, Any]:
    actions = [
        f"{kind_name(s)}.{c.action}" for s, controls in app.screens.items() for c in controls
    ]
    flat = ([*map(_short, app.operations[effect].values())] for effect in list(_EFFECTS)[:3])
    lists = ([*map(kind_name, app.screens)], actions, *flat)
    return {"name": app.name} | dict(zip(_COUNTED, lists, strict=True))


def app_list(apps: Sequence[App]) -> RenderableType:
    counts = [[len(app_json(app)[key]) for key in _COUNTED] for app in apps]
    rows = [(app.name, *row, app.about) for app, row in zip(apps, counts, strict=True)]
    headers = ("app", *(f">{key.replace('_', ' ')}" for key in _COUNTED), "about")
    return Table(headers, [*rows, ("total", *map(sum, zip(*counts, strict=True)), "")])


def _signature(operation: Operation) -> str:
    schema = operation.tool.parameters

    def argument(name: str, declared: dict[str, Any]) -> str:
        optional = "" if name in schema.get("required", ()) else "?"
        choices = f": {'/'.join(declared['enum'])}" if "enum" in declared else ""
        return f"{name}{'[]' * (declared['type'] == 'array')}{optional}{choices}"

    return f"{_short(operation)}({', '.join(argument(*p) for p in schema['properties'].items())})"


def _leads_to(control: Control) -> str:
    return kind_name(control.to) if isinstance(control.to, type) else control.to or ""


def _sections(app: App) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    records = ((kind, [field.name for field in fields(kind)][1:]) for kind in app.records)
    yield "records", [(kind_name(kind), ", ".join(names)) for kind, names in records]
    for effect, title in _EFFECTS.items():
        if operations := app.operations[effect].values():
            yield title, [(_signature(each), each.description) for each in operations]
    for screen, controls in app.screens.items():
        yield (
            f"screen {kind_name(screen)}",
            [(_signature(c.operation), _doing(c)) for c in controls],
        )


def _doing(control: Control) -> str:
    guard = f" When: {control.when.__name__.replace('_', ' ')}." if control.when else ""
    return control.operation.description + guard + f" → {_leads_to(control)}" * bool(control.to)


def app_in_full(app: App) -> Iterator[RenderableType]:
    yield plain(app.name, "bold") + plain(f"  {app.about}")
    for title, rows in _sections(app):
        yield plain(f"\n{title}", "bold")
        for name, what in rows:
            yield plain(f"  {name}", "cyan") + plain(f"  {what}")


def flat_api(app: App) -> str:
    """What a scenario's author needs of an app, as plain text."""
    parts = (part for part in _sections(app) if not part[0].startswith(("screen", "reads")))
    return "\n".join(
        f"{app.name} {title}:" + "".join(f"\n  {name} {what}" for name, what in rows)
        for title, rows in parts
    )


def diagram(app: App) -> str:
    """Draw the screens in Mermaid. Going back can lead to any screen that opens this one."""
    edges: dict[tuple[type, type], list[str]] = {}
    for screen, controls in app.screens.items():
        openers = [
            s for s, cs in app.screens.items() if any(c.to is screen and not c.closes for c in cs)
        ]
        for control in controls:
            ahead = [control.to] if isinstance(control.to, type) else []
            for target in openers if control.to == BACK else ahead:
                edges.setdefault((screen, target), []).append(control.action)
    lines = [
        f"{a.__name__} --> {b.__name__}: {', '.join(names)}" for (a, b), names in edges.items()
    ]
    return "\n    ".join(("stateDiagram-v2", f"[*] --> {next(iter(app.screens)).__name__}", *lines))


def reference_page(apps: Iterable[App]) -> str:
    parts = [
        "# App reference",
        "`forecue apps --markdown` writes this page from the apps' declarations. `?` marks an\n"
        "optional argument, `[]` a list, and `→` the next screen. [Apps](apps.md) has the rules.",
    ]
    for app in apps:
        parts += [f"## {app.name}", app.about, f"```mermaid\n{diagram(app)}\n```"]
        for title, rows in _sections(app):
            lines = (f"| `{name}` | {what} |" for name, what in rows)
            parts.append("\n".join((f"| {title} | |", "|---|---|", *lines)))
    return "\n\n".join(parts)


def conformance(faults: dict[str, list[str]]) -> Iterator[RenderableType]:
    for name, found in faults.items():
        yield plain(f"✗ {name}", "red") if found else plain(f"✓ {name} conforms", "green")
        yield from (plain(f"  {fault}") for fault in found)
