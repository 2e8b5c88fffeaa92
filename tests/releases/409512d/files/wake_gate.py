"""Train a wake gate on `train` lives, and try it on `test` beside a keyword and a random gate.

pip install sentence-transformers
python examples/wake_gate.py

The head learns what ordinary traffic looks like, as prototypes among sentence embeddings, and
passes whatever is far from all of them. It is saved in the current folder, where
`--gate py:examples/wake_gate.py:trained` finds it. All three gates hold back the user's own taps.
"""

import json
import random
import re
import subprocess
import sys
from collections import defaultdict
from functools import cache
from pathlib import Path
from threading import Lock

import numpy as np
from sentence_transformers import SentenceTransformer

import forecue

TRAIN_LIVES, TEST_LIVES, DAYS = 12, 12, 7
RECALL = 0.97
"""The share of the training cues that the threshold lets through."""
ALIKE = 0.7
"""The cosine from which two notifications share a prototype."""
LOG, WAKES, HEAD = "wake_gate.db", "wake_gate.jsonl", "wake_gate.npz"

BASELINES = {"keywords": set(), "held": 0.0}
EMBEDDINGS = {}
LOCK = Lock()
"""Lives that are played at once call a gate from a thread each."""


def text_of(news):
    """Without the sender, since each life has other people."""
    return "{app}: {subject} {body}".format_map(news["data"])


def words_of(news):
    return set(re.findall(r"[a-z]{3,}", text_of(news).lower()))


@cache
def encoder():
    model = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")
    model.max_seq_length = 64
    return model


def embedded(texts):
    with LOCK:
        if new := sorted(set(texts) - EMBEDDINGS.keys()):
            vectors = encoder().encode(new, normalize_embeddings=True)
            EMBEDDINGS.update(zip(new, vectors, strict=True))
    return np.array([EMBEDDINGS[text] for text in texts])


def prototypes_of(vectors):
    """Each vector that no prototype stands for yet begins one, with all that are like it."""
    left, found = np.ones(len(vectors), bool), []
    for place, alike in enumerate(vectors @ vectors.T >= ALIKE):
        if left[place]:
            found.append(vectors[left & alike].mean(axis=0))
            left &= ~alike
    return found / np.linalg.norm(found, axis=1, keepdims=True)


def novelty(vectors, prototypes):
    return 1 - (vectors @ prototypes.T).max(axis=1)


def train_head(rows):
    """Look-alikes do not count as ordinary: their text alone does not tell them from a cue."""
    vectors = embedded([text_of(row["news"]) for row in rows])
    ordinary = np.array([row["storyline"] is None for row in rows])
    prototypes = prototypes_of(vectors[ordinary])
    # No storyline shapes the head, so each cue is as new to it as those of `test` will be.
    cues = vectors[[row["is_cue"] for row in rows]]
    threshold = np.quantile(novelty(cues, prototypes), 1 - RECALL)
    np.savez(HEAD, prototypes=prototypes, threshold=threshold)


def train_keywords(rows, held):
    """Take the words that best mark a storyline, until only that share is held back."""
    places, storylines = defaultdict(list), defaultdict(list)
    for place, row in enumerate(rows):
        for word in words_of(row["news"]):
            places[word].append(place)
            storylines[word] += filter(None, [row["storyline"]])
    general = sorted(word for word, found in storylines.items() if len(set(found)) >= 3)
    keywords, passed = set(), set()
    for word in sorted(general, key=lambda w: -len(storylines[w]) / (len(places[w]) + 2)):
        if len(passed) < (1 - held) * len(rows):
            keywords.add(word)
            passed.update(places[word])
    return keywords


@cache
def head():
    return dict(np.load(HEAD))


def trained(news):
    if news["kind"] != "notification":
        return False
    return novelty(embedded([text_of(news)]), head()["prototypes"])[0] >= head()["threshold"]


def keyword(news):
    return news["kind"] == "notification" and bool(words_of(news) & BASELINES["keywords"])


def at_random(news):
    dice = random.Random(json.dumps(news))
    return news["kind"] == "notification" and dice.random() >= BASELINES["held"]


def training_rows():
    [run] = forecue.run(lives=TRAIN_LIVES, days=DAYS, split="train", assistant="silent", db=LOG)
    export = ("export", run.run, "--format", "wakes", "--out", WAKES, "--db", LOG)
    subprocess.run([sys.executable, "-m", "forecue", *export], check=True)
    rows = map(json.loads, Path(WAKES).read_bytes().splitlines())
    return [row for row in rows if row["news"]["kind"] == "notification"]


def tried(gate):
    [run] = forecue.run(lives=TEST_LIVES, days=DAYS, assistant="oracle", gate=gate, db=LOG)
    print(gate.__name__)
    for name in ("notifications_held", "cues_passed", "wakes_saved", "net_help"):
        each = run.metrics[name]
        print(f"  {name:<20}{each.value:.3f} [{each.low:.3f}, {each.high:.3f}] of {each.n:,}")
    return run.metrics


def main():
    rows = training_rows()
    train_head(rows)
    held = tried(trained)["notifications_held"].value
    BASELINES.update(keywords=train_keywords(rows, held), held=held)
    tried(keyword)
    tried(at_random)


if __name__ == "__main__":
    main()
