"""A program written against 1.0.0, whose old names must do what they did."""

from datetime import UTC, datetime, timedelta
from unittest import mock

import pytest

from bot.club.tournaments import voids

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")


async def test_a_tournament_is_run_and_played_through_the_old_names(storage):
    from bot.club.games import Turn
    from bot.club.news import Void
    from bot.club.sheets import Format, Terms
    from bot.club.tables import Table

    from bot.club import Club
    from bot.club.calendar import Calendar
    from bot.club.members import Visitor
    from bot.club.pool import Stocking
    from bot.solitaire.rules import CAPRICE
    from bot.store.database import Database

    now, hour = datetime(2026, 5, 1, tzinfo=UTC), timedelta(hours=1)
    club = Club(Database(storage.location), lambda: now, Calendar(), Stocking(0, 1))
    await club.open()
    try:
        storage.stock()
        cup = await club.organising.create(7, 1, Terms("Cup", Format.DUPLICATE, (CAPRICE,), 1, hour), None)
        await club.scheduler.run()
        for player in (1, 2):
            table = await club.tournaments.play(cup, Visitor(player, 7, "Name"))
            turn = await club.games.deal(table)
        deal = table.attempt.fixture.deal
        assert isinstance(table, Table) and isinstance(turn, Turn)
        assert storage.sql("SELECT seed FROM deals") == [(deal.seed,)]
        assert turn.before == table.position == deal.start()
        assert turn.table.position == deal.start().after(turn.played + turn.automatic)
        assert Table(table.attempt, position=table.position, last=None, ending=None).position == deal.start()
        await club.organising.void(Void(7, 2, 9, "Test", now), [table.attempt.fixture], 1)
        now += hour
        sheet = await club.tournaments.sheet(cup)
        assert (sheet.scores(), sheet.champions(), sheet.planned_rounds) == ({1: (1,), 2: (0,)}, [1], 1)
        assert (await club.archive.record(turn.table.attempt)).replay() == turn.table.position
        assert (await club.news.strike(7, table.attempt.fixture.id, 2)).void.organiser_id == 9
    finally:
        await club.close()


def test_an_old_name_warns():
    with pytest.warns(DeprecationWarning, match="bot.chat.plain.plain is an old name"):
        from bot.chat.plain import plain
    assert plain("*") == "\\*"


def test_old_modules_can_be_starred_and_patched():
    starred = {}
    exec("from bot.solitaire.rules import *; from bot.solitaire.autoplay import *", starred)
    assert {"CAPRICE", "Rules", "Build", "automatic"} <= set(starred)
    with mock.patch("bot.club.organising.MAX_REASON", 1):
        assert voids.MAX_REASON == 1
    assert voids.MAX_REASON == 200


def test_a_programs_own_game_is_still_built_from_the_enums_and_solved():
    from bot.solitaire.deals import Deal
    from bot.solitaire.rules import CAPRICE, Build, Columns, Rules, Spaces, Stock
    from bot.solver.search import solve

    assert [each.name for each in Stock] == ["ONTO_EVERY_COLUMN", "ONTO_WASTE"]
    assert isinstance(CAPRICE.columns.build, Build) and CAPRICE.stock is Stock(1)
    columns = Columns(12, 2, Build["SAME_SUIT_EITHER_WAY"], Spaces.ANY_CARD)
    start = Deal(Rules("mine", "Mine", columns, CAPRICE.foundations, Stock.ONTO_EVERY_COLUMN), "1").start()
    assert start.after(solve(start, 60, first_win=True).moves).won
