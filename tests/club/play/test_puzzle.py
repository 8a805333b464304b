import asyncio

import pytest

from bot.club import Club
from bot.club.calendar import Calendar
from bot.club.play import puzzle
from bot.club.pool import Stocking
from bot.club.refusals import Unavailable
from bot.solver.puzzles.making import make_puzzle
from bot.store.database import Database
from tests.puzzles import SEEDS


@pytest.mark.both_databases
async def test_two_processes_with_no_pool_and_no_solver_agree_on_one_puzzle(club, storage, monkeypatch):
    storage.sql("DELETE FROM pool")
    daily = await club.dailies.today()
    assert daily.puzzle is None
    monkeypatch.setattr(puzzle, "make_puzzle", make_puzzle)
    first = daily.contest.line_up[daily.contest.day.toordinal() % 2]
    monkeypatch.setattr(puzzle, "secret_seed", lambda: SEEDS[first.key][daily.contest.day.weekday()])
    other = Club(Database(storage.location), club.clock, Calendar(), Stocking(0, 1))
    await other.open()
    try:
        made = await asyncio.gather(*(each.dailies.puzzle() for each in (club, other, club)))
    finally:
        await other.close()
    after = await club.dailies.today()
    assert {each.id for each in made} == {after.puzzle.id} and after.fixtures == daily.fixtures
    assert after.puzzle.home_at_start == (await club.lobby.puzzle(7)).seen.home
    assert [each.home_at_start for each in daily.fixtures] == [8, 0]


async def test_it_is_made_in_advance_and_given_up_at_a_stop(club, storage, monkeypatch):
    monkeypatch.setattr(puzzle, "_HEAD_START", 0)
    puzzles, contest = puzzle.Puzzles(club._database, in_advance=True), (await club.dailies.today()).contest
    puzzles.prepare(contest)
    await puzzles._preparing
    assert (await club.dailies.today()).puzzle
    await puzzles.stop()
    storage.sql("DELETE FROM deals WHERE lead_in IS NOT NULL")
    monkeypatch.setattr(puzzle, "make_puzzle", make_puzzle)
    with pytest.raises(Unavailable):
        await puzzles.of(contest)
