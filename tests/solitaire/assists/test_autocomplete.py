import pytest

from bot.solitaire.assists.autocomplete import suggest
from bot.solitaire.games import CAPRICE
from tests.solitaire.tables import table

TABLE = table(CAPRICE, {1: "9S", 3: "8S", 5: "2H", 12: "7S"}, stock="4C " * 12)


def lines(typed, position=TABLE):
    return [suggestion.line for suggestion in suggest(position, typed)]


def test_home_comes_first_then_builds_the_deal_and_take_backs():
    assert lines("") == ["5-f2", "1-3", "3-1", "3-12", "12-3", "d", "f2-5"]


def test_a_label_has_the_line_and_its_last_move_in_words():
    assert suggest(TABLE, "")[0].label == "5-f2 ‹2♥ from column 5 home to the Ace pile›"


def test_the_deal_is_offered_however_many_moves_there_are():
    offered = lines("", table(CAPRICE, dict.fromkeys(range(1, 6), ""), stock="4C"))
    assert (len(offered), offered[-1]) == (25, "d")


@pytest.mark.parametrize("typed", ["3", "3-", "3 t", "3 to ", "8s", "8♠ on", "8 of spades", "column 3"])
def test_a_half_typed_move_filters_the_offers(typed):
    assert lines(typed) == ["3-1", "3-12"]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("5F 12", ["5F 12-3", "5F 12-5"]), ("5 ho", ["5-f2"]), ("5f dr", ["5f d"]), ("zz", [])],
)
def test_a_half_typed_move_is_finished_after_the_line_so_far(typed, offered):
    assert lines(typed) == offered


def test_a_playable_line_comes_first_then_longer_numbers_then_next_moves():
    assert lines("3>1")[:3] == ["3>1", "3-12", "3>1 5-f2"]


def test_two_bare_numbers_are_respelled_to_be_continued():
    assert lines("3 1 ")[:2] == ["3 1", "3-1 5-f2"]


def test_typing_on_after_a_picked_label_continues_its_line():
    assert lines(suggest(TABLE, "")[0].label + " 12") == ["5-f2 12-3", "5-f2 12-5"]


@pytest.mark.parametrize("typed", ["d", "5f d", "d 3-7", "d 4c"])
def test_past_a_deal_only_the_typed_line_is_offered(typed):
    assert lines(typed) == [typed]


@pytest.mark.parametrize("typed", ["d 3", "d d", "1-5 d", "1-5 3"])
def test_a_line_that_cannot_play_gets_no_offer(typed):
    assert lines(typed) == []


def test_a_long_line_is_never_cut_short():
    almost_full = "1-3 3-1 " * 12 + "1-3"
    assert lines(almost_full) == [almost_full]
    assert lines(almost_full + " 3-1") == []
