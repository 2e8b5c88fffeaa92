"""The apps that a scenario can install. Each module holds one app's whole specification."""

from forecue.apps import calendar, email, messaging
from forecue.kernel.app import App

APPS: dict[str, App] = {app.name: app for app in (calendar.app, email.app, messaging.app)}
