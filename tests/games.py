"""Games and positions for tests to use."""

import json
import random
from dataclasses import replace
from pathlib import Path

from bot.solitaire.deals import Deal

CASES = Path(__file__).parent / "cases"
WINS = [json.loads(line) for line in (CASES / "wins.jsonl").read_text(encoding="utf-8").splitlines()]


def first_win(game):
    return next(record for record in WINS if record["game"] == game)


def walk(rules, seed, steps):
    """Up to `steps` random legal moves from a deal, and the position that they reach."""
    chance = random.Random(seed)
    position, moves = Deal(rules, str(seed)).start(), []
    while len(moves) < steps and (legal := position.legal_moves()):
        moves.append(chance.choice(legal))
        position = position.play(moves[-1])
    return moves, position


def shuffled_stock(position, seed):
    """The same table to look at, with the unseen cards in another order."""
    return replace(position, stock=tuple(random.Random(seed).sample(position.stock, len(position.stock))))
