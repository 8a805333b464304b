"""The review's reasoning, given a search that knows one win and nothing else."""

import pytest

from bot.solitaire.choices import equivalent
from bot.solitaire.deals import Deal
from bot.solitaire.games import CAPRICE
from bot.solitaire.moves import DEAL, stored_line
from bot.solver.answers import Solution, Status
from bot.solver.review import detours, last_chance
from tests.games import both_games, first_win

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


@both_games
def test_a_move_that_is_as_good_as_the_wins_is_never_the_slip(rules):
    record = first_win(rules.key)
    position, win = Deal(rules, record["seed"]).start(), stored_line(" ".join(record["moves"]))
    twins = 0
    for played, due in enumerate(win[:-1]):
        for move in position.legal_moves():
            slip = last_chance(position, [move], win[played:], lambda _: Solution(Status.UNKNOWN))
            if equivalent(position, move, due):
                twins += move != due
                assert slip.after == 1
            assert not slip.after or position.play(move).after(slip.win).won
        position = position.play(due)
    assert twins


@pytest.mark.parametrize("place", range(0, 60, 4))
def test_a_detour_never_offers_the_move_that_was_played(place):
    for waste in (move for move in START.after(WIN[:place]).legal_moves() if move != DEAL):
        there, back = START.after((*WIN[:place], waste)), type(waste)(waste.target, waste.source)
        if there.allows(back):
            moves = (*WIN[:place], waste, back, *WIN[place:])
            found = detours(START, moves, WIN, lambda _: Solution(Status.UNKNOWN))
            assert sum(each.cost for each in found) == 2
            for each in found:
                position = START.after(moves[: each.start])
                assert not equivalent(position, moves[each.start], each.better[0])
                assert position.after(each.better).won
