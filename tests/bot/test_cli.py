import math
import os
import subprocess
import sys
from pathlib import Path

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


def _container(*arguments, **settings):
    """The Docker image's entry point. It has no token, so it contacts nobody."""
    script = Path(__file__).parents[2] / "deploy" / "entrypoint.sh"
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    environment = {**os.environ, "PATH": path, **settings}
    command = ["sh", script, *arguments]
    return subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True)


def test_a_container_that_fails_waits_two_minutes_a_shard_unless_it_is_stopped():
    with _container("run", KEYCARD_SHARD_COUNT="3") as container:
        assert "No token" in container.stderr.readline()
        words = container.stderr.readline().split()
        with pytest.raises(subprocess.TimeoutExpired):
            container.wait(0.2)
        container.terminate()
        assert container.wait(5) == 1
    assert 300 < int(words[words.index("Waiting") + 1]) <= 360


def test_its_other_commands_do_not_wait():
    with _container("backup", "backup.db") as container:
        [line] = container.communicate(timeout=60)[1].splitlines()
    assert container.returncode == 1
    assert "no such database" in line
