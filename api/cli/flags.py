"""Groups of flags that several commands share. Each gives the Python API's keyword arguments."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from forecue.cli.common import Split, option_in


def agent(help: str, metavar: str | None = "AGENT", **options: Any) -> Any:
    return option_in("Agents", help, metavar, **options)


def rule(help: str, metavar: str | None = "N") -> Any:
    return option_in("Protocol", help, metavar)


def _life(help: str, metavar: str = "N") -> Any:
    return option_in("Lives", help, metavar)


_pace = partial(option_in, "Pace")

GATE = "py:FILE:NAME|none"

Concurrency = Annotated[int | None, _pace("Episodes in flight; 32 at first.", "N", min=1)]
MaxCost = Annotated[float | None, _pace("Stop once all has cost this; inf lifts it.", "USD")]
Config = Annotated[Path | None, agent("Models' endpoints and options; grids of runs.", "FILE")]
Name = Annotated[
    str | None, typer.Option(metavar="LABEL", help="Name the run. It then serves as RUN.")
]
ApiBase = Annotated[str | None, agent("Where the models are served.", "URL")]
ToolMode = Annotated[
    Literal["native", "json"] | None, agent("json suits models that call tools badly.", None)
]
MaxTokens = Annotated[
    int | None, agent("The longest reply; by default, as suits the model.", "N", min=1)
]
AgentTimeout = Annotated[
    float | None, agent("How long a py: agent or a service may think.", "SECONDS")
]
Allow = Annotated[
    list[str] | None, agent("Trust this code or server, which someone else's log names.", "NAME")
]


def _one_or_more(given: list[str] | None) -> str | list[str] | None:
    return given[0] if given and len(given) == 1 else given or None


def _assistants(
    assistant: Annotated[
        list[str] | None,
        agent(
            "Observer and executor: heuristic, silent, eager, oracle, sloppy, a litellm model, "
            "direct/NAME, py:MODULE_OR_FILE:NAME or a service's URL. In a run, repeating an "
            "agent's flag sweeps."
        ),
    ] = None,
    observer: Annotated[list[str] | None, agent("Who watches and proposes.")] = None,
    executor: Annotated[list[str] | None, agent("Who acts on an accepted proposal.")] = None,
) -> dict[str, Any]:
    return {name: _one_or_more(given) for name, given in locals().items()}


def _users(
    user: Annotated[
        list[str] | None, agent("Who holds the phone: scripted, a model or py:....")
    ] = None,
    persona: Annotated[str | None, agent("How the user behaves: a name or a file.", "NAME")] = None,
) -> dict[str, Any]:
    return {"user": _one_or_more(user), "persona": persona}


def _models(
    config: Config = None,
    api_base: ApiBase = None,
    tool_mode: ToolMode = None,
    max_tokens: MaxTokens = None,
    prompt: Annotated[
        list[str] | None, agent("Replace a model's instructions.", "ROLE=FILE")
    ] = None,
    agent_timeout: AgentTimeout = None,
) -> dict[str, Any]:
    flags = {name: value for name, value in locals().items() if name != "prompt"}
    return flags | {"prompts": dict(each.partition("=")[::2] for each in prompt or ())}


def _protocol(
    split: Split = None,
    turns: Annotated[int | None, rule("Simulated minutes in an episode; 10 by default.")] = None,
    schedule: Annotated[
        Literal["turns", "concurrent"] | None, rule("Who moves when; turns by default.", None)
    ] = None,
    observer_steps: Annotated[int | None, rule("Its steps in a turn; 5 by default.")] = None,
    executor_steps: Annotated[int | None, rule("Its steps for a task; 10 by default.")] = None,
    tool_failure: Annotated[
        str | None, rule("The chance that an assistant's app call fails. A list sweeps.", "P,...")
    ] = None,
    noise: Annotated[
        str | None, rule("Irrelevant notifications a minute. A list sweeps.", "N,...")
    ] = None,
    consent: Annotated[
        Literal["words", "draft"] | None, rule("What the user accepts; draft in lives.", None)
    ] = None,
    suite: Annotated[str | None, _life("A named set of lives, such as smoke.", "NAME")] = None,
    lives: Annotated[int | None, _life("Play so many lives, from --seed up.")] = None,
    days: Annotated[int | None, _life("Days in a life; 7 by default.")] = None,
    level: Annotated[
        str | None, _life("easy, normal (the default) or hard. A list sweeps.", "LEVEL")
    ] = None,
    wake: Annotated[
        str | None, _life("On news (the default), or on a heartbeat such as 30m.", "event|DURATION")
    ] = None,
    context: Annotated[
        int | None, _life("The most that a request takes; 16000 by default.", "TOKENS")
    ] = None,
    gate: Annotated[
        list[str] | None,
        _life("A function that says which news wakes the observer. Repeat it to sweep.", GATE),
    ] = None,
) -> dict[str, Any]:
    return locals() | {
        "tool_failure": listed(tool_failure),
        "noise": listed(noise),
        "level": listed(level),
        "gate": _one_or_more(gate),
    }


def _paces(
    concurrency: Concurrency = None,
    workers: Annotated[int | None, _pace("Processes that share them.", "N", min=1, max=512)] = None,
    scheduler: Annotated[str | None, _pace("Play on this Dask cluster.", "ADDRESS")] = None,
    max_cost: MaxCost = None,
    cache: Annotated[
        Path | None, _pace("Keep replies here, and pay for each once.", "FILE")
    ] = None,
) -> dict[str, Any]:
    return locals()


def listed(text: str | None) -> list[str] | None:
    return None if text is None else [each.strip() for each in text.split(",")]


Assistants = Annotated[dict[str, Any], _assistants]
Users = Annotated[dict[str, Any], _users]
Models = Annotated[dict[str, Any], _models]
Protocol = Annotated[dict[str, Any], _protocol]
Pace = Annotated[dict[str, Any], _paces]
