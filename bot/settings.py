"""What a host can set, in the environment or in a `.env` file."""

import re
from datetime import time
from zoneinfo import available_timezones

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class BadSettings(Exception):
    """Says, in one line, which setting is wrong and what it should be."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="SAMEDEAL_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: str = Field(default_factory=lambda: str(user_data_path("samedeal") / "samedeal.db"), repr=False)
    timezone: str = "UTC"
    rollover: time = time(0)
    pool: int = Field(default=8, ge=0, le=1000)
    par_seconds: float = Field(default=4, gt=0, le=60)
    shard_count: int | None = Field(default=None, ge=1, le=100_000)
    shards: str | None = None
    health_port: int | None = Field(default=None, ge=1, le=65535)
    health_host: str = "127.0.0.1"

    @property
    def shard_ids(self) -> list[int] | None:
        """None for all of them."""
        if self.shards is None:
            return None
        first, _, last = self.shards.partition("-")
        return list(range(int(first), int(last or first) + 1))

    @field_validator("shards")
    @classmethod
    def _range_of_shards(cls, text: str | None, others: ValidationInfo) -> str | None:
        if text is None:
            return None
        found = re.fullmatch(r"([0-9]{1,6})(?: *- *([0-9]{1,6}))?", text)
        if not found or not int(found[1]) <= int(found[2] or found[1]) < (
            others.data.get("shard_count") or 0
        ):
            raise ValueError("must be a number or a range like 0-3, below SAMEDEAL_SHARD_COUNT")
        return text

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, name: str) -> str:
        zones = {zone.casefold(): zone for zone in available_timezones()}
        if (zone := zones.get(name.casefold().replace(" ", "_"))) is None:
            raise ValueError("must be a time zone's name, like UTC or Europe/Paris")
        return zone

    @field_validator("rollover", mode="before")
    @classmethod
    def _time_of_day(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        if found := re.fullmatch(r"([01]?[0-9]|2[0-3])(?::([0-5][0-9]))?(?::00)?", value.strip()):
            return time(int(found[1]), int(found[2] or 0))
        raise ValueError("must be a time on the 24-hour clock, like 00:00 or 18:30")


def load_settings() -> Settings:
    try:
        return Settings()
    except UnicodeError:
        raise BadSettings("The .env file is not UTF-8. Save it again in that encoding.") from None
    except ValidationError as error:
        # Pydantic's own text would quote the value, which may be a secret.
        first = error.errors()[0]
        reason = first["msg"].removeprefix("Value error, ").removeprefix("Input ")
        raise BadSettings(f"SAMEDEAL_{str(first['loc'][0]).upper()} {reason}.") from None
