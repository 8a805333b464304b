import pytest

from tests.faults.rig import rig_for


@pytest.fixture
async def rig(storage, tmp_path):
    async with rig_for(storage, tmp_path) as rig:
        yield rig
