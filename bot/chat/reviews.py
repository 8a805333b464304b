"""A review in words. It claims no more than the solver has shown."""

from bot.chat.layout import lines
from bot.chat.phrases import counted, par_text
from bot.club.archive import Review
from bot.solitaire.moves import Move
from bot.solitaire.words import describe
from bot.solver.answers import Detour, Slip

_DETOURS_LISTED = 4


def turning_point(review: Review) -> tuple[int, Move] | None:
    """How many moves in, and the better move there."""
    if review.slip:
        return review.slip.after, review.slip.win[0]
    if review.detours:
        worst = max(review.detours, key=_cost)
        return worst.start, worst.better[0]
    return None


def review_text(review: Review) -> str:
    if review.par is None:
        if review.unwinnable:
            return "This deal can't be won: the solver tried everything."
        return "The solver found no win from the start of this deal. That is no proof that there is none."
    if review.slip:
        return _slip_text(review, review.slip)
    moves = len(review.record.moves)
    summary = f"You won in {moves} moves: **{par_text(moves, review.par)}**."
    if (point := turning_point(review)) is None:
        return f"{summary} The solver found nothing to improve."
    costliest = sorted(review.detours, key=_cost, reverse=True)[:_DETOURS_LISTED]
    return lines(
        f"{summary} Seeing every card, the solver would have saved:",
        *(
            f"- {counted(each.cost, 'move')} in moves {each.start + 1} to {each.end}"
            for each in review.detours
            if each in costliest
        ),
        _comparison(review, *point),
    )


def _cost(detour: Detour) -> int:
    return detour.cost


def _slip_text(review: Review, slip: Slip) -> str:
    rest = f"That wins in {counted(len(slip.win), 'move')} from there, with every card known."
    if slip.after == len(review.record.moves):
        move = describe(review.record.replay(), slip.win[0])
        return f"**It could still be won** when you stopped.\nNext: {move}. {rest}"
    if slip.proven:
        verdict = f"**Lost here:** no win is possible after move {slip.after + 1}."
    else:
        verdict = f"**The last known win** was just before move {slip.after + 1}. "
        verdict += "None was found later, though that is no proof."
    return lines(verdict, f"{_comparison(review, slip.after, slip.win[0])} {rest}")


def _comparison(review: Review, played: int, better: Move) -> str:
    record = review.record
    position = record.start.after(record.moves[:played])
    actual = describe(position, record.moves[played])
    return f"Your move {played + 1}: {actual}.\nBetter: {describe(position, better)}."
