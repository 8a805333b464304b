"""A weak player that needs no compiling, for when someone is waiting and the solver is not ready."""

from bot.solitaire.moves import DEAL, Move
from bot.solitaire.position import Position
from bot.solver.house.greedy import improvement

_LOOKS = 4  # positions opened before it deals
_LAST_LOOKS = 60  # and before it gives up


def understudy_line(start: Position) -> tuple[Move, ...]:
    """A win, or as far as it got. Each step deals or tidies the table, so it ends."""
    position, line = start, list[Move]()
    while not position.won:
        moves = improvement(position.seen(), _LOOKS if position.stock else _LAST_LOOKS)
        if not moves and not position.stock:
            break
        line += moves or (DEAL,)
        position = position.after(moves or (DEAL,))
    return tuple(line)
