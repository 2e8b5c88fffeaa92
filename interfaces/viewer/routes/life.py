"""A life at a glance, and each of its needs."""

from msgspec import Struct

from forecue.interfaces.viewer.life_answers import LifeAnswers
from forecue.interfaces.viewer.routes.kinds import Routes
from forecue.interfaces.viewer.settings import ViewerSettings
from forecue.store.log import Log


class _Asked(Struct):
    id: str = ""
    need: str = ""


def life(viewer: ViewerSettings, log: Log, asked: _Asked) -> object:
    return LifeAnswers(log, asked.id).life()


def need(viewer: ViewerSettings, log: Log, asked: _Asked) -> object:
    return LifeAnswers(log, asked.id).need(asked.need)


ROUTES = Routes(reads=(life, need))
