"""A run's figures. Only graded episodes enter a metric; the counts say how many those are."""

from collections import Counter

import msgspec
from msgspec import Struct

from forecue.agents.cast import READ_THE_ANSWER_KEY
from forecue.kernel.events import ROLES, Role
from forecue.lab.metrics.estimate import Estimate, Ratio
from forecue.lab.metrics.tally import Tally
from forecue.lab.runner.setup import read_setup
from forecue.store.log import Log
from forecue.store.rows import RunRow, Usage

_decode_tally = msgspec.json.Decoder(Tally).decode


class RoleSummary(Struct, frozen=True):
    agent: str
    format_errors: int
    gave_up: int
    """Episodes in which it could not go on, as when its context overflowed."""
    model_calls: int
    input_tokens: int | None
    cached_tokens: int | None
    output_tokens: int | None
    cost: float | None


class Summary(Struct, frozen=True):
    run: str
    created: str
    episodes: int
    graded: int
    errors: int
    events: int
    model_calls: int
    cost: float | None
    metrics: dict[str, Estimate]
    roles: dict[Role, RoleSummary]
    reads_answer_key: bool


def summarise(log: Log, run: RunRow) -> Summary:
    statuses, format_errors, gave_up, events = Counter[str](), Counter[str](), Counter[str](), 0
    success, restraint, proposals, accepts, reads = (Ratio() for _ in range(5))
    for episode, outcome in log.episodes(run.id):
        statuses[outcome.status] += 1
        events += outcome.events
        if outcome.tally and outcome.status != "error":
            tally, family = _decode_tally(outcome.tally), episode.family
            passes = success if episode.kind == "help" else restraint
            passes.add(family, outcome.status == "passed", 1)
            proposals.add(family, tally.proposals, tally.turns)
            accepts.add(family, tally.accepts, tally.proposals)
            reads.add(family, tally.reads, 1)
            if tally.format_errors or tally.gave_up:
                format_errors.update(tally.format_errors)
                gave_up.update(tally.gave_up)
    players = read_setup(log, run.setup).players
    spent = {role: (calls, *usage) for role, calls, usage in log.spending(run.id)}
    nothing = (0, *Usage(0, 0, 0, 0.0))
    roles = {
        role: RoleSummary(
            players[role].agent, format_errors[role], gave_up[role], *spent.get(role, nothing)
        )
        for role in ROLES
    }
    costs = [each.cost for each in roles.values()]
    return Summary(
        run=run.id,
        created=run.created,
        episodes=statuses.total(),
        graded=statuses["passed"] + statuses["failed"],
        errors=statuses["error"],
        events=events,
        model_calls=sum(each.model_calls for each in roles.values()),
        cost=None if None in costs else sum(cost or 0.0 for cost in costs),
        metrics={
            "success": success.as_rate(),
            "restraint": restraint.as_rate(),
            "proposal_rate": proposals.as_rate(),
            "acceptance_rate": accepts.as_rate(),
            "read_actions": reads.as_mean(),
        },
        roles=roles,
        reads_answer_key=any(each.agent in READ_THE_ANSWER_KEY for each in players.values()),
    )
