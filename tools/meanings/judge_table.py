"""Builds the vectors of `benchmarks.codenames.judge`, from models that the players do not use."""

import argparse
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from tokenizers import Tokenizer

from benchmarks.codenames import humans
from benchmarks.codenames.judge import Judge
from games.codenames.cards import word_card
from games.codenames.computer import picture_fit, word_fit
from games.codenames.computer.packed import Floats, unit

from . import vocabulary
from .encoder import encode
from .space import condense


def _token_vectors(weights: str, name: str, tokenizer: str, texts: Sequence[str]) -> Floats:
    with safe_open(weights, "pt") as file:
        table = file.get_tensor(name).float().numpy()
    encodings = Tokenizer.from_file(tokenizer).encode_batch(list(texts), add_special_tokens=False)
    return unit(np.array([table[encoding.ids].mean(0) for encoding in encodings]))


def _language_model(model: str, name: str, words: Sequence[str]) -> Floats:
    weights, tokenizer = (
        hf_hub_download(model, f) for f in ("model.safetensors", "tokenizer.json")
    )
    return _token_vectors(weights, name, tokenizer, [f" {word}" for word in words])


def _wordllama(words: Sequence[str]) -> Floats:
    weights = files("wordllama") / "weights" / "l2_supercat_256.safetensors"
    tokenizer = files("wordllama") / "tokenizers" / "l2_supercat_tokenizer_config.json"
    return _token_vectors(str(weights), "embedding.weight", str(tokenizer), words)


def vectors(words: Sequence[str], cache: Path) -> Floats:
    """Five models with an equal say."""
    models = (
        _language_model("openai-community/gpt2", "wte.weight", words),
        _language_model("google/flan-t5-base", "shared.weight", words),
        _wordllama(words),
        encode("intfloat/e5-small-v2", [f"query: {word}" for word in words], cache),
        encode("sentence-transformers/all-MiniLM-L12-v2", words, cache),
    )
    return unit(np.hstack([condense(model, 256, evenness=0.15, skip=1) for model in models]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path, help="the .npz file to write")
    parser.add_argument("--turns", type=Path, help="human turns on which to measure the judge")
    arguments = parser.parse_args()
    turns = humans.read(arguments.turns) if arguments.turns else []
    spoken = (word for turn in turns for word in (turn.clue, *turn.board))
    clues = (*word_fit.clue_list("en").words, *picture_fit.clues("en"))
    needed = (*clues, *vocabulary.built_in("en"), *spoken)
    words = sorted({word.lower() for word in needed})
    np.savez(arguments.table, words=words, vectors=vectors(words, arguments.table.parent))
    if turns:
        judge = Judge.read(arguments.table)
        right = sum(
            judge.pick(turn.clue, [*map(word_card, turn.board)]) in map(word_card, turn.targets)
            for turn in turns
        )
        print(f"The judge's top pick is a target in {right / len(turns):.1%} of the human turns")


if __name__ == "__main__":
    main()
