"""Against the real Inspect, `datasets` and tokenizer. `make test-slow` installs and runs these."""

import json
import os
import subprocess
import sys
from functools import partial

import datasets
import pytest
from inspect_ai.log import read_eval_log
from transformers import AutoTokenizer

from tests.kit import SMOKE, SWIM

TOKENIZER = "HuggingFaceTB/SmolLM2-135M-Instruct"
# That tokenizer's own template leaves tools out, so this one is used too.
WITH_TOOLS = "{{ [tools, messages | map(attribute='tool_calls') | select | list] | tojson }}"


@pytest.mark.parametrize(
    ("choice", "samples", "success"), [("split=smoke", 12, 0), (f"scenarios={SWIM}", 2, 1)]
)
def test_inspect_shows_our_verdicts(forecue, server, choice, samples, success):
    command = ["eval", "forecue/benchmark", "--model", "openai-api/mine/fake", "-T", choice]
    environment = os.environ | {"MINE_BASE_URL": server.url, "MINE_API_KEY": "none"}
    subprocess.run([sys.executable, "-m", "inspect_ai", *command], env=environment, check=True)
    [log] = map(read_eval_log, forecue.folder.glob("logs/*.eval"))
    ours = {each["id"]: each["status"] == "passed" for each in forecue.json("episodes")}
    assert len(ours) == samples
    assert {s.metadata["episode"]: s.scores["verdict"].value == "C" for s in log.samples} == ours
    assert log.results.scores[0].metrics["help"].value == success
    assert all(each["ok"] for each in forecue.json("replay"))


@pytest.mark.parametrize("format", ["sft", "dpo"])
def test_training_files_load_and_render(forecue, format):
    forecue.run(*SMOKE, "--assistant", "sloppy", "--runs", 4)
    forecue("fork", "--failed", "--at", "accept", "--executor", "oracle")
    forecue("export", "--format", format, "--out", "out.jsonl")
    rows = datasets.load_dataset("json", data_files="out.jsonl", cache_dir="cache")["train"]
    tokenizer = AutoTokenizer.from_pretrained(TOKENIZER)
    written = map(json.loads, (forecue.folder / "out.jsonl").read_text().splitlines())
    assert len(rows) > 3
    assert list(rows) == list(written)
    for row in rows:
        for ending in ["messages"] if format == "sft" else ["chosen", "rejected"]:
            chat = row.get("prompt", []) + row[ending]
            render = partial(tokenizer.apply_chat_template, chat, row["tools"], tokenize=False)
            text, (tools, calls) = render(), json.loads(render(chat_template=WITH_TOOLS))
            assert all(f"{each['role']}\n{each['content']}" in text for each in chat)
            assert tools == row["tools"]
            assert isinstance(calls[-1][0]["function"]["arguments"], dict)
