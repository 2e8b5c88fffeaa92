"""What all commands share: options, diagnostics, and the meaning of exit statuses."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal, NoReturn, get_args

import typer

from forecue.cli import streams
from forecue.cli.help import Command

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
Apps = Annotated[
    list[str] | None, typer.Option(metavar="py:FILE:NAME", help="An app of your own to load.")
]
Split = Annotated[str | None, typer.Option(metavar="NAME", help="Only scenarios in this split.")]


def switch(flag: str, help: str) -> Any:
    return typer.Option(flag, help=help)


def option_in(panel: str, help: str, metavar: str | None = None, *names: str, **more: Any) -> Any:
    """Declare an option that `--help` lists under a heading."""
    return typer.Option(*names, metavar=metavar, help=help, rich_help_panel=panel, **more)


def _diagnostics(
    *,
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"],
        typer.Option(case_sensitive=False, help="Which diagnostics go to stderr."),
    ] = "warning",
    log_format: Annotated[
        Literal["text", "json"], typer.Option(help="The form of diagnostics.")
    ] = "text",
) -> None:
    from forecue.runner import diagnostics

    diagnostics.configure(diagnostics.Settings(log_level, log_format == "json"))


def fail(error: Exception, status: int) -> NoReturn:
    from forecue.analysis.reports.terminal import plain, show

    show(plain("error: ", "bold red") + plain(error), stderr=True)
    raise typer.Exit(status)


def _check(arguments: dict[str, object]) -> None:
    """Refuse what a shell can pass but a log cannot hold."""
    from forecue.kernel.errors import BadInput
    from forecue.kernel.schema import MAX_NUMBER

    for name, value in arguments.items():
        if isinstance(value, int) and abs(value) > MAX_NUMBER:
            raise BadInput(f"{name}: {value} is too large")
        for each in value if isinstance(value, list) else [value]:
            if isinstance(each, str) and each != each.encode(errors="replace").decode():
                raise BadInput(f"{name}: {each!a} is not UTF-8 text")


def _writes_to_stdout(arguments: dict[str, object]) -> bool:
    """Whether a file to write is stdout itself, as with `--out /dev/stdout`."""
    from forecue.kernel.errors import BadInput

    for name, value in arguments.items():
        if isinstance(value, Path) and streams.is_stdout(value):
            if arguments.get("json"):
                raise BadInput(f"{name}: {value} is stdout, which --json needs to itself; drop one")
            streams.require_stdout()
            return True
    return False


def add_commands(app: typer.Typer, *commands: Callable[..., None]) -> None:
    for command in commands:
        app.command(command.__name__.rstrip("_"), cls=Command)(_wrapped(command))


def _wrapped(command: Callable[..., None]) -> Callable[..., None]:
    """Spread out a command's groups of flags, and turn known errors into messages.

    A parameter `Annotated[dict, group]` stands for the parameters of the function `group`, and gets
    its result. Every command has the group for diagnostics.
    """
    own = inspect.signature(command).parameters
    marks = {name: get_args(each.annotation)[-1] for name, each in own.items()}
    groups = {name: mark for name, mark in marks.items() if inspect.isfunction(mark)}

    def spread(group: Callable[..., object]) -> list[inspect.Parameter]:
        return [*inspect.signature(group).parameters.values()]

    @functools.wraps(command)
    def wrapper(**arguments: object) -> None:
        from forecue.analysis.reports.terminal import stdout_reserved
        from forecue.kernel.errors import BadInput, Broken

        def gathered(group: Callable[..., object]) -> object:
            return group(**{each.name: arguments.pop(each.name) for each in spread(group)})

        gathered(_diagnostics)
        piped = False
        try:
            _check(arguments)
            piped = _writes_to_stdout(arguments)
            with stdout_reserved():
                command(**{name: gathered(group) for name, group in groups.items()} | arguments)
        except BadInput as error:
            if piped and isinstance(error.__context__, BrokenPipeError):
                raise typer.Exit(BROKE) from None
            fail(error, BAD_INPUT)
        except Broken as error:
            fail(error, BROKE)

    flat = [p for name in own for p in (spread(groups[name]) if name in groups else [own[name]])]
    flat = [each.replace(kind=each.KEYWORD_ONLY) for each in (*flat, *spread(_diagnostics))]
    wrapper.__signature__ = inspect.Signature(flat)  # type: ignore[attr-defined]
    wrapper.__annotations__ = {each.name: each.annotation for each in flat}
    return wrapper
