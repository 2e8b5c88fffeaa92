#!/bin/sh
# Score the baselines, read one failed episode, and fork it into a pass. No model is needed.
set -eu
cd "$(mktemp -d)"

say() { printf '\n\033[1m%s\033[0m\n\n' "$1"; }
first() { python -c "import json, sys; print(json.loads(sys.stdin.readlines()[0])['$1'])"; }

say "The baselines, on the 50 scenarios of the ablation split"
forecue run --split ablation --assistant oracle --assistant heuristic --assistant eager \
    --assistant silent --assistant sloppy

say "An episode in which the sloppy executor got something wrong"
episode=$(forecue episodes --failed --json | grep 'wrong action' | first id)
forecue events "$episode" --kind notification --kind proposal --kind response --kind edit \
    --kind verdict

say "The move that lost it"
forecue blame "$episode" 2>&1

say "The same episode, forked at the accept with a better executor"
fork=$(forecue fork "$episode" --at accept --executor oracle --json | first id)
forecue diff "$episode" "$fork"

say "Everything recomputes from the log"
forecue replay --all
printf '\nTo look around: .venv/bin/forecue view --db %s/forecue.db\n' "$PWD"
