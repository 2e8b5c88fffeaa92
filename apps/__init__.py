"""The apps that a scenario can install. Each module holds one app's whole specification."""
