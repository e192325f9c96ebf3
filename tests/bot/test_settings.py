from pathlib import Path

import pytest

from bot import Settings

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
