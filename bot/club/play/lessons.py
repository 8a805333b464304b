"""A short lesson: a practice deal on which each control is tried once."""

from enum import IntEnum
from functools import cache

from bot.solitaire.choices import distinct_moves
from bot.solitaire.deals import Deal
from bot.solitaire.moves import DEAL, Kind, Move
from bot.solitaire.rules import Rules
from bot.solitaire.seen import Seen

# In the first games, this deal has a move for each step.
SEED = "lesson 49"


class Step(IntEnum):
    """Stored by number."""

    HOME = 1
    BUILD = 2
    UNDO = 3
    DEAL = 4
    SWEEP = 5
    DONE = 6


@cache
def seed_for(rules: Rules) -> str:
    """The first deal, from the usual one on, where a card can go home and then another can be moved."""

    def suits(seed: str) -> bool:
        start = Deal(rules, seed).start()
        first = example(start, Step.HOME)
        return first is not None and example(start.play(first), Step.BUILD) is not None

    return next(filter(suits, (SEED, *(f"lesson {number}" for number in range(200)))), SEED)


def step_shown_by(move: Move) -> Step:
    if move == DEAL:
        return Step.DEAL
    return Step.HOME if move.target.kind is Kind.FOUNDATION else Step.BUILD


def example(position: Seen, step: Step) -> Move | None:
    """A move that would do for this step."""
    kind = Step.HOME if step is Step.SWEEP else step
    moves = [move for move in distinct_moves(position) if step_shown_by(move) is kind]
    # A build on a card teaches more than a move to a space; a card with one place is the simplest start.
    return min(
        moves,
        key=lambda move: (
            not position.cards(move.target),
            (len(position.targets(move.source)) > 2) == (step == Step.HOME),
        ),
        default=None,
    )


def advance(step: int | None, done: Step, position: Seen) -> int | None:
    """The step after the player did something. One that can't be done here is passed over."""
    if step is None or step == Step.DONE:
        return None
    following = Step(step + 1 if done == step else step)
    while following not in (Step.UNDO, Step.DONE) and example(position, following) is None:
        following = Step(following + 1)
    return following
