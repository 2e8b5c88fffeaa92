"""A local model watches, and a remote one sees nothing until the user accepts.

python examples/local_and_remote.py [examples/models.yaml [SCENARIO...]]
"""

import sys
from pathlib import Path

import forecue

config, *scenarios = sys.argv[1:] or [Path(__file__).with_name("models.yaml")]
[summary] = forecue.run(
    *scenarios,
    split=None if scenarios else "smoke",
    observer="on-device",
    executor="remote",
    config=config,
)
print(f"success {summary.metrics['success'].value}, restraint {summary.metrics['restraint'].value}")
print(f"`forecue privacy {summary.run}` shows what each endpoint was sent.")
