import pytest

from bot.web import room
from tests.web.client import free_port, site_at


@pytest.fixture
def port(own_settings, monkeypatch):
    """Switches the browser table on, with news that comes quickly."""
    monkeypatch.setenv("SAMEDEAL_WEB_PORT", str(port := free_port()))
    monkeypatch.setattr(room, "_BEAT_SECONDS", 0.02)
    return port


@pytest.fixture
def served(port, world):
    """The world, with the table on."""
    return world


@pytest.fixture
async def site(port, served):
    async with site_at(port) as site:
        yield site
