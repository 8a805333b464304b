import logging
import os

import pytest

from tests.discord_world import world_at


@pytest.fixture(autouse=True)
def own_settings(tmp_path, monkeypatch):
    """No test sees the developer's token, `.env` or database."""
    for name in list(os.environ):
        if name.startswith(("SAMEDEAL_", "DISCORD_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("SAMEDEAL_DATABASE", str(tmp_path / "club.db"))
    monkeypatch.setenv("SAMEDEAL_POOL", "0")  # tests stock it themselves
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
async def world(tmp_path, caplog):
    """The real bot in one simulated server. An error in its log fails the test."""
    async with world_at(tmp_path / "club.db") as world:
        yield world
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert world.errors_expected or not errors
