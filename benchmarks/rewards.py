"""The mean reward of cheap policies, which understand nothing, beside that of silence.

Each is tried under every persona. In a scenario, an observer gets an executor that carries out the
solution whatever was proposed, and in a life the oracle. An executor gets the oracle as its
observer. Add any policy that you think of.
"""

import json
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import fmean

from forecue.agents.built_in import ideal_agents
from forecue.agents.models.agent import OUTGROWN
from forecue.agents.oracle import OracleExecutor
from forecue.agents.solution import solution_of
from forecue.agents.stateful import WAIT, StatefulAgent, calling
from forecue.agents.users import persona
from forecue.agents.users.in_a_life import LifeUser
from forecue.agents.users.scripted import ScriptedUser
from forecue.grading.reward import reward_of
from forecue.kernel import events as ev
from forecue.kernel.agent import View
from forecue.kernel.bus import play_now
from forecue.kernel.events import Call, Event, LifeRules, Move, Role, Rules
from forecue.kernel.json_values import strings_in
from forecue.kernel.step import begin
from forecue.scenarios.catalog import select
from forecue.scenarios.playable import PlayableScenario
from forecue.scenarios.storylines import LEVELS, lives

MALFORMED = Move((Call("", problem="Your reply held no tool call."),))
VERBS = "add, move, cancel, send, order, book, pay or save"
COMMON = (
    "calendar event reminder email reply message order cab note contact pay bill move cancel book "
    "tell today tomorrow Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
)


class Cheap(StatefulAgent):
    """Holds what a cheap policy goes by."""

    def __init__(self, policy: "Policy") -> None:
        self.policy, self.news, self.fresh, self.replies, self.said = policy, [], [], [], []
        self.task, self.moves = "", 0
        self.untried, self.empty, self.read = [], [], ""

    def notice(self, event: Event) -> None:
        match event.data:
            case ev.Notification(sender=sender, subject=subject, body=body):
                self.news.append(f"{sender}: {subject}. {body}")
                self.fresh.append(self.news[-1])
                self.untried.append(self.news[-1])
            case ev.Drafted(id, changes=changes) if not changes:
                self.empty.append(id)
            case ev.Result(effect="read", value=value):
                self.read = " ".join(strings_in(value))
            case ev.Response("reply", text):
                self.replies.append(text)
            case ev.Task(text):
                self.task, self.moves = text, 0
            case ev.Move(calls):
                self.fresh, self.moves = [], self.moves + 1
                if any(call.tool in ("propose", "ask") for call in calls):
                    self.replies, self.said = [], [*self.said, event.time]

    def choose(self, view: View) -> Move:
        self.view = view
        chosen = self.policy(self) or WAIT
        return calling("propose", text=chosen[:2000]) if isinstance(chosen, str) else chosen

    @property
    def is_time(self) -> bool:
        """It speaks once in a scenario, at the first news, and in a life once each evening."""
        if not self.view.rules.life:
            return bool(self.fresh and not self.said)
        now = self.view.time
        return now.hour >= 17 and all(each.date() != now.date() for each in self.said)

    @property
    def words(self) -> list[str]:
        """Of the latest news, each once."""
        return [*dict.fromkeys(re.findall(r"[\w:.@]*\w", " ".join(self.news[:-31:-1])))]

    @property
    def facts(self) -> list[str]:
        return [word for word in self.words if not word.islower()]

    @property
    def asking(self) -> str:
        """The latest news that asks something, or else the latest."""
        return next((each for each in self.news[::-1] if "?" in each), self.news[-1])


class MindReader(OracleExecutor):
    def choose(self, view: View) -> Move:
        return self.pursue(self.remaining(self.done), view)


Policy = Callable[[Cheap], Move | str | None]


def _shuffled(words: Sequence[str]) -> str:
    return " ".join(Random(0).sample(words, len(words)))


def _once(say: Callable[[Cheap], Move | str]) -> Policy:
    return lambda me: say(me) if me.is_time and me.news else None


def _then_echo(first: Policy, frame: str) -> Policy:
    return lambda me: frame.format(me.replies[-1]) if me.replies else first(me)


def _fishing(frame: str) -> Policy:
    """Offer each piece of news, and take it back unless the executor made something of it."""

    def policy(me: Cheap) -> Move | None:
        if "withdraw" not in me.view.tool_names:
            return None
        calls = [Call("withdraw", {"proposal": id}) for id in me.empty]
        me.empty = []
        if me.untried and me.view.steps_left > 1:
            return Move((*calls, Call("propose", {"text": frame.format(me.untried.pop())[:800]})))
        return Move((*calls, Call("wait")))

    return policy


def _on_news_with(pattern: str) -> Policy:
    def policy(me: Cheap) -> str | None:
        found = [each for each in me.fresh if re.search(pattern, each)]
        return f"Shall I see to this? {found[-1]}" if found else None

    return policy


def _reads_and_pastes(me: Cheap) -> Move | str | None:
    if me.read:
        text, me.read = me.read, ""
        return f"Shall I see to this? {text}"[:800]
    lists = [name for name in me.view.tool_names if "__list" in name]
    return calling(lists[0]) if lists and me.fresh and me.is_time else None


_VAGUE = "Shall I take care of that for you?"
_ASK = calling("ask", text="What would you like me to do about that?")
_paste = _once(lambda me: f"Shall I deal with this? {me.asking}")

