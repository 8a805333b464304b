"""The solver's released shapes, made from today's. Only `choose` needs numba."""

from dataclasses import replace
from typing import NamedTuple

from bot.solitaire.moves import Move
from bot.solitaire.position import Position
from bot.solitaire.rules import Rules
from bot.solver.profiles import PROFILES, profile_for
from bot.solver.profiles.house import HouseStyle
from bot.solver.profiles.search import SearchStyle

DEALT_ONTO_COLUMNS = PROFILES["caprice"].search
DEALT_ONTO_WASTE = PROFILES["napoleons-shoulder"].search


class FaceUp(NamedTuple):
    table: Position
    stock_size: int


def face_up(position: Position) -> FaceUp:
    return FaceUp(replace(position, stock=()), len(position.stock))


def choose(seen: FaceUp) -> list[Move]:
    from bot.solver.house import choosing

    return choosing.choose(replace(seen.table.seen(), stock_size=seen.stock_size))


def search_style(rules: Rules) -> SearchStyle:
    return profile_for(rules).search


def house_style(rules: Rules) -> HouseStyle:
    return profile_for(rules).house
