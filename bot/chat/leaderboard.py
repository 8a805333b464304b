"""`/leaderboard`: a day's boards for this server."""

from collections import Counter
from math import ceil

from discord import ButtonStyle, Interaction, app_commands

from bot.chat.exchange import Exchange, answering
from bot.chat.layout import Item, Message, button, lines, row
from bot.chat.options import GAME_CHOICES
from bot.chat.phrases import counted, deadline_text, duration_text, long_day_text, place_text, result_text
from bot.chat.plain import name_text, seed_text
from bot.chat.presses import PlayDaily, ShowBoards, TurnPage
from bot.chat.routing import handles
from bot.club.boards import Board, Row
from bot.scoring.places import Result

PAGE = 10
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


@app_commands.command(description="This server's standings in the daily")
@app_commands.describe(game="Only this game", date="Another day, like yesterday, friday or 2027-01-09")
@app_commands.choices(game=GAME_CHOICES)
async def leaderboard(interaction: Interaction, game: str = "", date: str | None = None) -> None:
    async with answering(interaction) as exchange:
        await exchange.send(await _boards_message(exchange, date, game, page=0))


@handles(ShowBoards)
async def show_boards(exchange: Exchange, press: ShowBoards) -> None:
    await exchange.send(await _boards_message(exchange, press.day, press.game, page=0))


@handles(TurnPage)
async def turn_page(exchange: Exchange, press: TurnPage) -> None:
    await exchange.replace(await _boards_message(exchange, press.day, press.game, press.page))


async def _boards_message(exchange: Exchange, day: str | None, game: str, page: int) -> Message:
    daily = await exchange.club.dailies.named(day)
    contest = daily.contest
    fixtures = [each for each in daily.fixtures if game in ("", each.deal.rules.key)]
    boards = [await exchange.club.boards.of(each, exchange.visitor) for each in fixtures]
    pages = max(1, *(ceil(len(board.rows) / PAGE) for board in boards))
    page = min(max(page, 0), pages - 1)
    in_server = exchange.visitor.guild_id is not None
    state = (
        "Final standings."
        if boards[0].closed
        else f"Standings so far. Closes {deadline_text(contest.closes_at)}."
    )
    if pages > 1:
        state += f" Page {page + 1} of {pages}."

    def turn(label: str, to: int) -> Item | None:
        press = TurnPage(contest.day.isoformat(), game, to)
        return button(label, press, enabled=0 <= to < pages) if pages > 1 else None

    return Message(
        f"## Daily · {long_day_text(contest.day)}\n{state}",
        *(_board_text(board, page, in_server) for board in boards),
        row(turn("Previous", page - 1), turn("Next", page + 1)),
        row(*map(_invitation, boards)),
    )


def _board_text(board: Board, page: int, in_server: bool) -> str:
    deal = board.fixture.deal
    nobody = "Nobody here played this one." if board.closed else "Nobody here has played yet."
    return lines(
        f"### {deal.rules.name}",
        *page_of_rows(board, page),
        "-# This board ends on an earlier page." if 0 < len(board.rows) <= page * PAGE else None,
        nobody if not (board.rows if in_server else board.field) else None,
        _row_text(board.own) if board.own and not board.own_here else None,
        _everywhere(board),
        f"-# Seed {seed_text(deal.seed)}" if board.closed else None,
    )


def page_of_rows(board: Board, page: int) -> list[str]:
    """The page's rows, and the reader's own wherever it is."""
    first = page * PAGE
    shown = [_row_text(each) for each in board.rows[first : first + PAGE]]
    if (own := board.own_here) is None:
        return shown
    index = board.rows.index(own)
    if index < first:
        return [_row_text(own), "⋯", *shown] if shown else [_row_text(own)]
    return [*shown, "⋯", _row_text(own)] if index >= first + PAGE else shown


def _row_text(entry: Row) -> str:
    place = entry.place
    name = f"**{name_text(entry.name)}** (you)" if entry.own else name_text(entry.name)
    medal = f" {_MEDALS[place.place]}" if entry.result.won and place.place in _MEDALS else ""
    state = "*in progress*" if entry.in_progress else duration_text(entry.took)
    return (
        f"`{place.place}{'=' if place.shared else '.'}` {name} · {result_text(entry.result)}{medal} · {state}"
    )


def _everywhere(board: Board) -> str | None:
    if not board.field:
        return None
    size = f"you are {place_text(board.own.place)}" if board.own else counted(board.field.total(), "player")
    return f"-# All servers: {size}. {_distribution(board.field)}"


def _distribution(field: Counter[Result]) -> str:
    wins = sorted(result.moves for result in field.elements() if result.won)
    if not wins:
        return f"No win; best {max(result.home for result in field)} home."
    middle = f", median {wins[len(wins) // 2]}" if len(wins) > 2 else ""
    return f"{counted(len(wins), 'win')}; best {wins[0]} moves{middle}."


def _invitation(board: Board) -> Item | None:
    rules = board.fixture.deal.rules
    if board.closed or (board.own and not board.own.in_progress):
        return None
    return button(
        f"{'Resume' if board.own else 'Play'} {rules.name}", PlayDaily(rules.key), ButtonStyle.primary
    )
