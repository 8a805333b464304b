"""What a table in play says: what just happened, and what can be done next."""

from collections.abc import Collection

from bot.chat.layout import lines
from bot.chat.phrases import card_name, counted
from bot.chat.plain import plain
from bot.club.games import Turn
from bot.club.lesson import Step, example
from bot.club.tables import Table
from bot.display.rulebook import building
from bot.solitaire.choices import distinct_targets
from bot.solitaire.moves import Kind, Move, Pile
from bot.solitaire.position import Position
from bot.solitaire.tapping import Selection, homes
from bot.solitaire.words import describe, listed, pile_name

_PLAYED_QUOTED = 8
_UNDONE_QUOTED = 150  # so that a long line undone by mistake can be pasted back
_CARDS_NAMED = 6
_CHOICES_NAMED = 4


def commentary(turn: Turn, targets: Collection[Pile]) -> str:
    table = turn.table
    skipped = f" Not played: {counted(turn.skipped, 'move')} after it." if turn.skipped else ""
    return lines(
        _in_hand(table, table.selection, targets) if table.selection else _news(turn),
        _choice(turn) if turn.choice else None,
        f"⚠️ {plain(turn.remark)}{skipped}" if turn.remark else None,
        _coaching(table, Step(table.attempt.notes.lesson)) if table.attempt.notes.lesson else None,
    )


def _news(turn: Turn) -> str | None:
    table = turn.table
    if turn.undone:
        return f"Took back {_quoted(turn.undone, _UNDONE_QUOTED)}."
    if turn.before is None:
        begun = table.attempt.result.moves or table.attempt.notes.lesson
        return None if begun else "Tap a column to move its top card, or type `/move`."
    if len(turn.played) == 1:
        done = describe(turn.before, turn.played[0], spoken=table.spoken).replace("Deal ", "Dealt ")
    elif all(move.target.kind is Kind.FOUNDATION for move in turn.played):
        done = f"Sent home {_cards(turn.before, turn.played, table.spoken)}"
    else:
        done = f"Played {_quoted(turn.played, _PLAYED_QUOTED)}"
    if turn.automatic:
        done += f". Autoplay sent home {_cards(turn.before.after(turn.played), turn.automatic, table.spoken)}"
    return f"{done}."


def _quoted(moves: tuple[Move, ...], most: int) -> str:
    return f"`{' '.join(map(str, moves))}`" if len(moves) <= most else counted(len(moves), "move")


def _cards(position: Position, moves: tuple[Move, ...], spoken: bool) -> str:
    if len(moves) > _CARDS_NAMED:
        return counted(len(moves), "card")
    names = []
    for move in moves:
        names.append(card_name(position.cards(move.source)[-1], spoken))
        position = position.play(move)
    return listed(names, "and")


def _in_hand(table: Table, selection: Selection, targets: Collection[Pile]) -> str:
    position = table.position
    top = card_name(position.cards(selection.pile)[-1], table.spoken)
    held = top if selection.cards == 1 else f"A run of {selection.cards}"
    columns = [str(pile) for pile in sorted(targets) if pile.kind is Kind.COLUMN]
    ways = [f"column {listed(columns)}"] if columns else []
    if options := homes(position, selection):
        ways.append("it again for home" if len(options) == 1 else "the pile that it should go home to")
    return f"**{held}** selected. Tap {', or '.join(ways)}."


def _choice(turn: Turn) -> str:
    table = turn.table
    ways = [describe(table.position, move, spoken=table.spoken) for move in turn.choice[:_CHOICES_NAMED]]
    return f"**Your choice:** {'; or '.join(ways)}."


def _coaching(table: Table, step: Step) -> str:
    position = table.position
    if step is Step.DONE:
        return (
            "🎓 **That's all there is to it.** Play this one out, or go back to the ranked deal with `/play`."
        )
    move = example(position, step)
    if step is Step.UNDO:
        advice = "Every move counts, and the fewest wins. Tap **Undo** to take that one back for free."
    elif step is Step.DEAL:
        advice = "Tap **Deal**, at the bottom, for new cards. In a ranked game you can't undo this."
    elif step is Step.SWEEP or move is None:
        advice = "Several cards can go home at once. Tap **Sweep**."
    else:
        card, source = (
            card_name(position.cards(move.source)[-1], table.spoken),
            pile_name(position, move.source),
        )
        then = "it again" if step is Step.HOME else pile_name(position, move.target)
        taps = f"tap {source}" + (
            f", then {then}" if len(distinct_targets(position, move.source)) > 1 else ""
        )
        if step is Step.HOME:
            advice = f"The aim is to bring every card home to the foundations. {card} can go now: {taps}."
        else:
            advice = f"Moving a card uncovers the next. {building(table.rules)} To move {card}, {taps}."
    return f"🎓 **Lesson, step {step:d} of {Step.SWEEP:d}.** {advice}"
