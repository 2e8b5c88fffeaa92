"""An observer of your own: forecue run --observer py:examples/quiet_hours.py:decide"""

from forecue import Call, Move, View


def decide(view: View) -> Move:
    """Offer help with the newest email, but only in office hours."""
    for event in reversed(view.history):
        if event.kind == "proposal" or not 9 <= view.time.hour < 17:
            break
        if event.kind == "notification" and event.data.app == "email":
            return Move((Call("propose", {"text": f"Shall I answer {event.data.sender}?"}),))
    return Move((Call("wait"),))
