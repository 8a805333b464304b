"""Hints, as players meet them."""

import asyncio
import os
import signal

from tests.games import first_win


async def test_following_hints_wins_and_marks_the_game(world):
    record = first_win("caprice")
    await world.ann.says("settings", autoplay="off")
    await world.ann.says("play caprice", seed=record["seed"])
    table = await world.ann.moves(record["moves"][:75])
    for _ in range(60):
        if "You won" in table.text:
            break
        assert "keeps a win" in (await world.ann.picks(table, "Hint")).text
        (lit,) = [label for label, each in table.buttons.items() if each["style"] == 1 and label != "Lesson"]
        await world.ann.presses(table, lit)
    assert "You won" in table.text and table.text.count("hinted") == 2
    assert "hinted" in (await world.ann.presses(table, "Share")).text


async def test_a_hint_is_frank_when_there_is_none(world):
    await world.ann.says("play napoleons-shoulder", seed="185")
    await world.ann.moves(["d"] * 56)
    assert "no win is left" in (await world.ann.says("hint")).text


async def test_hints_come_back_after_the_worker_dies(world):
    for seed in ("1", "2"):
        await world.ann.says("play caprice", seed=seed)
        assert "Hint:" in (await world.ann.says("hint")).text
        os.kill(pid := world.env.bot.club.worker.pid, signal.SIGKILL)
        await asyncio.to_thread(os.waitid, os.P_PID, pid, os.WEXITED | os.WNOWAIT)
        assert (await world.ann.moves("d")).picture
