"""Episodes as training data. Each prompt is what a model in that role would have been sent."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import islice
from typing import Any, Literal, NamedTuple

from forecue.agents.messages import Message
from forecue.analysis.exports.atif import trajectory_of
from forecue.analysis.exports.chats import Decision, Transcript
from forecue.analysis.exports.credit import Credits
from forecue.analysis.exports.messages import most_tokens, one_call_each
from forecue.analysis.metrics.scores import GRADED, labels_of
from forecue.kernel.events import Event, Goal, Move, Role
from forecue.replay.state import graded_events
from forecue.runner.setup import read_setup
from forecue.store.log import EpisodeEntry, Log
from forecue.store.rows import EpisodeRow

HELD_OUT = "test"
MOST_RIVALS = 64
"""How many passed relatives a failed episode is compared with."""

Sample = dict[str, Any]


class Choice(NamedTuple):
    """What goes into the training formats."""

    roles: Sequence[Role] = ("observer", "executor")
    statuses: Sequence[str] = ()
    """By default, sft takes what passed, and atif all that was graded."""
    with_test: bool = False
    apps: tuple[str, ...] = ()
    """The `py:` apps that may be loaded to rebuild the chats."""
    per: Literal["chat", "decision"] = "chat"
    parallel_calls: bool = False


class _Completion(NamedTuple):
    """One message to train on: a move or, if its calls are set apart, one of them."""

    decision: Decision
    earlier: list[Message]
    """The move's earlier calls, and their results."""
    said: Message
    results: list[Message]
    is_malformed: bool


