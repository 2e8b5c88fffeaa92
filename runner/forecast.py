"""What a plan would take, found without calling a model.

The oracle plays a sample of the episodes, and each of its moves is priced as the request that a
model in its place would be sent. A model that looks around before it speaks takes more.
"""

from collections.abc import Sequence

from msgspec import Struct

from forecue.agents.built_in import ideal_agents
from forecue.agents.messages import BYTES_PER_TOKEN
from forecue.agents.models.config import Model, Price
from forecue.agents.models.conversation import Conversation
from forecue.agents.models.prefix import RequestPrefixes
from forecue.agents.models.routes import route_of
from forecue.kernel.bus import play_now
from forecue.kernel.episode import Episode
from forecue.kernel.events import Event, Role
from forecue.kernel.step import begin
from forecue.kernel.views import view_of
from forecue.runner.plan import Plan
from forecue.runner.setup import Setup
from forecue.scenarios.playable import PlayableScenario

SAMPLE, SAMPLE_OF_LIVES = 12, 2
REPLY_TOKENS = 100


class Forecast(Struct, frozen=True):
    assistant: str
    user: str
    persona: str
    tool_failure: float
    noise: float
    episodes: int
    model_calls: int
    most_model_calls: int
    """If every model took all its steps on every turn."""
    input_tokens: int
    cost: float | None
    """With no cache hits. None if a model has no known price."""


def forecast(plan: Plan) -> Forecast:
    setup, episodes = plan.setup, plan.episodes
    prices = {role: _price(each.model) for role, each in setup.players.items() if each.model}
    sample = plan.playables[:: -(-len(plan.playables) // SAMPLE)]
    if setup.rules.life:
        sample = [sample[0].variant(plan.seed + n) for n in range(min(plan.runs, SAMPLE_OF_LIVES))]
    requests = (
        [each for playable in sample for each in _requests(playable, setup)] if prices else []
    )
    scale = episodes / len(sample)
    costs = [
        tokens * price.input + REPLY_TOKENS * price.output
        for role, tokens in requests
        if (price := prices[role])
    ]
    return Forecast(
        assistant=" + ".join({setup.players[r].agent: r for r in ("observer", "executor")}),
        user=setup.players["user"].agent,
        persona=setup.persona.name,
        tool_failure=setup.rules.tool_failure,
        noise=setup.rules.noise,
        episodes=episodes,
        model_calls=round(len(requests) * scale),
        most_model_calls=episodes * setup.most_calls,
        input_tokens=round(sum(tokens for _, tokens in requests) * scale),
        cost=sum(costs) * scale / 1e6 if all(prices.values()) else None,
    )


def _requests(playable: PlayableScenario, setup: Setup) -> list[tuple[Role, int]]:
    """Return the role and the tokens of each."""
    requests: list[tuple[Role, int]] = []
    conversations = {
        role: Conversation(RequestPrefixes(each.model, each.prompt), setup.persona)
        for role, each in setup.players.items()
        if each.model
    }

    async def measure(episode: Episode, events: Sequence[Event]) -> None:
        if (role := episode.due) and role in conversations:
            request = conversations[role].request(view_of(episode))
            requests.append((role, len(request) // BYTES_PER_TOKEN))

    play_now(begin(playable.script, setup.rules, 0), ideal_agents(playable), measure)
    return requests


def _price(model: Model) -> Price | None:
    if model.price or not route_of(model).obstacle:
        return model.price
    from forecue.agents.models.via_litellm import listed_price

    return listed_price(model)
