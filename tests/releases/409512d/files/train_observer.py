"""Train the observer alone with GRPO. The oracle carries out whatever the user accepts.

pip install '.[trl]'
python examples/train_observer.py Qwen/Qwen2.5-0.5B-Instruct --steps 100
"""

import argparse

import torch
from trl import GRPOConfig, GRPOTrainer

from forecue.trl import GRPOEnvironment

parser = argparse.ArgumentParser()
parser.add_argument("model", help="A name on the model hub, or a folder.")
parser.add_argument("--steps", type=int, default=100)
parser.add_argument("--group", type=int, default=8)
given = parser.parse_args()

config = GRPOConfig(
    "observer",
    max_steps=given.steps,
    num_generations=given.group,
    gradient_accumulation_steps=given.group,  # one group a step,
    per_device_train_batch_size=1,  # and one long sequence in memory at a time
    max_completion_length=256,  # of each reply
    bf16=torch.cuda.is_available(),
    logging_steps=1,
)
with GRPOEnvironment(split="train", executor="oracle", db="rollouts.db") as env:
    trainer = GRPOTrainer(
        given.model,
        args=config,
        train_dataset=env.dataset(1000),
        rollout_func=env.rollout,
        reward_funcs=env.reward,
    )
    trainer.train()
trainer.save_model()
