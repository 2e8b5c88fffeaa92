"""What all commands share: options, diagnostics, and the meaning of exit statuses."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal, NoReturn

import typer

BROKE, BAD_INPUT, INTERRUPTED = 1, 2, 130

DEFAULT_DB = Path("forecue.db")

Db = Annotated[Path, typer.Option("--db", metavar="FILE", help="The log.", readable=False)]
Json = Annotated[bool, typer.Option("--json", help="Print JSON Lines.")]
RunId = Annotated[str | None, typer.Argument(metavar="[RUN]", help="By default, the latest.")]
EpisodeId = Annotated[str, typer.Argument(metavar="EPISODE", help="An id, or its start.")]
Scenarios = Annotated[
    list[str] | None,
    typer.Argument(metavar="[SCENARIO|PATH]...", help="By default, the whole benchmark."),
]
Split = Annotated[str | None, typer.Option(metavar="NAME", help="Only scenarios in this split.")]


def _diagnostics(
    *,
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"],
        typer.Option(case_sensitive=False, help="Which diagnostics go to stderr."),
    ] = "warning",
    log_format: Annotated[Literal["text", "json"], typer.Option(help="Their form.")] = "text",
) -> None:
    from forecue.lab import diagnostics

    diagnostics.configure(diagnostics.Settings(log_level, log_format == "json"))


def fail(error: Exception, status: int) -> NoReturn:
    from forecue.lab.reports.terminal import plain, show

    show(plain("error: ", "bold red") + plain(error), stderr=True)
    raise typer.Exit(status)


def add_commands(app: typer.Typer, *commands: Callable[..., None]) -> None:
    for command in commands:
        app.command(command.__name__.rstrip("_"))(_wrapped(command))


def _wrapped(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the options for diagnostics, and turn known errors into messages."""
    shared = inspect.signature(_diagnostics).parameters

    @functools.wraps(command)
    def wrapper(**arguments: object) -> None:
        from forecue.kernel.errors import BadInput, Broken

        _diagnostics(**{name: arguments.pop(name) for name in shared})  # type: ignore[arg-type]
        try:
            command(**arguments)
        except BadInput as error:
            fail(error, BAD_INPUT)
        except Broken as error:
            fail(error, BROKE)

    parameters = [*inspect.signature(command).parameters.values(), *shared.values()]
    wrapper.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    wrapper.__annotations__ = command.__annotations__ | _diagnostics.__annotations__
    return wrapper
