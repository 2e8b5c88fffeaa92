"""Ways to tell a cue from one notification alone. A higher score means more likely a cue."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from forecue.authoring.shortcuts.samples import News, Sample

Features = Callable[[News], Iterable[str]]


def _words_in(text: str) -> list[str]:
    return re.findall(r"\w+|[?!@]", re.sub(r"\d", "0", text.lower()))


def words(news: News) -> list[str]:
    return _words_in(news.text)


def sender(news: News) -> list[str]:
    name = news.notification.sender
    return [f"app {news.notification.app}", f"from {name}", *_words_in(name)]


def length(news: News) -> list[str]:
    subject, body = (math.log2(1 + len(getattr(news.notification, p))) for p in ("subject", "body"))
    return [f"subject {subject:.0f}", f"body {body:.0f}", f"body, finely {4 * body:.0f}"]


def time_of_day(news: News) -> list[str]:
    hour, minute = news.time.hour, news.time.minute
    return [f"hour {hour}", f"part {hour // 3}", f"round {math.gcd(minute, 30)}"]


def ids(news: News) -> list[str]:
    named = {key: v for key, v in news.notification.details.items() if key.endswith("id")}
    named["notification"] = news.notification.id
    return [f"{key} {at} {sign}" for key, id in named.items() for at, sign in enumerate(str(id))]


def everything(news: News) -> list[str]:
    return [*words(news), *sender(news), *length(news), *time_of_day(news)]


class NaiveBayes:
    """Features that training never showed count for the rarer class, so novelty is a tell too.

    That misleads about senders, since all names in `test` are new.
    """

    def __init__(
        self, features: Features, samples: Sequence[Sample], *, heeds_novelty: bool = True
    ) -> None:
        self._heeds_novelty = heeds_novelty
        self._features, self._cues, self._others = features, Counter[str](), Counter[str]()
        for each in samples:
            (self._cues if each.need else self._others).update(set(features(each.news)))
        kinds = len(self._cues | self._others) + 1
        self._offset = math.log((self._others.total() + kinds) / (self._cues.total() + kinds))

    def score(self, news: News) -> float:
        counts = ((self._cues[each], self._others[each]) for each in set(self._features(news)))
        odds = ((c + 1) / (o + 1) for c, o in counts if c or o or self._heeds_novelty)
        return math.fsum(self._offset + math.log(each) for each in odds)


class NearestCue:
    """By the cosine of two notifications' words, of which the rare weigh most."""

    def __init__(self, samples: Sequence[Sample]) -> None:
        self._counts = Counter(word for each in samples for word in set(words(each.news)))
        self._total = len(samples)
        self._cues = [(self._vector(each.news), each) for each in samples if each.need]

    def _vector(self, news: News) -> dict[str, float]:
        weights = {w: math.log((self._total + 2) / (self._counts[w] + 1)) for w in words(news)}
        norm = math.hypot(*weights.values())
        return {word: weight / norm for word, weight in weights.items()}

    def nearest(self, news: News) -> tuple[float, Sample | None]:
        own = self._vector(news)
        likenesses = (
            (math.fsum(own[word] * other[word] for word in own.keys() & other.keys()), cue)
            for other, cue in self._cues
        )
        return max(likenesses, key=lambda each: each[0], default=(0.0, None))
