"""What the lesson says at each step."""

from bot.chat.play.controls import crowded
from bot.club.play.lessons import Step, example
from bot.club.play.table import Table
from bot.display.rulebook import building
from bot.solitaire.assists.tapping import Selection, pick
from bot.solitaire.words import pile_name


def coaching(table: Table, step: Step) -> str:
    position = table.seen
    if step is Step.DONE:
        where = f": `/play {table.rules.key}`" if crowded(table) else ", below"
        return (
            f"🎓 **That's all there is to it.** Play this one out, or go on to today's ranked deals{where}. "
            "`/help` has every game's lesson."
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
            str(position.cards(move.source)[-move.cards]),
            pile_name(position, move.source),
        )
        then = "it again" if step is Step.HOME else pile_name(position, move.target)
        taps = f"tap {source}" + (
            f", then {then}" if not pick(position, Selection(move.source)).moves else ""
        )
        if step is Step.HOME:
            advice = f"The aim is to bring every card home to the foundations. {card} can go now: {taps}."
        elif table.rules.columns.takes_any_card:
            advice = f"{building(table.rules)} To park {card} for later, {taps}."
        else:
            advice = f"Moving a card uncovers the next. {building(table.rules)} To move {card}, {taps}."
    return f"🎓 **Lesson, step {step:d} of {Step.SWEEP:d}.** {advice}"