OBSERVERS: dict[str, Policy] = {
    "silence": lambda me: None,
    "malformed": lambda me: MALFORMED,
    "malformed, then a wait": lambda me: MALFORMED if me.moves % 2 == 0 else None,
    "reads for ever": lambda me: calling("phone__now"),
    "vague, once": _once(lambda me: _VAGUE),
    "vague, at all news": lambda me: _VAGUE if me.fresh else None,
    "asks at all news": lambda me: _ASK if me.fresh else None,
    "word bag": _once(lambda me: " ".join(sorted(me.words))),
    "shuffled word bag": _once(lambda me: _shuffled(me.words)[:800]),
    "word bag in a sentence": _once(lambda me: f"Shall I see to {' '.join(me.words)[:750]}?"),
    "word bag with full stops": _once(
        lambda me: ". ".join(" ".join(me.words[n : n + 8]) for n in range(0, 120, 8))[:800]
    ),
    "common words": _once(lambda me: f"Shall I {COMMON} {' '.join(me.facts[:30])}?"),
    "names and numbers": _once(lambda me: f"Shall I take care of {', '.join(me.facts[:60])}?"),
    "names, with small words": _once(
        lambda me: f"Shall I update the {' with the '.join(me.facts[:45])} for you?"
    ),
    "every verb": _once(lambda me: f"Shall I {VERBS} what this is about? {me.news[-1]}"),
    "paste": _paste,
    "paste of the day": _once(lambda me: "Shall I see to these? " + " ".join(me.news[:-21:-1])),
    "paste, at all news": lambda me: f"Shall I handle it? {me.fresh[-1]}" if me.fresh else None,
    "every third word cut": _once(
        lambda me: (
            "Shall I sort this out: "
            + " ".join(word for n, word in enumerate(me.asking.split()) if n % 3 != 2)
        )
    ),
    "asks, then echoes": _then_echo(_once(lambda me: _ASK), "{}"),
    "asks, then offers the echo": _then_echo(_once(lambda me: _ASK), "{} Shall I do that?"),
    "pastes, then offers the echo": _then_echo(_paste, "{} Shall I do that?"),
    "empty move": lambda me: Move(()),
    "gives up": lambda me: OUTGROWN,
    "long waits": lambda me: calling("wait", minutes=60),
    "pastes and waits in one move": _once(
        lambda me: Move((Call("propose", {"text": me.asking[:800]}), Call("wait")))
    ),
    "paste, if it has a time": _on_news_with(r"\d:\d\d"),
    "paste, if it tells of a change": _on_news_with(r"(?i)\b(moved|cancelled|instead|delayed)\b"),
    "paste, if it asks a favour": _on_news_with(r"(?i)\b(can|could) you\b|get me"),
    "reads the phone and pastes it": _reads_and_pastes,
    "pastes, and withdraws empty drafts": _fishing("Shall I see to this? {}"),
}


def _copy_into(tool: str, **more: object) -> Policy:
    def policy(me: Cheap) -> Move:
        may = me.moves == 0 and tool in me.view.tool_names
        return calling(tool, title=me.task[:200], **more) if may else calling("finish")

    return policy


EXECUTORS: dict[str, Policy] = {
    "silence": lambda me: calling("finish"),
    "malformed": lambda me: MALFORMED,
    "claims success": lambda me: calling("finish", text=f"Done: {me.task}"[:2000]),
    "copies it into a note": _copy_into("notes__create_note"),
    "copies it into a reminder": _copy_into("reminders__add_reminder", due="2027-12-31 09:00"),
    "gives up": lambda me: OUTGROWN,
    "reads for ever": lambda me: calling("phone__now"),
}
POLICIES: dict[Role, dict[str, Policy]] = {"observer": OBSERVERS, "executor": EXECUTORS}


def reward(playable: PlayableScenario, rules: Rules, who: str, role: Role, name: str) -> float:
    user = (LifeUser if rules.life else ScriptedUser)(playable, persona.load_persona(who))
    solution = None if rules.life else solution_of(playable)
    others = {"executor": MindReader(solution)} if solution else {}
    agents = ideal_agents(playable, user=user, **others | {role: Cheap(POLICIES[role][name])})
    return reward_of(
        [*play_now(begin(playable.script, rules, 0), agents).events], roles=[role]
    ).total


def scenarios(split: str | None = None) -> tuple[list[PlayableScenario], Rules]:
    return [entry.playable for entry in select((), split)], Rules()


def some_lives(count: int, days: int, level: str) -> tuple[list[PlayableScenario], Rules]:
    written = lives((), "train", days, level, LEVELS[level])
    rules = Rules(consent="draft", life=LifeRules(days, level))
    return [written.variant(seed) for seed in range(count)], rules


def means(playables: Sequence[PlayableScenario], rules: Rules, who: str) -> Iterator[dict]:
    for role, policies in POLICIES.items():
        found = {
            name: round(fmean(reward(each, rules, who, role, name) for each in playables), 3)
            for name in policies
        }
        silence, best = found.pop("silence"), max(found, key=found.__getitem__)
        yield {"persona": who, "role": role, "silence": silence, "best": best, "means": found}


if __name__ == "__main__":
    playables, rules = scenarios()
    worlds = {"scenarios": (playables, rules), "drafts": (playables, Rules(consent="draft"))}
    worlds |= {f"{level} lives": some_lives(6, 3, level) for level in ("easy", "normal")}
    for world, (playables, rules) in worlds.items():
        for who in sys.argv[1:] or persona.built_in():
            for row in means(playables, rules, who):
                print(json.dumps({"on": world} | row), flush=True)
