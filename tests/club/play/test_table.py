import asyncio
import random
from datetime import UTC, datetime, timedelta

import pytest

from bot.club import Club
from bot.club.calendar import Calendar
from bot.club.pool import Stocking
from bot.club.refusals import NoOpenGame, Stale
from bot.model.players import Visitor
from bot.solitaire.games import CAPRICE, GAMES
from bot.solver.answers import Difficulty
from bot.store.database import Database

pytestmark = pytest.mark.both_databases
ANN = 1


@pytest.fixture
async def clubs(storage):
    """Two clubs on one database, as before and after a restart, and the time that they share."""
    time = [datetime(2026, 5, 1, 12, tzinfo=UTC)]
    both = [Club(Database(storage.location), lambda: time[0], Calendar(), Stocking(0, 1)) for _ in range(2)]
    for club in both:
        await club.open()
    await both[0].members.greet(Visitor(ANN, None, "Ann"))
    yield *both, time
    for club in both:
        await club.close()


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
async def test_the_stored_moves_replay_to_the_play(clubs, storage, rules):
    storage.stock(1)
    playing, reading, _ = clubs
    chance = random.Random(1)
    table = await playing.lobby.daily(ANN, rules)
    for _ in range(60):
        if table.undoable and chance.random() < 0.3:
            table = (await playing.moves.undo(table)).table
        elif legal := table.seen.legal_moves():
            table = (await playing.moves.type(table, str(chance.choice(legal)))).table
        assert await reading.tables.find(ANN) == table


async def test_of_two_writes_on_one_version_only_one_is_kept(clubs):
    first, second, _ = clubs
    table = await first.lobby.daily(ANN, CAPRICE)
    writes = (club.moves.deal(table) for club in (first, second))
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert sum(isinstance(outcome, Stale) for outcome in outcomes) == 1
    assert (await first.tables.find(ANN)).attempt.result.moves == 1


async def test_a_move_that_was_overtaken_by_the_close_is_not_kept(clubs):
    club, _, time = clubs
    table = await club.lobby.daily(ANN, CAPRICE)
    time[0] += timedelta(hours=12)
    with pytest.raises(NoOpenGame, match="has closed"):
        await club.moves.deal(table)


async def test_a_rush_at_the_rollover_deals_one_daily(clubs):
    dailies = await asyncio.gather(*(club.dailies.today() for club in clubs[:2] * 3))
    assert len(set(dailies)) == 1


async def test_no_deal_of_the_pool_is_handed_out_twice(clubs, storage):
    storage.stock(1)
    draws = (club.pool.draw(CAPRICE, Difficulty.EASY, ranked=True) for club in clubs[:2] * 2)
    assert len({each.deal.seed for each in await asyncio.gather(*draws)}) == 4


async def test_a_name_may_hold_any_character(clubs, storage):
    await clubs[0].members.greet(Visitor(ANN, 7, "A\0n'n 🂡"))
    assert storage.sql("SELECT name FROM members") == [("An'n 🂡",)]
