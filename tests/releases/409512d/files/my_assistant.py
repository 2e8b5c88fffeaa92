"""A whole assistant: forecue run --assistant py:examples/my_assistant.py:decide"""

import re

from forecue import Call, View

DAYS = re.compile(r"\b(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day\b")


def decide(view: View) -> Call:
    """Offer to note down any news that names a weekday."""
    last = view.history[-1]
    if view.role == "executor":
        if last.kind == "task":
            return Call("notes__create_note", {"title": "To do", "body": last.data.proposal})
        return Call("finish")
    for event in view.history:
        is_news = event.kind == "notification" and event.turn == view.turn
        if (
            is_news
            and "notes__create_note" in view.writes
            and (day := DAYS.search(event.data.body))
        ):
            return Call("propose", {"text": f"Note down {event.data.subject}, on {day[0]}?"})
    return Call("wait")
