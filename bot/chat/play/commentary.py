"""What a table in play says: what just happened, and what can be done next."""

from collections import defaultdict
from collections.abc import Mapping

from bot.chat.messages.components import lines
from bot.chat.messages.escaping import plain
from bot.chat.messages.phrases import counted
from bot.chat.play.controls import taps_for
from bot.chat.play.lessons import coaching
from bot.chat.play.puzzle import puzzle_briefing
from bot.club.play.lessons import Step
from bot.club.play.moves import Turn
from bot.club.play.table import Table
from bot.display.text import spelled_out
from bot.solitaire.assists.sweeping import plain_finish
from bot.solitaire.assists.tapping import Selection, homes
from bot.solitaire.cards import Card
from bot.solitaire.moves import DEAL, Kind, Move, Pile, spelled_line
from bot.solitaire.seen import Seen
from bot.solitaire.words import describe, listed, pile_name
from bot.solver.answers import Status

_PLAYED_QUOTED = 8
_UNDONE_QUOTED = 150  # so that a long line undone by mistake can be pasted back
_CARDS_NAMED = 6


def commentary(turn: Turn, targets: Mapping[Pile, tuple[Move, ...]]) -> str:
    table = turn.table
    skipped = f" Not played: {counted(turn.skipped, 'move')} after it." if turn.skipped else ""
    text = lines(
        _headline(turn, targets),
        _choice(turn) if turn.choice else None,
        _in_the_bag(table),
        f"⚠️ {plain(turn.remark)}{skipped}" if turn.remark else None,
        coaching(table, Step(table.attempt.notes.lesson)) if table.attempt.notes.lesson else None,
    )
    return spelled_out(text) if table.spoken else text


def _in_the_bag(table: Table) -> str | None:
    """It is not played unasked, since a shorter win may be left."""
    line = plain_finish(table.seen) if table.rules.stock.redeals and not table.selection else ()
    return f"✨ **Sweep** now wins in {counted(len(line), 'more move')}." if line else None


def _headline(turn: Turn, targets: Mapping[Pile, tuple[Move, ...]]) -> str | None:
    table, hint = turn.table, turn.hint
    if hint is None:
        return _in_hand(table, table.selection, targets) if table.selection else _news(turn)
    if move := turn.hinted_move:
        advice = f"{describe(table.seen, move)}. That keeps a win in reach. {taps_for(table.seen, move)}."
        return f"💡 **Hint:** {advice}"
    if hint.status is Status.LOST:
        way = "Try Undo." if table.undoable else "Try another deal."
        return f"💡 **Hint: none found.** It is proven that no win is left from here. {way}"
    way = "Ask again, play on or try Undo." if table.undoable else "Ask again, or play on."
    return f"💡 **Hint: none found.** The solver ran out of time, so there may still be a win. {way}"


def _news(turn: Turn) -> str | None:
    table = turn.table
    if len(turn.undone) == 1 or (turn.undone and table.spoken):
        more = f", and {counted(len(turn.undone) - 1, 'move')} after it" if turn.undone[1:] else ""
        return f"Took back: {describe(table.seen, turn.undone[0])}{more}."
    if turn.undone:
        return f"Took back {_quoted(turn.undone, _UNDONE_QUOTED)}."
    if turn.start is None:
        begun = table.attempt.result.moves or table.attempt.notes.lesson
        if table.attempt.fixture.is_puzzle and not begun:
            return puzzle_briefing(table)
        if begun:
            return None
        if table.rules.stock.refills is Kind.WASTE:
            return "Tap a column to put the waste's card there, or type `/move`."
        return "Tap a column to move its top card, or type `/move`."
    if len(turn.played) == 1:
        done = describe(turn.start, turn.played[0]).replace("Deal ", "Dealt ")
    elif all(move.target.kind is Kind.FOUNDATION for move in turn.played):
        done = f"Sent home {_cards(turn.start, turn.played)}"
    elif table.rules.stock.redeals and set(turn.played[:-1]) == {DEAL} and not turn.start.reveals(DEAL):
        done = f"Dealt {counted(turn.played.count(DEAL), 'time')}"
        if turn.played[-1] != DEAL:
            done += f", then {describe(turn.start.after(turn.played[:-1]), turn.played[-1])}"
    elif table.spoken:
        done = f"Played {counted(len(turn.played), 'move')}"
    else:
        done = f"Played {_quoted(turn.played, _PLAYED_QUOTED)}"
    if turn.automatic and turn.midway:
        done += f". Autoplay sent home {_cards(turn.midway, turn.automatic)}"
    return f"{done}."


def _quoted(moves: tuple[Move, ...], most: int) -> str:
    return f"`{spelled_line(moves)}`" if len(moves) <= most else counted(len(moves), "move")


def _cards(position: Seen, moves: tuple[Move, ...]) -> str:
    count, names = len(moves) - moves.count(DEAL), []
    for move in moves if count <= _CARDS_NAMED else ():
        if move != DEAL:
            names.append(str(position.top(move.source)))
        if position.reveals(move):
            break  # this view of the game can't name what came after
        position = position.play(move)
    return listed(names, "and") if len(names) == count else counted(count, "card")


def _in_hand(table: Table, selection: Selection, targets: Mapping[Pile, tuple[Move, ...]]) -> str:
    position = table.seen
    top = str(position.cards(selection.pile)[-1])
    held = top if selection.cards == 1 else f"A run of {selection.cards}"
    columns = {pile: targets[pile] for pile in sorted(targets) if pile.kind is Kind.COLUMN}
    carried = {pile: sum(move.cards for move in line) for pile, line in columns.items()}
    direct = [str(pile) for pile in columns if carried[pile] == selection.cards]
    ways = [f"column {listed(direct)}"] if direct else []
    if longer := [
        f"{pile} ({len(line)} moves)" if line[1:] else str(pile)
        for pile, line in columns.items()
        if carried[pile] != selection.cards
    ]:
        ways.append(f"column {listed(longer)}" + (" to take its run along" if selection.cards == 1 else ""))
    if options := homes(position, selection):
        ways.append("it again for home" if len(options) == 1 else "the pile that it should go home to")
    return f"**{held}** selected. Tap {', or '.join(ways)}."


def _choice(turn: Turn) -> str:
    position = turn.table.seen
    sources: dict[Card, set[Pile]] = defaultdict(set)
    for move in turn.choice:
        sources[position.cards(move.source)[-1]].add(move.source)
    questions = [
        f"{card} from {listed([pile_name(position, pile) for pile in sorted(piles)])}"
        for card, piles in sources.items()
    ]
    return f"**Your choice** of what goes home next, and where: {'; '.join(questions)}."
