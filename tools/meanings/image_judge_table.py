"""Builds vectors for `benchmarks.codenames.judge` with an image model, which sees only pixels."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from transformers import AutoModel, AutoProcessor

from games.codenames.computer import picture_fit, word_fit
from games.codenames.computer.packed import Floats, unit
from games.codenames.deck import pictures
from render.codenames.picture import draw_picture

MODEL = "google/siglip-base-patch16-224"
_BATCH = 64


def _on_white(card: str) -> Image.Image:
    picture = draw_picture(pictures()[card]).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")


def _centred(batches: list[torch.Tensor]) -> Floats:
    """Some words are near every picture, and the reverse, which must not count."""
    vectors = unit(torch.cat(batches).numpy())
    return np.asarray(vectors - vectors.mean(0))


def vectors(words: Sequence[str], cards: Sequence[str]) -> Floats:
    torch.set_grad_enabled(False)
    model, processor = AutoModel.from_pretrained(MODEL), AutoProcessor.from_pretrained(MODEL)
    prompts, images = [f"an icon about {word}" for word in words], [*map(_on_white, cards)]
    read = [
        model.text_model(
            **processor(text=prompts[n : n + _BATCH], padding="max_length", return_tensors="pt")
        ).pooler_output
        for n in range(0, len(prompts), _BATCH)
    ]
    seen = [
        model.vision_model(
            **processor(images=images[n : n + _BATCH], return_tensors="pt")
        ).pooler_output
        for n in range(0, len(images), _BATCH)
    ]
    return np.vstack([_centred(read), _centred(seen)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path, help="the .npz file to write")
    words = sorted({*word_fit.clue_list("en").words, *picture_fit.clues("en")})
    cards = list(pictures())
    np.savez(parser.parse_args().table, words=[*words, *cards], vectors=vectors(words, cards))


if __name__ == "__main__":
    main()
