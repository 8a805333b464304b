"""Which games of the catalogue a day counts."""

from bot.solitaire.games import CAPRICE, NAPOLEONS_SHOULDER
from bot.solitaire.rules import Rules

LineUp = tuple[Rules, ...]

# For days still to be dealt. Each day that has been dealt has its own stored with it.
DEFAULT_LINE_UP: LineUp = (CAPRICE, NAPOLEONS_SHOULDER)
