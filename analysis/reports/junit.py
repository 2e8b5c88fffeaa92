"""Checks, episodes and comparisons as JUnit XML, for a CI system."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from forecue.analysis.metrics.comparison import Comparison
from forecue.analysis.metrics.gate import Check
from forecue.runner.files import replacing
from forecue.store.log import EpisodeEntry

Result = Literal["failure", "error", "skipped"]
_RESULTS: dict[str, Result] = {"failed": "failure", "error": "error", "unfinished": "skipped"}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Case(NamedTuple):
    name: str
    result: Result | None
    message: str


def check_cases(checks: Iterable[Check]) -> Iterator[Case]:
    return (Case(each.name, None if each.ok else "failure", each.detail) for each in checks)


def episode_cases(episodes: Iterable[EpisodeEntry]) -> Iterator[Case]:
    for row, end in episodes:
        about = f"episode {row.id}: {end.reason or end.status}"
        yield Case(f"{row.scenario}, seed {row.seed}", _RESULTS.get(end.status), about)


def comparison_cases(comparison: Comparison, *, has_failed: bool) -> Iterator[Case]:
    """A scenario that fell is a failure only if the gate failed, as it may be luck."""
    for flip in comparison.flips:
        about = "passed {} of {}, and now {} of {}".format(*flip.first, *flip.second)
        yield Case(flip.scenario, "failure" if has_failed and flip.gain < 0 else None, about)
    for each in comparison.errors:
        about = f"episode {each.episode}: {each.reason}"
        yield Case(
            f"{each.scenario}, seed {each.seed}", "error" if each.is_new else "skipped", about
        )


def write_junit(path: Path, suites: Mapping[str, Iterable[Case]]) -> None:
    root, totals = Element("testsuites", name="forecue"), Counter[Result | None]()
    for title, cases in suites.items():
        suite, counts = Element("testsuite", name=title), Counter[Result | None]()
        for name, result, message in cases:
            case = SubElement(suite, "testcase", classname=title, name=name)
            attributes = {"message": message} if result else {}
            SubElement(case, result or "system-out", attributes).text = message
            counts[result] += 1
        if counts:
            root.append(_counted(suite, counts))
        totals += counts
    text = _NOT_XML.sub("\ufffd", tostring(_counted(root, totals), "unicode"))
    with replacing(path) as draft:
        draft.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n', encoding="utf-8")


def _counted(element: Element, counts: Counter[Result | None]) -> Element:
    sums = (counts.total(), counts["failure"], counts["error"], counts["skipped"])
    element.attrib |= zip(("tests", "failures", "errors", "skipped"), map(str, sums), strict=True)
    return element
