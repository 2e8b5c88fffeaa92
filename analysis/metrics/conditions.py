"""What a run was played under, in the words of a table's columns."""

from collections.abc import Iterator, Sequence

from msgspec import json

from forecue.analysis.metrics.scores import Cell
from forecue.kernel.digest import fingerprint
from forecue.runner.setup import Setup

NONE = "-"


def conditions_of(setup: Setup, cells: Sequence[Cell], seed: int | None) -> dict[str, str]:
    """The more telling come first."""
    rules, life = setup.rules, setup.rules.life
    episodes = sum(cell.statuses.total() for cell in cells)
    found: dict[str, object] = {
        "name": setup.name,
        "user": setup.players["user"].agent,
        "persona": setup.persona.name,
        "suite": setup.suite,
        "scenarios": _scenarios(cells),
        "level": life and life.level,
        "days": life and life.days,
        "wake": life and (f"{life.wake}m" if life.wake else "event"),
        "gate": setup.gate,
        "context": life and life.context,
        "schedule": rules.schedule,
        "turns": rules.turns,
        "consent": rules.consent,
        "tool failure": f"{rules.tool_failure:g}",
        "noise": f"{rules.noise:g}",
        "observer steps": rules.observer_steps,
        "executor steps": rules.executor_steps,
        **dict(_of_models(setup)),
        "runs": episodes if life else episodes // max(1, len(cells)),
        "seed": seed,
        "benchmark": setup.benchmark,
        "content": fingerprint(" ".join(sorted({cell.script for cell in cells})))[:6],
    }
    return {name: NONE if value is None else str(value) for name, value in found.items()}


def _scenarios(cells: Sequence[Cell]) -> str | None:
    """Their number, and the splits that they are all in."""
    if not cells:
        return None
    if cells[0].labels.recipe:
        return "/".join(cells[0].labels.splits) or None
    shared = set.intersection(*({*cell.labels.splits} for cell in cells))
    return f"{'/'.join(sorted(shared))} ({len(cells)})" if shared else f"mixed ({len(cells)})"


def _of_models(setup: Setup) -> Iterator[tuple[str, object]]:
    for role in ("observer", "executor", "user"):
        player = setup.players[role]
        if model := player.model:
            yield f"{role} model", model.model
            yield f"{role} tool mode", model.tool_mode
            for name, value in model.options.items():
                text = value if isinstance(value, str) else json.encode(value).decode()
                yield f"{role} {name}", text
            yield f"{role} max tokens", model.max_tokens
            yield f"{role} address", model.api_base
        yield f"{role} prompt", fingerprint(player.prompt)[:6] if player.prompt else "default"
