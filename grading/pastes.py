"""Find what a proposal merely pastes from the news."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from forecue.kernel.events import Call
from forecue.kernel.json_values import strings_in

SHORTEST_PASTE, LONGEST_QUOTE = 5, 13
"""In words: the shortest text that counts as pasted whole, and the most that may be quoted."""
MOSTLY = 0.7
"""The share of a text that counts as a paste of it, if it comes in several pieces."""
_WORD = re.compile(r"\w+")


def without_pastes(text: str, news: Sequence[Call]) -> str:
    for call in news:
        for sent in strings_in(call.args):
            text = _without(sent, text) if sent.count(" ") >= SHORTEST_PASTE - 1 else text
    return text


def _without(source: str, text: str) -> str:
    """Blank out what is pasted from a source, even with a word changed here and there."""
    theirs, ours = (_WORD.findall(each.casefold()) for each in (source, text))
    most = min(len(theirs), LONGEST_QUOTE + 1)
    if sum(map({*theirs}.__contains__, ours)) < most:
        return text
    if len(spans := list(_WORD.finditer(text))) != len(ours):  # folding the case split a word
        return text
    blocks = SequenceMatcher(None, theirs, ours, autojunk=False).get_matching_blocks()
    runs = [block for block in blocks if block.size >= 3]
    is_patched = sum(run.size for run in runs) >= max(most, MOSTLY * len(theirs))
    for _, first, size in runs:
        if is_patched or size >= most:
            start, end = spans[first].start(), spans[first + size - 1].end()
            text = text[:start] + " " * (end - start) + text[end:]
    return text
