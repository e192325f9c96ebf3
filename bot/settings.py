"""Settings, from the environment or from `.env` in the working directory."""

import re
from io import StringIO
from pathlib import Path
from typing import Annotated, Any, Literal

import chardet
from dotenv import dotenv_values
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    HttpUrl,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_core import PydanticCustomError
from pydantic_settings import (
    BaseSettings,
    EnvSettingsSource,
    NoDecode,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

ENV_FILE = Path(".env")

_MOST_SHARDS = 10_000
_LONGEST_LINK = 512


def _bare_token(token: Any) -> Any:
    """Tokens get pasted with quotes, spaces, or the `Bot` of an HTTP header."""
    if not isinstance(token, str):
        return token
    return re.sub(r"^Bot\s+", "", token.strip().strip("\"'“”‘’<>").strip()) or None


def _at_home(path: Path) -> Path:
    try:
        return path.expanduser()
    except RuntimeError:
        raise PydanticCustomError("home", "No user has that home folder") from None


def _web_address(text: str | None) -> str | None:
    """Discord refuses a whole message for one bad link. People leave the `https://` out."""
    if not (text := (text or "").strip().strip("<>")):
        return None
    try:
        url = HttpUrl(text if "://" in text else f"https://{text}")
    except ValidationError:
        url = None
    if url is None or url.username or "." not in (url.host or "") or len(str(url)) > _LONGEST_LINK:
        raise PydanticCustomError("url", "Give a web address of up to 512 characters")
    return str(url)


def _shard_numbers(shards: Any) -> Any:
    """From numbers and ranges, such as `0-3, 8`."""
    if not isinstance(shards, str):
        return shards
    numbers: set[int] = set()
    for part in re.split(r"[,;\s]+", re.sub(r"\s*[-–]\s*", "-", shards).strip("[], ")):
        found = re.fullmatch(r"(\d{1,4})(?:-(\d{1,4}))?", part)
        if not (found and (span := range(int(found[1]), int(found[2] or found[1]) + 1))):
            raise PydanticCustomError("shards", "Give numbers or rising ranges, such as 0-3, 8")
        numbers.update(span)
    return sorted(numbers)


def _read_env_file() -> dict[str, str]:
    if not ENV_FILE.is_file():
        return {}
    data = ENV_FILE.read_bytes()
    text = data.decode(chardet.detect(data)["encoding"] or "utf-8", errors="replace")
    values = dotenv_values(stream=StringIO(text, newline=None))
    return {name.lower(): value for name, value in values.items() if value}


class Settings(BaseSettings):
    """The operator's settings; those not given here come from the environment or `.env`."""

    model_config = SettingsConfigDict(
        env_prefix="KEYCARD_", env_ignore_empty=True, validate_by_name=True
    )

    token: Annotated[SecretStr | None, BeforeValidator(_bare_token)] = Field(
        default=None, validation_alias="DISCORD_TOKEN"
    )
    database: Annotated[Path, AfterValidator(_at_home)] = Path("keycard.db")
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"],
        BeforeValidator(lambda level: str(level).strip().upper()),
    ] = "INFO"
    keep_days: int = Field(default=30, ge=1)
    strangers: Annotated[bool, BeforeValidator(lambda value: str(value).strip())] = True
    support_url: Annotated[str | None, AfterValidator(_web_address)] = None
    metrics_port: int | None = Field(default=None, ge=1, le=65535)
    metrics_host: Annotated[str, AfterValidator(str.strip)] = "127.0.0.1"
    shard_count: int | None = Field(default=None, ge=1, le=_MOST_SHARDS)
    shards: Annotated[list[int] | None, NoDecode, BeforeValidator(_shard_numbers)] = None

    @field_validator("shards")
    @classmethod
    def _among_the_count(cls, shards: list[int] | None, info: ValidationInfo) -> list[int] | None:
        if shards and max(shards) >= (info.data.get("shard_count") or 0):
            raise PydanticCustomError(
                "shards", "Shards count from 0, and KEYCARD_SHARD_COUNT must be above the highest"
            )
        return shards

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
