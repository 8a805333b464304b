"""Two games on one closed board, side by side."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial

from bot.club import slow_work
from bot.club.calendar import Clock
from bot.club.play.past_games import PastGames, has_board_for
from bot.club.play.replays import Replays, Sealed
from bot.club.refusals import NotFound, NotPermitted
from bot.model.contests import Fixture
from bot.model.players import STAND_INS, Visitor
from bot.model.results import Entry
from bot.solitaire.parting import Parting, parting
from bot.store import entries
from bot.store.database import Database


@dataclass(frozen=True, slots=True)
class Comparison:
    fixture: Fixture
    pair: tuple[Entry, Entry]
    parting: Parting
    board: tuple[Entry, ...]  # all whose games can be compared, best first


def is_comparable(fixture: Fixture, visitor: Visitor, now: datetime) -> bool:
    return has_board_for(fixture, visitor) and not fixture.sealed(now)


class Comparisons:
    def __init__(self, database: Database, clock: Clock, past_games: PastGames, replays: Replays) -> None:
        self._database = database
        self._clock = clock
        self._past_games = past_games
        self._replays = replays

    async def of(self, fixture: Fixture, visitor: Visitor, *attempt_ids: int) -> Comparison:
        """Up to two named games. The visitor's own fills a place, and then the nearest on the board."""
        if fixture.sealed(self._clock()):
            raise Sealed(fixture)
        if visitor.guild_id is None or not has_board_for(fixture, visitor):
            raise NotPermitted("Games are compared on a server's ranked boards. Ask for this in that server.")
        async with self._database.read() as connection:
            here = await entries.in_server(connection, fixture, visitor.guild_id, self._clock())
        kept = (entry for entry in here if entry.player_id not in STAND_INS)
        board = sorted(kept, key=lambda entry: entry.result.merit, reverse=True)
        pair = _pair(board, visitor, attempt_ids)
        games = [await self._past_games.find(visitor, entry.attempt_id) for entry in pair]
        first, second = [await self._replays.record(game.attempt) for game in games]
        parted = await slow_work.on_request(partial(parting, first.start, first.moves, second.moves))
        return Comparison(fixture, pair, parted, tuple(board))


def _pair(board: list[Entry], visitor: Visitor, attempt_ids: tuple[int, ...]) -> tuple[Entry, Entry]:
    if len(board) < 2:
        raise NotFound(
            "It takes two to compare, and this board has fewer games kept. Try {}.", "/replay line:par"
        )
    by_id = {entry.attempt_id: entry for entry in board}
    if not by_id.keys() >= set(attempt_ids):
        raise NotFound("That game is not on this server's board. {} shows those that are.", "/leaderboard")
    pair = [by_id[each] for each in dict.fromkeys(attempt_ids)]
    if len(pair) < 2:
        own = [entry for entry in board if entry.player_id == visitor.player_id and entry not in pair]
        pair = own + pair or board[:1]
    if len(pair) < 2:
        place = board.index(pair[0])
        pair.append(board[place - 1 if place else 1])
    return pair[0], pair[1]