@dataclass
class TrainingData:
    log: Log
    choice: Choice
    left_out: Counter[str] = field(default_factory=Counter)
    longest: int | None = None
    """The most tokens of any row so far."""

    def __post_init__(self) -> None:
        self._setup = lru_cache(maxsize=256)(partial(read_setup, self.log))
        self._labels = lru_cache(maxsize=1024)(lambda hash: labels_of(self.log.blob(hash)))

    def sft(self, episodes: Iterable[EpisodeEntry]) -> Iterator[Sample]:
        statuses, per_chat = self.choice.statuses or ("passed",), self.choice.per == "chat"
        for row, outcome in filter(self.may_train_on, episodes):
            in_parts = not per_chat and (row.kind == "life" or "failed" in statuses)
            if outcome.status in (GRADED if in_parts else statuses):
                for each in self._transcripts(row, self.choice.roles):
                    yield from [self._chat(each)] if per_chat else self._decisions(each, statuses)
            elif row.kind == "life" and outcome.status == "failed":
                self.left_out["a life that failed; --per decision takes its good wakes"] += 1

    def dpo(self, episodes: Iterable[EpisodeEntry]) -> Iterator[Sample]:
        """Pair each failure with the pass among its relatives that parts from it latest."""
        for root in filter(self.may_train_on, episodes):
            family = [each for each in self.log.descendants(root) if each.outcome.status in GRADED]
            passed = {o.digest: row for row, o in family if o.status == "passed"}
            failed = {o.digest: row for row, o in family if o.status == "failed"}
            if passed and failed:
                rivals = [(r, self.log.events(r)) for r in islice(passed.values(), MOST_RIVALS)]
                for loser in failed.values():
                    yield from self._pair(loser, rivals)

    def atif(self, episodes: Iterable[EpisodeEntry]) -> Iterator[Sample]:
        for row, outcome in filter(self.may_train_on, episodes):
            is_wanted = outcome.status in (self.choice.statuses or GRADED)
            if is_wanted and (transcripts := [*self._transcripts(row, self.choice.roles)]):
                yield trajectory_of(self.log, transcripts)

    def _chat(self, transcript: Transcript) -> Sample:
        (messages, tools), last = transcript.chat(), transcript.decisions[-1]
        messages = self._up_to_last_call(messages)
        credit = Credits(transcript.events, transcript.role).whole
        return {"messages": messages, "tools": tools} | _about(transcript, last) | {
            "episode": transcript.row.id,
            "status": "passed" if credit.passed else "failed",
            "reward": credit.reward,
            "tokens": self._tokens(tools, messages),
        }  # fmt: skip

    def _decisions(self, transcript: Transcript, statuses: Sequence[str]) -> Iterator[Sample]:
        credits = Credits(transcript.events, transcript.role)
        for each in self._completions(transcript.decisions):
            credit = credits.of(each.decision.event)
            status = "passed" if credit.passed and not each.is_malformed else "failed"
            if status not in statuses:
                self.left_out[f"a decision that {status}; --status {status} takes them"] += 1
                continue
            prompt, tools = self._prompt(transcript, each)
            row = {"prompt": prompt, "completion": [each.said], "tools": tools}
            yield row | _about(transcript, each.decision) | {
                "episode": transcript.row.id,
                "seq": each.decision.event.seq,
                "status": status,
                "reward": credit.reward,
                "episode_reward": credits.whole.reward,
                "tokens": self._tokens(tools, [*prompt, each.said]),
            }  # fmt: skip

    def _pair(
        self, loser: EpisodeRow, rivals: Sequence[tuple[EpisodeRow, list[Event]]]
    ) -> Iterator[Sample]:
        events, setup, roles = self.log.events(loser), self._setup(loser.setup), self.choice.roles
        partings = [
            (move, row)
            for row, theirs in rivals
            if (move := _parting_move(events, theirs)) and move.actor in roles
            if self._setup(row.setup).world == setup.world
        ]
        if not partings:
            self.left_out["no pass parts from the failure by a move, in the same world"] += 1
            return
        move, winner = max(partings, key=lambda each: each[0].seq)
        role = next(each for each in roles if each == move.actor)
        both = [each for row in (winner, loser) for each in self._transcripts(row, [role])]
        if len(both) < 2:
            return
        number = next(each.number for each in both[0].decisions if each.event.seq == move.seq)
        endings = self._rest_of_chats if self.choice.per == "chat" else self._rival_completions
        if pair := endings(both[0], both[1], number):
            chats = (pair["prompt"] + pair[side] for side in ("chosen", "rejected"))
            yield pair | {
                "episodes": [winner.id, loser.id],
                "seq": move.seq,
                "rewards": [Credits(each.events, role).whole.reward for each in both],
                "tokens": max(self._tokens(pair["tools"], chat) for chat in chats),
            }

    def _rest_of_chats(self, won: Transcript, lost: Transcript, number: int) -> Sample | None:
        parts = []
        for each in (won, lost):
            messages, tools = each.chat()
            places = [n for n, message in enumerate(messages) if message["role"] == "assistant"]
            if (moves := len(each.decisions) - number) > len(places):
                self.left_out["they part before the last context; --per decision takes them"] += 1
                return None
            parts.append((messages[: places[-moves]], messages[places[-moves] :], tools))
        (prompt, chosen, tools), (_, rejected, _) = parts
        prompt = self._arranged(prompt)
        chosen, rejected = self._up_to_last_call(chosen), self._up_to_last_call(rejected)
        while chosen[2:] and rejected[2:] and chosen[:2] == rejected[:2]:  # a call and its result
            prompt, chosen, rejected = prompt + chosen[:2], chosen[2:], rejected[2:]
        pair = {"prompt": prompt, "chosen": chosen, "rejected": rejected, "tools": tools}
        return pair | _about(won, won.decisions[-1], lost.decisions[-1])

    def _rival_completions(self, won: Transcript, lost: Transcript, number: int) -> Sample | None:
        """Take the first two that differ, unless the role had heard different things by then."""
        ours, theirs = (self._completions(each.decisions[number:]) for each in (won, lost))
        for good, bad in zip(ours, theirs, strict=False):
            if _news(good) != _news(bad):
                break
            if _calls(good) != _calls(bad):
                if good.is_malformed:
                    break
                prompt, tools = self._prompt(won, good)
                pair = {"prompt": prompt, "chosen": [good.said], "rejected": [bad.said]}
                return pair | {"tools": tools} | _about(won, good.decision, bad.decision)
            if [r["content"] for r in good.results] != [r["content"] for r in bad.results]:
                break
        self.left_out["the pass has no other well-formed call for the same prompt"] += 1
        return None

    def _completions(self, decisions: Iterable[Decision]) -> Iterator[_Completion]:
        for each in decisions:
            if self.choice.parallel_calls or not each.results:
                yield _Completion(each, [], each.said, each.results, bool(each.malformed))
                continue
            apart = [*one_call_each([each.said, *each.results])]
            for n in range(len(each.results)):
                said, result = apart[2 * n : 2 * n + 2]
                yield _Completion(each, apart[: 2 * n], said, [result], n in each.malformed)

    def _prompt(
        self, transcript: Transcript, completion: _Completion
    ) -> tuple[list[Message], list[Message]]:
        messages, tools = transcript.prompt(completion.decision)
        return self._arranged(messages) + completion.earlier, tools

    def _arranged(self, messages: list[Message]) -> list[Message]:
        return messages if self.choice.parallel_calls else [*one_call_each(messages)]

    def _up_to_last_call(self, messages: list[Message]) -> list[Message]:
        messages = self._arranged(messages)
        last = max(n for n, each in enumerate(messages) if each["role"] == "assistant")
        return messages[: last + 1]

    def _tokens(self, tools: list[Message], messages: list[Message]) -> int:
        tokens = most_tokens(messages, tools)
        self.longest = max(tokens, self.longest or 0)
        return tokens

    def may_train_on(self, listed: EpisodeEntry) -> bool:
        splits = self._labels(listed.episode.script).splits
        held_out = not self.choice.with_test and HELD_OUT in splits
        self.left_out[f"in the {HELD_OUT} split; --with-test takes them"] += held_out
        return not held_out

    def _transcripts(self, row: EpisodeRow, roles: Sequence[Role]) -> Iterator[Transcript]:
        """Yield one for each of the roles that moved."""
        events = graded_events(self.log, row)
        goals = [event.data.text for event in events if isinstance(event.data, Goal)]
        for role in dict.fromkeys(roles):
            if any(event.kind == "move" and event.actor == role for event in events):
                transcript = Transcript(self.log, row, self._setup, events, role, self.choice.apps)
                if role != "user" and goals and _quotes(transcript.chat().messages, goals):
                    self.left_out["the user gave the hidden goal away"] += 1
                else:
                    yield transcript


def _about(transcript: Transcript, *decisions: Decision) -> Sample:
    peeks = any(each.reads_answer_key for each in decisions)
    return {"role": transcript.role, "scenario": transcript.row.scenario, "reads_answer_key": peeks}


def _news(completion: _Completion) -> str:
    return "" if completion.earlier else completion.decision.news


def _calls(completion: _Completion) -> list[Message]:
    return [call["function"] for call in completion.said.get("tool_calls", ())]


def _quotes(messages: Sequence[Message], goals: Sequence[str]) -> bool:
    def words(text: str) -> str:
        return " ".join(re.findall(r"\w+", text.casefold()))

    heard = words(" ".join(each["content"] for each in messages))
    return any(words(goal) in heard for goal in goals if words(goal))


def _parting_move(ours: Sequence[Event], theirs: Sequence[Event]) -> Event | None:
    """Return the first event that differs, if both are moves. Only their calls count."""
    for one, other in zip(ours, theirs, strict=False):
        if isinstance(one.data, Move) and isinstance(other.data, Move) and one.actor == other.actor:
            if one.data.calls != other.data.calls:
                return one
        elif not one.matches(other):
            return None
    return None
