"""Replays, as players meet them."""

import json
from io import BytesIO

import pytest
from PIL import Image

from bot.solitaire.games import GAMES
from bot.solitaire.records import read_record
from tests.club_days import resign, stored
from tests.competing import DAY


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("hint", {}),
        ("review", {}),
        ("replay", {}),
        ("replay", {"line": "par"}),
        ("replay", {"line": "winner"}),
    ],
)
async def test_an_open_contest_gives_nothing_away(world, command, options):
    await world.ann.says("play caprice")
    await world.ann.moves("d")
    playing = await world.ann.says(command, **options)
    await resign(world.ann)
    finished = await world.ann.says(command, **options)
    assert ("no hints" if command == "hint" else "when it closes") in playing.text
    assert not (playing.picture or finished.picture) and world.env.bot.club.worker.pid is None


@pytest.mark.parametrize("line", ["mine", "winner", "par"])
async def test_a_closed_daily_replays_as_a_gif_and_a_record(world, line):
    for person, moves in ((world.ann, "d"), (world.bob, None)):
        await person.says("settings", autoplay="off")
        await person.says("play caprice")
        await person.moves(moves or stored(world, "par_line"))
    await world.env.advance_time(DAY)
    shown = await world.ann.says("replay", line=line)
    data = await shown.message.attachments[1].read()
    record = read_record(data)
    assert json.loads(data)["seed"] == stored(world, "seed") and record.rules == GAMES["caprice"]
    assert record.replay().won == (line != "mine") and ("Bob" in shown.text) == (line == "winner")
    assert Image.open(BytesIO(shown.picture)).n_frames == len(record.moves) + 1
    assert len(shown.picture) < 4_000_000
