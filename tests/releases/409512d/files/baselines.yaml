# The paper's two sweeps with the baselines and the scripted user. It needs no model:
#   forecue run --config examples/baselines.yaml
#   forecue report --sweep --plots plots --html report.html
grids:
  - assistant: [oracle, sloppy, heuristic, eager]
    split: ablation
    runs: 4
    tool_failure: [0, 0.1, 0.2, 0.4]
  - assistant: [oracle, sloppy, heuristic, eager]
    split: ablation
    runs: 4
    noise: [0, 2, 4, 6]
