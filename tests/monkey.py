"""Seeded random moves: mostly plausible, sometimes forbidden, sometimes nonsense."""

from forecue.kernel.events import Call, Move
from forecue.kernel.operation import Tool
from forecue.kernel.views import assistant_operations, view_of

JUNK = [None, "", -1, 2**70, 1.5, True, [], [[]], {"a": 1}, "x" * 30_000, "9999-12-31", "(a+)+$"]
WORDS = ["tea", "a@b.example", "Pat Doe", "e", "\x00\x1b[2J", "plan.pdf"]
DIALOG = ["accept", "reject", "reply", "stop", "propose", "ask", "finish", "wait"]


def random_move(rng, episode):
    view = view_of(episode)
    everything = [
        each.tool for each in assistant_operations(episode.script.phone, "executor").values()
    ]
    everything += [Tool(name, "", {"properties": {}}) for name in (*DIALOG, "", "no__such")]
    dialog = [tool for tool in view.tools if tool.name in DIALOG]
    count = 1 if view.role == "user" and rng.random() < 0.9 else rng.choice([0, 1, 1, 2, 4])
    tools = (
        rng.choice(rng.choices([view.tools, dialog, everything], [7, 2, 1])[0])
        for _ in range(count)
    )
    calls = tuple(Call(tool.name, _arguments(rng, tool.parameters, episode)) for tool in tools)
    reply = {"content": f"thoughts of the {view.role}"}
    return Move(calls, reply, gave_up="tired" if rng.random() < 0.003 else None)


def _arguments(rng, schema, episode):
    return {
        name: rng.choice(JUNK) if rng.random() < 0.05 else _value(rng, name, each, episode)
        for name, each in schema["properties"].items()
        if name in schema.get("required", ()) or rng.random() < 0.2
    }


def _value(rng, name, schema, episode):
    if "enum" in schema:
        return rng.choice(schema["enum"])
    if schema["type"] == "array":
        return [_value(rng, name, schema["items"], episode) for _ in range(rng.randrange(3))]
    if schema["type"] != "string":
        return rng.randrange(3)
    if schema.get("description", "").startswith("YYYY"):
        return f"{episode.time:%Y-%m}-{rng.randint(1, 28):02} {rng.randrange(24):02}:30"
    if name == "app":
        return rng.choice(list(episode.script.phone.apps))
    if name == "id":
        return rng.choice([*episode.shell.notifications, "none"])
    if name.endswith(("_id", "_ids")):
        kind = name.split("_")[0]
        ids = [r.id for r in episode.data.records() if kind in type(r).__name__.lower()]
        return rng.choice(ids or ["none"])
    return "a@b.example" if name in ("to", "cc") else rng.choice(WORDS)
