"""Using the strips of a match's last board again changes no byte."""

import time
import weakref
from io import BytesIO
from random import Random

import numpy as np
import pytest
from PIL import Image

from benchmarks import games
from render.canvas import Canvas, Sprite, mask_of

PALETTE = bytes(range(256)) * 3


def test_whatever_is_added_removed_or_reordered():
    rng, noise = Random(1), np.random.default_rng(1)
    pairs = noise.integers(0, 4, (3, 2, 150, 43), np.uint8)  # Masks do not end on a whole byte.
    spots = [
        (sprite, mask, rng.randrange(-20, 90), rng.randrange(-100, 690), colours)
        for pixels, mask in pairs
        for sprite in [Sprite(pixels, mask_of(Image.fromarray(mask)))]
        for colours in (None, PALETTE[255::-1], None)
    ]
    placed = []
    for _ in range(200):
        if placed and rng.random() < 0.5:
            placed.pop(rng.randrange(len(placed)))
        if rng.random() < 0.6:
            placed.insert(rng.randint(0, len(placed)), rng.choice(spots))
        fill = int(rng.random() < 0.05)
        canvas, expected = Canvas((100, 700), PALETTE, fill), np.full((1000, 200), fill, np.uint8)
        for sprite, mask, x, y, colours in placed:
            canvas.stamp(sprite, x, y, colours)
            shown = 255 - sprite.pixels if colours else sprite.pixels
            np.copyto(expected[y + 100 :, x + 20 :][:150, :43], shown, where=mask != 0)
        file = canvas.png(match=1)
        assert file == canvas.png()
        assert np.array_equal(Image.open(BytesIO(file)), expected[100:800, 20:120])


@pytest.mark.parametrize("variant", ["words", "codinca"])
def test_the_boards_of_a_game_and_of_another_with_the_same_id(variant):
    for seed in (1, 2):
        for match in games.played(games.VARIANTS[variant], seed, moves=8):
            draw = games.board(match)
            assert draw(match=7) == draw(match=None)


def test_a_board_is_let_go_after_some_minutes(monkeypatch):
    piece = np.zeros((4, 4), np.uint8)
    held, canvas = weakref.ref(piece), Canvas((8, 8), PALETTE, 0)
    canvas.paste(piece, 0, 0)
    canvas.png(match=1)
    del piece, canvas
    assert held() is not None
    later = time.monotonic() + 10**9  # Other tests have drawn boards in simulated time.
    monkeypatch.setattr(time, "monotonic", lambda: later)
    Canvas((8, 8), PALETTE, 0).png(match=2)
    assert held() is None
