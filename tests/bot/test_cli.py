import math

import pytest
from PIL import Image

from bot.cli import main
from games.codenames.deck import pictures


def test_deck_writes_sheets_of_twenty_with_a_progress_bar(tmp_path, capsys):
    main(["deck", "new/sheets"])
    sheets = sorted((tmp_path / "new/sheets").glob("*.png"))
    assert len(sheets) == math.ceil(len(pictures()) / 20)
    assert Image.open(sheets[0]).size == (1280, 1026)
    assert len((tmp_path / "new/sheets/index.txt").read_text("utf-8").splitlines()) == len(
        pictures()
    )
    assert "100%" in capsys.readouterr().err


def test_deck_names_a_folder_that_it_cannot_write_to(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit, match="Cannot write to file"):
        main(["deck", "file"])


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out.startswith("keycard 0.")
