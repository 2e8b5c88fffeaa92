"""Check an app of your own: `assert check_app(app) == []`."""

from forecue.lab.conformance.kit import check_app

__all__ = ["check_app"]
