from dataclasses import replace
from itertools import product

import pytest

from bot.solitaire.assists.deadlocks import deadlocked
from bot.solitaire.deals import Deal
from bot.solitaire.games import NAPOLEONS_SHOULDER
from bot.solitaire.parts import building, spaces
from bot.solitaire.parts.foundations import Foundations
from tests.games import WINS, walk
from tests.solitaire.made_up import SPACES, Up
from tests.solitaire.test_parts import endgame
from tests.solitaire.wins import along
from tests.solver import test_search_proofs as proofs


def test_it_agrees_with_the_solver_which_sees_every_card():
    positions = [Deal(NAPOLEONS_SHOULDER, f"tune {number}").start() for number in range(300)]
    positions += [walk(NAPOLEONS_SHOULDER, seed, seed % 50)[1] for seed in range(60)]
    positions += [proofs.endgame(NAPOLEONS_SHOULDER, seed) for seed in range(300)]
    verdicts = [deadlocked(position.seen()) for position in positions]
    assert verdicts == [*map(proofs.deadlocked, positions)]
    assert 50 < sum(verdicts) < 600


@pytest.mark.parametrize("record", WINS)
def test_a_game_that_was_won_was_never_deadlocked(record):
    assert not any(map(deadlocked, along(record)))


def test_brute_force_wins_no_deadlock_of_any_parts():
    builds = building.ANY_SUIT_DOWN, building.SAME_SUIT_DOWN, building.SAME_SUIT_EITHER_WAY_WRAPPING, Up(2)
    proven = 0
    for seed, (build, space, piles) in enumerate([*product(builds, SPACES, (4, 8))] * 15):
        columns = replace(NAPOLEONS_SHOULDER.columns, count=2, build=build, spaces=space)
        rules = replace(NAPOLEONS_SHOULDER, columns=columns, foundations=Foundations(piles, 0, seeded=False))
        if deadlocked((position := endgame(rules, seed)).seen()):
            shortest = proofs.shortest_win(position, take_backs=True, limit=100)
            assert shortest in (None, proofs.TOO_BIG), seed
            proven += shortest is None
    assert proven >= 20


def test_a_space_that_takes_any_card_breaks_a_deadlock():
    position = Deal(NAPOLEONS_SHOULDER, "tune 60").start()
    kinder = replace(position.rules, columns=replace(position.rules.columns, spaces=spaces.ANY_CARD))
    assert deadlocked(position) and not deadlocked(replace(position, rules=kinder))
