"""Settings, from the environment or from `.env` in the working directory."""

import re
from io import StringIO
from pathlib import Path
from typing import Annotated, Any, Literal

import charset_normalizer
from dotenv import dotenv_values
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr
from pydantic_settings import (
    BaseSettings,
    EnvSettingsSource,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

ENV_FILE = Path(".env")


def _bare_token(token: Any) -> Any:
    """Tokens get pasted with quotes, spaces, or the `Bot` of an HTTP header."""
    if not isinstance(token, str):
        return token
    return re.sub(r"^Bot\s+", "", token.strip().strip("\"'“”‘’<>").strip()) or None


def _read_env_file() -> dict[str, str]:
    if not ENV_FILE.is_file():
        return {}
    encodings = ["utf_8", "utf_16", "cp1252"]
    text = str(charset_normalizer.from_path(ENV_FILE, cp_isolation=encodings).best() or "")
    values = dotenv_values(stream=StringIO(text, newline=None))
    return {name.lower(): value for name, value in values.items() if value}


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="KEYCARD_", env_ignore_empty=True, validate_by_name=True
    )

    token: Annotated[SecretStr | None, BeforeValidator(_bare_token)] = Field(
        default=None, validation_alias="DISCORD_TOKEN"
    )
    database: Annotated[Path, AfterValidator(Path.expanduser)] = Path("keycard.db")
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"],
        BeforeValidator(lambda level: str(level).strip().upper()),
    ] = "INFO"

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        # Pydantic's own reader takes one fixed encoding, and Windows writes several.
        env_file = EnvSettingsSource(settings_cls)
        env_file.env_vars = _read_env_file()
        return init_settings, env_settings, env_file
