#!/bin/sh
# Score the baselines, read one failed episode, and fork it into a pass. No model is needed.
set -eu
cd "$(mktemp -d)"

say() { printf '\n\033[1m%s\033[0m\n\n' "$1"; }
first() { python -c "import json, sys; print(json.loads(sys.stdin.readlines()[0])['$1'])"; }

say "The baselines on the whole benchmark"
for assistant in oracle heuristic eager silent sloppy; do
    forecue run --assistant "$assistant" --runs 4 > /dev/null
done
forecue runs

say "An episode in which the sloppy executor got something wrong"
episode=$(forecue episodes --failed --json | grep ' changed: ' | first id)
forecue events "$episode" --kind notification --kind proposal --kind response --kind edit \
    --kind verdict

say "The same episode, forked at the accept with a better executor"
accept=$(forecue events "$episode" --kind task --json | first seq)
fork=$(forecue fork "$episode" --at "$accept" --executor oracle --json | first id)
forecue diff "$episode" "$fork"

say "Everything recomputes from the log"
forecue replay --all
printf '\nTo look around: .venv/bin/forecue episodes --db %s/forecue.db\n' "$PWD"
