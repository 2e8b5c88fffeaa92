"""What a script hands to TRL's GRPOTrainer."""

from forecue.trl import GRPOEnvironment

with GRPOEnvironment("files/piano-tuner-moves-visit.yaml", executor="oracle") as env:
    assert callable(env.dataset)
    assert callable(env.rollout)
    assert env.reward(prompts=["", ""], episode_reward=[1.0, 0.0]) == [1.0, 0.0]
