import asyncio

import pytest

from bot.cli import web_check
from bot.cli.checks import _browser, _Unwell
from bot.settings import Settings
from tests.loopback.server import TOKEN
from tests.starting.test_doctor import findings

PUBLIC = "https://cards.example.org/"


async def test_the_real_doctor_knows_its_own_bot_on_the_port(rig, port):
    await rig.start(SAMEDEAL_WEB_URL=PUBLIC)
    assert "another SAMEDEAL_WEB_URL" in await web_check.port_trouble(Settings(web_url="example.org"))
    status, lines = await findings(DISCORD_TOKEN=TOKEN, SAMEDEAL_WEB_URL=PUBLIC)
    assert status == 0 and lines["browser"].startswith("ok") and PUBLIC in lines["browser"]


async def test_the_port_must_be_free_and_not_that_of_monitoring(port):
    assert await web_check.port_trouble(Settings()) is None
    assert "SAMEDEAL_HEALTH_PORT" in await web_check.port_trouble(Settings(health_port=port))
    async with await asyncio.start_server(lambda _, writer: writer.close(), "127.0.0.1", port):
        assert "taken by another program" in await web_check.port_trouble(Settings())


@pytest.mark.parametrize(
    ("address", "words"),
    [
        *(
            (f"https://{host}:8081/", "only this machine")
            for host in ("localhost", "127.0.0.1", "[::1]", "0.0.0.0")
        ),
        ("http://cards.example.org/", "not encrypted"),
    ],
)
def test_an_address_that_is_no_good_to_players_is_named(address, words):
    assert words in web_check.address_trouble(address)


async def test_every_fault_is_reported_at_once(port, tmp_path, monkeypatch):
    monkeypatch.setattr(web_check, "STATIC", tmp_path)
    with pytest.raises(_Unwell, match=r"lacks index\.html.*Install Same Deal again.*only this machine"):
        await _browser(Settings(), Settings().web_address)
