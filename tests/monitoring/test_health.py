import socket

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.app import create_bot
from bot.monitoring.health import CannotListen
from bot.settings import load_settings


@pytest.fixture
def port(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        number = spare.getsockname()[1]
    monkeypatch.setenv("SAMEDEAL_HEALTH_PORT", str(number))
    return number


async def fetch(port, path):
    async with aiohttp.ClientSession() as session, session.get(f"http://127.0.0.1:{port}/{path}") as answer:
        return answer.status, await answer.text()


def test_it_is_off_unless_asked_for_and_then_on_loopback():
    assert (load_settings().health_port, load_settings().health_host) == (None, "127.0.0.1")


async def test_metrics_count_taps_errors_and_the_pool(port, world):
    table = await world.ann.says("play caprice", seed="1")
    await world.ann.presses(table, "Deal")
    world.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062)
    await world.ann.actor.click(table.message, label="Deal")
    _, text = await fetch(port, "metrics")
    samples = {
        (each.name, *each.labels.values()): each.value
        for family in text_string_to_metric_families(text)
        for each in family.samples
    }
    assert samples["samedeal_interaction_seconds_count", "tap"] == 2
    assert samples["samedeal_errors_total", "10062"] == 1
    assert sum(value for key, value in samples.items() if key[0] == "samedeal_pool_deals") == len(
        world.sql("SELECT * FROM pool")
    )
    assert samples["samedeal_scheduler_lag_seconds",] == 0 and str(world.ann.user.id) not in text


async def test_health_fails_while_the_gateway_is_down_or_work_is_overdue(port, world):
    bot = world.env.bot
    assert (await fetch(port, "health"))[0] == 200
    await bot.on_disconnect()
    assert await fetch(port, "health") == (503, '{"gateway": false, "database": true, "scheduler": true}')
    await bot.on_resumed()
    world.sql("INSERT INTO servers (guild_id, purge_at) VALUES (42, 0)")
    assert await fetch(port, "health") == (503, '{"gateway": true, "database": true, "scheduler": false}')


async def test_a_port_in_use_is_one_line(port, world):
    second = create_bot()
    with pytest.raises(CannotListen, match="SAMEDEAL_HEALTH_PORT"):
        await second.setup_hook()
    await second.close()
