"""What a finished game says, and what it offers next."""

from datetime import datetime

from discord import ButtonStyle

from bot.chat.interactions.exchange import Exchange
from bot.chat.messages import button_ids
from bot.chat.messages.components import Item, button, lines, row
from bot.chat.messages.phrases import counted, duration_text, par_text, place_text
from bot.chat.play.puzzle import after_puzzle, puzzle_verdict
from bot.chat.rankings.boards import page_of_rows
from bot.club.play.sharing import is_shareable
from bot.club.play.table import Ending, Table
from bot.club.refusals import NotYet

_PRACTICE_ROWS = 5


async def verdict(exchange: Exchange, table: Table) -> str:
    if table.attempt.fixture.is_puzzle:
        return await puzzle_verdict(exchange, table)
    return lines(_outcome(table), await _standing(exchange, table))


def afterwards(table: Table, now: datetime) -> list[Item | None]:
    if table.attempt.fixture.is_puzzle:
        return after_puzzle(table, now)
    sealed = table.attempt.fixture.sealed(now)
    attempt = table.attempt.id
    looking_back = row(
        button("Review", button_ids.ReviewGame(attempt)), button("Replay", button_ids.ReplayGame(attempt))
    )
    return [looking_back if table.last and not sealed else None, _onwards(table)]


def _onwards(table: Table) -> Item | None:
    key, contest = table.rules.key, table.contest
    if stage := table.attempt.fixture.stage:
        return row(
            button(
                "Next deal",
                button_ids.ResumeTournament(stage.tournament_id, stage.guild_id),
                ButtonStyle.primary,
            ),
            button("Standings", button_ids.ShowStandings(stage.tournament_id)),
            button("Share", button_ids.Share(table.attempt.id)) if is_shareable(table) else None,
        )
    return row(
        button("Share", button_ids.Share(table.attempt.id), ButtonStyle.primary)
        if is_shareable(table)
        else None,
        button("Practice", button_ids.PlayPractice(key)),
        button("Leaderboard", button_ids.ShowBoards(contest.day.isoformat(), key))
        if contest
        else button("Try again", button_ids.PlayFixture(table.attempt.fixture.id)),
    )


def _outcome(table: Table) -> str:
    attempt = table.attempt
    home, moves = attempt.result.home, counted(attempt.result.moves, "move")
    took = duration_text(attempt.touched_at - attempt.started_at)
    if table.ending is Ending.WON:
        return lines(f"🏆 **You won in {moves}!** All {home} cards home, in {took}.", _comparison(table))
    how = "This deal has closed" if table.ending is Ending.CLOSED else "Game over"
    return f"**{how}: not won.** {home} of {table.rules.cards} cards home after {moves}."


def _comparison(table: Table) -> str | None:
    moves, par, house = (
        table.attempt.result.moves,
        table.attempt.fixture.par,
        table.attempt.fixture.house_moves,
    )
    if par is None:
        return None
    if moves < par:
        return f"🎉 **You beat par: {par_text(moves, par)}!** Our best win took {par}, with every card known."
    against = f" The house took {house}" + (", so you beat it." if moves < house else ".") if house else ""
    return f"That is **{par_text(moves, par)}**.{against}"


async def _standing(exchange: Exchange, table: Table) -> str | None:
    try:
        board = await exchange.club.boards.board(table.attempt.fixture, exchange.visitor)
    except NotYet:
        return "Other results are hidden until the close."
    if board.fixture.stage:
        own = board.own_here
        return f"On this deal: **{place_text(own.place)}**." if own else "This game is not ranked."
    if table.contest is None:
        rows = page_of_rows(board, 0, _PRACTICE_ROWS)
        return lines("-# First attempts at this seed in this server, unranked:", *rows) if rows else None
    if board.own is None:
        return "A game without a move is not ranked."
    here = f"**{place_text(board.own_here.place)}** in this server, " if board.own_here else ""
    here = "struck out in this server, " if board.struck else here
    lead = "Final place" if board.closed else "Place so far"
    return f"{lead}: {here}{place_text(board.own.place)} in all servers."
