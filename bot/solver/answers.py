"""What the solver can say. The bot's own process reads these, so nothing here imports numba."""

from dataclasses import dataclass
from enum import StrEnum

from bot.solitaire.moves import Move


class Status(StrEnum):
    WON = "won"
    LOST = "lost"  # only after a complete search
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Solution:
    status: Status
    moves: tuple[Move, ...] = ()  # the win, if there is one


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
