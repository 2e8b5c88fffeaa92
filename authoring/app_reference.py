"""What apps declare, as JSON, plain text, diagrams and the manual's reference page."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import fields

from forecue.kernel.app import App, Effect
from forecue.kernel.data import kind_name
from forecue.kernel.operation import Operation, short_name
from forecue.kernel.screens import BACK, Control

_EFFECTS: dict[Effect, str] = {
    "read": "reads", "write": "writes", "world": "world events", "setup": "set-up"
}  # fmt: skip


COUNTED = ("screens", "user_actions", "reads", "writes", "world_events")


def app_json(app: App) -> dict[str, Any]:
    actions = [
        f"{kind_name(s)}.{c.action}" for s, controls in app.screens.items() for c in controls
    ]
    tables = (app.operations["read"], app.operations["write"], app.operations["world"])
    lists = ([*map(kind_name, app.screens)], actions, *([*map(short_name, t)] for t in tables))
    return {"name": app.name} | dict(zip(COUNTED, lists, strict=True))


def _signature(operation: Operation) -> str:
    schema = operation.tool.parameters

    def argument(name: str, declared: dict[str, Any]) -> str:
        optional = "" if name in schema.get("required", ()) else "?"
        choices = f": {'/'.join(declared['enum'])}" if "enum" in declared else ""
        return f"{name}{'[]' * (declared['type'] == 'array')}{optional}{choices}"

    arguments = ", ".join(argument(*each) for each in schema["properties"].items())
    return f"{short_name(operation.name)}({arguments})"


def _leads_to(control: Control) -> str:
    return kind_name(control.to) if isinstance(control.to, type) else control.to or ""


def sections(app: App) -> Iterator[tuple[str, list[tuple[str, str]]]]:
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


def flat_api(app: App) -> str:
    """What a scenario's author needs of an app, as plain text."""
    parts = (part for part in sections(app) if not part[0].startswith(("screen", "reads")))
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
        for title, rows in sections(app):
            lines = (f"| `{name}` | {what} |" for name, what in rows)
            parts.append("\n".join((f"| {title} | |", "|---|---|", *lines)))
    return "\n\n".join(parts)
