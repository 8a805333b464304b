from tests.loopback.process import samedeal
from tests.loopback.server import TOKEN, loopback_discord


async def findings(**settings):
    async with (
        loopback_discord() as discord,
        samedeal("doctor", discord_port=discord.port, **settings) as doctor,
    ):
        ending = await doctor.ending()
    assert ending.err == "" and TOKEN not in ending.out
    return ending.status, {line.split()[1]: line for line in ending.out.splitlines()}


async def test_a_sound_install_passes_every_check_and_is_left_as_it_was(tmp_path):
    status, lines = await findings(DISCORD_TOKEN=TOKEN)
    assert list(lines) == ["settings", "database", "disk", "drawing", "solver", "token"]
    assert status == 0 and all(line.startswith("ok") for line in lines.values())
    assert not (tmp_path / "club.db").exists()


async def test_each_fault_is_named_with_its_remedy(tmp_path):
    (tmp_path / "club.db").write_text("a shopping list " * 100)
    status, lines = await findings(DISCORD_TOKEN=f"{TOKEN}.old", SAMEDEAL_TIME_ZONE="Paris")
    assert status == 1 and [name for name, line in lines.items() if line.startswith("FAIL")] == [
        "settings",
        "database",
        "token",
    ]
    assert "SAMEDEAL_TIME_ZONE is ignored" in lines["settings"]
    assert "Restore a backup" in lines["database"] and "Reset Token" in lines["token"]


async def test_a_bad_setting_is_named():
    status, lines = await findings(SAMEDEAL_SHARDS="0-3", SAMEDEAL_SHARD_COUNT="8")
    assert status == 1 and "PostgreSQL" in lines["settings"]
