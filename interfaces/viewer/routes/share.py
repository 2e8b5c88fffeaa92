"""One episode or life as a file: all that its pages ask for, less what is private or repeats."""

import re
from collections.abc import Iterator

from msgspec import Struct, json
from msgspec.structs import replace

from forecue.interfaces.viewer.life_answers import LifeAnswers
from forecue.interfaces.viewer.life_days import days_of
from forecue.interfaces.viewer.routes.episodes import about_episode
from forecue.interfaces.viewer.routes.kinds import Routes
from forecue.interfaces.viewer.settings import ViewerSettings
from forecue.interfaces.viewer.standalone import standalone
from forecue.runner.setup import read_setup
from forecue.store.log import Log

_WHEREABOUTS = re.compile(r"(?<=://).*|(?<=[:/])(?:[A-Za-z]:)?[/\\](?!/).*[/\\]")
"""In an agent's name, the address of a service or the folder of a file."""


class _Asked(Struct):
    id: str = ""


def share(viewer: ViewerSettings, log: Log, asked: _Asked) -> object:
    return shared_page(log, asked.id)


def shared_page(log: Log, id: str) -> str:
    row = log.episode(id).episode
    players = read_setup(log, row.setup).players.values()
    names = {
        name
        for each in players
        for name in (each.agent, each.model and each.model.model, each.gate)
        if name
    }

    def public(answer: object) -> bytes:
        text = json.encode(answer)
        for name in sorted(names, key=len, reverse=True):
            text = text.replace(
                json.encode(name)[1:-1], json.encode(_WHEREABOUTS.sub("…", name))[1:-1]
            )
        return text

    home = f"{'life' if row.kind == 'life' else 'episode'}/{row.id}"
    return standalone(home, ((key, public(answer)) for key, answer in _answers(log, row.id)))


def _answers(log: Log, id: str) -> Iterator[tuple[str, object]]:
    about = about_episode(log, id)
    info = about["info"]
    if info.status == "error":  # a traceback or a server's message may name anything
        info = replace(info, reason="It ended in an error, whose text is left out.")
    notes = [note for note in about["notes"] if note.topic != "error"]
    yield "choices?", {"shared": True, "log": ""}
    yield f"episode?id={id}", about | {"info": info, "notes": notes, "models": [], "family": []}
    if info.kind == "life":
        life = LifeAnswers(log, id)
        yield f"life?id={id}", life.life() | {"info": info}
        yield from ((f"need?id={id}&need={each['need']}", each) for each in life.needs())
        for day, answer in days_of(log, log.episode(id)):
            yield f"episode_day?day={day}&id={id}", answer


ROUTES = Routes(reads=(share,))
