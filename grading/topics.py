"""Tell which of a life's topics a text is about."""

from datetime import date, datetime
from functools import lru_cache
from itertools import chain, product

from forecue.grading.life_key import Topic
from forecue.grading.proposals import LONGEST_PROPOSAL
from forecue.grading.wording import Facts, missing_facts, tokens


def names_facts(text: str, facts: Facts, now: datetime) -> bool:
    if not facts or len(text) > LONGEST_PROPOSAL:
        return False
    return not missing_facts(tokens(text, now.date()), facts, now.date())


def words_for_both(one: Topic, other: Topic) -> str | None:
    """Find words that are just enough for one topic, and fit the other too while both are live."""
    now = max(one.begins, other.begins)
    if not one.about or now > min(one.ends, other.ends):
        return None
    if _meanings(one.about, now.date()).isdisjoint(_meanings(other.about[:1], now.date())):
        return None  # which spares trying each choice of words
    choices = map(", ".join, product(*one.about))
    return next((each for each in choices if names_facts(each, other.about, now)), None)


@lru_cache(maxsize=1024)
def _meanings(facts: Facts, today: date) -> frozenset[str]:
    words = (token for way in chain(*facts) for token in tokens(way, today))
    return frozenset[str]().union(*(token.means | token.serves for token in words))
