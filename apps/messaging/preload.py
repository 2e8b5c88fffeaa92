"""What a phone starts with: people, chats and old small talk."""

from forecue.apps.messaging.chats import add_person, direct_chat, people_of
from forecue.apps.messaging.records import Chat, Ids, app
from forecue.apps.messaging.world import receive
from forecue.apps.toolkit import NAMES, Context, Data, Dice, add_file, in_the_past, stored

app.setup(add_file)
app.setup(add_person)


@app.setup
def add_chat(data: Data, ctx: Context, person_ids: Ids, title: str = "") -> tuple[Data, Chat]:
    """A chat with no messages yet: with one person, or a group."""
    if len(members := people_of(data, person_ids)) == 1:
        return stored(*direct_chat(data, ctx, members[0]), title=title.strip())
    return stored(data, Chat(data.new_id(Chat, ctx), members, True, title.strip(), ctx.now))


_SMALL_TALK = (
    "Good to see you the other day!", "That article was great, thanks.", "Home safe.",
    "Ha, that photo!", "Found my umbrella after all.", "Finished the book. Loved it.",
)  # fmt: skip


@app.background
def _old_chats(data: Data, ctx: Context, dice: Dice, count: int) -> Data:
    """There are two messages for each person."""
    texts = iter(dice.deal(_SMALL_TALK, count + 1))
    for name in dice.deal(NAMES, (count + 1) // 2):
        then = in_the_past(ctx, dice)
        data, person = add_person(data, then, name)
        for text in (next(texts), next(texts)):
            data, _ = receive(data, then, person.id, text)
    return data
