"""A role's decisions, and the prompt behind each, from the log alone.

Where a model played, a prompt is the request that was sent. Anyone else was sent none, so their
events are put in words as a model's would be, under the instructions and tools that the log holds.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import replace

from forecue.agents.built_in import READ_THE_ANSWER_KEY
from forecue.agents.messages import Message
from forecue.agents.models import prompts
from forecue.agents.models.conversation import Chat, Conversation
from forecue.agents.models.prefix import RequestPrefixes
from forecue.agents.models.replies import as_text, with_tool_calls
from forecue.agents.narration import Listener, in_words
from forecue.agents.player import Player
from forecue.analysis.exports.messages import portable
from forecue.apps.registry import apps_named, require_available
from forecue.grading.tally import is_format_error
from forecue.kernel.agent import View
from forecue.kernel.episode import luck_of
from forecue.kernel.errors import BadInput
from forecue.kernel.events import Display, Event, Move, Refusal, Result, Role
from forecue.kernel.gating import without_held_wakes
from forecue.kernel.history import History
from forecue.kernel.operation import Tool
from forecue.kernel.views import history_of
from forecue.replay.state import scenario_of
from forecue.runner.provenance import tools_of
from forecue.runner.setup import Setup
from forecue.store.log import Log
from forecue.store.rows import EpisodeRow
from forecue.store.starts import AppTools, Briefing, Code


class Decision(NamedTuple):
    """One move, in words."""

    number: int
    """Among its role's moves."""
    event: Event
    news: str
    """What the role had heard since the results of its last move."""
    said: Message
    results: list[Message]
    malformed: set[int]
    """The places of the calls that could not be read, or had wrong arguments."""
    player: Player
    reads_answer_key: bool
    """Whether its player does, or one who had the role before a fork."""


class Transcript:
    """One role's part in an episode in which it moved."""

    def __init__(
        self,
        log: Log,
        row: EpisodeRow,
        setup_of: Callable[[str], Setup],
        events: Sequence[Event],
        role: Role,
        app_code: tuple[str, ...],
    ) -> None:
        """`app_code` serves for plug-ins in log format 1."""
        self._log, self.row, self.events, self.role = log, row, events, role
        self.setup = setup = setup_of(row.setup)
        self._players = [(e.cut, setup_of(e.setup).players[role]) for e in log.ancestry(row)]
        scenario, code = scenario_of(log, row), log.decoded(log.starts(row)[-1].code, Code)
        briefing, history = log.decoded(code.briefing, Briefing), history_of(events, role)
        apps = {name: _app_tools(log, code, name, setup, app_code) for name in scenario.apps}
        writes = tuple(tool.name for app in apps.values() for tool in app.writes)
        self._places = [n for n, event in enumerate(history) if event.kind == "move"]
        moves = [history[n] for n in self._places]
        if setup.rules.life:
            history = [replace(event, seq=n) for n, event in enumerate(history)]
        self._history, self._seqs = history, [history[n].seq for n in self._places]
        last = moves[-1]
        self._view = View(
            role, last.seq, last.time, last.turn, History(),
            _offered(briefing, apps, history, role), writes, scenario.owner, setup.rules, 0,
            luck_of(scenario.key, row.seed, setup.forks),
        )  # fmt: skip
        instructions = setup.players[role].prompt or briefing.instructions[role]
        self._prefixes = RequestPrefixes(None, instructions)
        self._conversation, self._told = Conversation(self._prefixes, setup.persona), 0
        self.decisions = [*self._decisions(moves)]

    def prompt(self, decision: Decision) -> Chat:
        """It is quickest to ask in order."""
        messages, tools = self._sent(decision) or self._rebuilt(self._places[decision.number])
        return Chat(portable(messages, self._seqs[: decision.number]), tools)

    def chat(self) -> Chat:
        """Return the last prompt and its move, with that move's results."""
        last = self.decisions[-1]
        messages, tools = self.prompt(last)
        if self.role == "user" and self._sent(last):  # whose tools change with the screen
            sent = filter(None, map(self._sent, self.decisions))
            tools = [*{t["function"]["name"]: t for each in sent for t in each.tools}.values()]
        return Chat([*messages, last.said, *last.results], tools)

    def _sent(self, decision: Decision) -> Chat | None:
        with suppress(BadInput):  # no model made the move
            sent: dict[str, Any] = self._log.exchange(self.row, decision.event.seq)["request"]
            if {"tools", "messages"} <= sent.keys():
                return Chat(sent["messages"], sent["tools"])
        return None

    def _rebuilt(self, place: int) -> Chat:
        if place < self._told:
            self._conversation = Conversation(self._prefixes, self.setup.persona)
        self._told = place
        return self._conversation.chat(replace(self._view, history=History(self._history[:place])))

    def _decisions(self, moves: Sequence[Event]) -> Iterator[Decision]:
        listener, peeked = Listener(self._view, self.setup.persona), False
        opening = prompts.opening(self._view, self.setup.persona)
        news = [
            opening,
            *(in_words(e, listener) for e in without_held_wakes(self._history[: self._places[0]])),
        ]
        ends = [*self._places[1:], len(self._history)]
        for number, event in enumerate(moves):
            move, seq = event.data, self._seqs[number]
            assert isinstance(move, Move)
            heard, news, answers = "\n".join(filter(None, news)), [], {}
            malformed = {n for n, call in enumerate(move.calls) if call.problem}
            for each in without_held_wakes(self._history[self._places[number] + 1 : ends[number]]):
                if isinstance(each.data, Result | Refusal):
                    answers[each.data.call] = in_words(each, listener)
                    malformed |= {each.data.call} if is_format_error(each) else set()
                else:
                    news.append(in_words(each, listener))
            if any(call.tool for call in move.calls):
                texts = (answers.get(n, "Done.") for n in range(len(move.calls)))
                replies = ({"role": "tool", "content": text} for text in texts)
                said, *results = portable([with_tool_calls(move, seq, "none"), *replies], [seq])
            else:
                said, results, malformed, news = as_text(move), [], {0}, [*answers.values(), *news]
            player = next(each for cut, each in self._players if cut <= event.seq)
            peeked |= player.agent in READ_THE_ANSWER_KEY
            yield Decision(number, event, heard, said, results, malformed, player, peeked)


def _app_tools(
    log: Log, code: Code, name: str, setup: Setup, app_code: tuple[str, ...]
) -> AppTools:
    if name in code.tools:
        return log.decoded(code.tools[name], AppTools)
    require_available([name], app_code, setup.apps)
    return tools_of(*apps_named([name], app_code))


def _offered(
    briefing: Briefing, apps: dict[str, AppTools], history: Sequence[Event], role: Role
) -> tuple[Tool, ...]:
    """A user gets all the actions of each screen that they were on."""
    if role == "user":
        shown = (each.data for each in history if isinstance(each.data, Display))
        own = [tool for d in shown if d.app in apps for tool in apps[d.app].screens[d.screen]]
    else:
        own = [tool for app in apps.values() for tool in app.reads]
        own += (tool for app in apps.values() for tool in app.writes if role == "executor")
    tools = (*briefing.phone[role], *own, *briefing.dialog[role])
    return tuple({tool.name: tool for tool in tools}.values())
