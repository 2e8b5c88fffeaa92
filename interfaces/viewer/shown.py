"""An event as the pages get it."""

from collections.abc import Iterator, Sequence

from forecue.analysis.plain import changes_in, plain_verdict, plain_words
from forecue.analysis.titles import Titles
from forecue.interfaces.viewer.outline import outline
from forecue.interfaces.viewer.screens import drawn
from forecue.kernel.events import Display, Event, Result, Verdict, event_json
from forecue.kernel.views import audience


def shown(titles: Titles, events: Sequence[Event]) -> Iterator[dict[str, object]]:
    """Add each event in plain words, who saw it, and what it shows or changes."""
    titles.foresee(events)
    for event in events:
        more: dict[str, object] = {"words": plain_words(event, titles), "seen_by": audience(event)}
        match data := event.data:
            case Display():
                more["screen"] = drawn(data, event.time.date())
            case Result(value=value):
                more["parts"] = outline(value, titles.within(value))
            case Verdict():
                more |= {"data": plain_verdict(data, titles), "logged": data}
        if changes := changes_in(event, titles):
            more["changes"] = changes
        titles.follow(event)
        yield event_json(event) | more
