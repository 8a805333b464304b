"""The message that shows a player their game."""

import asyncio

from discord import ButtonStyle

from bot.chat.exchange import Exchange
from bot.chat.layout import Item, Message, Picture, button, lines, row
from bot.chat.phrases import counted, day_text, deadline_text, duration_text, place_text
from bot.chat.plain import plain, seed_text
from bot.chat.presses import PlayPractice, ShowBoards
from bot.club.games import Turn
from bot.club.tables import Ending, Table
from bot.display.pictures import picture
from bot.display.text import alt_text
from bot.solitaire.moves import Move

_PLAYED_QUOTED = 8
_UNDONE_QUOTED = 200  # so that a long line undone by mistake can be pasted back


async def table_message(exchange: Exchange, turn: Turn, *, below: Item | None = None) -> Message:
    table = turn.table
    exchange.saved = bool(turn.played or turn.undone)
    if table.ending:
        text = lines(_title(table), _verdict(table), await _standing(exchange, table))
        return Message(text, await _picture(table), _afterwards(table), below)
    return Message(lines(_title(table), _terms(table), *_news(turn)), await _picture(table), below)


def _title(table: Table) -> str:
    contest = table.contest
    which = (
        f"daily, {day_text(contest.day)}"
        if contest
        else f"practice {seed_text(table.attempt.fixture.deal.seed)}"
    )
    return f"**{table.rules.name}** · {which}"


def _terms(table: Table) -> str:
    if table.contest:
        return f"-# Ranked, one attempt. Closes {deadline_text(table.contest.closes_at)}."
    return "-# Unranked. Anyone who plays this seed gets the same cards."


def _news(turn: Turn) -> list[str | None]:
    result = turn.table.attempt.result
    if turn.undone:
        done = f"Took back {_moves_text(turn.undone, _UNDONE_QUOTED)}. "
    elif turn.played:
        done = f"Played {_moves_text(turn.played, _PLAYED_QUOTED)}. "
    elif not result.moves:
        return ["Play with `/move`: `3-7` moves a card, `3f` sends it home and `d` deals."]
    else:
        done = ""
    stopped = None
    if turn.error:
        rest = f" Not played: {counted(turn.skipped, 'move')} after it." if turn.skipped else ""
        stopped = f"⚠️ {plain(str(turn.error))}{rest}"
    return [
        f"{done}{result.home} of {turn.table.rules.cards} home, {counted(result.moves, 'move')}.",
        stopped,
    ]


def _moves_text(moves: tuple[Move, ...], most: int) -> str:
    return f"`{' '.join(map(str, moves))}`" if len(moves) <= most else counted(len(moves), "move")


def _verdict(table: Table) -> str:
    attempt = table.attempt
    home, moves = attempt.result.home, counted(attempt.result.moves, "move")
    took = duration_text(attempt.touched_at - attempt.started_at)
    if table.ending is Ending.WON:
        return f"🏆 **You won in {moves}!** All {home} cards home, in {took}."
    how = "This deal has closed" if table.ending is Ending.CLOSED else "Game over"
    return f"**{how}: not won.** {home} of {table.rules.cards} cards home after {moves}."


async def _standing(exchange: Exchange, table: Table) -> str | None:
    if table.contest is None:
        return "Practice games are unranked."
    board = await exchange.club.boards.of(table.attempt.fixture, exchange.visitor)
    if board.own is None:
        return "A game without a move is not ranked."
    here = f"**{place_text(board.own_here.place)}** in this server, " if board.own_here else ""
    lead = "Final place" if board.closed else "Place so far"
    return f"{lead}: {here}{place_text(board.own.place)} in all servers."


def _afterwards(table: Table) -> Item | None:
    key, contest = table.rules.key, table.contest
    return row(
        button("Practice", PlayPractice(key), ButtonStyle.primary),
        button("Leaderboard", ShowBoards(contest.day.isoformat(), key)) if contest else None,
    )


async def _picture(table: Table) -> Picture:
    attempt = table.attempt
    data = await asyncio.to_thread(
        picture,
        table.position,
        caption=f"Daily {day_text(table.contest.day)}" if table.contest else "Practice",
        moves=attempt.result.moves,
        last=table.last_move,
        over=table.ending is not None,
    )
    # Clients have been seen to show an old picture when the file name stays the same.
    return Picture(f"table-{attempt.id}-{attempt.version}.png", data, alt_text(table.position))
