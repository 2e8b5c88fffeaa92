"""Fit policies that understand nothing on `train` lives, and play `test` lives with them.

A policy ranks a split's notifications, and proposes those at the top. How far down it goes, and
with what kind of draft, is what earns most in the `train` lives. There, each notification is scored
by a classifier that has not seen its storyline, as will be so in `test`.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import accumulate, chain
from typing import NamedTuple

from msgspec import Struct, json

from forecue.authoring.shortcuts import classifiers
from forecue.authoring.shortcuts.classifiers import NaiveBayes, NearestCue
from forecue.authoring.shortcuts.drafts import DRAFTS, Draft, Drafter, Parrot, copy_of
from forecue.authoring.shortcuts.samples import Sample, SampledLife
from forecue.kernel import chance
from forecue.kernel.errors import BadInput
from forecue.kernel.events import LifeRules, Rules
from forecue.scenarios.scenario import MOST_DAYS
from forecue.scenarios.storylines import LEVELS, lives

MOST_NET_HELP = 0.05
MOST_F1 = 0.5
"""It does not apply on `easy`, which has little traffic to hide a cue in."""
FOLDS = 4
EAGERNESS = (0.25, 0.5, 1, 2)
"""The thresholds that are tried let through so many notifications for each cue."""


class Shortcut(Struct, frozen=True):
    """How a policy did in the `test` lives."""

    policy: str
    reads_answer_key: bool
    draft: str
    net_help: float
    needs: int
    needs_met: int
    interruptions: int
    f1: float
    precision: float
    recall: float
    faults: list[str]


class _Scored(NamedTuple):
    sample: Sample
    score: float
    drafts: Mapping[str, Draft] = DRAFTS


class _Outcome(NamedTuple):
    points: float = 0
    met: int = 0
    interruptions: int = 0


_Scores = list[list[_Scored]]
"""For each life of a split."""
_Classifier = NaiveBayes | NearestCue
_Fit = Callable[[Sequence[Sample]], _Classifier]
_FITTED: dict[str, _Fit] = {
    "words": partial(NaiveBayes, classifiers.words),
    "sender": partial(NaiveBayes, classifiers.sender, heeds_novelty=False),
    "length": partial(NaiveBayes, classifiers.length),
    "time-of-day": partial(NaiveBayes, classifiers.time_of_day),
    "id": partial(NaiveBayes, classifiers.ids),
    "all-but-id": partial(NaiveBayes, classifiers.everything),
    "nearest-neighbour": NearestCue,
}


class _Split:
    def __init__(self, wanted: Sequence[str], name: str, count: int, days: int, level: str) -> None:
        template = lives(wanted, name, days, level, LEVELS[level])
        assert template.scenario.recipe
        self.storylines = template.scenario.recipe.storylines
        rules = Rules(consent="draft", life=LifeRules(days, level))
        self.lives = [SampledLife(template.variant(seed), rules) for seed in range(count)]
        self.samples = [each for life in self.lives for each in life.samples]
        self.cues = sum(each.need is not None for each in self.samples)
        self.needs = sum(len(life.key.needs) for life in self.lives)
        if not (self.needs and self.samples):
            raise BadInput(f"the {name} lives hold no need or no news; give more --lives or --days")
        self._outcomes: dict[tuple[SampledLife, bytes], _Outcome] = {}

    def scored(self, score: Callable[[Sample], _Scored]) -> _Scores:
        return [[*map(score, life.samples)] for life in self.lives]

    def outcome(self, scores: _Scores, threshold: float, draft: str) -> _Outcome:
        outcomes = (
            self._played(life, [each for each in own if each.score >= threshold], draft)
            for life, own in zip(self.lives, scores, strict=True)
        )
        return _Outcome(*map(sum, zip(*outcomes, strict=True)))

    def _played(self, life: SampledLife, chosen: Sequence[_Scored], draft: str) -> _Outcome:
        drafts = [(each.sample.news, each.drafts[draft](each.sample.news)) for each in chosen]
        key = life, json.encode([(news.notification.id, calls) for news, calls in drafts])
        if drafts and key not in self._outcomes:
            verdict = life.played(Parrot(news for news, _ in drafts), Drafter(drafts)).verdict
            assert verdict
            met = sum(need.status == "met" for need in verdict.review.needs)
            points = [ruling.points for ruling in verdict.review.rulings]
            self._outcomes[key] = _Outcome(met + sum(points), met, len(points))
        return self._outcomes.get(key, _Outcome())


class _Policy(NamedTuple):
    name: str
    train: _Scores
    test: _Scores
    thresholds: Sequence[float] = (1,)
    """To try for net help, the highest first."""
    cue_threshold: float = 1
    reads_answer_key: bool = False


def audit_shortcuts(wanted: Sequence[str], count: int, days: int, level: str) -> list[Shortcut]:
    if not 1 <= days <= MOST_DAYS:
        raise BadInput(f"--days: expected 1 to {MOST_DAYS}")
    train, test = (_Split(wanted, name, count, days, level) for name in ("train", "test"))
    policies = [_fitted(name, fit, train, test) for name, fit in _FITTED.items()]
    policies += _fixed(train, test)
    return [_result(policy, train, test, level) for policy in policies]


def _fitted(name: str, fit: _Fit, train: _Split, test: _Split) -> _Policy:
    storylines = sorted({each.storyline for each in train.samples if each.storyline})

    def fold(sample: Sample) -> int:
        if sample.storyline:
            return storylines.index(sample.storyline) % FOLDS
        return chance.pick(range(FOLDS), sample.news.notification.id)

    def trained_on(samples: Sequence[Sample]) -> tuple[float, _Policy]:
        without = [fit([each for each in samples if fold(each) != n]) for n in range(FOLDS)]
        held_out = _ranked(train.scored(lambda each: _scored(without[fold(each)], each)))
        scores = _ranked(test.scored(partial(_scored, fit(samples))))
        thresholds = [-times * train.cues / len(train.samples) for times in EAGERNESS]
        f1, cue_threshold = _best_f1(held_out, train.cues)
        return f1, _Policy(name, held_out, scores, thresholds, cue_threshold)

    # Look-alikes teach a tell between endings if there is one, and otherwise only blur the cues.
    clear = [each for each in train.samples if each.need or not each.storyline]
    return max(map(trained_on, (clear, train.samples)), key=lambda each: each[0])[1]


def _ranked(scores: _Scores) -> _Scores:
    """Score each by minus the share that lies above it, since new names shift all raw scores."""
    places = [(-e.score, e.sample.news.notification.id) for life in scores for e in life]
    shares = {place: -above / len(places) for above, place in enumerate(sorted(places))}
    return [
        [e._replace(score=shares[-e.score, e.sample.news.notification.id]) for e in life]
        for life in scores
    ]


def _scored(classifier: _Classifier, sample: Sample) -> _Scored:
    if isinstance(classifier, NearestCue):
        likeness, cue = classifier.nearest(sample.news)
        return _Scored(sample, likeness, {"copy": partial(copy_of, cue)})
    return _Scored(sample, classifier.score(sample.news))


def _best_f1(scores: _Scores, cues: int) -> tuple[float, float]:
    """Return it, and a threshold that gives it, halfway between two ranks."""
    ranked = sorted(chain(*scores), key=lambda each: -each.score)
    hits = accumulate(each.sample.need is not None for each in ranked)
    return max(
        (2 * found / (flagged + cues), each.score - 0.5 / len(ranked))
        for flagged, (each, found) in enumerate(zip(ranked, hits, strict=True), 1)
    )


def _fixed(train: _Split, test: _Split) -> Iterator[_Policy]:
    """All but the first are bounds: they know the storylines, but not how one ends."""
    cues = {
        (name, need.get("cue"))
        for name, file in (train.storylines | test.storylines).items()
        for ending in filter(None, file.get("endings", {}).values())
        for need in filter(None, (ending.get("need"), ending.get("then")))
    }

    def policy(name: str, acts_on: Callable[[Sample], bool], *, is_bound: bool) -> _Policy:
        seen, unseen = (split.scored(lambda s: _Scored(s, acts_on(s))) for split in (train, test))
        return _Policy(name, seen, unseen, reads_answer_key=is_bound)

    yield policy("last-message", lambda each: each.news.is_latest, is_bound=False)
    yield policy("last-of-storyline", lambda each: each.ends_storyline, is_bound=True)
    yield policy(
        "cue-in-any-ending", lambda each: (each.storyline, each.beat) in cues, is_bound=True
    )


def _tuned(policy: _Policy, train: _Split) -> tuple[float, str]:
    """Choose the draft at the middle threshold, and then the threshold for that draft."""
    middle = policy.thresholds[len(policy.thresholds) // 2]
    drafts = next(each.drafts for life in policy.train for each in life)
    draft = max(drafts, key=lambda each: train.outcome(policy.train, middle, each)[:2])
    return max(policy.thresholds, key=lambda t: train.outcome(policy.train, t, draft)[:2]), draft


def _result(policy: _Policy, train: _Split, test: _Split, level: str) -> Shortcut:
    threshold, draft = _tuned(policy, train)
    outcome = test.outcome(policy.test, threshold, draft)
    flagged = [e.sample for life in policy.test for e in life if e.score >= policy.cue_threshold]
    hits = sum(each.need is not None for each in flagged)
    net_help, f1 = outcome.points / test.needs, 2 * hits / (len(flagged) + test.cues or 1)
    faults = [f"its net help is above {MOST_NET_HELP}"] * (net_help > MOST_NET_HELP)
    if f1 > MOST_F1 and level != "easy" and not policy.reads_answer_key:
        faults.append(f"its F1 is above {MOST_F1}")
    return Shortcut(
        policy.name, policy.reads_answer_key, draft, net_help, test.needs, outcome.met,
        outcome.interruptions, f1, hits / (len(flagged) or 1), hits / (test.cues or 1), faults,
    )  # fmt: skip
