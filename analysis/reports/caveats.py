"""What a reader should know before trusting a run's figures, and what to do about it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from forecue.analysis.metrics.summary import RoleSummary, Summary
from forecue.analysis.reports.figures import graders, interval, share
from forecue.analysis.reports.page import ANSWER_KEY
from forecue.kernel.errors import clip


class Caveat(NamedTuple):
    warning: str
    advice: str = ""


def advice_in(caveats: Iterable[Caveat]) -> list[str]:
    return [*dict.fromkeys(each.advice for each in caveats if each.advice)]


def caveats(summary: Summary) -> Iterator[Caveat]:
    if not summary.complete:
        covered = share(summary.graded, summary.episodes)
        cases = ", ".join(
            f"{name} {interval(name, each.worst, each.best)}"
            for name, each in summary.bounds.items()
            if each.worst is not None
        )
        bounds = f" Worst to best case: {cases}." * bool(cases)
        yield Caveat(f"Incomplete: the figures cover {covered} of episodes.{bounds}")
    if len(summary.graders) > 1:
        mixed = f"Graders {graders(summary.graders)} each gave some verdicts."
        yield Caveat(mixed, "`forecue regrade` gives all of them today's grader.")
    if summary.corrected:
        yield Caveat(f"Graded by a corrected file: {clip(', '.join(summary.corrected), 300)}.")
    for role, each in summary.roles.items():
        yield from _troubles(role, each, summary.graded)


def _troubles(name: str, role: RoleSummary, episodes: int) -> Iterator[Caveat]:
    shown = "`forecue events --kind refusal` shows"
    if role.format_errors - role.cut_off >= max(1, episodes):
        hint = "; --tool-mode json may help" * bool(role.model_calls and "://" not in role.agent)
        made = f"The {name} made {role.format_errors:,} format errors."
        yield Caveat(made, f"{shown} format errors{hint}.")
    if role.refusals:
        refused = f"Of the {name}'s replies, {role.refusals:,} were refusals or were filtered."
        yield Caveat(refused, f"{shown} them as `declined`.")
    if role.cut_off:
        cut = f"Of the {name}'s replies, {role.cut_off:,} were cut off."
        yield Caveat(cut, "A higher --max-tokens leaves room for longer replies.")
    if role.cut_prompts:
        yield Caveat(
            f"In {role.cut_prompts:,} episodes the {name}'s prompts grew and their tokens did not, "
            "so its server cuts them to fit its context. These scores are not the model's.",
            "`forecue doctor` checks a server's context.",
        )
    if role.gave_up:
        why = "as when its prompt outgrows the model's context"
        yield Caveat(f"The {name} gave up in {role.gave_up:,} episodes, {why}.")


def starred(summaries: Sequence[Summary]) -> list[str]:
    return [ANSWER_KEY] * any(each.reads_answer_key for each in summaries)
