from pathlib import Path

import pytest

from bot import Settings
from bot.cli import read_settings

CLEAN = "DISCORD_TOKEN=abc.def-1\n# Für die Spiele\nKEYCARD_DATABASE=Spiele/größe.db\n"


def read(tmp_path, data):
    (tmp_path / ".env").write_bytes(data)
    settings = Settings()
    return settings.token and settings.token.get_secret_value(), settings.database


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_the_env_file_is_read_however_it_was_saved(tmp_path, encoding, line_end):
    data = CLEAN.replace("\n", line_end).encode(encoding)
    assert read(tmp_path, data) == ("abc.def-1", Path("Spiele/größe.db"))


@pytest.mark.parametrize(
    "line",
    [
        'DISCORD_TOKEN = "abc.def-1" ',
        "export DISCORD_TOKEN='abc.def-1' # mine",
        "discord_token=Bot abc.def-1",
        "DISCORD_TOKEN=“abc.def-1”",
        "DISCORD_TOKEN=<abc.def-1>",
        "OTHER=1\nKEYCARD_UNKNOWN=2\nDISCORD_TOKEN=abc.def-1",
    ],
)
def test_the_token_is_read_however_it_was_pasted(tmp_path, line):
    assert read(tmp_path, line.encode())[0] == "abc.def-1"


def test_an_emoji_in_a_comment_changes_nothing(tmp_path):
    assert read(tmp_path, f"# 👩‍🔧 ✅\n{CLEAN}".encode())[1] == Path("Spiele/größe.db")


def test_the_example_file_sets_nothing(tmp_path):
    example = (Path(__file__).parents[2] / ".env.example").read_bytes()
    assert read(tmp_path, example) == (None, Path("keycard.db"))


def test_the_environment_overrides_the_file_unless_it_is_empty(tmp_path, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "")
    monkeypatch.setenv("KEYCARD_DATABASE", "~/other.db")
    assert read(tmp_path, CLEAN.encode()) == ("abc.def-1", Path.home() / "other.db")


def test_settings_never_print_the_token():
    assert "abc" not in repr(Settings(token="abc"))


@pytest.mark.parametrize(
    "typed", ["0-2,5", " 0 - 2, 5 ", "0–2; 5", "5 0 1 2 2", "[0, 1, 2, 5]", '"0-2,5,"']
)
def test_shards_are_read_however_they_were_typed(tmp_path, typed):
    (tmp_path / ".env").write_text(f"KEYCARD_SHARD_COUNT=6\nKEYCARD_SHARDS={typed}", "utf-8")
    assert Settings().shards == [0, 1, 2, 5]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("SHARDS=0", "KEYCARD_SHARD_COUNT must be above"),
        ("SHARDS=0-2 SHARD_COUNT=2", "KEYCARD_SHARD_COUNT must be above"),
        ("SHARDS=3-1 SHARD_COUNT=4", "rising ranges"),
        ("SHARDS=0-99999999999 SHARD_COUNT=4", "rising ranges"),
        ("SHARD_COUNT=0", "KEYCARD_SHARD_COUNT is not valid"),
        ("KEEP_DAYS=soon", "KEYCARD_KEEP_DAYS is not valid"),
        ("METRICS_PORT=70000", "KEYCARD_METRICS_PORT is not valid"),
        ("DATABASE=~nobody-at-all/games.db", "home folder"),
    ],
)
def test_a_bad_setting_is_named_with_its_cause(tmp_path, lines, cause):
    (tmp_path / ".env").write_text("\n".join(f"KEYCARD_{line}" for line in lines.split()))
    with pytest.raises(SystemExit, match=cause):
        read_settings()
