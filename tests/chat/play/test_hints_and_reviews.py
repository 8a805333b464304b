"""The solver as players meet it, with the real worker process."""

import asyncio
import json
import os
import signal
from io import BytesIO

import pytest
from PIL import Image

from bot.solitaire.games import GAMES
from bot.solitaire.records import read_record
from tests.competing import DAY
from tests.games import first_win


def stored(world, column, game="caprice"):
    return world.sql(f"SELECT {column} FROM deals WHERE game = ? ORDER BY id DESC", game)[0][0]


async def resign(person):
    return await person.presses(await person.says("resign"), "Resign")


async def test_a_daily_has_a_par_that_wins_and_the_house_on_its_board(world):
    await world.ann.says("settings", autoplay="off")
    table = await world.ann.says("play caprice")
    par, house = stored(world, "par"), stored(world, "house_moves")
    assert f"par {par}" in table.text
    assert f"*The house* · won in {house} moves" in (await world.ann.says("leaderboard")).text
    end = await world.ann.moves(stored(world, "par_line"))
    assert "level par" in end.text and "**1st of 1**" in end.text
    assert "Review" not in end.buttons


@pytest.mark.parametrize(("par", "words"), [(103, "**par +14**"), (119, "You beat par: par −2")])
async def test_a_win_is_held_against_par(world, par, words):
    record = first_win("caprice")
    await world.ann.says("daily")
    world.rig("caprice", record["seed"])
    world.sql("UPDATE deals SET par = ?", par)
    await world.ann.says("play caprice")
    assert words in (await world.ann.moves(record["moves"])).text


async def test_dailies_get_harder_through_the_week(world):
    await world.env.advance_time(4 * DAY)  # to a Monday
    levels = []
    for _ in range(7):
        await world.ann.says("daily")
        levels.append(stored(world, "difficulty", "napoleons-shoulder"))
        await world.env.advance_time(DAY)
    assert levels == ["easy"] * 2 + ["medium"] * 3 + ["hard"] * 2


async def test_practice_has_the_difficulty_asked_for_and_a_typed_seed_has_none(world):
    assert " · hard" in (await world.ann.says("play caprice", difficulty="hard")).text
    assert " par " not in (await world.ann.says("play caprice", seed="mine")).text
    assert "as it is" in (await world.ann.says("play caprice", seed="a", difficulty="easy")).text
    world.sql("DELETE FROM pool WHERE difficulty = 'easy'")
    assert "No easy deal" in (await world.ann.says("play caprice", difficulty="easy")).text


async def test_without_the_solver_a_player_is_told_why_and_still_gets_a_winnable_deal(world):
    world.sql("DELETE FROM pool")
    await world.ann.says("settings", autoplay="off")
    table = await world.ann.says("play caprice")
    assert table.picture and "Shuffling" not in table.text
    assert any("Shuffling" in str(request.json) for request in world.env.http_requests)
    assert "You won" in (await world.ann.moves(stored(world, "par_line"))).text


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


async def test_a_review_says_lost_only_with_proof(world):
    await world.ann.says("play caprice", seed="1")
    await world.ann.moves("1f")
    assert "still going" in (await world.ann.says("review")).text
    review = await world.ann.presses(await resign(world.ann), "Review")
    assert "could still be won" in review.text and "Lost" not in review.text and review.picture


async def test_a_review_of_a_win_finds_the_wasted_moves(world):
    record = first_win("caprice")
    await world.ann.says("play caprice", seed=record["seed"])
    await world.ann.moves(["3-f5", "f5-3"] * 3 + record["moves"])
    review = await world.ann.says("review")
    assert "par +" in review.text and "in moves " in review.text and "Better:" in review.text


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
