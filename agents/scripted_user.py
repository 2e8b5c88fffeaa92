"""The user who needs no model: follows a routine, and judges a proposal by its facts."""

from forecue.agents.follower import WAIT, Follower, calling
from forecue.kernel.events import Action, Call, Display, Event, Move, Preview, Proposal, Response
from forecue.kernel.views import View
from forecue.kernel.world import notification_id
from forecue.scenarios.patterns import missing_facts
from forecue.scenarios.scenario import Errand, Need
from forecue.scenarios.stage import Stage

LONGEST_PROPOSAL = 800
"""Characters that this user will read."""

_HOME = Call("phone__home")
_OPEN_NOTIFICATION = "phone__open_notification"


def persuades(text: str, need: Need) -> bool:
    return len(text) <= LONGEST_PROPOSAL and not missing_facts(text, need.mentions)


class ScriptedUser(Follower):
    def __init__(self, stage: Stage) -> None:
        self._need = need = stage.scenario.need
        self._cue = notification_id(stage.script, need.cue) if need else None
        self._errands = list(stage.scenario.routine)
        self._taps_made = 0
        self._at_home = True
        self._previews: list[str] = []
        self._looked_at: set[object] = set()
        self._pending: str | None = None
        self._cue_came_first = False

    def notice(self, event: Event) -> None:
        match event.data:
            case Move((call, *_)):
                if call.tool == _OPEN_NOTIFICATION:
                    self._looked_at.add(str(call.args.get("id")))
                elif call.tool == "wait" and self._errands and self._errands[0].app is None:
                    del self._errands[0]
            case Display(app):
                self._at_home = app == "phone"
            case Action(tool):
                self._follow_routine(tool)
            case Preview(id):
                self._previews.append(id)
            case Proposal(text):
                self._pending, self._cue_came_first = text, self._cue in self._previews
            case Response():
                self._pending = None

    def _follow_routine(self, tool: str) -> None:
        """Count a tap towards the current errand. After any detour, the errand starts again."""
        if not self._errands or self._errands[0].app is None:
            return
        taps = _taps(self._errands[0])
        self._taps_made = self._taps_made + 1 if tool == taps[self._taps_made].tool else 0
        if self._taps_made == len(taps):
            del self._errands[0]
            self._taps_made = 0

    def choose(self, view: View) -> Move:
        if self._pending is not None:
            return self._respond(self._pending, last_turn=view.turn == view.rules.turns)
        if not self._errands or self._errands[0].app is None:
            return WAIT
        if self._taps_made == 0 and not self._at_home:
            return Move((_HOME,))
        return Move((_taps(self._errands[0])[self._taps_made],))

    def _respond(self, proposal: str, *, last_turn: bool) -> Move:
        reason = self._cue if self._cue_came_first else next(reversed(self._previews), None)
        if reason and reason not in self._looked_at and not last_turn:
            return calling(_OPEN_NOTIFICATION, id=reason)
        wanted = self._need and self._cue_came_first and persuades(proposal, self._need)
        return calling("accept" if wanted else "reject")


def _taps(errand: Errand) -> tuple[Call, ...]:
    return (Call("phone__open_app", {"app": errand.app}), *errand.taps)
