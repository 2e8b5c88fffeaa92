# How the personas differ. It needs no model:
#   forecue run --config examples/personas.yaml
#   forecue report --sweep
grids:
  - assistant: [oracle, eager]
    persona: [cooperative, busy, sceptical, trusting, impatient, wanderer, independent]
    runs: 4
