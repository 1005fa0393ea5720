"""Settings, from the environment or `.env`."""

import ipaddress
import re
from pathlib import Path
from typing import Annotated
from urllib.parse import unquote, urlsplit

from pydantic import Field, HttpUrl, SecretStr, ValidationError, field_validator
from pydantic_core import PydanticCustomError
from pydantic_settings import BaseSettings, SettingsConfigDict


class CannotStart(Exception):
    """One line for the person who runs the program."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_ignore_empty=True, extra="ignore", str_strip_whitespace=True
    )

    bot_token: SecretStr | None = None
    public_url: HttpUrl | None = None
    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = 8080
    database_path: Path = Path("data/kostyor.db")
    mini_app_name: Annotated[str, Field(pattern=r"^\w{3,30}$")] | None = None
    telegram_api_url: HttpUrl = HttpUrl("https://api.telegram.org")
    telegram_proxy: SecretStr | None = None
    allowed_gms: str = ""
    daily_backups: Annotated[int, Field(ge=0)] = 7

    @field_validator("allowed_gms")
    @classmethod
    def _names_someone(cls, listed: str) -> str:
        if listed and not _names(listed):
            raise PydanticCustomError(
                "nobody", "it names nobody. List ids or usernames, or unset it to allow anyone"
            )
        if odd := sorted(name for name in _names(listed) if not re.fullmatch(r"[a-z0-9_]+", name)):
            raise PydanticCustomError("odd", "{name} is neither a user id nor a username", {"name": odd[0]})
        return listed

    @field_validator("telegram_proxy")
    @classmethod
    def _is_a_proxy(cls, address: SecretStr | None) -> SecretStr | None:
        if address and not _is_proxy(address.get_secret_value()):
            raise PydanticCustomError(
                "proxy",
                "write socks5://HOST:PORT or http://HOST:PORT, with USER:PASSWORD@ before HOST if needed, "
                "and any / ? # % [ ] in those percent-encoded. An MTProto proxy cannot carry a bot",
            )
        if address and not unquote(address.get_secret_value()).isascii():
            raise PydanticCustomError("ascii", "its host, user and password must be in ASCII")
        return address

    @property
    def token(self) -> str:
        return self.bot_token.get_secret_value() if self.bot_token else ""

    @property
    def database(self) -> Path:
        """The database's path. The sandbox has a file of its own, and never opens the live one."""
        return self.database_path if self.bot_token else beside(self.database_path, "sandbox")

    @property
    def gms(self) -> frozenset[str]:
        """User ids and lower-case usernames. Empty means anyone."""
        return _names(self.allowed_gms)

    @property
    def is_loopback(self) -> bool:
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"


def _names(listed: str) -> frozenset[str]:
    return frozenset(name.lstrip("@").lower() for name in listed.replace(",", " ").split()) - {""}


def _is_proxy(address: str) -> bool:
    try:
        parts = urlsplit(address)
        has_place = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    has_more = parts.path.strip("/") or parts.query or parts.fragment
    return parts.scheme in ("http", "socks5", "socks5h") and has_place and not has_more


def beside(path: Path, mark: str) -> Path:
    return path.parent / f"{path.stem}.{mark}{path.suffix}"


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as invalid:
        error = invalid.errors()[0]
        raise CannotStart(f"{str(error['loc'][0]).upper()} is not valid: {error['msg']}.") from None
    except (OSError, UnicodeError) as error:
        raise CannotStart(f"Cannot read .env, which must be UTF-8 text: {error}") from None


def need_lasting_database(settings: Settings) -> None:
    """A hosting service wipes its own disk at each deploy, and with it a database at the default path."""
    if "database_path" not in settings.model_fields_set and not settings.database_path.exists():
        raise CannotStart(
            "DATABASE_PATH is not set, and a host wipes its own disk. "
            "Set it to a file on a persistent volume, such as /data/kostyor.db."
        )
