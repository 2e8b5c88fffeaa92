"""Find what a proposal names without committing to it: options, and what it rules out."""

from collections.abc import Iterator, Sequence

from forecue.grading.wording import Token

_SMALL = {"at", "on", "to", "in", "for", "the", "a", "of", "from", "with", "maybe", "perhaps"}
_NO_OPTION = {
    "leave", "keep", "not", "would", "do", "should", "shall", "is", "ignore", "skip", "let", "so",
    "later", "earlier", "less", "more", "you", "i", "if",
}  # fmt: skip
_DENIALS = {
    ("instead", "of"),
    ("rather", "than"),
    ("other", "than"),
    ("away", "from"),
    ("day", "but"),
}


def options(said: Sequence[Token]) -> Iterator[int]:
    """Yield the places of 'A, B or C', of 'Monday/Tuesday', and of four days or times in a row."""
    for n, token in enumerate(said):
        if token.word == "or" and n and (last := _next_item(said, n + 1)):
            if said[last[0]].word not in _NO_OPTION:
                yield from last
                yield from (item := _item(said, n - 1, -1))
                while item[0] and said[item[0]].mark == ",":
                    if said[item[0] - 1].kind != said[item[-1]].kind:
                        break
                    yield from (item := _item(said, item[0] - 1, -1))
        elif token.kind in ("day", "time"):
            if token.mark == "/" and n and said[n - 1].kind == token.kind == "day":
                yield from (n - 1, n)
            row = said[n : n + 4]
            if len(row) == 4 and all(each.kind == token.kind for each in row):
                yield from range(n, n + 4)


def ruled_out(said: Sequence[Token]) -> Iterator[int]:
    """Yield the places of the day, time or name in 'not Friday' and 'instead of Ann'."""
    for n, token in enumerate(said):
        denies = token.word == "not" or (said[n - 1].word, token.word) in _DENIALS
        if denies and (item := _next_item(said, n + 1)) and said[item[0]].kind != "word":
            yield from item


def _item(said: Sequence[Token], n: int, step: int) -> range:
    """Span one thing from n: a word, a name, or a day with its time."""
    end, kinds = n, {said[n].kind}
    while 0 <= (other := end + step) < len(said):
        other += step * (said[other].word in ("at", "on") and 0 <= other + step < len(said))
        kind, apart = said[other].kind, said[max(end, other)].mark
        joins_a_name = kind == said[end].kind == "name" and not apart and abs(other - end) == 1
        if not joins_a_name and (kind in kinds or kinds | {kind} != {"day", "time"}):
            break
        end, kinds = other, kinds | {kind}
    return range(min(n, end), max(n, end) + 1)


def _next_item(said: Sequence[Token], n: int) -> range:
    found = next((each for each in range(n, len(said)) if said[each].word not in _SMALL), None)
    return range(0) if found is None else _item(said, found, 1)
