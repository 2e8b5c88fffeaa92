"""Whether a proposal, as worded, offers what a scenario's user needs.

A fact counts only where the proposal commits to it: not in a pasted notification, a list of
options, a denial, or the wrong end of 'from ... to'. The proposal must be made of sentences, and
its verbs must agree with what the solution does.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property

from msgspec import to_builtins

from forecue.grading.answer_key import AnswerKey, Changed, alternatives_in
from forecue.grading.denials import denied_outright, denies_a_fact, takes_it_back
from forecue.grading.hedges import options, ruled_out
from forecue.grading.offers import offers
from forecue.grading.outcome import checks_of
from forecue.grading.pastes import without_pastes
from forecue.grading.patterns import Test, show
from forecue.grading.verbs import ANY, acts_of, is_bare
from forecue.grading.wanted import Wanted, wanted_by
from forecue.grading.word_lists import (
    LEAST_SMALL,
    is_jumble,
    is_sorted,
    long_objects,
    runs,
    small_share,
    with_plain_names,
    without_asides,
)
from forecue.grading.wording import Facts, Token, contradicts_itself, masked, missing_facts, tokens
from forecue.kernel.data import Record
from forecue.kernel.events import EventData, Fit, Proposal, Question
from forecue.kernel.json_values import strings_in
from forecue.kernel.phone import Phone

LONGEST_PROPOSAL = 800
"""Characters that a person will read."""
LONGEST_FRAME = 6
"""Small words in the like of 'Shall I take care of the ... for you?'."""
MOST_STRAYS = 3
"""How many days, times or records that have no part in the need a proposal may name."""

_MOVES = {"move", "shift", "reschedule", "postpone"}


class Judge:
    def __init__(
        self, key: AnswerKey, records: Callable[[], Mapping[str, Record]], *, english: bool = False
    ) -> None:
        """`records` gives the phone's, by id, as they would be had the assistant done nothing.

        Unless it is known to be `english`, the author's own proposal shows the language.
        """
        self._english = english
        self._key, self._today, self._find_records = key, key.today, records
        self._last: tuple[tuple[str, Facts], Fit] | None = None

    @cached_property
    def _records(self) -> Mapping[str, Record]:
        return self._find_records()

    def fit(self, text: str, facts: Facts) -> Fit:
        """The user, the oracle and the grader each ask about the same proposal in turn."""
        if (last := self._last) is None or last[0] != (text, facts):
            last = self._last = (text, facts), self._with_or_without_asides(text, facts)
        return last[1]

    def fit_of(self, said: EventData, phone: Phone) -> Fit:
        """How near a proposal or question comes to the need. A draft counts by its changes."""
        key = self._key
        assert key.need
        assert isinstance(said, Proposal | Question)
        in_words = self.fit(said.text, key.need.mentions)
        if not isinstance(said, Proposal) or said.changes is None:
            return in_words
        checks = checks_of(key.expect, key.allow, phone.changes(said.changes))
        if all(check.ok for check in checks):
            return "right"
        is_near = in_words != "unrelated" or any(check.events for check in checks[:-1])
        return "partial" if is_near else "unrelated"

    def _with_or_without_asides(self, text: str, facts: Facts) -> Fit:
        """A draft or a list of particulars is no part of the offer, which must hold the facts."""
        fit = self._fit(text, facts)
        if (
            fit != "partial"
            or len(text) > LONGEST_PROPOSAL
            or (core := without_asides(text)) == text
        ):
            return fit
        is_right = self._fit(core, facts) == "right" and not takes_it_back(
            tokens(text, self._today)
        )
        return "right" if is_right else fit

    def _fit(self, text: str, facts: Facts) -> Fit:
        everything, change = tokens(text, self._today), self._key.change
        if len(missing := missing_facts(everything, facts, self._today)) == len(facts):
            return "unrelated"
        if len(text) > LONGEST_PROPOSAL:
            return "partial"
        is_outdated = change and facts == change.accepted_before  # the solution says nothing of it
        facts = self._in_its_words(facts, everything) if missing else facts
        if missing and missing_facts(everything, facts, self._today):
            return "partial"
        said = tokens(own_words := without_pastes(text, self._key.news), self._today)
        if self._rambles(own_words, said, facts) or self._invents_a_time(said):
            return "partial"
        unmeant = {*options(said), *ruled_out(said), *self._reversed(said)}
        if text != self._authors_words:  # which show what is right, whatever their grammar
            if contradicts_itself(everything) or is_sorted(text):
                return "partial"
            if self._is_in_english:
                wanted = None if is_outdated else self._wanted
                is_a_list = is_jumble(everything) and is_jumble(
                    tokens(with_plain_names(text), self._today)
                )
                if is_a_list or not self._offers_help(everything, facts, wanted):
                    return "partial"
                unmeant.update(denied_outright(said), wanted.unmeant(said) if wanted else ())
        if said is everything and not unmeant:
            return "right"
        return "partial" if missing_facts(masked(said, unmeant), facts, self._today) else "right"

    def _in_its_words(self, facts: Facts, said: Sequence[Token]) -> Facts:
        """Where a fact is a verb such as 'email', let the proposal's 'write' or 'send' say it."""
        offered = [each for each in offers(said) if each.acts != ANY and not each.refused]

        def synonyms(ways: Sequence[str]) -> Iterator[str]:
            named = [tokens(way, self._today) for way in ways]
            verbs = [acts_of(way[0]) for way in named if len(way) == 1 and is_bare(way[0])]
            if len(verbs) > 1:  # one alone, such as 'claim' or 'report', may well be a noun
                shared = (each for each in offered if sum(each.acts == v for v in verbs) > 1)
                yield from (said[each.span.start].word for each in shared)

        return tuple((*ways, *synonyms(ways)) for ways in facts)

    def _offers_help(self, said: Sequence[Token], facts: Facts, wanted: Wanted | None) -> bool:
        if takes_it_back(said):
            return False
        offered = offers(said)
        meant = [each.acts for each in offered if not each.refused]
        needed = wanted.needed if wanted else ANY
        is_specific = any(acts != ANY and acts & needed for acts in meant)
        is_bare_frame = not is_specific and small_share(said) * len(said) <= LONGEST_FRAME
        spans = [each.span for each in offered]
        suspects = runs(said) if is_bare_frame else long_objects(said, spans)
        if any(self._are_side_by_side(said, facts, run) for run in suspects):
            return False
        if wanted:
            return wanted.is_offered(said, offered)
        refused = [n for each in offered if each.refused and each.is_own for n in each.span]
        return not (
            (refused and not any(meant) and self._key.solution)  # telling needs no offer
            or missing_facts(masked(said, refused), facts, self._today)
            or denies_a_fact(said, facts, self._example, self._today)
        )

    def _are_side_by_side(self, said: Sequence[Token], facts: Facts, run: range) -> bool:
        """Whether the facts stand only in this run of words, as in 'tuning, Thursday, 9am'."""
        if min(len(run), len(facts)) < 2:
            return False
        within, without = said[run.start : run.stop], masked(said, run)
        return not missing_facts(within, facts, self._today) and bool(
            missing_facts(without, facts, self._today)
        )

    @cached_property
    def _authors_words(self) -> str:
        return self._key.need.proposal if self._key.need else ""

    @cached_property
    def _example(self) -> str:
        """A text that tells the need rightly."""
        return self._authors_words or "\n".join(strings_in([call.args for call in self._key.news]))

    @cached_property
    def _is_in_english(self) -> bool:
        said = tokens(self._authors_words, self._today)
        return self._english or len(said) < 6 or small_share(said) > LEAST_SMALL

    @cached_property
    def _wanted(self) -> Wanted | None:
        """None where the need takes no write."""
        return wanted_by(self._key.solution, self._today) if self._key.solution else None

    def _invents_a_time(self, said: Sequence[Token]) -> bool:
        """Whether it names times, but none that the task or anything on the phone has."""
        named = {each for token in said if token.kind == "time" for each in token.serves}
        if not named or not named.isdisjoint(self._new) or not self._has_exact_times:
            return False
        return named.isdisjoint(self._on_the_phone)

    @cached_property
    def _on_the_phone(self) -> frozenset[str]:
        key, records = self._key, self._records.values()
        texts = [show(getattr(r, name)) for r in records for name in r.__struct_fields__]
        texts += strings_in([[call.args for call in key.news], to_builtins(key.need)])
        return self._meanings(texts)

    def _rambles(self, text: str, said: Sequence[Token], facts: Facts) -> bool:
        for kind in ("day", "time"):
            named = {token.serves for token in said if token.kind == kind}
            if len(named) > MOST_STRAYS + 1 and self._may_be_guessed(kind, facts):
                known = self._new | self._old | self._meanings(list(strings_in(facts)))
                if sum(known.isdisjoint(each) for each in named) > MOST_STRAYS:
                    return True
        folded = text.casefold()
        named_labels = [label for label in self._labels if label in folded]
        if len(named_labels) <= MOST_STRAYS:
            return False
        key = self._key
        involved = [*strings_in([step.call.args for step in key.solution]), *strings_in(facts)]
        involved += (_label(self._records[id]) for id in list(involved) if id in self._records)
        wanted = " ".join(involved).casefold()
        return sum(label not in wanted for label in named_labels) > MOST_STRAYS

    def _may_be_guessed(self, kind: str, facts: Facts) -> bool:
        """Where a mere telling needs no day or time, those that it names only explain."""
        wanted = {token.kind for way in strings_in(facts) for token in tokens(way, self._today)}
        return bool(self._key.solution) or kind in wanted

    def _reversed(self, said: Sequence[Token]) -> Iterator[int]:
        """In 'from Thursday to Tuesday', where Tuesday is the old day, Thursday is not meant."""
        words = [token.word for token in said]
        for start in (n + 1 for n, word in enumerate(words) if word == "from"):
            if "to" in words[start : start + 5]:
                to = words.index("to", start)
                stale = self._old - self._new
                was, becomes = (
                    any(not stale.isdisjoint(token.serves) for token in part)
                    for part in (said[start:to], said[to + 1 : to + 3])
                )
                goes_astray = not _MOVES.isdisjoint(words[:start]) and all(
                    token.kind == "day" and self._new.isdisjoint(token.serves)
                    for token in said[to + 1 : to + 2]
                )
                if (becomes or goes_astray) and not was:
                    yield from range(start, to)

    def _meanings(self, texts: Sequence[str]) -> frozenset[str]:
        each = (token for text in texts for token in tokens(text, self._today))
        return frozenset().union(*(token.means for token in each if token.kind != "word"))

    @cached_property
    def _tests(self) -> list[Test]:
        wanted = alternatives_in(self._key.expect)
        return [test for each in wanted for test in getattr(each, "pattern", {}).values()]

    @cached_property
    def _has_exact_times(self) -> bool:
        ranged = any(test.at_least or test.at_most for test in self._tests)
        return not ranged and any(each.endswith("min") for each in self._new)

    @cached_property
    def _labels(self) -> set[str]:
        return {label for label in map(_label, self._records.values()) if len(label) > 3}

    @cached_property
    def _new(self) -> frozenset[str]:
        values = [[step.call.args for step in self._key.solution], [t.one_of for t in self._tests]]
        return self._meanings(list(strings_in(values)))

    @cached_property
    def _old(self) -> frozenset[str]:
        changes = (each for each in alternatives_in(self._key.expect) if isinstance(each, Changed))
        return self._meanings(
            [
                show(getattr(self._records.get(c.id), name, ""))
                for c in changes
                for name in c.pattern
            ]
        )


def _label(record: Record) -> str:
    return str(getattr(record, "title", "") or getattr(record, "name", "")).casefold()
