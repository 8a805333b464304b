"""Deals that the solver has won beforehand, for practice while it is compiling.

Their seeds and lines are public, so a real server never ranks them.
"""

import json
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from bot.solitaire.deals import Deal
from bot.solitaire.games import GAMES
from bot.solitaire.moves import spelled_line, stored_line
from bot.solitaire.rules import Rules
from bot.solver.answers import Assessment, Difficulty


@cache
def starters_of(rules: Rules) -> tuple[Assessment, ...]:
    return tuple(each for each in read_deals(files(__name__) / "deals.jsonl") if each.deal.rules == rules)


def read_deals(file: Traversable) -> list[Assessment]:
    return [
        Assessment(
            Deal(GAMES[row["game"]], row["seed"]),
            stored_line(row["par_line"]),
            row["house_moves"],
            Difficulty(row["difficulty"]),
            tuple(row["house_pace"]),
        )
        for row in map(json.loads, file.read_text(encoding="utf-8").splitlines())
    ]


def as_line(found: Assessment) -> str:
    """As `read_deals` reads it."""
    deal = {"game": found.deal.rules.key, "seed": found.deal.seed, "difficulty": found.difficulty}
    lines = {"par_line": spelled_line(found.par_line), "house_pace": found.house_pace}
    return json.dumps(deal | {"house_moves": found.house_moves} | lines)
