"""Sentence encoders, which remember on disk every text that they have read."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoModel, AutoTokenizer

MPNET = "sentence-transformers/all-mpnet-base-v2"
LABSE = "sentence-transformers/LaBSE"

_BATCH = 128
_LONGEST = 28  # Tokens. The start of a definition says the most.


def _run(name: str, texts: Sequence[str]) -> NDArray[np.float16]:
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModel.from_pretrained(name, dtype=torch.bfloat16).eval()
    tokens = tokenizer(list(texts), truncation=True, max_length=_LONGEST)["input_ids"]
    lengths = np.array([len(ids) for ids in tokens])
    vectors = np.empty((len(texts), model.config.hidden_size), np.float16)
    # Texts of one length need no padding.
    for length in np.unique(lengths):
        rows = np.flatnonzero(lengths == length)
        for batch in np.array_split(rows, -(-len(rows) // _BATCH)):
            with torch.inference_mode():
                output = model(torch.tensor([tokens[row] for row in batch]))
            pooled = output.pooler_output if name == LABSE else output.last_hidden_state.mean(1)
            vectors[batch] = torch.nn.functional.normalize(pooled.float()).numpy()
    return vectors


def encode(name: str, texts: Sequence[str], cache: Path) -> NDArray[np.float32]:
    folder = cache / name.replace("/", "--")
    folder.mkdir(parents=True, exist_ok=True)
    known = {
        text: vector
        for file in sorted(folder.glob("*.json"))
        for text, vector in zip(
            json.loads(file.read_bytes()), np.load(file.with_suffix(".npy")), strict=True
        )
    }
    if new := sorted(set(texts) - known.keys()):
        vectors = _run(name, new)
        np.save(folder / f"{len(known):07}.npy", vectors)
        (folder / f"{len(known):07}.json").write_text(json.dumps(new))
        known |= zip(new, vectors, strict=True)
    return np.array([known[text] for text in texts], np.float32)
