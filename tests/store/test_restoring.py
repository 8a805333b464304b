"""A restore must not reopen the past."""

import shutil
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import pytest

from bot.store.copying import back_up, copy
from bot.store.locations import locate
from tests.competing import DAY, create, manager, posts
from tests.storage import Storage, new_postgresql

pytestmark = pytest.mark.both_databases


@pytest.fixture
async def restore(world, tmp_path, monkeypatch):
    """Back up now. Calling the result follows the manual's steps."""
    world.storage.sql("DELETE FROM pool")
    world.stock(1)
    backup, names = tmp_path / "monday.db", count()
    await back_up(locate(world.storage.location), backup)
    with ExitStack() as databases:

        async def from_the_backup():
            restored = Storage(shutil.copy(backup, tmp_path / f"restored-{next(names)}.db"))
            if world.storage.shared:
                file, restored = restored, databases.enter_context(new_postgresql())
                await copy(Path(file.location), locate(restored.location))
            monkeypatch.setenv("SAMEDEAL_DATABASE", restored.location)
            await world.restart()
            return restored

        yield from_the_backup


async def test_a_button_made_after_the_backup_finds_no_other_game(world, restore):
    bob, meg = world.bob, manager(world)
    for _ in range(2):  # the second time, the buttons are from the first restore
        practice = await bob.says("play caprice", seed="1")
        await create(meg, name="Cup", format="swiss")
        announcement = posts(world.channel, "Cup")[-1]
        restored = await restore()
        restored.stock(1)
        await bob.says("play caprice")
        await create(meg, name="Plate", format="swiss")
        assert "isn't a game of yours" in (await bob.presses(practice, "Deal")).text
        await bob.presses(announcement, "Join")
        assert restored.moves_of(bob.user.id) == restored.sql("SELECT * FROM entrants") == []
        await meg.insists("tournament cancel")


async def test_no_seed_of_the_backups_pool_is_dealt_as_a_secret(world, restore):
    stocked = {seed for (seed,) in world.sql("SELECT seed FROM pool")}
    await world.ann.says("daily")
    assert {seed for (seed,) in world.sql("SELECT seed FROM deals")} <= stocked
    await world.env.advance_time(DAY)
    restored = await restore()
    await create(manager(world))
    dealt = {seed for (seed,) in restored.sql("SELECT seed FROM deals")}
    assert dealt and not dealt & stocked


async def test_an_ordinary_restart_keeps_the_pool_and_the_count(world):
    await world.restart()
    await world.ann.says("play caprice")
    assert world.sql("SELECT id FROM attempts") == [(1,)] and not world.sql(
        "SELECT id FROM pool WHERE exposed"
    )
