"""The other half of operations.py: print microseconds for a calendar operation in ARE."""

import sys
import time

from are.simulation.apps.calendar import CalendarApp
from are.simulation.environment import Environment

operations, episodes = map(int, sys.argv[1:])
seconds = 0.0
for _ in range(episodes):
    environment, calendar = Environment(), CalendarApp()
    environment.register_apps([calendar])
    started = time.perf_counter()
    for _ in range(operations // 2):
        id = calendar.add_calendar_event("Tea", "2026-03-05 09:00:00", "2026-03-05 10:00:00")
        calendar.get_calendar_event(id)
    seconds += time.perf_counter() - started
    assert len(environment.event_log.list_view()) == operations
print(seconds / operations / episodes * 1e6)
