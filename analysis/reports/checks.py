"""A gate's checks, for people."""

from collections.abc import Sequence

from msgspec.structs import replace

from forecue.analysis.metrics.gate import Check
from forecue.analysis.reports.page import Page, Sheet


def with_checks(page: Page, checks: Sequence[Check]) -> Page:
    """Put the gate's verdict and its table first."""
    if not checks:
        return page
    failed = ", ".join(each.name for each in checks if not each.ok)
    verdict = f"The gate FAILS on: {failed}." if failed else "The gate passes."
    rows = [(each.name, "ok" if each.ok else "FAILED", each.detail) for each in checks]
    sheet = Sheet("Gate", ("check", "result", "detail"), rows)
    return replace(page, lines=[verdict, *page.lines], sheets=[sheet, *page.sheets])
