"""What is said of the puzzle: in `/daily`, at its table, and at its end."""

from datetime import datetime

from discord import ButtonStyle

from bot.chat.interactions.errors import play_buttons
from bot.chat.interactions.exchange import Exchange
from bot.chat.messages import button_ids
from bot.chat.messages.components import Item, beside, button, lines, row
from bot.chat.messages.phrases import counted, puzzle_result_text
from bot.club.play.daily import Agenda
from bot.club.play.sharing import is_shareable
from bot.club.play.table import Ending, Table
from bot.display.places import place_text
from bot.model.line_ups import DEFAULT_LINE_UP, LineUp


def puzzle_offer(agenda: Agenda) -> Item | str:
    fixture = agenda.daily.puzzle
    attempt = agenda.attempts.get(fixture.id) if fixture else None
    title = f"🧩 **Puzzle** · win in {fixture.par}" if fixture else "🧩 **Puzzle**"
    if fixture and fixture.id in agenda.spent:
        return f"{title}: you opened it before you erased your data"
    if attempt and attempt.finished_at and attempt.result.moves:
        state, style = puzzle_result_text(attempt.result, attempt.fixture), ButtonStyle.secondary
    else:
        begun = attempt and attempt.result.moves
        state = "in progress" if begun else "a three-minute endgame"
        style = ButtonStyle.secondary if agenda.suggested else ButtonStyle.primary
    return beside(f"{title}: {state}", button("Puzzle", button_ids.PlayPuzzle(), style))


def puzzle_terms(table: Table) -> str:
    """Under the title of a puzzle in play."""
    attempt, target = table.attempt, table.attempt.fixture.par or 0
    out = table.rules.cards - table.seen.home
    spare = target - attempt.result.moves - out
    if spare < 0:
        state = f"**{target} is out of reach.** Undo, or play on"
    else:
        state = f"**{counted(spare, 'move')} to spare**" if spare else "**no move to spare**"
    again = f"Try {attempt.number} · " if attempt.number > 1 else ""
    return f"-# {again}{counted(attempt.result.moves, 'move')} made · {counted(out, 'card')} to go · {state}"


def puzzle_briefing(table: Table) -> str:
    """All the rules that it takes, since it may be somebody's first game."""
    rules, columns = table.rules, table.rules.columns
    return lines(
        f"Get every card home to the piles at the top in **{table.attempt.fixture.par} moves**. Each card "
        "sent home is a move, and the obvious way will not do. Tap a column to move its top card.",
        f"-# {columns.build.sentence(rules)} {columns.spaces.sentence(rules)}",
    )


async def puzzle_verdict(exchange: Exchange, table: Table) -> str:
    return lines(_outcome(table), await _standing(exchange, table), _invitation(table))


def after_puzzle(table: Table, now: datetime, line_up: LineUp = DEFAULT_LINE_UP) -> list[Item | None]:
    attempt, fixture = table.attempt, table.attempt.fixture
    assert table.contest is not None
    share = button("Share", button_ids.Share(attempt.id)) if is_shareable(table) else None
    board = button("Leaderboard", button_ids.ShowBoards(table.contest.day.isoformat(), ""))
    if fixture.sealed(now):
        style = ButtonStyle.secondary if _solved(table) else ButtonStyle.primary
        return [
            play_buttons(line_up),
            row(button("Try again", button_ids.PlayFixture(fixture.id), style), share, board),
        ]
    answer = button("Solution", button_ids.ReplayBest(fixture.id, "par"))
    return [play_buttons(line_up), row(button("Today's puzzle", button_ids.PlayPuzzle()), answer, board)]


def _solved(table: Table) -> bool:
    return table.attempt.result.won and table.attempt.result.moves == table.attempt.fixture.par


def _outcome(table: Table) -> str:
    result, target = table.attempt.result, table.attempt.fixture.par or 0
    if _solved(table):
        return f"🏆 **Solved in {target}!** No win is shorter."
    if result.won:
        over = counted(result.moves - target, "move")
        return f"**Won in {result.moves}: {over} too many.** It can be done in {target}."
    how = "This puzzle has closed" if table.ending is Ending.CLOSED else "Not solved"
    return f"**{how}:** {counted(table.rules.cards - result.home, 'card')} left. It can be done in {target}."


async def _standing(exchange: Exchange, table: Table) -> str:
    board = await exchange.club.boards.board(table.attempt.fixture, exchange.visitor)
    if board.own is None:
        return "A try without a move does not count."
    here = board.own_here
    place = f", {place_text(here.place)} in this server" if here and here.place.of > 1 else ""
    place = ", struck out in this server" if board.struck else place
    retry = "" if board.closed or _solved(table) else " Retries are free."
    return f"Your first result stands: {puzzle_result_text(board.own.result, board.fixture)}{place}.{retry}"


def _invitation(table: Table) -> str:
    if table.attempt.preferences.newcomer:
        return "Ready for a whole game? Everyone gets the same deal, and its table offers a **Lesson**."
    return "Today's whole games:"
