"""The simulated players, and how each plays a deal."""

from collections.abc import Sequence
from itertools import permutations
from random import Random

from bot.solitaire.moves import Move
from bot.solitaire.position import Position

SKILLS = (0.85, 0.7, 0.6, 0.45, 0.35, 0.2)  # each one's chance of winning
NAMES = tuple(f"Sim {number} (simulated)" for number in range(1, len(SKILLS) + 1))


def line_of(start: Position, par: Sequence[Move], skill: float, random: Random) -> tuple[Move, ...]:
    """The par line with some moves wasted. One who is to lose gives up part of the way."""
    length = len(par) if random.random() < skill else int(len(par) * random.uniform(0.3, 0.8))
    detours = random.randint(2, 4 + round(20 * (1 - skill)))
    position, line = start, list[Move]()
    for move in par[:length]:
        if detours and (detour := _there_and_back(position)):
            line += detour
            detours -= 1
        line.append(move)
        position = position.play(move)
    return tuple(line)


def _there_and_back(position: Position) -> tuple[Move, ...]:
    tops = [(pile, card) for pile in position.column_piles if (card := position.top(pile))]
    for (source, card), (target, onto) in permutations(tops, 2):
        if abs(card.rank - onto.rank) == 1:
            there, back = Move(source, target), Move(target, source)
            if position.allows(there) and position.play(there).allows(back):
                return there, back
    return ()
