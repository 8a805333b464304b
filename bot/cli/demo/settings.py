"""The host's settings, but for the token, the database and the browser table."""

import socket
from pathlib import Path

from bot.settings import BadSettings, Settings, load_settings

_LOOPBACK = "127.0.0.1"


def demo_settings(database: Path | None) -> Settings:
    real = load_settings()
    usual = _file(Settings.model_construct().database)
    own = _file(str(database)) if database else usual.with_name("demo.db")
    if own in (usual, _file(real.database)):
        raise BadSettings(f"{own} is the real bot's database. Give the demo another with --database.")
    web = {"web_port": _free_port(), "web_host": _LOOPBACK, "web_url": None}
    return real.model_copy(update={"token": None, "database": str(own)} | web)


def _free_port() -> int:
    with socket.create_server((_LOOPBACK, 0)) as taken:
        return int(taken.getsockname()[1])


def _file(location: str) -> Path:
    """The file behind a path or a `sqlite:///` URL."""
    return Path(location.rpartition(":///")[2]).expanduser().resolve()
