"""The engine of Caprice and Napoleon's Shoulder."""

from bot.solitaire.deals import Deal
from bot.solitaire.games import CAPRICE
from bot.solver.house import following
from bot.solver.house.choosing import choose
from bot.solver.house.following import house_line
from bot.solver.house.grading import difficulty
from bot.solver.house.playouts import playouts
from bot.solver.search import widening
from bot.solver.search.widening import improvements

__all__ = ["choose", "difficulty", "house_line", "improvements", "playouts", "warm_up"]


def warm_up() -> None:
    widening.warm_up()
    following.warm_up()
    difficulty(Deal(CAPRICE, "warm up").start())
