"""Which games of the catalogue a day counts."""

from bot.solitaire.games import CAPRICE, NAPOLEONS_SHOULDER
from bot.solitaire.rules import Rules

LineUp = tuple[Rules, ...]

MOST_IN_A_LINE_UP = 4

# For a server that has chosen none, on days still to be dealt. Each past day has its own stored with it.
DEFAULT_LINE_UP: LineUp = (CAPRICE, NAPOLEONS_SHOULDER)
