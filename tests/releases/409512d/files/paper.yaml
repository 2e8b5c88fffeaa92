# The protocol of the PARE paper, on our scenarios. See what it would cost first:
#   forecue run --config examples/paper.yaml --dry-run
# Add assistants to the lists for a leaderboard, or users to compare user models. Run again, it
# plays only the new cells. Then: forecue report paper --pivot noise --format latex
grids:
  - &protocol
    name: paper
    assistant: [anthropic/claude-sonnet-5]
    user: [anthropic/claude-haiku-4-5]
    turns: 10
    runs: 4
  - <<: *protocol
    split: ablation
    tool_failure: [0, 0.1, 0.2, 0.4]
  - <<: *protocol
    split: ablation
    noise: [0, 2, 4, 6]
