"""The review's reasoning, given a search that knows one win and nothing else."""

import pytest

from bot.solitaire.deals import Deal
from bot.solitaire.games import CAPRICE
from bot.solitaire.moves import DEAL, stored_line
from bot.solver.answers import Solution, Status
from bot.solver.review import detours, last_chance
from tests.games import first_win

RECORD = first_win("caprice")
START, WIN = Deal(CAPRICE, RECORD["seed"]).start(), stored_line(" ".join(RECORD["moves"]))
RESTS = {START.after(WIN[:played]): WIN[played:] for played in range(len(WIN))}
WASTED = stored_line("3-f5 f5-3")


def knowing_one_win(otherwise=Status.UNKNOWN):
    return lambda position: (
        Solution(Status.WON, RESTS[position]) if position in RESTS else Solution(otherwise)
    )


@pytest.mark.parametrize(("otherwise", "proven"), [(Status.UNKNOWN, False), (Status.LOST, True)])
def test_the_last_known_win_is_found_and_called_lost_only_with_proof(otherwise, proven):
    slip = last_chance(START, (*WASTED, *WIN[:7], DEAL, DEAL, DEAL), WIN, knowing_one_win(otherwise))
    assert (slip.after, slip.win, slip.proven) == (9, WIN[7:], proven)


def test_detours_add_up_to_the_distance_from_par():
    (detour,) = detours(START, (*WASTED, *WIN), WIN, knowing_one_win())
    assert (detour.start, detour.cost, detour.better) == (1, 2, WIN[1:])
    assert detours(START, WIN, WIN, knowing_one_win()) == []
