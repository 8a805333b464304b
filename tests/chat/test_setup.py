from datetime import UTC, datetime

from tests.competing import create, manager


async def test_an_offset_is_kept_as_the_servers_zone(world):
    meg = manager(world)
    assert "Asia/Kolkata" in (await meg.says("setup", timezone="IST")).text
    assert "`UTC+05:30`" in (await meg.says("setup", timezone="utc +5:30")).text
    await world.restart()
    assert "morning or evening" in (await create(meg, start="20 Jul 6:00")).text
    start = datetime(2026, 7, 20, 12, 30, tzinfo=UTC)
    assert f"<t:{start.timestamp():.0f}:" in (await create(meg, start="20 Jul 18:00")).text
