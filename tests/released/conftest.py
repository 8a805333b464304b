import logging

import pytest

from tests.released.club import club_at, restore


@pytest.fixture
async def released_storage(storage, tmp_path):
    """The database that the settings name, as release 1.0.0 left it."""
    await restore(storage, tmp_path)
    return storage


@pytest.fixture
async def club(released_storage, caplog):
    """Today's bot, started on that database. An error in its log fails the test."""
    async with club_at(released_storage) as club:
        released_storage.stock(copies=2)
        yield club
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
