"""The host's settings, but for the token and the database."""

from pathlib import Path

from bot.settings import BadSettings, Settings, load_settings


def demo_settings(database: Path | None) -> Settings:
    real = load_settings()
    usual = _file(Settings.model_construct().database)
    own = _file(str(database)) if database else usual.with_name("demo.db")
    if own in (usual, _file(real.database)):
        raise BadSettings(f"{own} is the real bot's database. Give the demo another with --database.")
    return real.model_copy(update={"token": None, "database": str(own)})


def _file(location: str) -> Path:
    """The file behind a path or a `sqlite:///` URL."""
    return Path(location.rpartition(":///")[2]).expanduser().resolve()
