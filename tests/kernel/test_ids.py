"""No id is given twice, and none moves unless it collides."""

from itertools import count

import pytest

from forecue.apps.email.records import Email
from forecue.kernel import chance, ids
from forecue.kernel.events import Happening, Notification
from tests.kit import Play, data_of, playable_of, played

MAIL = "email.receive: {sender: a@b.example, subject: Hi, body: Hello}"


def twins():
    """Return two names whose first draws are the same notification id."""
    seen = {}
    for name in (f"event{number}" for number in count()):
        if (other := seen.setdefault(ids.notification_id("test", name), name)) != name:
            return other, name
    raise AssertionError


@pytest.fixture
def collisions(monkeypatch):
    """Leave 256 notification ids, noise names, and record ids of each kind."""
    derive = chance.derive

    def narrow(key, *purpose):
        digits = derive(key, *purpose)
        return digits[:2] + "0" * 6 + digits[8:]

    monkeypatch.setattr(chance, "derive", narrow)


def test_an_id_that_does_not_collide_is_its_first_draw():
    first = "n" + chance.derive("key", "notification", "cue")[:5]
    assert ids.notification_ids("key", ("other", "cue"))["cue"] == first
    assert ids.notification_id("key", "cue", {"n00000"}) == first


def test_drawing_ends_even_if_every_draw_is_the_same():
    assert ids.first_free(lambda _: "same", {"same"}.__contains__) != "same"


def test_two_world_events_that_draw_the_same_id_get_different_ones():
    one, other = twins()
    episode = played(playable_of(f"world: {{{one}: {{{MAIL}}}, {other}: {{{MAIL}}}}}"))
    shown = [each.id for each in data_of(episode, Notification)]
    assert len(set(shown)) == 2
    assert set(shown) == set(ids.notification_ids("test", (other, one)).values())


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.usefixtures("collisions")
def test_noise_repeats_no_id_and_leaves_those_of_a_later_world_event(seed):
    playable = playable_of(f"apps: [email]\nworld: {{cue: {{at: 9m, {MAIL}}}}}")
    episode = played(playable, seed=seed, noise=18)
    notifications = data_of(episode, Notification)
    names = [each.name for each in data_of(episode, Happening)]
    assert len({each.id for each in notifications}) == len(set(names)) == len(names) > 100
    assert {len(each.id) for each in notifications} == {6}
    [cue] = [each for each in notifications if each.subject == "Hi"]
    assert cue.id == ids.notification_id("test", "cue")
    assert playable.scenario.names[cue.details["email_id"]] == "$cue"


def test_a_new_record_does_not_get_the_id_of_a_removed_one():
    play = Play(f"phone: {{old: {{{MAIL}}}}}")
    script, [old] = play.playable.script, play.all(Email)
    ctx = script.context(script.start, "old")
    assert script.data.remove(old).settled().new_id(Email, ctx) != old.id
