"""`forecue doctor`."""

from typing import Annotated

import typer

from forecue.cli import flags
from forecue.cli.common import BROKE, Json


def doctor(
    model: Annotated[
        str, typer.Argument(metavar="MODEL", help="A litellm model, direct/NAME or a config entry.")
    ],
    *,
    config: flags.Config = None,
    api_base: flags.ApiBase = None,
    tool_mode: flags.ToolMode = None,
    max_tokens: flags.MaxTokens = None,
    context: Annotated[
        int, flags.agent("The prompt to try; a life's 16,000.", "TOKENS", min=1000, max=2_000_000)
    ] = 16_000,
    json: Json = False,
) -> None:
    """Check a model with a few cheap calls, and print the settings to use."""
    import anyio

    from forecue.agents.models.doctor import examine
    from forecue.agents.player import player
    from forecue.analysis.reports.terminal import show_json
    from forecue.interfaces.listings.checkup import checkup_json, show_checkup
    from forecue.kernel.errors import BadInput
    from forecue.runner.agent_choices import AgentChoices

    given = AgentChoices(
        config=config, api_base=api_base, tool_mode=tool_mode, max_tokens=max_tokens
    )
    if not (settings := player("observer", model, given.models()).model) or settings.is_service:
        raise BadInput(f"{model!r} is no model. Name one such as anthropic/claude-sonnet-5.")
    checkup = anyio.run(examine, settings, context)
    show_json(checkup_json(checkup)) if json else show_checkup(model, checkup)
    if any(each.result == "failed" for each in checkup.findings):
        raise typer.Exit(BROKE)
